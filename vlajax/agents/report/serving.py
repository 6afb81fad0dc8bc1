"""What the report says of how the server took the requests: what it filtered, cut or was not sent."""

from collections.abc import Callable

from vlajax.agents.analysis.cells import Cell
from vlajax.agents.analysis.groups import ALL
from vlajax.agents.conditions import BASELINE, TWO_EXAMPLES
from vlajax.agents.native import most_turns
from vlajax.agents.report.results import BenchmarkResults
from vlajax.agents.scaffold import is_bundled_prompt


def _is_native(results: BenchmarkResults) -> bool:
    return any(run["settings"].get("native_tools") for run in results.runs)


def _examples(results: BenchmarkResults) -> dict[str, list[dict[str, str]]]:
    return {name: shown for run in results.runs for name, shown in run["settings"]["examples"].items()}


def format_cure(results: BenchmarkResults) -> str:
    """What to try when replies cannot be parsed. It names no flag that the run already has."""
    if _is_native(results):
        return "Check that the model can call functions, and that the server has the tool-call parser for it."
    if (examples := _examples(results)).get(BASELINE):
        is_bundled = is_bundled_prompt(results.runs[0]["settings"]["prompts"][BASELINE])
        other = ", or your own --prompt" if is_bundled else ""
        return f"Even with examples this model does not keep to the format. Try --native-tools{other}."
    if TWO_EXAMPLES in examples:
        return f"See whether {TWO_EXAMPLES} has fewer; --examples 2 shows the examples in every condition."
    return "Show worked examples of the format: run it again with --examples 2."


def answer_cure(results: BenchmarkResults) -> str:
    """What to try when replies have steps but no answer. It names no flag that the run already has."""
    if _is_native(results):
        return "After its calls the model said nothing that could be read. Check the server's chat template."
    flags = "--native-tools" if _examples(results).get(BASELINE) else "--examples 2 or --native-tools"
    return f"A model that stops to wait for a tool's result needs {flags}."


def counts_by_language(results: BenchmarkResults, count: Callable[[Cell], int]) -> str:
    """Gives a count for each language, out of its rollouts in all variants. It is empty if all are 0."""
    counts: dict[str, tuple[int, int]] = {}
    for cell in (cell for variant in results.variants for cell in results.by_language(variant)):
        some, total = counts.get(cell["language"], (0, 0))
        counts[cell["language"]] = some + count(cell), total + cell["episodes"] + cell["errors"]
    return ", ".join(f"{some:,} of {total:,} in {language}" for language, (some, total) in counts.items() if some)


def problems(results: BenchmarkResults) -> list[str]:
    """Warnings for filtered rollouts, those at the turn limit, and calls to unknown functions, however few they are."""
    lines = []
    if where := counts_by_language(results, lambda cell: cell["filtered"]):
        lines.append(
            f"A content filter stopped some rollouts: {where}. They are lost and in no figure, so each language's "
            "figures cover only what the filter let through."
        )
    if where := counts_by_language(results, lambda cell: cell["out_of_turns"]):
        lines.append(
            f"Some rollouts were cut at the limit of {most_turns(results.runs[0]['settings'])} turns: {where}. They "
            "have no trace, so retention covers only the others. Raise --max-turns, in a new --out."
        )
    if _is_native(results) and (where := counts_by_language(results, lambda cell: cell["unknown_calls"])):
        lines.append(
            f"Some rollouts have a call to a tool that was not offered, or one that could not be read: {where}. The "
            f"commonest: {', '.join(map(repr, results.info['unread_actions']))}. The traces have all that were read."
        )
    return lines


def caveats(results: BenchmarkResults) -> list[str]:
    """What a reader must know about the seeds and the temperature that the requests had."""
    pooled, lines = [results.cells[variant, ALL] for variant in results.variants], []
    if any("temperature" in run["settings"].get("omit", ()) for run in results.runs):
        lines.append("No temperature was sent, so the model ran at the server's default, which is not known.")
    if unseeded := sum(cell["unseeded"] for cell in pooled):
        by_choice = any("seed" in run["settings"].get("omit", ()) for run in results.runs)
        total, cause = sum(cell["episodes"] for cell in pooled), "" if by_choice else ", since the server rejects it"
        lines.append(
            f"No seed was sent in {unseeded:,} of {total:,} rollouts{cause}. They are paired by task, but share no "
            "random draws and cannot be repeated exactly."
        )
    elif results.info["shared_seed"]:
        lines.append(
            "All replicates share one seed, as in the published study, so they differ only by the server's own noise."
        )
    return lines
