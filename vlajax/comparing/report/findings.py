"""A comparison's results in sentences, and what a reader must know beside them."""

from collections.abc import Iterator, Sequence

from vlajax.comparing.report.rows import language_name, methods_of, under, where
from vlajax.comparing.schema import ALL_LANGUAGES, Comparison, Difference
from vlajax.evaluation.analysis.schema import OTHERS
from vlajax.evaluation.report.evidence import joined
from vlajax.languages.bundled import ENGLISH
from vlajax.report.disagreements import LEVEL
from vlajax.report.tables import decimal, p_text, percent

CHECKPOINTS_ONLY = (
    "These figures compare the checkpoints that were run. One training seed for each says nothing of the recipes that "
    "trained them, since two seeds of one recipe can differ as much."
)
_POINTS, _SCORE = (100, "+.1f", " points"), (1, "+.3f", "")
_FEWEST_TASKS = 6  # The sign-flip test's smallest p is 2 / 2 ** tasks.


def _established(row: Difference) -> bool:
    return row["p_holm"] is not None and row["p_holm"] < LEVEL


def _evidence(row: Difference, scale: float, form: str, unit: str) -> str:
    """Writes a difference with its interval and its test, and says why either is absent.

    The interval for these tasks only is left to the table, unless it is the only one or says more than the test does.
    """

    def ends(interval: Sequence[float]) -> str:
        return " to ".join(decimal(scale * end, form) for end in interval)

    assert row["difference"] is not None
    over_tasks, these_tasks = row["interval"], row["interval_these_tasks"]
    if over_tasks:
        parts = [f"95% interval over tasks {ends(over_tasks)}"]
    else:
        parts = ["on a single task" if row["tasks"] == 1 else f"the same on each of the {row['tasks']:,} tasks"]
    if these_tasks and not (over_tasks and (_established(row) or these_tasks[0] <= 0 <= these_tasks[1])):
        parts.append(f"{'' if over_tasks else '95% interval '}for these tasks only {ends(these_tasks)}")
    if row["p_holm"] is not None:
        corrected = "" if row["p_holm"] == row["p_value"] else " after Holm's correction"
        parts.append(f"p = {p_text(row['p_holm'])}{corrected}")
    if not row["paired"]:
        parts.append("unpaired")
    return "; ".join([f"difference {decimal(scale * row['difference'], form)}{unit}", *parts])


def _verdict(comparison: Comparison, row: Difference, if_higher: str, if_lower: str, subject: str) -> str:
    """The interval for these tasks only has no correction, so it decides nothing where several runs are compared."""
    claim = f"{row['run']} {if_higher if (row['difference'] or 0) > 0 else if_lower} than run {row['against']}"
    low, high = row["interval_these_tasks"] or (0, 0)
    if _established(row):
        return f"Run {claim}{under(row['method'])}"
    if not low <= 0 <= high and len(comparison["pairs"]) == 1:
        tasks = "this task" if row["tasks"] == 1 else f"these {row['tasks']:,} tasks"
        return f"On {tasks}, run {claim}{under(row['method'])}, but that is not established for other tasks"
    if row["difference"] == 0:
        return f"On average, the runs do not differ in {subject}{under(row['method'])}"
    return f"The difference in {subject}{under(row['method'])} is not statistically significant"


def _success(comparison: Comparison, row: Difference) -> str:
    each = where(comparison["comparisons"], run=row["run"], method=row["method"])
    codes = [other["language"] for other in each if other["difference"] is not None]
    scope = f"in {language_name(codes[0])}" if len(codes) == 1 else f"over {len(codes)} languages"
    verdict = _verdict(comparison, row, "succeeds more often", "succeeds less often", "success")
    rates = f"{row['run']} has {percent(row['later'])}% and {row['against']} has {percent(row['first'])}%"
    [wrong] = where(comparison["wrong_tasks"], run=row["run"], method=row["method"], language=ALL_LANGUAGES)
    harm = ""
    if wrong["first"] or wrong["later"]:
        harm = (
            f", and they complete a wrong task in {percent(wrong['later'])}% and {percent(wrong['first'])}% of episodes"
        )
    return f"{verdict}: {scope}, {rates} ({_evidence(row, *_POINTS)}){harm}."


def _gap(comparison: Comparison, row: Difference) -> str:
    """A gap also narrows when English gets worse, which is no gain."""
    [english] = where(comparison["comparisons"], run=row["run"], method=row["method"], language=ENGLISH)
    loss, cause = -(english["difference"] or 0), ""
    if loss > 0 > (row["difference"] or 0):
        cause = f", but English itself is {percent(loss)} points lower in {row['run']}"
    higher, lower = "has a wider language gap", "has a narrower language gap"
    lead = "English leads the other languages by"
    if min(row["first"] or 0, row["later"] or 0) < 0:  # A gap below zero is wider the lower it is.
        higher, lower = "favours English more", "favours English less"
        lead = "success in English minus success in the other languages is"
    verdict = _verdict(comparison, row, higher, lower, "the language gap")
    return (
        f"{verdict}: {lead} {percent(row['later'])} points in {row['run']} and "
        f"{percent(row['first'])} points in {row['against']} ({_evidence(row, *_POINTS)}){cause}."
    )


