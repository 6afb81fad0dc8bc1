"""What `vlajax tune` found, as tables and figures."""

from matplotlib.figure import Figure

from vlajax.evaluation.report.wording import Figures, percent
from vlajax.interventions.sites import Site
from vlajax.methods.labels import CENTRED, STEPWISE
from vlajax.report.plots import COLOURS, WIDTH, plain_text
from vlajax.report.tables import Table, decimal

_REMOVED = "Action error removed, %"


def _settings(row: Figures) -> str:
    shown = {"layer": row["settings"]["layer"]} if row["method"] == CENTRED else row["settings"]
    return ", ".join(f"{name} {value:g}" for name, value in shown.items())


def choice(results: Figures) -> str:
    """The choice, in a sentence."""
    chosen, layer = results["choice"], results["choice"][CENTRED]["layer"]
    settings = _settings({"method": STEPWISE, "settings": chosen[STEPWISE]})
    kind = " That site is prompt retrieval." if Site.parse(chosen["site"]).is_prompt_retrieval else ""
    return f"For stepwise, tuning chose {chosen['site']} with {settings}.{kind} For centred, it chose layer {layer}."


def _best(results: Figures, site: str) -> float:
    return max(
        each["error_removed"] for each in results["trials"] if (each["method"], each["site"]) == (STEPWISE, site)
    )


def tables(results: Figures) -> dict[str, Table]:
    """By name."""
    ceilings = [
        [
            each["site"],
            *(decimal(100 * share, ".1f") for share in (each["error_removed"], _best(results, each["site"]))),
        ]
        for each in results["ceilings"]
    ]
    finalists = [
        [
            each["method"],
            each["site"] or "",
            _settings(each),
            decimal(100 * each["error_removed"], ".1f"),
            percent(each["success_rate"]),
            percent(each["english_success_rate"]),
        ]
        for each in results["finalists"]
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
        "ceilings": Table(_REMOVED, ["Site", "Ceiling", "Best stepwise setting"], ceilings, [ceiling_note]),
        "finalists": Table(
            "Closed loop, on validation states",
            ["Method", "Site", "Settings", _REMOVED, "Other languages, %", "English, %"],
            finalists,
            [loop_note],
            words=[1, 2],
        ),
    }


@plain_text()
def figures(results: Figures) -> dict[str, Figure]:
    """By name."""
    return {"ceilings": _ceilings(results), "settings": _importance(results)}


def _ceilings(results: Figures) -> Figure:
    figure, sites = Figure(figsize=(WIDTH, 3), layout="constrained"), [each["site"] for each in results["ceilings"]]
    axes = figure.subplots()
    bars = {
        "Ceiling: the English state patched in": [100 * each["error_removed"] for each in results["ceilings"]],
        "Best stepwise setting": [100 * _best(results, site) for site in sites],
    }
    for side, (label, values) in enumerate(bars.items()):
        axes.bar([row + 0.4 * side - 0.2 for row in range(len(sites))], values, 0.4, label=label, color=COLOURS[side])
    axes.axhline(0, color="#111827", linewidth=0.8)
    axes.set_xticks(range(len(sites)), sites, fontsize=9, rotation=90 if len(sites) > 10 else 0)
    axes.set(ylabel=_REMOVED, xlim=(-0.6, max(len(sites), 5) - 0.4))
    figure.legend(loc="outside upper center", ncols=2, frameon=False)
    return figure


def _importance(results: Figures) -> Figure:
    figure, curves = Figure(figsize=(WIDTH, 3.4), layout="constrained"), results["importance"]
    chosen = {"site": results["choice"]["site"], **results["choice"][STEPWISE]}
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
