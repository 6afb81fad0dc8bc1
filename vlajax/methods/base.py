"""What a method is, and what it may draw on."""

import dataclasses
import enum
import logging
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar

from vlajax.errors import VlajaxError, log
from vlajax.interpreter.readings import Reading
from vlajax.interventions.bank import Bank
from vlajax.interventions.sites import Site
from vlajax.policies.base import Policy

NONE = "none"
"""The label of the policy as it is, against which every method is measured."""
UNKNOWN_LANGUAGE = "und"
"""The language of a server's requests, which do not say theirs. It is BCP 47's code for "undetermined"."""
Pairs = Mapping[str, Sequence[tuple[str, str]]]
"""For each language, pairs of an English instruction and its translation."""
Grid = Mapping[str, Sequence[Any]]
"""For each of a method's settings, the values that tuning tries."""


@dataclasses.dataclass(frozen=True)
class MethodContext:
    """Everything that a method may draw on. It is never told the task.

    Attributes:
        policy: The policy as it was loaded.
        bank: The policy's bank, if there is one. Under `leave-out`, it lacks the instruction of the current task.
        calibration: For each language, pairs of English and translated instructions of tasks that are not evaluated.
        translations: A chat model's English for each instruction in another language.
        logged: The topics that `log_once` has dealt with, shared by the whole run. With None, it logs nothing.
        known: The English instructions that the policy knows: in an evaluation, all of the suite's, or those that
            it rewords. Under `leave-out`, they lack the instruction of the current task.
        served: Whether the method answers a server's requests, of which no record is kept but the log.
        readings: What interpreters have made of a run's prompts, so that none is prepared twice. A server keeps none.
        languages: The run's languages, where they are known, so that a method can prepare for all of them at once.
    """

    policy: Policy
    bank: Bank | None = None
    calibration: Pairs = dataclasses.field(default_factory=dict)
    translations: Mapping[str, str] = dataclasses.field(default_factory=dict)
    logged: set[str] | None = dataclasses.field(default_factory=set, repr=False)
    known: Sequence[str] = ()
    served: bool = False
    readings: dict[tuple[str, str], Reading] | None = dataclasses.field(default=None, repr=False)
    languages: Sequence[str] = ()

    def require_bank(self) -> Bank:
        """Gives the bank, or raises an error that says how to build one."""
        if self.bank is None:
            raise VlajaxError(
                "Methods that read hidden states need a bank. "
                "Build one with: vlajax bank POLICY --suite SUITE --out BANK\nThen pass --bank BANK."
            )
        return self.bank

    def log_once(self, topic: str, message: str, level: int = logging.WARNING) -> None:
        """Logs only the first message on a topic, however many tasks and settings a run has."""
        if self.logged is not None and topic not in self.logged:
            self.logged.add(topic)
            log.log(level, "%s", message)


class PaperRole(enum.Enum):
    """What a method is in "When Does Language Matter?", which decides how a report tests it."""

    PROPOSED = enum.auto()
    """The paper's own method. Tuning chooses the site with it, and reports compare the other methods with it."""
    ABLATION = enum.auto()
    """The proposed method with one part taken out. It takes that method's tuned settings."""
    BASELINE = enum.auto()
    """A method that the paper finds not to help."""


class Method:
    """A way to repair a policy: it changes the prompt, the policy, or both. This base class changes neither.

    Subclass it, and name your class as `py:MODULE:CLASS[setting=value]`. The settings are its constructor's arguments.

    Attributes:
        needs_bank: Whether it cannot run without a bank.
        needs_calibration: Whether it needs calibration instructions in each language that is evaluated.
        pools_calibration: Whether it takes those of all languages, whichever are evaluated.
        needs_translations: Whether it needs a chat model's translations of the instructions.
        needs_language: Whether it must be told each prompt's language, and so cannot be served.
        grid: For each setting, the values that `vlajax tune` tries.
        caveats: Sentences that a reader of its results must know. Reports print them.

    >>> class Polite(vlajax.Method):
    ...     def prompt(self, instruction, language, context):
    ...         return f"please {instruction}"
    >>> Polite().prompt("open the drawer", "en", None)
    'please open the drawer'
    """

    needs_bank: bool = False
    needs_calibration: bool = False
    pools_calibration: bool = False
    needs_translations: bool = False
    needs_language: bool = False
    grid: Grid = {}
    caveats: Sequence[str] = ()

    # Only bundled methods declare the rest, since reports never import a user's code. A bundled method is a frozen
    # dataclass: its fields are stored as a run's settings, and its repr is a key in tunings' journals.
    name: ClassVar[str] = ""
    other_spellings: ClassVar[Sequence[str]] = ()
    position: ClassVar[int] = 100  # Orders a report's columns.
    paper_role: ClassVar[PaperRole | None] = None
    published_success: ClassVar[Mapping[str, str]] = {}  # By policy, the range over the paper's other languages.
    featured: ClassVar[bool] = False  # Is shown in the animations and beside the published figures.
    gates_each_step: ClassVar[bool] = True  # Any gate that it has can change within an episode.
    always_tuned: ClassVar[bool] = False  # Is part of every tuning.
    reads_known: ClassVar[bool] = False  # Interprets prompts by `known`, which is all that leave-out then reduces.
    can_refuse: ClassVar[bool] = False  # Tells which prompts it does not understand, so a server can refuse them.
    verbatim_settings: ClassVar[Sequence[str]] = ()  # Are paths or names, whose case a label keeps.

    def prompt(self, instruction: str, language: str, context: MethodContext) -> str:
        """Gives the prompt that the policy gets for an instruction."""
        return instruction

    def policies(self, context: MethodContext) -> Callable[[str], Policy]:
        """Gives a function from a language to the policy to run in it. Languages that share one are batched."""
        return lambda language: context.policy

    def check(self, context: MethodContext) -> None:
        """Raises `VlajaxError` if the method cannot run. It is called before any file is written."""

    def _for_server(self) -> "Method":
        """The variant to run where requests do not say their language."""
        return self

    def _own_known(self) -> Sequence[str] | None:
        """The known instructions, if its settings decide them."""
        return None

    def _stored_context(self, context: MethodContext) -> dict[str, Any]:
        """What else decides its results, which a run stores beside its settings."""
        return {}

    def _pilot(self) -> "Method | None":
        """A method that must first run on validation states of each task and language, for `_after_pilot`."""
        return None

    def _after_pilot(self, gates: Sequence[bool]) -> "Method":
        """The method to run in a task and a language, given the pilot's gate at each of its steps there."""
        return self

    def _grid_at(self, sites: Sequence[Site]) -> Grid:
        """The values to try in a tuning of these sites."""
        return self.grid

    def _own_site(self) -> Site | None:
        """Where it reads hidden states, if its settings decide that and the bank does not."""
        return None
