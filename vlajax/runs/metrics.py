"""Picks the figures of a summary that an experiment tracker gets, and names each of them."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple


class _Metric(NamedTuple):
    """A figure of every entry in one of a summary's lists.

    Attributes:
        entries: The list's key in the summary.
        name: The metric's name, with the entry's labels in braces.
        key: The figure's key in the entry.
        interval: The key of its interval over tasks, if it has one.
    """

    entries: str
    name: str
    key: str
    interval: str | None = None


_ROBOT = (
    _Metric("cells", "{suite}/success/{method}/{language}", "success_rate", "interval"),
    _Metric("other_languages", "{suite}/success/{method}/others", "success_rate", "interval"),
    _Metric("other_languages", "{suite}/gap", "gap", "gap_interval"),
    _Metric("other_languages", "{suite}/change/{method}", "change", "change_interval"),
    _Metric("other_languages", "{suite}/gap_won_back/{method}", "won_back"),
    _Metric("other_languages", "{suite}/wrong_tasks/{method}", "wrong_tasks"),
    _Metric("other_languages", "{suite}/not_understood/{method}", "not_understood"),
    _Metric("other_languages", "{suite}/episodes/{method}", "episodes"),
    _Metric("retention", "{suite}/retention/{method}", "retention", "interval"),
)
_GROUP = "{model}/{benchmark}/{condition}@{temperature}"
_AGENT = (
    _Metric("cells", _GROUP + "/score/{language}", "score", "interval"),
    _Metric("pooled", _GROUP + "/score/{language}", "score", "interval"),
    _Metric("pooled", _GROUP + "/no_trace/{language}", "no_trace_rate"),
    _Metric("retention", _GROUP + "/retention", "retention", "interval"),
    _Metric("rules", _GROUP + "/broken/{rule}/{language}", "rate", "interval"),
)
_SCAN = (_Metric("cells", "action_gap/{method}/{language}", "action_gap", "interval"),)
_BY_KIND = {None: _ROBOT, "agent": _AGENT, "scan": _SCAN}


def of_summary(summary: Mapping[str, Any]) -> dict[str, float]:
    """Returns a run's main figures by name, with the ends of their intervals. An undefined figure is left out."""
    return {"complete": summary["complete"], **dict(_named(summary))}


def _named(summary: Mapping[str, Any]) -> Iterator[tuple[str, float]]:
    for metric in _BY_KIND[summary.get("kind")]:
        for entry in summary.get(metric.entries, ()):  # A summary that an earlier release wrote may lack a list.
            if entry.get(metric.key) is None:
                continue
            labels = {**entry, **entry.get("keys", {})}
            name = metric.name.replace("@{temperature}", "") if labels.get("temperature") is None else metric.name
            name = name.format_map(labels)
            yield name, entry[metric.key]
            if metric.interval and (interval := entry[metric.interval]):
                yield from zip((f"{name}/low", f"{name}/high"), interval, strict=True)


def of_checkpoint(record: Mapping[str, Any]) -> dict[str, float]:
    """Returns the figures of one record of a probe by name. One that is not finite is left out."""
    figures = {name: record.get(name) for name in ("step", "ratio", "language", "vision", "contrast")}
    figures |= {name: record[name] for name in ("gap", "noise_gap")}
    figures |= {f"gap_{code}": gap for code, gap in record["gaps"].items()}
    return {f"probe/{name}": figure for name, figure in figures.items() if figure is not None}
