"""`vlajax replay`: films an episode of a stored run, and measures what its steps depend on."""

import os
import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from vlajax.errors import VlajaxError, bullets, log, require_count
from vlajax.evaluation import attribution, kept
from vlajax.evaluation.analysis.results import SuiteResults, join
from vlajax.evaluation.episodes import Episode
from vlajax.evaluation.records import KIND, RobotRun, whole
from vlajax.evaluation.replay import Replayed, Replayer
from vlajax.evaluation.report import clips, marks
from vlajax.interventions.sites import alignable
from vlajax.options import takes
from vlajax.policies.alignable import AlignablePolicy
from vlajax.policies.registry import load_policy, policy_from
from vlajax.progress import waiting
from vlajax.report import plugin
from vlajax.runs.episode_choice import choose_episodes
from vlajax.runs.replay_options import ReplayOptions
from vlajax.runs.reports import write_report
from vlajax.store.runs import RunStore, StoredRun, differences
from vlajax.suites.base import TASK_FILES, Resources, Suite
from vlajax.suites.registry import NAMES, load_suite

_OTHER_KINDS = {
    "agent rollouts": "is an agent's run, which has no simulator",
    "scan": "is a scan of recorded frames, which ran no episode",
    "probes": "is a probe of a training run, which ran no episode",
}


class Film(NamedTuple):
    """An episode that was filmed.

    Attributes:
        episode: Its suite, task, initial state, replicate, language and method.
        success: Whether it succeeded.
        path: The animation, as a WebP file in the run's folder.
        attribution: What its steps depend on, if that has been measured.
    """

    episode: Episode
    success: bool
    path: Path
    attribution: attribution.Attribution | None


class Replay(NamedTuple):
    """What `replay` made: the film of the episode and then that of any English twin, and the report if it wrote one."""

    films: list[Film]
    report: Path | None


@takes(ReplayOptions)
def replay(options: ReplayOptions) -> Replay:
    """Films an episode of a run, and its English twin, by sending their stored actions to the simulator again.

    It takes the first failed episode that matches the options, or else the first that matches. Filming needs no policy.

    Returns:
        `films`, each with its `episode`, `success`, `path` and `attribution`, and the path of the `report`, which is
        None if it was not written.

    Raises:
        VlajaxError: If no episode matches, if the simulator or the policy is not the run's, or if the episode does not
            play out as it was recorded.

    >>> quick = {"tasks": [0], "episodes": 1, "sensitivity_episodes": 0, "animations": False}
    >>> folder = vlajax.run_episodes("mini", languages="en,th", **quick, out="stored")
    >>> made = vlajax.replay(folder, task=0, language="th", attribution=False, report=False)
    >>> [(film.episode.language, film.path.suffix) for film in made.films]
    [('th', '.webp'), ('en', '.webp')]
    """
    require_count("The number of attribution steps", options.attribution_steps)
    named = options.sections.split(",") if isinstance(options.sections, str) else options.sections or ()
    sections = list(map(plugin.load, [named] if callable(named) else named))
    results = _results(options.runs)
    counted, episodes = results.counted(), choose_episodes(results, options)
    suite = _suite(results, options)
    policy = _policy(results, suite, options) if options.attribution else None

    replayer = Replayer(suite, results.runs[0].settings["seed"], Resources(workers=1, timeout=options.timeout))
    paths = [clips.path_of(counted[episode]["place"].path.parent, episode) for episode in episodes]
    with waiting("Replaying the episode"):
        films = dict(zip(paths, replayer.film([whole(counted[episode]) for episode in episodes]), strict=True))
    _save(replayer, films, results)
    if policy:
        _attribute(replayer, policy, films, options)
    made = [
        Film(Episode.of(filmed.record), bool(filmed.record["success"]), path, attribution.load(path))
        for path, filmed in films.items()
    ]
    return Replay(made, _report(results.runs, options, sections) if options.report else None)


def _results(folders: "str | os.PathLike[str] | Sequence[str | os.PathLike[str]]") -> SuiteResults:
    listed = [folders] if isinstance(folders, str | os.PathLike) else folders
    runs: list[RobotRun] = list({Path(each).resolve(): StoredRun.open(Path(each)) for each in listed}.values())
    if not runs:
        raise VlajaxError("No run is named. Name a folder that eval or demo wrote.")
    if other := next((run for run in runs if run.kind != KIND), None):
        what = _OTHER_KINDS.get(other.kind, f"holds {other.kind}")
        raise VlajaxError(f"{other.path} {what}. To film a robot's episode, name a folder that eval or demo wrote.")
    if len(suites := sorted({run.settings["suite"] for run in runs})) > 1:
        raise VlajaxError(f"These runs are of several suites: {', '.join(suites)}. Name only the runs of one suite.")
    return join(runs)[0]


