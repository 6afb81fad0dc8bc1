"""Spreads chunks of NumPy work over a few cores."""

import collections
import os
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

# Threads take turns at the interpreter between NumPy's calls, so more of them would mostly wait.
_MOST_THREADS = 4
Chunk = TypeVar("Chunk")
Result = TypeVar("Result")


def in_threads(function: Callable[[Chunk], Result], chunks: Sequence[Chunk]) -> Iterator[Result]:
    """Yields `function` of each chunk, in order, so that a sum of the results is the same on any number of cores.

    Only a few chunks run ahead of the caller, which bounds the memory.
    """
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    threads = min(cores, len(chunks), _MOST_THREADS)
    if threads < 2:
        yield from map(function, chunks)
        return
    from concurrent.futures import Future, ThreadPoolExecutor

    with ThreadPoolExecutor(threads) as pool:
        started: collections.deque[Future[Result]] = collections.deque()
        for chunk in chunks:
            started.append(pool.submit(function, chunk))
            if len(started) > threads:
                yield started.popleft().result()
        while started:
            yield started.popleft().result()
