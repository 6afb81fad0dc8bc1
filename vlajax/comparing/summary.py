"""Makes every figure of a comparison."""

import collections
from collections.abc import Iterator, Sequence

from vlajax.comparing import descriptions, estimates
from vlajax.comparing.estimates import Values, comparable, estimate, sample_of
from vlajax.comparing.pairs import Pair, Side
from vlajax.comparing.routes import NO_ROUTES, PairRoutes
from vlajax.comparing.schema import (
    ALL_LANGUAGES,
    Comparison,
    Difference,
    Estimate,
    Success,
    TaskDifference,
)
from vlajax.comparing.stored import FORMAT, VERSION
from vlajax.evaluation.analysis.averages import effective_trials, mean_over_tasks, task_means
from vlajax.evaluation.analysis.schema import OTHERS
from vlajax.evaluation.episodes import Episode, instruction_label
from vlajax.languages.bundled import ENGLISH
from vlajax.languages.controls import NAMES as CONTROLS
from vlajax.languages.controls import is_foreign
from vlajax.stats.inference import holm
from vlajax.stats.intervals import rate_over_tasks, wilson
from vlajax.stats.paired import differences

_NO_WRONG_TASKS = "At least one of the runs did not record which other tasks its episodes completed."


def summarise(pairs: Sequence[Pair]) -> Comparison:
    """Compares each later run with the first."""
    sides, routes = [pairs[0].first, *(pair.later for pair in pairs)], [PairRoutes(pair) for pair in pairs]
    success = _corrected([row for pair in pairs for row in _success(pair)])
    pooled = (OTHERS, ALL_LANGUAGES)
    return {
        "format": FORMAT,
        "version": VERSION,
        "suite": sides[0].results.suite,
        "comparisons": [row for row in success if row["language"] not in (*pooled, *CONTROLS)],
        "pooled": [row for row in success if row["language"] in pooled],
        "controls": [row for row in success if row["language"] in CONTROLS],
        "gaps": _corrected([row for pair in pairs for row in _gaps(pair)]),
        "wrong_tasks": _corrected([row for pair in pairs for row in _wrong_tasks(pair)]),
        "routes": _corrected([row for each in zip(pairs, routes, strict=True) for row in _routes(*each)]),
        "route_agreement": [row for each in routes for row in each.agreement()],
        "success": list(_side_by_side(sides)),
        "tasks": [row for pair in pairs for row in _by_task(pair)],
        "runs": [descriptions.run_entry(side) for side in sides],
        "pairs": [descriptions.pair_entry(pair) for pair in pairs],
        "warnings": descriptions.warnings(sides),
        "notes": descriptions.notes(sides),
    }


def _by_language(values: Values) -> dict[str, dict[Episode, float]]:
    """Splits values by language, and also gathers those of the other languages and those of all languages."""
    groups = collections.defaultdict[str, dict[Episode, float]](dict)
    for episode, value in values.items():
        groups[episode.language][episode] = value
        if episode.language not in CONTROLS:
            groups[ALL_LANGUAGES][episode] = value
        if is_foreign(episode.language):
            groups[OTHERS][episode] = value
    return groups


def _with_pooled(languages: Sequence[str]) -> list[str]:
    return [*languages, *([OTHERS] if any(map(is_foreign, languages)) else []), ALL_LANGUAGES]


def _row(pair: Pair, measure: str, language: str, method: str, figures: Estimate) -> Difference:
    pooled = {OTHERS: "the other languages together", ALL_LANGUAGES: "all languages together"}
    scope = pooled.get(language, f"each {'control' if language in CONTROLS else 'language'} of {pair.later.label}")
    return {
        "language": language,
        "method": method,
        "run": pair.later.label,
        "against": pair.first.label,
        "measure": measure,
        "paired": pair.paired,
        **figures,
        "p_holm": figures["p_value"],
        "family": f"{measure} in {scope}, under {method}",
    }


def _corrected(rows: list[Difference]) -> list[Difference]:
    """Applies Holm's correction over one run's languages, and for a group of languages over the later runs."""
    families = collections.defaultdict(list)
    for row in rows:
        families[row["family"]].append(row)
    for family in families.values():
        for row, p_holm in zip(family, holm([row["p_value"] for row in family]), strict=True):
            row["p_holm"] = p_holm
    return rows


def _success(pair: Pair) -> Iterator[Difference]:
    for method in pair.methods:
        first, later = (_by_language(side.success(method)) for side in pair.sides)
        for language in _with_pooled(pair.languages):
            yield _row(
                pair, "success", language, method, estimate(first[language], later[language], paired=pair.paired)
            )


