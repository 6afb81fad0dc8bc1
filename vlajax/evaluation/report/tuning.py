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
from vlajax.report.plots import BLUE, COLOURS, GREY, WIDTH, plain_text
from vlajax.report.tables import Table, listed, percent
from vlajax.report.terminal import print_blocks

_REMOVED = "Action error removed, %"


def section(report: SuiteReport) -> Iterator[Block]:
    """Shows what the run's tuning chose, and why."""
    if results := report.results.about.get("tuning"):
        yield from [Heading("Tuning"), Text(choice(results)), *_evidence(results, "tuning-")]


@waiting("Writing the report")
def write_tuning_report(results: TuningResults, folder: Path) -> None:
    """Writes the page of a tuning, and exports its tables and plots."""
    ceilings_plot, ceilings, settings_plot, finalists = _evidence(results)
    blocks: list[Block] = [
        Heading("Which site and which settings?", level=1),
        Heading(f"{results['policy_name']} on {results['suite']}", level=2),
        Findings([choice(results)]),
        Text(f"{listed(results['plan'], '; ')}.", "note"),
        *(Heading("What each site could do"), ceilings_plot, ceilings),
        *(Heading("How much each setting matters"), settings_plot, finalists),
    ]
    html.write(folder / "report.html", f"vlajax tuning: {results['suite']}", blocks)
    export.write(folder, blocks)


def print_tuning(results: TuningResults) -> None:
    """Prints each site's ceiling, the closed loop and the choice."""
    print_blocks([_ceilings_table(results), _finalists_table(results), Text(""), Text(choice(results))])


@plain_text()
def _evidence(results: TuningResults, prefix: str = "") -> list[Block]:
    return [
        Plot(_ceilings(results), "Each site's ceiling and its best setting", f"{prefix}ceilings"),
        _ceilings_table(results, f"{prefix}ceilings"),
        Plot(_importance(results), "The action error removed as each setting is varied alone", f"{prefix}settings"),
        _finalists_table(results, f"{prefix}finalists"),
    ]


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
        sentences.append("That site is prompt retrieval.")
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
        "The ceiling patches in the English state of the same observation, which no method has. At a language or "
        "vision site that moves only the tokens' mean, so another shift can do better. With no change, the normalised "
        f"actions are {results['action_error']:.3f} from the English ones (root mean square)."
    )
    return Table(_REMOVED, ["Site", "Ceiling", f"Best {site_method()} setting"], rows, [note], name=name)


def _finalists_table(results: TuningResults, name: str = "") -> Table:
    rows = []
    for row in results["finalists"]:
        shares = map(percent, (row["error_removed"], row["success_rate"], row["english_success_rate"]))
        rows.append([row["method"], row["site"] or "", _settings(results, row["method"], row["settings"]), *shares])
    note = (
        f"Each row has {results['finalists'][0]['episodes']:,} episodes outside English. The choice was made on them, "
        "so they flatter it: report eval's figures."
    )
    header = ["Method", "Site", "Settings", _REMOVED, "Other languages, %", "English, %"]
    return Table("Closed loop, on validation states", header, rows, [note], words=[1, 2], name=name)


def _ceilings(results: TuningResults) -> Figure:
    figure, sites = Figure(figsize=(WIDTH, 3), layout="constrained"), [row["site"] for row in results["ceilings"]]
    axes = figure.subplots()
    bars = {
        "Ceiling: the English state patched in": [100 * row["error_removed"] for row in results["ceilings"]],
        f"Best {site_method()} setting": [100 * _best(results, site) for site in sites],
    }
    for side, (label, values) in enumerate(bars.items()):
        axes.bar([x + 0.4 * side - 0.2 for x in range(len(sites))], values, 0.4, label=label, color=COLOURS[side])
    axes.axhline(0, color="#111827", linewidth=0.8)
    axes.set_xticks(range(len(sites)), sites, fontsize=9, rotation=90 if len(sites) > 10 else 0)
    axes.set(ylabel=_REMOVED, xlim=(-0.6, max(len(sites), 5) - 0.4))
    figure.legend(loc="outside upper center", ncols=2, frameon=False)
    return figure


def _importance(results: TuningResults) -> Figure:
    figure, curves = Figure(figsize=(WIDTH, 3.4), layout="constrained"), results["importance"]
    chosen = {"site": results["choice"]["site"], **results["choice"][site_method()]}
    widths = [max(len(points), 3) + 1 for points in curves.values()]
    panels = figure.subplots(1, len(curves), sharey=True, width_ratios=widths)
    for axes, (name, points) in zip(panels, curves.items(), strict=True):
        values, removed = [value for value, _ in points], [100 * share for _, share in points]
        axes.bar(range(len(values)), removed, color=[BLUE if value == chosen[name] else GREY for value in values])
        axes.axhline(0, color="#111827", linewidth=0.8)
        labels = values if name == "site" else [f"{value:g}" for value in values]
        axes.set_xticks(range(len(values)), labels, fontsize=8, rotation=90)
        axes.set_title(f"{name}\nrange {max(removed) - min(removed):.1f}", fontsize=9)
    figure.axes[0].set_ylabel(_REMOVED)
    figure.suptitle("Each setting varied alone, with the others as chosen (blue)", fontsize=10)
    return figure
