"""The whole study of "When Does Language Matter?", and `centred`, for one policy. The same command resumes it.

    python experiments/full_study.py pi05:gs://openpi-assets/checkpoints/pi05_libero --out studies/pi05
    python experiments/full_study.py 'oft:checkpoints/{suite}' --out studies/oft

For each suite it builds a bank, tunes on validation states, and evaluates ten languages under every method, the three
controls, and the retrieving methods with the task left out of the bank. `OUT/report` then has the page, the tables and
the figures.
"""

import gc
import logging
import math
import sys
from pathlib import Path

import tyro

import vlajax
from vlajax.evaluation.cluster.connection import check_address, import_ray
from vlajax.evaluation.report import exhibits, method_tables, paper, wording
from vlajax.policies.mini import policy as mini
from vlajax.report import terminal

CONTROLS = "en,paraphrase,wrong-task,empty"
LEFT_OUT = "stepwise[tuned,leave-out],centred[leave-out]"


def methods(policy: vlajax.Policy) -> list[str]:
    """The nudge has the published alpha, which is 1 for OpenVLA-OFT. `centred` is not tuned."""
    alpha = "[alpha=1]" if policy.spec.name.startswith("OpenVLA-OFT") else ""
    nudges = [name + alpha for name in ("stepwise", "all-steps", "random-steps")]
    return ["none", *nudges, "stepwise[tuned]", "average-shift", "en-cot", "centred"]


def main(
    policy: str,
    /,
    *,
    out: Path,
    suites: str = ",".join(paper.SUITES),
    config: str | None = None,
    weights: Path | None = None,
    demonstrations: Path | None = None,
    instructions: Path | None = None,
    languages: str | None = None,
    few_languages: str | None = None,
    tasks: str | None = None,
    episodes: int = 50,
    bank_episodes: int = 10,
    tune_episodes: int = 3,
    observations: int = 400,
    trials: int = 24,
    finalists: int = 3,
    sites: str | None = None,
    keep_failures: bool = False,
    seed: int = 0,
    batch_size: int = 32,
    workers: int | None = None,
    ray: str | None = None,
    ray_replicas: int | None = None,
) -> None:
    """Runs the study, and prints our figures beside the published ones.

    Args:
        policy: As for vlajax eval. {suite} stands for each suite's name.
        out: The study's folder.
        suites: With commas.
        config: The openpi config of pi05:PATH.
        weights: For mini, a file from its training script, in place of the bundled weights.
        demonstrations: For the untuned methods' bank, as published; by default, the policy's own episodes.
        instructions: Your own translations.
        languages: With English among them; by default, the paper's ten, or your file's.
        few_languages: Those for tuning and for the runs with the task left out, to save time; by default, all.
        tasks: Task indices; by default, all.
        episodes: Initial states for each task. The runs with the task left out get a fifth of them.
        bank_episodes: English episodes of each task for a bank.
        tune_episodes: Validation states for each task.
        observations: As for vlajax tune.
        trials: Likewise.
        finalists: Likewise.
        sites: Likewise.
        keep_failures: Put failed episodes in the banks too.
        seed: Draws the resets and the noise.
        batch_size: The most observations that the policy gets at once.
        workers: Simulator processes for LIBERO.
        ray: A Ray cluster for the evaluations. Banks and tuning still run on this machine.
        ray_replicas: As for vlajax eval.
    """
    if weights and policy != "mini":
        raise vlajax.VlajaxError("--weights is for mini. Give another policy's checkpoint in its name.")
    if ray:
        if weights:
            raise vlajax.VlajaxError("Ray's replicas load a policy by its name, so leave out --weights or --ray.")
        import_ray()
        check_address(ray)

    def study(suite: str) -> list[Path]:
        name, folder = policy.replace("{suite}", suite), out / suite
        loaded = mini.load(suite, weights) if weights else vlajax.load_policy(name, suite=suite, config=config)
        shared = {"suite": suite, "tasks": tasks, "seed": seed, "batch_size": batch_size, "workers": workers}
        spoken, bank = {"languages": languages, "instructions": instructions}, folder / "bank"
        few = {**spoken, "languages": few_languages or languages}
        if not bank.exists():
            source = {"demonstrations": demonstrations, "keep_failures": keep_failures}
            vlajax.collect_bank(loaded, **shared, **source, episodes=bank_episodes, out=bank)
        search = {"sites": sites, "observations": observations, "trials": trials, "finalists": finalists}
        sizes = {"episodes": tune_episodes, "bank_episodes": bank_episodes, "keep_failures": keep_failures}
        tuned = vlajax.tune(loaded, **shared, **few, **search, **sizes, out=folder / "tuning")
        banked, plain = {**spoken, "bank": bank, "tuned": tuned}, {"sensitivity_episodes": 0, "animations": False}
        runs = {
            "methods": {**banked, "methods": methods(loaded), "sensitivity_episodes": 3, "hotspots": True},
            "controls": {**plain, "languages": CONTROLS, "instructions": instructions},
            "left-out": {**plain, **banked, **few, "methods": LEFT_OUT, "episodes": math.ceil(episodes / 5)},
        }
        shared |= {"policy": name, "config": config} if ray else {"policy": loaded}
        shared |= {"episodes": episodes, "ray": ray, "ray_replicas": ray_replicas}
        del loaded
        paths = []
        for run, own in runs.items():
            gc.collect()  # On Ray, each evaluation loads a copy of its own here.
            paths.append(vlajax.evaluate(**shared | own, out=folder / run).path)
        return paths

    folders = []
    for suite in suites.split(","):
        folders += study(suite.strip())
        gc.collect()  # A policy and its compiled programs refer to each other, and two may not fit on the device.
    report = vlajax.write_report(*folders, out=out / "report", export=True)
    summary = report.summary
    for suite in wording.suites(summary):
        print(f"\n== {suite} ==", *wording.headline(summary, suite), sep="\n")
        for table in (method_tables.methods, method_tables.controls, paper.claims_table):
            terminal.print_table(table(summary, suite))
    for table in exhibits.across_suites(summary).values():
        terminal.print_table(table)
    print(f"\nReport: {report.report}")


if __name__ == "__main__":
    logging.basicConfig(format="%(message)s")
    logging.getLogger("vlajax").setLevel(logging.INFO)
    try:
        tyro.cli(main)
    except vlajax.VlajaxError as error:
        sys.exit(f"error: {error}")