def _gap_languages(pair: Pair) -> list[str]:
    others = list(filter(is_foreign, pair.languages))
    return [*others, OTHERS] if others and ENGLISH in pair.languages else []


def _gaps(pair: Pair) -> Iterator[Difference]:
    """An episode's gap is the success of its English twin, under the same method, minus its own."""

    def gaps(success: Values) -> Values:
        losses = differences(success, success, lambda episode: episode._replace(language=ENGLISH))
        return {episode: -loss for episode, loss in losses.items()}

    for method in pair.methods:
        first, later = (_by_language(gaps(side.success(method))) for side in pair.sides)
        for language in _gap_languages(pair):
            figures = estimate(first[language], later[language], paired=pair.paired, limits=estimates.GAP)
            yield _row(pair, "gap", language, method, figures)


def _wrong_tasks(pair: Pair) -> Iterator[Difference]:
    def wrong(side: Side, method: str) -> Values:
        records = ((key, record) for key, record in side.counted.items() if key.method == method)
        return {key: float(bool(record["other_tasks"])) for key, record in records if "other_tasks" in record}

    for method in pair.methods:
        first, later = (_by_language(wrong(side, method)) for side in pair.sides)
        recorded = bool(first and later)
        for language in _with_pooled([language for language in pair.languages if language not in CONTROLS]):
            figures = estimate(first[language], later[language], paired=pair.paired)
            yield _row(
                pair, "wrong_task", language, method, figures if recorded else estimates.undefined(_NO_WRONG_TASKS)
            )


def _routes(pair: Pair, routes: PairRoutes) -> Iterator[Difference]:
    if not _gap_languages(pair):
        return
    measures = {"route_similarity": estimates.SHARE, "path_distance": estimates.DISTANCE}
    scores = routes.against_english()
    for method in pair.methods:
        for (measure, limits), runs in zip(measures.items(), scores, strict=True):
            first, later = (_by_language({k: v for k, v in run.items() if k.method == method})[OTHERS] for run in runs)
            figures = estimate(first, later, paired=pair.paired, limits=limits)
            if not all(runs):
                figures = estimates.undefined(routes.obstacle or NO_ROUTES)
            yield _row(pair, measure, OTHERS, method, figures)


def _side_by_side(sides: Sequence[Side]) -> Iterator[Success]:
    for method in sides[0].results.methods:
        runs = [side.success(method) for side in sides]
        cells = set.intersection(*({(episode.task, episode.language) for episode in run} for run in runs))
        groups = [_by_language({k: v for k, v in run.items() if (k.task, k.language) in cells}) for run in runs]
        for language in _with_pooled(sides[0].results.languages):
            for side, group in zip(sides, groups, strict=True):
                if won := group[language]:
                    rate, rates = float(mean_over_tasks({k: int(v) for k, v in won.items()})), task_means(won)
                    these_tasks = wilson(rate, effective_trials(won))
                    yield {
                        "run": side.label,
                        "language": language,
                        "method": method,
                        "success": rate,
                        "interval": rate_over_tasks(rates, these_tasks),
                        "interval_these_tasks": these_tasks,
                        "tasks": len(rates),
                        "episodes": len(won),
                    }


def _instruction_of(pair: Pair, task: int) -> str:
    """Returns a task's English instruction, or for an old run that has none, its instruction in the first language."""
    texts = {key: text for shard in pair.first.run.shards for key, text in shard.settings["instructions"].items()}
    names = {key: name for side in pair.sides for key, name in side.results.task_names().items()}
    in_first_language = texts.get(instruction_label(task, pair.languages[0]), f"Task {task}")
    return names.get(str(task), in_first_language).split("\n")[0]


def _by_task(pair: Pair) -> Iterator[TaskDifference]:
    instructions = {task: _instruction_of(pair, task) for task in pair.first.results.tasks()}
    for method in pair.methods:
        runs = comparable(*(_by_language(s.success(method))[ALL_LANGUAGES] for s in pair.sides), paired=pair.paired)
        if tasks := sorted({episode.task for episode in runs[0]}):
            means = (sample_of(run, paired=pair.paired).task_means().round(13).tolist() for run in runs)
            for task, first, later in zip(tasks, *means, strict=True):
                yield {
                    "run": pair.later.label,
                    "method": method,
                    "task": task,
                    "instruction": instructions[task],
                    "first": first,
                    "later": later,
                    "difference": round(later - first, 12),
                }