def _route(comparison: Comparison, row: Difference) -> str:
    closer, further = "keeps closer to its English route", "strays further from its English route"
    verdict = _verdict(comparison, row, closer, further, "the route")
    [others] = where(comparison["pooled"], run=row["run"], method=row["method"], language=OTHERS)
    scored, compared = (sum(each["episodes"]) for each in (row, others))
    scope = f", on only {scored:,} of the two runs' {compared:,} episodes" if scored < compared else ""
    return (
        f"{verdict}: the similarity of the other languages' events to those in English, from 0 to 1, is "
        f"{decimal(row['later'])} in {row['run']} and {decimal(row['first'])} in {row['against']} "
        f"({_evidence(row, *_SCORE)}){scope}."
    )


def _main_rows(comparison: Comparison, method: str) -> list[list[Difference]]:
    """Returns the later runs' defined differences in success, in wrong tasks, in the gap, and in the route."""
    found = [
        where(comparison["pooled"], method=method, language=ALL_LANGUAGES),
        where(comparison["wrong_tasks"], method=method, language=ALL_LANGUAGES),
        where(comparison["gaps"], method=method, language=OTHERS),
        where(comparison["routes"], method=method, measure="route_similarity"),
    ]
    return [[row for row in rows if row["difference"] is not None] for rows in found]


def of_pair(comparison: Comparison, run: str) -> list[str]:
    """Returns up to three sentences on one later run: its success, its language gap and its route."""
    success, _, gap, route = (where(rows, run=run) for rows in _main_rows(comparison, methods_of(comparison, run)[0]))
    return [
        *(_success(comparison, row) for row in success),
        *(_gap(comparison, row) for row in gap),
        *(_route(comparison, row) for row in route),
    ]


def _across(rows: Sequence[Difference], subject: str, scale: float, form: str, unit: str) -> str:
    changes = joined([f"{decimal(scale * (row['difference'] or 0), form)}{unit} in {row['run']}" for row in rows])
    established = [row["run"] for row in rows if _established(row)]
    verdict = f"statistically significant for {joined(established)}" if established else "not statistically significant"
    corrected = " after Holm's correction" if any(row["p_holm"] != row["p_value"] for row in rows) else ""
    return (
        f"{subject}{under(rows[0]['method'])} differs from that of {rows[0]['against']} by {changes}, which "
        f"is {verdict}{corrected}"
    )


def headline(comparison: Comparison) -> list[str]:
    """Returns up to three sentences on all runs: success, the language gap and the route."""
    if len(comparison["pairs"]) == 1:
        return of_pair(comparison, comparison["pairs"][0]["run"])
    success, wrong, gap, route = _main_rows(comparison, methods_of(comparison)[0])
    rises = [row["run"] for row in wrong if (row["difference"] or 0) > 0]
    harm = f"; more episodes complete a wrong task in {joined(rises)}" if rises else ""
    sentences = [f"{_across(success, 'Success over all languages', *_POINTS)}{harm}."]
    for rows, subject, form in ((gap, "The language gap", _POINTS), (route, "Similarity to the English route", _SCORE)):
        if rows:
            sentences.append(f"{_across(rows, subject, *form)}.")
    return sentences


def further(comparison: Comparison, run: str) -> Iterator[str]:
    """Yields what the three sentences leave out: the single languages that differ, and the remaining methods."""
    main, *others = methods_of(comparison, run)
    each = where(comparison["comparisons"], run=run, method=main)
    parts = []
    for how, sign in (("more", 1), ("less", -1)):
        if found := [row for row in each if _established(row) and sign * (row["difference"] or 0) > 0]:
            parts.append(f"{how} often in {joined([language_name(row['language']) for row in found])}")
    if parts and len(each) > 1:
        yield f"Language by language, run {run} succeeds {', and '.join(parts)}{under(main)}, after Holm's correction."
    for method in others:
        yield from (_success(comparison, row) for row in where(_main_rows(comparison, method)[0], run=run))


def warnings(comparison: Comparison) -> list[str]:
    """Returns what a reader must know before any figure: unpaired runs, unlike settings, and what is left out."""
    lines = [pair["why_unpaired"] for pair in comparison["pairs"] if pair["why_unpaired"]]
    for pair in comparison["pairs"]:
        lines += [*pair["other_settings"].values(), *pair["warnings"], *pair["left_out"]]
    tasks = max(row["tasks"] for row in comparison["pooled"])
    if 1 < tasks < _FEWEST_TASKS:
        lines.append(
            f"With only {tasks} tasks, the test over tasks cannot give a p below {p_text(2 / 2**tasks)}, however large "
            f"a difference is. Run at least {_FEWEST_TASKS} tasks, or read the interval for these tasks only."
        )
    return list(dict.fromkeys([*lines, *comparison["warnings"]]))


def caveats(comparison: Comparison) -> list[str]:
    """Says what a difference between these runs can and cannot be put down to."""
    same = [pair["run"] for pair in comparison["pairs"] if pair["same_policy"]]
    lines = [] if len(same) == len(comparison["pairs"]) else [CHECKPOINTS_ONLY]
    if same:
        lines.append(
            f"{joined([comparison['runs'][0]['label'], *same])} have the same policy fingerprint. Unless a server's "
            "weights changed between them, a difference comes from chance or from the evaluation's settings."
        )
    return lines
