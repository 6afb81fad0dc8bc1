"""The queue between many connections and one policy."""

import concurrent.futures
import threading
from collections.abc import Callable, Sequence

from vlajax.serving.answers import Answer, Query

_SECONDS_BETWEEN_LOOKS = 0.1


class Batcher:
    """Hands the policy whatever has gathered while it was busy. No request waits for a batch to fill."""

    def __init__(self, answer: Callable[[Sequence[Query]], list[Answer]], batch_size: int, max_queue: int) -> None:
        self._answer, self._batch_size, self._max_queue = answer, batch_size, max_queue
        self._waiting: dict[concurrent.futures.Future[Answer], Query] = {}
        self._changed = threading.Condition()

    def submit(self, request: Query) -> concurrent.futures.Future[Answer] | None:
        """Queues a request, or gives None if the queue is full. Cancelling the future frees its place."""
        future = concurrent.futures.Future[Answer]()
        with self._changed:
            if len(self._waiting) >= self._max_queue:
                return None
            self._waiting[future] = request
            self._changed.notify()
        future.add_done_callback(self._forget)
        return future

    def _forget(self, future: concurrent.futures.Future[Answer]) -> None:
        with self._changed:
            self._waiting.pop(future, None)

    def run(self, stop: threading.Event) -> None:
        """Answers batches in the calling thread until `stop` is set."""
        while not stop.is_set():
            self._answer_next()

    def _answer_next(self) -> None:
        with self._changed:
            if not self._changed.wait_for(lambda: self._waiting, _SECONDS_BETWEEN_LOOKS):
                return
            taken = {future: self._waiting.pop(future) for future in list(self._waiting)[: self._batch_size]}
        batch = {future: request for future, request in taken.items() if future.set_running_or_notify_cancel()}
        for future, answer in zip(batch, self._answer(list(batch.values())), strict=True):
            future.set_result(answer)
