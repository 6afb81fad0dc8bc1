"""The options of `vlajax scan`."""

import dataclasses
from typing import Literal

from vlajax.chat.server import KEY_VARIABLE
from vlajax.errors import require_count
from vlajax.options import AnyPath, BankOrFolder, Indices, LanguageOptions, Names, PolicyOptions, TuningOrFolder


@dataclasses.dataclass(frozen=True, kw_only=True)
class ScanOptions(LanguageOptions, PolicyOptions):
    """The options of `vlajax scan`."""

    data: AnyPath
    """A LeRobot data set, or LIBERO's HDF5 files. Each of its distinct instructions is a task."""
    out: AnyPath
    """The scan's folder. The same command resumes it."""
    instructions: AnyPath | None = None
    """A file of translations, as CSV, TSV, xlsx, JSON, JSON Lines or YAML, with each task's English beside them. Tasks
    that it lacks are left out. Without it, the tasks that have bundled translations are scanned."""
    languages: Names | None = None
    """Language codes or names, such as zh,th; by default, those of your instruction file, or the bundled ones. English
    is always included. The controls empty, wrong-task and paraphrase are given like languages."""
    paraphrases: AnyPath | None = None
    """A file of your own English paraphrases, in place of the bundled ones."""
    methods: Names = "none"
    """The methods to compare with no method, such as `interpret,stepwise[alpha=0.5]` or `py:MODULE:FACTORY`."""
    bank: BankOrFolder | None = None
    """The policy's bank, for the methods that use hidden states."""
    tuned: TuningOrFolder | None = None
    """A folder from `tune`, which gives the bank and the methods' settings. If `bank` is also given, the tuning applies
    only to methods written as `NAME[tuned]`."""
    tasks: Indices | None = None
    """The indices of the data set's tasks, such as 0,1; by default, all that have translations."""
    episodes: int | None = None
    """The largest number of episodes for each task, counted from its first; by default, all."""
    stride: int | None = None
    """The number of frames from one step to the next; by default, as many as the policy runs actions for each query."""
    sensitivity_episodes: int = 1
    """The number of episodes in which r, the contrast and hotspots are measured, for each of up to 100 tasks."""
    seed: int = 0
    """The seed of the policy's noise and of every other random choice."""
    batch_size: int = 16
    """The largest number of frames that the policy gets at once."""
    features: str | None = None
    """Which of the data set's features the policy gets under each of its keys, as KEY=FEATURE,KEY=FEATURE. It is needed
    only where the names differ and vlajax does not know them."""
    orientation: str | None = None
    """How the images are stored, if not as is usual for the format: upright, rotated, flipped or mirrored."""
    suite: str | None = None
    """The suite that the policy is loaded for, which picks the weights of `mini` and the statistics of `oft:`. It does
    not choose the tasks."""
    bank_out: AnyPath | None = None
    """A new folder in which to save a bank of the scanned episodes."""
    site: str | None = None
    """Where that bank reads the hidden state: action@L, language@L or vision@L, after L layers; by default, the action
    tokens at half the depth."""
    sensitivity: Literal["r", "contrast"] = "r"
    """What picks that bank's critical steps: the gradient ratio r, or the contrast."""
    max_gib: float = 4.0
    """The most memory that the states of that bank may take, in GiB. Beyond it, steps are thinned evenly."""
    translator_url: str | None = None
    """An OpenAI-compatible server that translates the instructions, such as http://localhost:8000/v1. The method
    `translate` needs it, and `interpret` asks it for the prompts that match nothing."""
    translator_model: str | None = None
    """The name of the translating model on that server."""
    api_key_env: str = KEY_VARIABLE
    """The environment variable that holds the translator's API key."""

    def check_counts(self) -> None:
        """Refuses a count that no data set could make right."""
        for name, count in {"The number of episodes": self.episodes, "The stride": self.stride}.items():
            if count is not None:
                require_count(name, count)
        require_count("The batch size", self.batch_size)
