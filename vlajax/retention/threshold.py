"""The check behind `--fail-under`."""

from collections.abc import Sequence

from vlajax.retention.results import GroupRetention, group_name


def failures(groups: Sequence[GroupRetention], reference: str, least: float, most_empty: float) -> list[str]:
    """Every way in which the traces fall short. What cannot be measured does not pass."""
    lines = []
    for group in groups:
        problems = []
        if group["retention"] is None:
            problems.append(f"retention is null, since {group['reasons']['retention']}")
        for row in group["languages"]:
            language, retention = row["language"], row["retention"]
            if row["empty_rate"] > most_empty:
                problems.append(f"{row['empty_rate']:.1%} of the traces in {language} are empty, over {most_empty:.1%}")
            if language == reference or group["retention"] is None:
                continue
            if retention is None:
                problems.append(f"retention of {language} against {reference} is null, since {row['reason']}")
            elif retention < least - 1e-12:
                problems.append(f"retention of {language} against {reference} is {retention:.4f}, under {least:g}")
        lines += [f"{group_name(group['keys'])}: {problem}" if group["keys"] else problem for problem in problems]
    return lines