def _stored_suite(results: SuiteResults) -> Suite:
    """Loads a suite that vlajax itself simulates. A run may come from anyone, so no code that it names is imported."""
    name, simulator = results.suite, results.runs[0].settings["simulator"]
    if name in NAMES:
        return load_suite(name)
    reference = str(results.about.get("suite_reference", ""))
    if not reference and TASK_FILES in simulator and not name.startswith("libero:"):
        reference = f"libero:{name}[max_steps={simulator.get('max_steps')}]"
    if reference.lower().startswith("libero:"):
        try:
            return load_suite(reference)
        except VlajaxError as error:
            raise VlajaxError(
                f"The run's suite {reference} cannot be loaded: {error}\n"
                "If it is a folder that is now elsewhere, give it with --suite libero:FOLDER and the same settings."
            ) from None
    command = shlex.join(["vlajax", "replay", *(str(run.path) for run in results.runs), "--suite"])
    if reference:
        raise VlajaxError(
            f"The suite {name} is code, which vlajax imports only when you name it. If you trust that code, give it "
            f"with your other flags:\n  {command} {shlex.quote(reference)}"
        )
    form = "libero:FOLDER" if name.startswith("libero:") else "py:MODULE:FACTORY"
    raise VlajaxError(
        f"The run does not say where its suite {name} comes from. In Python, pass the suite as suite=. Otherwise give "
        f"it with your other flags:\n  {command} {form}"
    )


def _suite(results: SuiteResults, options: ReplayOptions) -> Suite:
    suite = _stored_suite(results) if options.suite is None else load_suite(options.suite, options.timeout)
    if suite.name != results.suite:
        raise VlajaxError(f"The run is of the suite {results.suite}, not of {suite.name}. Give the run's own --suite.")
    if changes := differences(results.runs[0].settings["simulator"], suite.versions()):
        raise VlajaxError(
            f"The simulator is not the one that the run used, so its episodes may play out otherwise:\n"
            f"{bullets(changes)}\nReplay with the run's versions, task files and settings."
        )
    if suite.camera not in suite.observation_keys:
        raise VlajaxError(
            f"{suite.name} gives no picture under {suite.camera}, so its episodes cannot be filmed. "
            "Add a camera to its observations, and name that in the suite's `camera`."
        )
    return suite


def _policy(results: SuiteResults, suite: Suite, options: ReplayOptions) -> AlignablePolicy | None:
    """Gives the policy that the user names, or the bundled `mini` if that ran the episodes."""
    expected, name = results.runs[0].settings["policy"], results.about.get("policy_name")
    if options.policy is None:
        try:
            policy = load_policy("mini", suite=suite.name) if name == "mini" else None
        except VlajaxError:  # It is a policy of the user's own with the same name.
            return None
        return alignable(policy) if policy and policy.spec.fingerprint == expected else None
    if isinstance(options.policy, str):  # `policy_from` would ask whether the user has forgotten --suite.
        policy = load_policy(options.policy, suite=suite.name, config=options.config)
    else:
        policy = policy_from(options.policy, suite=suite.name, config=options.config)
    if policy.spec.fingerprint != expected:
        raise VlajaxError(
            f"The run is of another policy ({name}, {expected[:8]}…) than this one ({policy.spec.name}, "
            f"{policy.spec.fingerprint[:8]}…). Give the checkpoint and the settings that eval had, or leave --policy "
            "out."
        )
    if not isinstance(policy, AlignablePolicy):
        raise VlajaxError(f"{policy.spec.name} gives only actions, and no gradients. Leave --policy out to film alone.")
    return policy


def _save(replayer: Replayer, films: dict[Path, Replayed], results: SuiteResults) -> None:
    """Refuses the episode if it differs from its record. A twin that does is only left out."""
    for index, (path, filmed) in enumerate(list(films.items())):
        try:
            replayer.save(path, filmed, results.counted())
        except VlajaxError as error:
            if not filmed.difference():
                raise
            if index == 0:
                raise VlajaxError(
                    f"{error}\nThe simulator must repeat an episode from its seed. Another kind of processor can also "
                    "change the physics, so replay on the kind that the run used."
                ) from None
            log.warning("%s", error)
            del films[path]
        else:
            kept.keep(path)
            if filmed.record.get("understood") is False and not filmed.record["steps"]:
                log.warning("The prompt %r was not understood, so the robot never moves.", filmed.record["instruction"])


def _attribute(
    replayer: Replayer, policy: AlignablePolicy, films: dict[Path, Replayed], options: ReplayOptions
) -> None:
    try:
        replayer.attribute(policy, films, options.attribution_steps, exact=options.exact)
    except VlajaxError as error:
        message = f"The film is saved as {next(iter(films))}, but what its steps depend on was not measured. {error}"
        if options.policy is not None:
            raise VlajaxError(message) from None
        log.warning("%s", message)


def _report(runs: Sequence[RobotRun], options: ReplayOptions, sections: plugin.Sections) -> Path | None:
    folders = [run.path for run in runs]
    out = Path(options.out or (folders[0] if len(folders) == 1 else "joined-report"))
    command = shlex.join(["vlajax", "report", *map(str, folders), *(["--out", str(out)] if options.out else [])])
    if marks.has_own_sections(out) and not sections:
        log.warning(
            "The report has sections of your own, so it is left as it was. To add the film to it, run: %s --sections "
            "py:MODULE:FUNCTION",
            command,
        )
        return None
    if _is_in_use(out):
        log.warning("%s is in use by another vlajax process. The next report of it will show the film.", out)
        return None
    return write_report(*folders, out=out, sections=sections).report


def _is_in_use(folder: Path) -> bool:
    if not (store := RunStore(folder)).started:
        return False
    try:
        with store:
            return False
    except VlajaxError:
        return True
