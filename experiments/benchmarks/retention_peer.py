"""The peer of the retention benchmark: the same analysis with rapidfuzz's cdist and vectorised NumPy.

It assumes what the benchmark's file has, two replicates of every task in every language, so it needs no sorting and
none of vlajax's checks. It prints its figures as JSON.
"""

import itertools
import json
import sys

import numpy as np
import pyarrow.parquet as pq
from rapidfuzz.distance import Indel
from rapidfuzz.process import cdist

TASKS_AT_ONCE = 256


def read(path: str) -> tuple[np.ndarray, np.ndarray]:
    """Traces as strings, which cdist is fastest on, and their lengths: [task, replicate, language], English first."""
    table = pq.read_table(path)
    actions = table["actions"].combine_chunks()
    text = (actions.flatten().dictionary_encode().indices.to_numpy() + 65).astype(np.uint8).tobytes().decode()
    ends = actions.offsets.to_pylist()
    language = table["language"].combine_chunks().dictionary_encode().indices.to_numpy()
    place = (table["task"].to_numpy(), table["replicate"].to_numpy(), language)
    shape = tuple(each.max() + 1 for each in place)
    traces, lengths = np.empty(shape, object), np.zeros(shape, int)
    traces[place], lengths[place] = [text[a:b] for a, b in itertools.pairwise(ends)], np.diff(ends)
    return traces, lengths


def similarities(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """One cdist for each task. More workers only slow calls this small."""
    return np.stack([cdist(a, b, scorer=Indel.normalized_similarity) for a, b in zip(first, second, strict=True)])


def null_within(rng: np.random.Generator, scores: np.ndarray, full: np.ndarray, resamples: int) -> np.ndarray:
    """One task's within sums. One replicate is shuffled whole, and of the other only as much as can matter."""
    rows, columns = np.flatnonzero(full[0]), np.flatnonzero(full[1])
    both = np.flatnonzero(full[0] & full[1])
    order = rng.permuted(np.broadcast_to(columns, (resamples, len(columns))), axis=1)
    if len(both) == len(rows):
        return scores.ravel()[rows * len(scores) + order[:, : len(both)]].sum(axis=1)
    kept = rows[np.argpartition(rng.random((resamples, len(rows)), np.float32), len(both) - 1, axis=1)[:, : len(both)]]
    return scores.ravel()[kept * len(scores) + order[:, : len(both)]].sum(axis=1)


def analyse(path: str, resamples: int) -> dict:
    """Retention, its floor, test and intervals, the matrix, each language against English and length matching."""
    rng, (traces, lengths) = np.random.default_rng(0), read(path)
    tasks, _, languages = traces.shape
    full, same, longest = lengths > 0, np.eye(languages, dtype=bool), lengths.max() + 1
    other = np.roll(np.arange(tasks), 1)
    means, floors = np.zeros((2, tasks, languages)), np.zeros(tasks)
    matrix, by_length, null = (
        np.zeros((2, languages, languages)),
        np.zeros((2, 2 * longest**2)),
        np.zeros((2, resamples)),
    )
    for first in range(0, tasks, TASKS_AT_ONCE):
        some = np.arange(first, min(first + TASKS_AT_ONCE, tasks))
        real = full[some, 0, :, None] & full[some, 1, None, :]
        scores = similarities(traces[some, 0], traces[some, 1]) * real
        own, own_count = scores[:, same], real[:, same]
        counts = np.stack([real.sum(axis=(1, 2)) - own_count.sum(axis=1), own_count.sum(axis=1)])
        total = scores.sum(axis=(1, 2), dtype=float)

        pair_count = real.astype(np.int8) + real.swapaxes(1, 2)
        pooled_count = own_count[:, :, None].astype(np.int8) + own_count[:, None, :]
        usable = (pair_count > 0) & (pooled_count > 0)
        cross = usable * (scores + scores.swapaxes(1, 2)) / np.maximum(pair_count, 1)
        within = usable * (own[:, :, None] + own[:, None, :]) / np.maximum(pooled_count, 1)
        matrix += [cross.sum(axis=0), within.sum(axis=0)]
        means[:, some] = cross[:, 0], within[:, 0]
        means[:, some, 0] = np.stack([total - own.sum(axis=1), own.sum(axis=1)]) / counts

        a, b = lengths[some, 0, :, None], lengths[some, 1, None, :]
        key = (2 * (np.minimum(a, b) * longest + np.maximum(a, b)) + same).ravel()
        weight = real * np.where(same, 1 / counts[1, :, None, None], 1 / counts[0, :, None, None])
        by_length += [np.bincount(key, each.ravel(), by_length.shape[1]) for each in (weight, weight * scores)]

        sums = np.zeros((2, len(some)))
        for replicate in (0, 1):
            counted = full[some, replicate, :, None] & full[other[some], 1 - replicate, None, :] & ~same
            apart = similarities(traces[some, replicate], traces[other[some], 1 - replicate])
            sums += [np.sum(apart * counted, axis=(1, 2)), counted.sum(axis=(1, 2))]
        floors[some] = sums[0] / sums[1]

        shuffled = np.stack([null_within(rng, *each, resamples) for each in zip(scores, full[some], strict=True)])
        null += [(1 / counts[0]) @ (total[:, None] - shuffled), (1 / counts[1]) @ shuffled]

    cross, within = means[:, :, 0].mean(axis=1)
    drawn = np.stack([np.bincount(rng.integers(0, tasks, tasks), minlength=tasks) for _ in range(resamples)])
    top, bottom = drawn.astype(np.float32) @ means.astype(np.float32)
    gaps = (means[1] - means[0])[:, 1:].astype(np.float32)
    flipped = (1 - 2 * rng.integers(0, 2, (resamples, tasks), np.int8)).astype(np.float32) @ gaps
    weight, scored = by_length.reshape(2, -1, 2)[:, (by_length[0].reshape(-1, 2) > 0).all(axis=1)]
    matched = (scored / weight).T @ weight
    return {
        "within": within,
        "cross": cross,
        "retention": cross / within,
        "floor": floors.mean(),
        "length_matched": np.mean(matched[0] / matched[1]),
        "p_value": (1 + np.sum(null[0] / null[1] <= cross / within)) / (1 + resamples),
        "intervals": np.quantile(top / bottom, [0.025, 0.975], axis=0).T.tolist(),
        "p_values": ((1 + np.sum(flipped >= gaps.sum(axis=0), axis=0)) / (1 + resamples)).tolist(),
        "matrix": (matrix[0] / matrix[1]).tolist(),
    }


if __name__ == "__main__":
    print(json.dumps(analyse(sys.argv[1], int(sys.argv[2]))))
