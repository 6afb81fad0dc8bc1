"""`vlajax demo`: a small version of the whole study, on the bundled policy."""

from pathlib import Path
from typing import NamedTuple

from vlajax.errors import VlajaxError
from vlajax.evaluation.banks import collect_bank, discard_leftovers
from vlajax.evaluation.evaluate import evaluate
from vlajax.interventions.bank import load_bank
from vlajax.options import takes
from vlajax.policies.registry import load_policy
from vlajax.store.finished import Run
from vlajax.store.runs import RunStore
from vlajax.studies.options import DemoOptions
from vlajax.suites.base import Resources
from vlajax.suites.registry import load_suite


class _Size(NamedTuple):
    tasks: tuple[int, ...] | None
    bank_episodes: int
    episodes: int
    sensitivity_episodes: int


# Sized for two cores. The LIBERO tasks are the first for each kind of thing: drawer, bottle, cheese and bowl.
_SIZES = {"tabletop": _Size(None, 10, 10, 3), "libero_goal": _Size((0, 1, 2, 6), 4, 1, 1)}
_METHODS = ("none", "stepwise", "average-shift", "centred")


@takes(DemoOptions)
def demo(options: DemoOptions) -> Run:
    """Builds a bank for `mini`, and evaluates it in ten languages under four methods. The same call resumes.

    It takes about a minute on two cores.

    >>> vlajax.demo("runs/demo").report.name  # doctest: +SKIP
    'report.html'
    """
    suite, seed, workers = load_suite(options.suite).name, options.seed, Resources(workers=options.workers).workers
    policy, size = load_policy("mini", suite=suite), _SIZES[suite]
    with RunStore(Path(options.out)) as store:
        bank = store.path / "bank"
        if store.started or bank.exists():
            origin = load_bank(bank).origin if bank.exists() else {}
            if (origin.get("suite"), origin.get("seed")) != (suite, seed):
                other = f"the demo of {origin.get('suite')} with seed {origin.get('seed')}" if origin else "not a demo"
                raise VlajaxError(
                    f"{store.path} holds a run with other settings ({other}). "
                    "Repeat its settings to resume it, or choose another --out. Nothing was changed."
                )
            discard_leftovers(bank)
        else:
            collect_bank(
                policy, suite=suite, tasks=size.tasks, episodes=size.bank_episodes, seed=seed, workers=workers, out=bank
            )
        stored = store.stored()
    return evaluate(
        policy,
        **vars(options),
        # A demo that an earlier release began keeps its own methods.
        methods=list(stored.settings["methods"]) if stored else _METHODS,
        hotspots=stored.settings.get("hotspots", False) if stored else True,
        bank=bank,
        tasks=size.tasks,
        episodes=size.episodes,
        sensitivity_episodes=size.sensitivity_episodes,
    )
