"""Spreads chunks of NumPy work over a few cores."""

import collections
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

import numpy as np

from vlajax.devices.machine import usable_cores

# Threads take turns at the interpreter between NumPy's calls, so more of them would mostly wait.
_MOST_THREADS = 4
# With NumPy's default of 8,192, the buffers of a call that broadcasts or casts do not fit the fastest cache.
_BUFFERED_VALUES = 1024
Chunk = TypeVar("Chunk")
Result = TypeVar("Result")


def in_threads(
    function: Callable[[Chunk], Result], chunks: Sequence[Chunk], *, are_quick: bool = True
) -> Iterator[Result]:
    """Yields `function` of each chunk, in order, so that a sum of the results is the same on any number of cores.

    Only a few chunks run ahead of the caller, which bounds the memory. Ctrl-C cannot stop a thread, so chunks that
    may not be quick run in the calling one.
    """

    def run(chunk: Chunk) -> Result:
        before = np.setbufsize(_BUFFERED_VALUES)  # Each thread has its own setting.
        try:
            return function(chunk)
        finally:
            np.setbufsize(before)

    threads = min(usable_cores(), len(chunks), _MOST_THREADS) if len(chunks) > 1 else 1
    if threads < 2 or not are_quick:
        yield from map(run, chunks)
        return
    from concurrent.futures import Future, ThreadPoolExecutor

    with ThreadPoolExecutor(threads) as pool:
        started: collections.deque[Future[Result]] = collections.deque()
        for chunk in chunks:
            started.append(pool.submit(run, chunk))
            if len(started) > threads:
                yield started.popleft().result()
        while started:
            yield started.popleft().result()
