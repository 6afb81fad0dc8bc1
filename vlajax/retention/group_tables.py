"""The tables that compare groups: two conditions, or several models."""

import itertools
import operator
from collections.abc import Iterator, Sequence

from vlajax.report.disagreements import CORRECTED, of_difference
from vlajax.report.tables import Table, change_text, decimal, p_text, percent
from vlajax.retention.comparisons import changes_of
from vlajax.retention.results import OTHERS, AcrossGroups, Comparison, group_name


def comparison_tables(comparisons: Sequence[Comparison], reference: str) -> Iterator[Table]:
    """For each two conditions that are compared, what changes outside the reference language and in each language."""
    for (keys, against), of_pair in itertools.groupby(comparisons, operator.itemgetter("keys", "against")):
        by_language = {row["language"]: changes_of(row) for row in of_pair}
        rows, remarks = [], []
        for measure in next(iter(by_language.values())):
            for language, changes in by_language.items():
                if change := changes[measure]:
                    text = change_text(change, 1, "+.3f") if measure == "Retention" else change_text(change)
                    name = f"All but {reference}" if language == OTHERS else language
                    rows.append([measure, name, text, p_text(change["p_holm"]), f"{change['tasks']:,}"])
                    remarks.append(of_difference(change, CORRECTED))
        notes = [
            "Each change is paired by task, and has its 95% interval in brackets. Every measure but retention changes "
            "in percentage points."
        ]
        if not any(changes["Retention"] for changes in by_language.values()):
            notes.append(f"There is no retention, which needs {reference} and two replicates under both conditions.")
        if not any(changes["Accuracy"] for changes in by_language.values()):
            notes.append("There is no accuracy, since the rollouts have no score.")
        header = ["Measure", "Language", "Change", "Holm's p", "Tasks"]
        [(key, baseline)] = against.items()
        rest = group_name({name: value for name, value in keys.items() if name != key})
        title = f"Change from {key} {baseline} to {keys[key]}" + (f" ({rest})" if rest else "")
        yield Table(title, header, rows, notes, [1], remarks=remarks)


def across_tables(across: AcrossGroups) -> Iterator[Table]:
    """The models' share of the variance, and their rankings, if the groups have several models."""
    temperatures = [str(rankings["temperature"]) for rankings in across["rankings"]]
    if across["model_variance_share"]["models"] > 1:
        shares = [("All groups", across["model_variance_share"])]
        shares += [(f"Temperature {row['temperature']}", row["model_variance_share"]) for row in across["rankings"]]
        rows = [
            [name, *map(percent, (share["retention"], share["raw"], share["by_chance"])), str(share["groups"])]
            for name, share in shares
        ]
        notes = [
            f"A dash stands where {reason}."
            for reason in dict.fromkeys(share["reason"] for _, share in shares)
            if reason
        ]
        header = ["Groups compared", "In retention", "In the raw similarity", "Expected by chance", "Groups"]
        if any(share["retention"] is not None or share["raw"] is not None for _, share in shares):
            yield Table("Share of the groups' variance that the choice of model explains, %", header, rows, notes)
    if not temperatures:
        return
    by_retention, by_raw = zip(*((row["retention"], row["raw"]) for row in across["rankings"]), strict=True)
    for name, rankings in (("retention", by_retention), ("the raw similarity across languages", by_raw)):
        rows = [[row["model"]] for row in rankings[0]["models"]]
        for ranking in rankings:
            cells = {row["model"]: f"{row['rank']} ({row['value']:.3f})" for row in ranking["models"]}
            rows = [[*row, cells[row[0]]] for row in rows]
        agreement = (decimal(ranking["kendall_tau"], ".2f") for ranking in rankings)
        rows.append(["Kendall's τ with the lowest temperature", *agreement])
        notes = [f"Models {across['rankings_note']}."] if across["rankings_note"] else []
        yield Table(f"Models ranked by {name}", ["Temperature", *temperatures], rows, notes)
