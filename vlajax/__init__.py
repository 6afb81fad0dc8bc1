"""Measures how a robot policy or an agent changes with the language of its task, and repairs the steps where it does.

The names below are the public interface. Each is imported on first use, so `import vlajax` does not load JAX.
"""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from vlajax.agents.benchmarks.registry import load_benchmark
    from vlajax.agents.scaffold import parse_reply
    from vlajax.alignment.bank import Bank, load_bank
    from vlajax.alignment.builder import build_bank
    from vlajax.alignment.sensitivity import sensitivity, sensitivity_pass
    from vlajax.alignment.transforms import align
    from vlajax.alignment.tuning import Tuning, load_tuning
    from vlajax.files.errors import VlajaxError
    from vlajax.policies.alignable import AlignablePolicy, Hook, Layout, Tokens
    from vlajax.policies.base import Policy, PolicySpec
    from vlajax.policies.registry import from_openpi, load_policy
    from vlajax.suites.tabletop.rollout import tabletop_rollout
    from vlajax.workflows.agents import run_agent
    from vlajax.workflows.banks import collect_bank
    from vlajax.workflows.centring import centre
    from vlajax.workflows.conversion import convert_oft
    from vlajax.workflows.demo import demo
    from vlajax.workflows.doctor import doctor
    from vlajax.workflows.evaluate import evaluate
    from vlajax.workflows.instructions import load_instructions
    from vlajax.workflows.probe import probe
    from vlajax.workflows.reports import Run, write_report
    from vlajax.workflows.retention import measure_retention
    from vlajax.workflows.serve import serve
    from vlajax.workflows.tune import tune
    from vlajax.workflows.verify import verify

__all__ = [
    "AlignablePolicy",
    "Bank",
    "Hook",
    "Layout",
    "Policy",
    "PolicySpec",
    "Run",
    "Tokens",
    "Tuning",
    "VlajaxError",
    "align",
    "build_bank",
    "centre",
    "collect_bank",
    "convert_oft",
    "demo",
    "doctor",
    "evaluate",
    "from_openpi",
    "load_bank",
    "load_benchmark",
    "load_instructions",
    "load_policy",
    "load_tuning",
    "measure_retention",
    "parse_reply",
    "probe",
    "run_agent",
    "sensitivity",
    "sensitivity_pass",
    "serve",
    "tabletop_rollout",
    "tune",
    "verify",
    "write_report",
]

_NAMES_BY_MODULE = {
    "agents.benchmarks.registry": ("load_benchmark",),
    "agents.scaffold": ("parse_reply",),
    "alignment.bank": ("Bank", "load_bank"),
    "alignment.builder": ("build_bank",),
    "alignment.sensitivity": ("sensitivity", "sensitivity_pass"),
    "alignment.transforms": ("align",),
    "alignment.tuning": ("Tuning", "load_tuning"),
    "files.errors": ("VlajaxError",),
    "policies.alignable": ("AlignablePolicy", "Hook", "Layout", "Tokens"),
    "policies.base": ("Policy", "PolicySpec"),
    "policies.registry": ("from_openpi", "load_policy"),
    "suites.tabletop.rollout": ("tabletop_rollout",),
    "workflows.agents": ("run_agent",),
    "workflows.banks": ("collect_bank",),
    "workflows.centring": ("centre",),
    "workflows.conversion": ("convert_oft",),
    "workflows.demo": ("demo",),
    "workflows.doctor": ("doctor",),
    "workflows.evaluate": ("evaluate",),
    "workflows.instructions": ("load_instructions",),
    "workflows.probe": ("probe",),
    "workflows.reports": ("Run", "write_report"),
    "workflows.retention": ("measure_retention",),
    "workflows.serve": ("serve",),
    "workflows.tune": ("tune",),
    "workflows.verify": ("verify",),
}


def __getattr__(name: str) -> Any:
    for module, names in _NAMES_BY_MODULE.items():
        if name in names:
            return getattr(importlib.import_module(f"vlajax.{module}"), name)
    if name == "training":
        return importlib.import_module("vlajax.training")
    raise AttributeError(f"module 'vlajax' has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
