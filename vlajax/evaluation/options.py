"""The options of `vlajax eval` and `vlajax bank`."""

import dataclasses
from typing import Literal

from vlajax.chat.server import KEY_VARIABLE
from vlajax.options import (
    AnyPath,
    BankOrFolder,
    DemonstrationOptions,
    LanguageOptions,
    Names,
    PolicyOptions,
    ResourceOptions,
    TaskOptions,
    TuningOrFolder,
)


@dataclasses.dataclass(frozen=True, kw_only=True)
class ClusterOptions:
    """Where on a Ray cluster the episodes run."""

    ray: str | None = None
    """The Ray cluster to run on: HOST:PORT, or auto on one of its machines. It needs vlajax[ray], and the policy must
    be given by its name."""
    ray_replicas: int | None = None
    """The number of copies of the policy on the cluster, each with `workers` simulators; by default, one for each GPU,
    or else for each node."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class EvalOptions(ClusterOptions, ResourceOptions, LanguageOptions, TaskOptions, PolicyOptions):
    """The options of `vlajax eval`."""

    out: AnyPath
    """The run's folder. The same command resumes it, and one with more episodes, replicates, tasks, languages or
    methods extends it."""
    languages: Names | None = None
    """Language codes or names, such as en,zh; by default, the ten bundled languages, or English and those of your
    instruction file. The controls empty, wrong-task and paraphrase are given like languages."""
    methods: Names = "none"
    """The methods to compare, such as `none,interpret,stepwise[alpha=0.5]` or `py:MODULE:FACTORY`. Settings go in
    square brackets. A name that is unknown gets the list of all bundled methods."""
    bank: BankOrFolder | None = None
    """The policy's bank, for the methods that use hidden states."""
    tuned: TuningOrFolder | None = None
    """A folder from `tune`, which gives the bank and the methods' settings. If `bank` is also given, the tuning applies
    only to methods written as `NAME[tuned]`."""
    episodes: int | None = None
    """The number of initial states for each task; by default, LIBERO's 50, or 10 on the tabletop."""
    replicates: int = 1
    """How many times each initial state is run, each time with other noise."""
    sensitivity_episodes: int = 1
    """The number of English episodes of each task in which the sensitivity ratio r is measured at every step."""
    hotspots: bool = False
    """In the sensitivity episodes, also measure how far each language moves the hidden state and the actions, and the
    contrast: how far other tasks' instructions move the actions. A policy that gives only actions gets the last two."""
    animations: bool = True
    """Replay one episode for the report's animations."""
    paraphrases: AnyPath | None = None
    """A file of your own English paraphrases, in place of the bundled ones."""
    translator_url: str | None = None
    """An OpenAI-compatible server that translates the instructions, such as http://localhost:8000/v1. The method
    `translate` needs it, and `interpret` asks it for the prompts that match nothing."""
    translator_model: str | None = None
    """The name of the translating model on that server."""
    api_key_env: str = KEY_VARIABLE
    """The environment variable that holds the translator's API key."""
    shard: str | None = None
    """`I/N` runs only part I of N, counted from 0. Give each part its own folder, and report on them together."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class BankSizeOptions:
    """What goes into a bank."""

    max_gib: float = 4.0
    """The most memory that the stored states may take, in GiB. Beyond it, steps are thinned evenly."""
    keep_failures: bool = False
    """Also store the states of failed episodes. The published method does not, and reports say so."""
    sensitivity: Literal["r", "contrast"] = "r"
    """What picks a bank's critical steps: the published gradient ratio r, or the contrast, which is how far a step's
    actions move under the English instructions of up to 16 other tasks of the suite."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class BankOptions(DemonstrationOptions, ResourceOptions, BankSizeOptions, TaskOptions, PolicyOptions):
    """The options of `vlajax bank`."""

    out: AnyPath | None = None
    """A new folder to save the bank in. With it, the same command resumes a bank that was stopped."""
    site: str | None = None
    """Where to read the hidden state: action@L, language@L or vision@L, after L layers; by default, the action tokens
    at half the depth."""
    episodes: int = 10
    """The number of episodes to try for each task."""
    exact: bool = False
    """Compute the sensitivity ratio r from the whole Jacobian, instead of estimating it from a few probes."""
