"""`vlajax bank`."""

import dataclasses

import vlajax
from vlajax.cli.flags import command
from vlajax.evaluation.options import BankOptions
from vlajax.options import AnyPath


@dataclasses.dataclass(frozen=True, kw_only=True)
class _Options(BankOptions):
    out: AnyPath = dataclasses.field()  # The command needs it, so it has no default here.
    """A new folder to save the bank in."""


@command
def run(options: _Options) -> None:
    """Store a policy's hidden states from its successful English episodes."""
    bank = vlajax.collect_bank(**vars(options))
    failed = f" and {bank.origin['failures']} failed" if "failures" in bank.origin else ""
    source = "demonstrations" if options.demonstrations else f"successful{failed} episodes"
    print(f"{options.out}: {len(bank):,} steps at {bank.site}, from {bank.origin['successes']} {source}")
