"""`vlajax scan`: measures a data set's episodes into a folder, and then reports on them."""

import dataclasses
from pathlib import Path
from typing import Any

from vlajax.errors import VlajaxError, bullets, log
from vlajax.evaluation.runner import machine_for
from vlajax.options import takes
from vlajax.progress import progress, waiting
from vlajax.scanning.banks import write_bank
from vlajax.scanning.measuring import Scanner, UnreadableError
from vlajax.scanning.options import ScanOptions
from vlajax.scanning.planning import ScanPlan, make_scan_plan
from vlajax.scanning.records import KIND, Key, StoredScan, check_version, latest_positions
from vlajax.scanning.report.outputs import write_scan_outputs
from vlajax.store.finished import Run
from vlajax.store.runs import RunStore


@takes(ScanOptions)
def scan(options: ScanOptions) -> Run:
    """Measures how far each language moves a policy's actions on recorded frames, and writes the report.

    It needs no simulator, and the same call resumes.

    Raises:
        VlajaxError: For bad input, and if some episodes cannot be read. The others have then been measured, and their
            report has been written.

    >>> import h5py, numpy as np
    >>> with h5py.File("put_the_red_block_on_the_plate_demo.hdf5", "w") as file:
    ...     obs = file.create_group("data/demo_0/obs")
    ...     obs["agentview_rgb"] = np.zeros((8, 64, 64, 3), np.uint8)
    ...     obs["ee_states"], obs["gripper_states"] = np.zeros((8, 6)), np.zeros((8, 2))
    >>> data = "put_the_red_block_on_the_plate_demo.hdf5"
    >>> run = vlajax.scan("mini", data=data, languages="th", sensitivity_episodes=0, out="scan")
    >>> [(row["language"], row["action_gap"] > 0) for row in run.summary["tasks"]]
    [('en', False), ('th', True)]
    """
    plan = make_scan_plan(options)
    with RunStore(Path(options.out)) as store:
        stored: Any = store.stored()
        if stored:
            check_version(stored)
        plan = dataclasses.replace(plan, prompts=plan.prompts.translated(stored))
        scanner, settings = Scanner(plan), plan.settings()
        done = _episodes_done(plan, scanner, stored) if store.check(KIND, settings) else set()
        run = store.begin(KIND, settings, plan.about(), machine_for(plan.prompts.policy))
        lost = _scan_into(store, scanner, [key for key in plan.episodes if key not in done])
        finished = write_scan_outputs(run, store.path)
        if lost:
            bank = " The bank is written once all can be read." if options.bank_out else ""
            causes = bullets(list(dict.fromkeys(lost)))
            raise VlajaxError(
                f"{len(lost):,} of {len(plan.episodes):,} episodes cannot be read:\n{causes}\n{finished.report} "
                f"has the others. Repair the data, and the same command measures the rest.{bank}"
            )
        with waiting("Building the bank"):
            write_bank(options, plan.prompts.policy, plan.recordings, plan.episodes)
    return finished


def _episodes_done(plan: ScanPlan, scanner: Scanner, stored: StoredScan) -> set[Key]:
    """Their frames are read again, since files may have been repaired or copied, or else replaced by others."""
    records = ((key, position.read()) for key, position in latest_positions(stored).items())
    checksums = {key: record["frames"] for key, record in records if record["error"] is None}
    log.info("Resuming %s: %d of %d episodes are done.", stored.path, len(checksums), len(plan.episodes))
    with progress("Comparing the frames", len(checksums)) as advance:
        for key in (key for key in plan.episodes if key in checksums):
            try:
                changed = scanner.checksum(key) != checksums[key]
            except UnreadableError as error:
                log.warning("%s\nThat episode has been measured already, and its result is kept.", error)
                changed = False
            if changed:
                raise VlajaxError(
                    f"{stored.path} holds a scan of other data: the frames of {plan.episodes[key].place} differ.\n"
                    "Restore them to resume it, or choose another --out. Nothing was changed."
                )
            advance(1)
    return set(checksums)


def _scan_into(store: RunStore, scanner: Scanner, episodes: list[Key]) -> list[str]:
    """Gives the reason for each episode that cannot be read."""
    lost = []
    with progress("Episodes", len(episodes)) as advance:
        for key in episodes:
            try:
                record = scanner.record(key)
            except UnreadableError as error:
                record = scanner.blank(key, str(error))
                lost.append(str(error))
                if len(lost) == 1:
                    log.warning("%s\nThe scan goes on with the episodes that can be read.", error)
            store.append([record])
            advance(1)
    return lost
