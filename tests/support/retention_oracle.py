"""Retention in plain Python, pair by pair. A row is a dict as in a trace file."""

import collections
import itertools
from statistics import fmean

from rapidfuzz.distance import Indel, Levenshtein

MEASURES = {"lcs": Indel.normalized_similarity, "edit": Levenshtein.normalized_similarity, "exact": list.__eq__}


def by(rows, *keys):
    groups = collections.defaultdict(list)
    for row in rows:
        groups[tuple(row.get(key) for key in keys)].append(row)
    return groups


def pairs(rows, *, empty=False):
    """For each task, its within pairs and its cross pairs."""
    by_task = collections.defaultdict(lambda: ([], []))
    for (task, _), block in by(rows, "task", "init_state").items():
        for a, b in itertools.combinations([row for row in block if empty or row["actions"]], 2):
            if a["replicate"] != b["replicate"]:
                by_task[task][a["language"] != b["language"]].append((a["actions"], b["actions"]))
    return by_task


def mean(some, measure="lcs"):
    return fmean(MEASURES[measure](a, b) for a, b in some)


def task_means(rows, measure="lcs"):
    return {task: [mean(kind, measure) for kind in kinds] for task, kinds in pairs(rows).items() if all(kinds)}


def retention(rows, measure="lcs"):
    means = task_means(rows, measure).values()
    total = sum(within for within, _ in means)
    return sum(cross for _, cross in means) / total if total else None


def floor(rows, tasks, measure):
    blocks = collections.defaultdict(list)
    for (task, _), block in sorted(by([row for row in rows if row["actions"]], "task", "init_state").items()):
        blocks[task].append(block)
    one_language = len(by(rows, "language")) == 1
    means = []
    for first, second in itertools.permutations(tasks, 2):
        some = [
            (a["actions"], b["actions"])
            for sides in zip(blocks[first], blocks[second], strict=False)
            for a, b in itertools.product(*sides)
            if a["replicate"] != b["replicate"] and (one_language or a["language"] != b["language"])
        ]
        means += [mean(some, measure)] if some else []
    return fmean(means)


def length_matching(rows, measure):
    by_kind = [collections.defaultdict(list), collections.defaultdict(list)]
    for kinds in filter(all, pairs(rows).values()):
        for by_lengths, kind in zip(by_kind, kinds, strict=True):
            for a, b in kind:
                by_lengths[frozenset((len(a), len(b)))].append((1 / len(kind), MEASURES[measure](a, b)))
    shared = by_kind[0].keys() & by_kind[1].keys()

    def weighted(by_lengths, target):
        return sum(
            sum(weight for weight, _ in target[key])
            * fmean([s for _, s in by_lengths[key]], [w for w, _ in by_lengths[key]])
            for key in shared
        )

    within, cross = by_kind
    kept = [sum(len(by_lengths[key]) for key in shared) / sum(map(len, by_lengths.values())) for by_lengths in by_kind]
    return {
        "cross_weighted_to_within": weighted(cross, within) / weighted(within, within),
        "within_weighted_to_cross": weighted(cross, cross) / weighted(within, cross),
        "within_pairs_kept": kept[0],
        "cross_pairs_kept": kept[1],
    }


def figures(rows, measure="lcs"):
    means = task_means(rows, measure)
    within, cross = map(fmean, zip(*means.values(), strict=True))
    chance = floor(rows, means, measure)
    return {
        "within": within,
        "cross": cross,
        "retention": cross / within,
        "floor": chance,
        "above_chance": (cross - chance) / (within - chance),
        "empty_rate": fmean(not row["actions"] for row in rows),
        "tasks": len(means),
    }


def raw(rows, measure="lcs"):
    return fmean(mean(cross, measure) for _, cross in pairs(rows, empty=True).values() if cross)


def enumerated_p(rows):
    cells = list(by([row for row in rows if row["actions"]], "task", "replicate").values())
    observed, null = retention(rows), []
    for orders in itertools.product(*map(itertools.permutations, cells)):
        moved = zip(itertools.chain(*cells), itertools.chain(*orders), strict=True)
        null.append(retention([row | {"actions": other["actions"]} for row, other in moved]))
    return fmean(value <= observed + 1e-9 for value in null)
