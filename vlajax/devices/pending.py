"""A result that a device is still working on."""

import dataclasses
from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

T = TypeVar("T")
U = TypeVar("U")


@dataclasses.dataclass(frozen=True)
class Pending(Generic[T]):
    """A future that rests on JAX's asynchronous dispatch, so that no policy is ever called from a second thread.

    Attributes:
        result: Waits for the arrays, and does the host's share. Call it once.
        arrays: What the device has yet to fill.
    """

    result: Callable[[], T]
    arrays: Sequence[Any] = ()

    def ready(self) -> bool:
        """Whether `result` would not wait."""
        return all(array.is_ready() for array in self.arrays)

    def then(self, function: Callable[[T], U]) -> "Pending[U]":
        """Returns a `Pending` whose result is `function` of this one's result, computed on the host."""
        return Pending(lambda: function(self.result()), self.arrays)
