"""The options of `vlajax serve`."""

import dataclasses
import os
import threading
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Annotated, Any, Literal

from vlajax.errors import VlajaxError, require_count
from vlajax.methods.options import TranslatorOptions
from vlajax.options import PYTHON_ONLY, AnyPath, BankOrFolder, Flag, PolicyOptions, SuiteOrName, TuningOrFolder, convert


@dataclasses.dataclass(frozen=True)
class Limits:
    """What bounds the server's memory, as `vlajax.serve` describes them."""

    batch_size: int
    max_queue: int
    max_message_mib: int

    def __post_init__(self) -> None:
        require_count("The batch size", self.batch_size, most=1024)
        require_count("The length of the queue", self.max_queue, most=10_000)
        require_count("The size of a message in MiB", self.max_message_mib, most=1024)


@dataclasses.dataclass(frozen=True, kw_only=True)
class ServeOptions(TranslatorOptions, PolicyOptions):
    """The options of `vlajax serve`."""

    port: int = 8000
    """The port to listen on. 0 takes any that is free."""
    host: str = "127.0.0.1"
    """The address to listen on. 0.0.0.0 opens the server to every network."""
    suite: SuiteOrName | None = None
    """The suite, which picks the weights of `mini`, the statistics of `oft:PATH`, the shapes of observations, the
    instructions to warm up with, and the known ones if nothing else gives them; by default, the bank's."""
    bank: BankOrFolder | None = None
    """The policy's bank."""
    tuned: TuningOrFolder | None = None
    """A folder from `tune`, which gives the bank and the method's settings."""
    method: str | None = None
    """A method that need not be told the language, such as `interpret`, `translate`, `stepwise[alpha=0.5]`, `centred`
    or `py:MODULE:FACTORY`; with a bank, by default `stepwise`. Each prompt that a bundled method replaces is logged."""
    known: Annotated[Iterable[str] | str | os.PathLike[str], Flag(Path)] | None = None
    """For `interpret` and `translate`, the English instructions that the policy knows: a text file with one on each
    line, or an instruction file; by default, the bank's, or else the suite's. In Python, it may also be a list."""
    not_understood: Literal["pass", "refuse"] | None = None
    """Whether a prompt that is not understood is passed on to the policy, or gets an error and no actions. By default,
    `interpret` refuses and `centred` passes. `interpret` refuses an order to stop either way."""
    language: str | None = None
    """A language, such as de, into which each client's English instruction is swapped before the method or the policy
    reads it. This is for clients that cannot change their instructions, such as vla-eval. An instruction that has no
    translation gets an error."""
    instructions: AnyPath | None = None
    """The instruction file with the translations into that language; by default, the bundled ones."""
    vla_eval_keys: str | None = None
    """What the policy gets from a benchmark of vla-eval's under each of its keys, as KEY=NAME,KEY=NAME, such as
    observation/image=images/primary. It is needed only where the names differ and are not LIBERO's."""
    shapes: str | None = None
    """The shapes of the arrays that the policy reads, such as front=224x224x3,joints=7. They are needed only where
    they are not LIBERO's, and neither the policy, the suite nor the bank has them."""
    batch_size: int = 16
    """The largest number of requests that the policy gets at once."""
    max_queue: int = 256
    """The largest number of requests that may wait. Up to 256 more clients than that may be connected."""
    max_message_mib: int = 16
    """The size of the largest request, in MiB."""
    api_key_env: str = "VLAJAX_API_KEY"
    """The environment variable with the key that clients must send. If the default one is unset, none is asked for."""
    example: Annotated[Mapping[str, Any] | None, PYTHON_ONLY] = None
    """An observation whose shapes requests must have, in place of `shapes`."""
    ready: Annotated[Callable[[str], object] | None, PYTHON_ONLY] = None
    """A function that is called with the `ws://` address once the server listens."""
    stop: Annotated[threading.Event | None, PYTHON_ONLY] = None
    """An event that ends the server when it is set."""

    def check(self) -> Limits:
        """Refuses the options that are wrong for any policy and method, and gives the limits."""
        limits = convert(self, Limits)
        if self.bank is not None and self.tuned is not None:
            raise VlajaxError("A tuning has its own bank. Give --bank or --tuned, not both.")
        require_count("The port", self.port, least=0, most=65535)
        if not self.host.strip():
            raise VlajaxError("The host is blank. Give 127.0.0.1 for this machine alone, or 0.0.0.0 for every network.")
        return limits
