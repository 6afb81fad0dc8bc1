"""What `vlajax tune` found, as tables and figures."""

from collections.abc import Mapping
from typing import Any

from matplotlib.figure import Figure

from vlajax.interventions.sites import Site
from vlajax.methods.labels import Label, bundled_methods
from vlajax.methods.tuned import TuningResults, site_method
from vlajax.report.plots import COLOURS, WIDTH, plain_text
from vlajax.report.tables import Table, decimal, percent

_REMOVED = "Action error removed, %"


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
    return max(
        row["error_removed"] for row in results["trials"] if (row["method"], row["site"]) == (site_method(), site)
    )


def tables(results: TuningResults) -> dict[str, Table]:
    """The tables of the ceilings and of the closed loop, by the names under which they are exported."""
    ceilings = [
        [
            row["site"],
            *(decimal(100 * share, ".1f") for share in (row["error_removed"], _best(results, row["site"]))),
        ]
        for row in results["ceilings"]
    ]
    finalists = [
        [
            row["method"],
            row["site"] or "",
            _settings(results, row["method"], row["settings"]),
            decimal(100 * row["error_removed"], ".1f"),
            percent(row["success_rate"]),
            percent(row["english_success_rate"]),
        ]
        for row in results["finalists"]
    ]
    ceiling_note = (
        "The ceiling patches in the English state of the same observation, which no method has. At a language or "
        "vision site that moves only the tokens' mean, so another shift can do better. With no change, the normalised "
        f"actions are {results['action_error']:.3f} from the English ones (root mean square)."
    )
    loop_note = (
        f"Each row has {results['finalists'][0]['episodes']:,} episodes outside English. The choice was made on them, "
        "so they flatter it: report eval's figures."
    )
    return {
        "ceilings": Table(_REMOVED, ["Site", "Ceiling", f"Best {site_method()} setting"], ceilings, [ceiling_note]),
        "finalists": Table(
            "Closed loop, on validation states",
            ["Method", "Site", "Settings", _REMOVED, "Other languages, %", "English, %"],
            finalists,
            [loop_note],
            words=[1, 2],
        ),
    }


@plain_text()
def figures(results: TuningResults) -> dict[str, Figure]:
    """The plots of the ceilings and of each setting's effect, by the names under which they are exported."""
    return {"ceilings": _ceilings(results), "settings": _importance(results)}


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
    for axes, (name, points) in zip(
        figure.subplots(1, len(curves), sharey=True, width_ratios=widths), curves.items(), strict=True
    ):
        values, removed = [value for value, _ in points], [100 * share for _, share in points]
        axes.bar(range(len(values)), removed, color=[COLOURS[1 if value == chosen[name] else 0] for value in values])
        axes.axhline(0, color="#111827", linewidth=0.8)
        axes.set_xticks(
            range(len(values)), [v if name == "site" else f"{v:g}" for v in values], fontsize=8, rotation=90
        )
        axes.set_title(f"{name}\nrange {max(removed) - min(removed):.1f}", fontsize=9)
    figure.axes[0].set_ylabel(_REMOVED)
    figure.suptitle("Each setting varied alone, with the others as chosen (blue)", fontsize=10)
    return figure
