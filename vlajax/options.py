"""Each command's options are one frozen dataclass, from which its Python call, its flags and their help all come.

A field's docstring is its help. Options classes must not import JAX, so that `--help` stays quick.
"""

import dataclasses
import functools
import inspect
import os
import textwrap
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple, ParamSpec, TypeVar

import docstring_parser

if TYPE_CHECKING:
    from vlajax.interventions.bank import Bank
    from vlajax.methods.tuned import Tuning
    from vlajax.policies.base import Policy
    from vlajax.suites.base import Suite

P = ParamSpec("P")
Options = TypeVar("Options")
Result = TypeVar("Result")


class Flag(NamedTuple):
    """Marks a type of which the command line gives only a part: `type`, or nothing at all if that is None."""

    type: Any


PYTHON_ONLY = Flag(None)
AnyPath = Annotated[str | os.PathLike[str], Flag(Path)]
Names = Annotated[str | Iterable[str], Flag(str)]
Indices = Annotated[str | Iterable[int], Flag(str)]
OpenpiConfig = Annotated[Any, Flag(str)]
PolicyOrName = Annotated["Policy | str", Flag(str)]
SuiteOrName = Annotated["Suite | str", Flag(str)]
BankOrFolder = Annotated["Bank | str | os.PathLike[str]", Flag(Path)]
TuningOrFolder = Annotated["Tuning | str | os.PathLike[str]", Flag(Path)]


@dataclasses.dataclass(frozen=True)
class PolicyOptions:
    """Which policy a command loads."""

    policy: PolicyOrName
    """`mini`; `pi05:PATH` for an openpi checkpoint in a folder or at a gs:// address, or a folder from convert-pi05;
    `oft:PATH` for a folder from convert-oft; `lerobot:PATH` for any LeRobot policy in a folder or on the hub;
    `ws://HOST:PORT` for a server of openpi's protocol; or `py:MODULE:FACTORY` for your own. In Python, it may also be a
    loaded policy."""
    _: dataclasses.KW_ONLY
    config: OpenpiConfig | None = None
    """The openpi config of `pi05:PATH`, as NAME or MODULE:NAME; by default, pi05_libero."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class TaskOptions:
    """Which tasks a command runs."""

    suite: SuiteOrName = "tabletop"
    """The suite of tasks: tabletop, libero_spatial, libero_object, libero_goal, libero_10 or libero_90; `libero:NAME`
    for another that LIBERO has; `libero:FOLDER` for your own BDDL files; or `py:MODULE:FACTORY` for your own
    simulator. In Python, it may also be a `Suite`."""
    tasks: Indices | None = None
    """The indices of the tasks, such as 0,1; by default, all."""
    seed: int = 0
    """The seed of the initial states, the policy's noise and every other random choice."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class LanguageOptions:
    """Which instructions a command gives the policy."""

    languages: Names | None = None
    """Language codes or names, such as en,zh; by default, the ten bundled languages, or English and those of your
    instruction file."""
    instructions: AnyPath | None = None
    """A file of your own instructions, as CSV, TSV, xlsx, JSON, JSON Lines or YAML."""
    instructions_language: str | None = None
    """The language of an instruction file that names none, such as sv."""


class ForEachDevice(int):
    """The default batch size, which counts for each device. A plain number counts for all devices together."""


BATCH_FOR_EACH_DEVICE = ForEachDevice(32)


@dataclasses.dataclass(frozen=True, kw_only=True)
class ResourceOptions:
    """How much of the machine a command uses for its episodes."""

    batch_size: int = BATCH_FOR_EACH_DEVICE
    """The largest number of observations that the policy gets at once. The default counts for each device, and is
    halved until a batch fits in its memory. A number that you give counts for all devices together."""
    workers: int | None = None
    """The number of simulator processes; by default, one for each core, or up to three beside a GPU or a TPU, as far as
    the memory allows."""
    timeout: float = 60.0
    """The seconds after which a simulator that has not answered counts as hung."""


@dataclasses.dataclass(frozen=True, kw_only=True)
class DemonstrationOptions:
    """Recorded episodes that a command reads in place of a simulator's."""

    demonstrations: AnyPath | None = None
    """LIBERO's HDF5 files or a LeRobot data set, whose observations are used in place of the simulator's."""
    orientation: str | None = None
    """How the demonstrations' images are stored, if not as is usual for their format: upright, rotated, flipped or
    mirrored."""
    features: str | None = None
    """Which of the data set's features the policy gets under each of its keys, as KEY=FEATURE,KEY=FEATURE. It is needed
    only where the names differ and vlajax does not know them."""


@functools.cache
def help_of(options: type) -> dict[str, str]:
    """The docstring of each field of an options class, on one line."""
    inherited = {name: text for base in reversed(options.__bases__) for name, text in help_of(base).items()}
    fields = docstring_parser.parse_from_object(options).params if dataclasses.is_dataclass(options) else []
    return inherited | {field.arg_name: " ".join(field.description.split()) for field in fields if field.description}


def fields_of(options: Any, kind: type | None = None) -> dict[str, Any]:
    """The values in `options` by name, or only those of the fields that the options class `kind` has too."""
    names = {field.name for field in dataclasses.fields(kind or options)}
    return {name: value for name, value in vars(options).items() if name in names}


def convert(options: Any, kind: type[Options], **changes: Any) -> Options:
    """Makes an object of another dataclass from the fields that the two share, and some changes."""
    return kind(**fields_of(options, kind) | changes)


def takes(options: Callable[P, Options]) -> Callable[[Callable[[Options], Result]], Callable[P, Result]]:
    """Turns a function of one options object into a function with a parameter for each of the class's fields.

    The fields' help becomes the `Args` section of its docstring, before any `Returns`, `Raises` or example.
    """

    def decorate(function: Callable[[Options], Result]) -> Callable[P, Result]:
        @functools.wraps(function)
        def call(*args: P.args, **kwargs: P.kwargs) -> Result:
            return function(options(*args, **kwargs))

        # The types, with their marks for the command line, would bury the names and defaults in `help()`.
        parameters = [arg.replace(annotation=arg.empty) for arg in inspect.signature(options).parameters.values()]
        signature = inspect.Signature(parameters, return_annotation=function.__annotations__["return"])
        entries = (f"{name}: {help_of(options)[name]}" for name in signature.parameters)
        wrapper = textwrap.TextWrapper(116, " " * 4, " " * 8, break_on_hyphens=False)
        args = [wrapper.fill(line) for line in entries]
        blocks = inspect.cleandoc(function.__doc__ or "").split("\n\n")
        prose = [block for block in blocks if not block.startswith(("Returns:", "Raises:", ">>>"))]
        call.__doc__ = "\n\n".join([*prose, "\n".join(["Args:", *args]), *(b for b in blocks if b not in prose)])
        vars(call)["__signature__"] = signature
        return call

    return decorate
