"""Seeds that depend on what an episode is, never on when or where it runs."""

import enum

from vlajax.store.digests import digest

_RANGE_BITS = 30


class Purpose(enum.IntEnum):
    """Each purpose resets from its own quarter of the 32-bit seeds, so none can meet another's initial state."""

    EVALUATION = 0
    TRAINING = 1
    BANK = 2
    TUNING = 3


def reset_seed(purpose: Purpose, seed: int, suite: str, task: int, init_state: int) -> int:
    """The simulator's seed for one initial state, which all languages, methods and replicates share."""
    return purpose << _RANGE_BITS | digest("reset", seed, suite, task, init_state) % 2**_RANGE_BITS
