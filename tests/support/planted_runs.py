"""Robots' runs with chosen outcomes, made with no policy and no simulator."""

import itertools

import numpy as np

from vlajax.evaluation.analysis.results import SuiteResults
from vlajax.evaluation.episodes import instruction_label, planned
from vlajax.evaluation.records import KIND
from vlajax.evaluation.shards import Shard
from vlajax.store.runs import RunStore, StoredRun

LOST, MISSING = "lost", "missing"
CAUSE = "the simulator died of SIGSEGV"


def record(episode, outcome):
    """`outcome` is whether the episode succeeds, or `LOST`."""
    lost = outcome == LOST
    return episode._asdict() | {
        "instruction": "lift",
        "reset_seed": 0,
        "success": None if lost else bool(outcome),
        "steps": 1,
        "sim_steps": 1,
        "error": CAUSE if lost else None,
        "error_kind": "infrastructure" if lost else None,
        "actions": [] if lost else [f"reach({episode.task})", "grasp" if outcome else "miss"],
        "by_step": {} if episode.method == "none" else {"gate": np.array([True])},
    }


def settings(*, suite="table", tasks=3, episodes=2, replicates=1, languages=("en", "zh"), methods=("none",), **more):
    texts = {instruction_label(*each): "lift" for each in itertools.product(range(tasks), languages)}
    return {
        "suite": suite,
        "tasks": list(range(tasks)),
        "episodes": episodes,
        "replicates": replicates,
        "languages": list(languages),
        "methods": {label: {} for label in methods},
        "instructions": texts,
        "policy": "planted",
        "seed": 0,
        "simulator": {},
        "calibration": {},
        **more,
    }


def _about(about):
    return {"policy_name": "planted", "policy_notes": [], "sources": {}, "bank": None, **(about or {})}


def results(outcome, about=None, **design):
    """A suite's results in memory. `outcome(episode)` is a success, a failure, `LOST` or `MISSING`."""
    plan = settings(**design)
    drawn = {episode: outcome(episode) for episode in planned(plan)}
    records = {episode: None if own == MISSING else record(episode, own) for episode, own in drawn.items()}
    run = StoredRun(None, KIND, plan, _about(about), [])
    return SuiteResults(plan["suite"], [run], records, tuple(plan["languages"]), tuple(plan["methods"]))


def store(folder, outcome, about=None, **design):
    """Writes the same as a run's folder, or adds to the one that is there, as a resumed run does."""
    plan = settings(**design)
    episodes = Shard.parse(plan["shard"]).episodes(plan) if "shard" in plan else planned(plan)
    with RunStore(folder) as opened:
        opened.begin(KIND, plan, _about(about), {})
        opened.append(record(episode, own) for episode in episodes if (own := outcome(episode)) != MISSING)
    return folder
