"""Measures on a real device the rate that `benchmark_feeding.py` simulates. `experiments/accelerator.py` runs it.

The loop, the worker pool, the frames and the policy are real. Each simulator sleeps for as long as LIBERO is assumed to
take, so that a machine with few cores can hold enough of them.
"""

import contextlib
import functools
import time
from typing import Any

from benchmarks.benchmark_feeding import COSTS, WORKERS_PER_DEVICE, Model, Still, example, sweep
from vlajax.evaluation import sizing
from vlajax.evaluation.rollouts import roll_out
from vlajax.options import BATCH_FOR_EACH_DEVICE
from vlajax.serving.warmup import batch_sizes
from vlajax.suites.base import Resources
from vlajax.suites.pool import WorkerPool


class _Counting(WorkerPool):
    queries = 0

    def step(self, ticket: int, actions: Any) -> None:
        self.queries += 1
        super().step(ticket, actions)


def measure(policy: Any, model: Model, seconds: float = 15, workers: int | None = None) -> dict[str, Any]:
    """Gives the loop's queries a second with one English prompt, beside those of full batches sent back to back."""
    workers = workers or WORKERS_PER_DEVICE * sizing.copies(policy)
    rows, prompt = min(workers, sizing.batch_limit(policy, BATCH_FOR_EACH_DEVICE)), next(sweep([policy])).prompt
    obs, noise = example() | {"prompt": prompt}, policy.spec.draw_noise(0)
    policy._prepare_frame.remember(obs, policy._prepare_frame.of_frames(obs))
    for size in batch_sizes(rows):
        policy.infer_batch([obs] * size, [noise] * size)
    began = time.perf_counter()
    for pending in [policy._launch_batch([obs] * rows, [noise] * rows) for _ in range(4)]:
        pending.result()
    alone = 4 * rows / (time.perf_counter() - began)

    make_env, marks = functools.partial(Still, example(), COSTS[model][2]), []
    jobs = (job for job in sweep([policy]) if job.prompt == prompt)
    with contextlib.closing(
        _Counting(make_env, Resources(workers=workers), prepare_frame=policy._prepare_frame)
    ) as pool:
        for _ in roll_out(jobs, pool, BATCH_FOR_EACH_DEVICE):
            if pool.queries >= 3 * workers:
                marks.append((time.perf_counter(), pool.queries))
                if marks[-1][0] - marks[0][0] >= seconds:
                    break
    rate = (marks[-1][1] - marks[0][1]) / (marks[-1][0] - marks[0][0])
    return {"workers": workers, "queries_a_second": rate, "full_batches_alone": alone, "share": rate / alone}
