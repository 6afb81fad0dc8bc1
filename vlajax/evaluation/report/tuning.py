"""Shows what `vlajax tune` found: on its own page, in the terminal, and in the report of a run that used it."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from matplotlib.figure import Figure

from vlajax.evaluation.analysis.summary import SuiteReport
from vlajax.interventions.sites import Site
from vlajax.methods.labels import Label, bundled_methods
from vlajax.methods.tuned import TuningResults, site_method
from vlajax.progress import waiting
from vlajax.report import export, html
from vlajax.report.blocks import Block, Findings, Heading, Plot, Text
from vlajax.report.charts import Estimate, Row, forest
from vlajax.report.tables import Table, listed, percent
from vlajax.report.terminal import print_blocks

_REMOVED = "Action error removed, %"
_PURPOSE = (
    "Tuning chooses the site (the tokens and the layer at which the hidden state is changed) and each method's "
    "settings. It ranks them by how much they remove of the action error, which is how far the actions in another "
    "language are from the English ones, and then runs the best of them in the simulator."
)
_SITES = (
    "For each site, the ceiling is how much of the action error goes away when the true English hidden state is put in "
    "there. A best setting far below its ceiling means that the method, and not the site, is the limit."
)
_SETTINGS = (
    "Each setting is varied alone, while the others keep their chosen values. A setting matters if its bars differ."
)


def section(report: SuiteReport) -> Iterator[Block]:
    """Shows what the run's tuning chose, and why."""
    if results := report.results.about.get("tuning"):
        yield Heading("How the settings were chosen")
        yield from map(Text, (_PURPOSE, choice(results)))
        sites, settings = _evidence(results, "tuning-")
        yield from [*sites, *settings]


@waiting("Writing the report")
def write_tuning_report(results: TuningResults, folder: Path) -> None:
    """Writes the page of a tuning, and exports its tables and plots."""
    sites, settings = _evidence(results)
    blocks: list[Block] = [
        Heading("Which site and which settings?", level=1),
        Heading(f"{results['policy_name']} on {results['suite']}", level=2),
        Findings([choice(results)]),
        Text(_PURPOSE),
        Text(f"The options of this tuning were: {listed(results['plan'], '; ')}.", "note"),
        *(Heading("How much each site could help"), *sites),
        *(Heading("How much each setting matters"), *settings),
    ]
    html.write(folder / "report.html", f"vlajax tuning: {results['suite']}", blocks)
    export.write(folder, blocks)


def print_tuning(results: TuningResults) -> None:
    """Prints each site's ceiling, the closed loop and the choice."""
    print_blocks([_ceilings_table(results), _finalists_table(results), Text(""), Text(choice(results))])


def _evidence(results: TuningResults, prefix: str = "") -> tuple[list[Block], list[Block]]:
    """Returns the blocks on the sites, and those on the settings."""
    ceilings = Plot(_ceilings(results), "Each site's ceiling and its best setting", f"{prefix}ceilings")
    settings = Plot(_importance(results), "The action error removed as each setting is varied", f"{prefix}settings")
    return (
        [Text(_SITES), ceilings, _ceilings_table(results, f"{prefix}ceilings")],
        [Text(_SETTINGS), settings, _finalists_table(results, f"{prefix}finalists")],
    )


def _settings(results: TuningResults, method: str, settings: Mapping[str, Any]) -> str:
    """Lists a method's settings. Of a bundled method's, it leaves out those that tuning never varies."""
    label, sites = Label(method), [Site.parse(site) for site in results["plan"]["sites"]]
    varied = label.load()._grid_at(sites) if method in bundled_methods() else settings
    shown = {name: format(value, "g" if isinstance(value, float) else "") for name, value in settings.items()}
    return ", ".join(f"{name} {value}" for name, value in shown.items() if name in varied)


def choice(results: TuningResults) -> str:
    """Says what the tuning chose."""
    chosen = {name: _settings(results, name, values) for name, values in results["choice"].items() if name != "site"}
    site = results["choice"]["site"]
    sentences = [f"For {site_method()}, tuning chose {site} with {chosen.pop(site_method())}."]
    if Site.parse(site).is_prompt_retrieval:
        sentences.append("That site is prompt retrieval: it ignores the observation, so all steps are treated alike.")
    return " ".join([*sentences, *(f"For {name}, it chose {text or 'the defaults'}." for name, text in chosen.items())])


def _best(results: TuningResults, site: str) -> float:
    trials = [row for row in results["trials"] if (row["method"], row["site"]) == (site_method(), site)]
    return max(row["error_removed"] for row in trials)


def _ceilings_table(results: TuningResults, name: str = "") -> Table:
    rows = [
        [row["site"], percent(row["error_removed"]), percent(_best(results, row["site"]))]
        for row in results["ceilings"]
    ]
    note = (
        "The ceiling puts in the English hidden state of the same observation, which no method has. At a language or "
        "vision site it moves only the mean of the tokens, so a method can exceed it. With no method, the normalised "
        f"actions are {results['action_error']:.3f} from the English ones (root mean square)."
    )
    return Table(_REMOVED, ["Site", "Ceiling", f"Best {site_method()} setting"], rows, [note], name=name)


def _finalists_table(results: TuningResults, name: str = "") -> Table:
    rows = []
    for row in results["finalists"]:
        shares = map(percent, (row["error_removed"], row["success_rate"], row["english_success_rate"]))
        rows.append([row["method"], row["site"] or "", _settings(results, row["method"], row["settings"]), *shares])
    note = (
        f"Each row has {results['finalists'][0]['episodes']:,} episodes in languages other than English, from "
        "initial states that no evaluation uses. The settings were chosen on these episodes, so their success here is "
        "too high. Publish the figures of vlajax eval instead."
    )
    header = ["Method", "Site", "Settings", _REMOVED, "Success in other languages, %", "Success in English, %"]
    return Table("The best settings, run in the simulator", header, rows, [note], words=[1, 2], name=name)


def _ceilings(results: TuningResults) -> Figure:
    rows = [
        Row(row["site"], [Estimate(100 * row["error_removed"]), Estimate(100 * _best(results, row["site"]))])
        for row in results["ceilings"]
    ]
    return forest(rows, _REMOVED, series=["Ceiling", f"Best {site_method()} setting"], bars=True)


def _importance(results: TuningResults) -> Figure:
    chosen, rows = {"site": results["choice"]["site"], **results["choice"][site_method()]}, []
    for name, points in results["importance"].items():
        removed = [100 * share for _, share in points]
        group = f"{name} (a range of {max(removed) - min(removed):.1f} points)"
        for (value, _), bar in zip(points, map(Estimate, removed), strict=True):
            estimates = [None, bar] if value == chosen[name] else [bar, None]
            rows.append(Row(value if name == "site" else f"{value:g}", estimates, group))
    return forest(rows, _REMOVED, series=["Other values", "Chosen value"], bars=True)
