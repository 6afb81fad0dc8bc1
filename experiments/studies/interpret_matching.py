"""What `interpret` makes of each kind of prompt, beside `centred` and a plain sentence cosine, and their trade-offs.

A prompt is found if it becomes its own task. It is wrong if it becomes any other instruction, or, where it means no
known one, if it becomes a known one. It needs LaBSE and `mini`'s text encoder, but no simulator.
"""

import collections
import functools
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import huggingface_hub
import numpy as np
import safetensors.numpy
import tyro
import yaml
from matplotlib.figure import Figure

from centred_guessing import WORDINGS, Case, Judge, published_cases, read_csv, translations
from vlajax.interpreter import cache
from vlajax.interpreter.gloss import unit
from vlajax.interpreter.interpreter import Interpreter
from vlajax.interpreter.readings import DEFAULT_ENCODER, DEFAULT_THRESHOLD, Verdict
from vlajax.languages import bundled
from vlajax.report import plots

FAR_LANGUAGES = "sl lt et af hy eu gl si uz be mn km".split()  # noqa: SIM905
"""Neither the lexicon nor the examples have these."""
TASKS, FAR_TASKS = "Task orders, in the lexicon's languages", "Task orders, in 12 other languages"
OTHERS = {"negation": "Negations", "reversal": "Reversals", "object": "Other objects", "place": "Other places"}
OTHERS |= {"stop": "Stop orders", "talk": "Small talk"}
ENGLISH = {"paraphrase": "English paraphrases", "typo": "English with typos"}
TARGET = 0.05


class Match(NamedTuple):
    """A method's nearest instruction for a prompt, and the score that its threshold applies to."""

    told: str | None
    score: float
    is_stop: bool = False


def known_for(case: Case) -> tuple[str, ...]:
    """The instructions that the policy knows."""
    return tuple(
        task.english for task in bundled.tasks(case.suite) if not (case.left_out and task.english == case.means)
    )


def blind_cases() -> dict[str, list[Case]]:
    """The prompts that were written once the method was fixed, by a model that knew nothing of it."""
    cases = collections.defaultdict(list)
    for row in read_csv(WORDINGS / "interpret-test.csv"):
        name = {**OTHERS, **ENGLISH}.get(row["kind"], FAR_TASKS if row["language"] in FAR_LANGUAGES else TASKS)
        means = None if row["kind"] in OTHERS else bundled.tasks(row["suite"])[int(row["task"])].english
        cases[name].append(Case(row["suite"], row["prompt"], means))
    return {name: cases[name] for name in (TASKS, FAR_TASKS, *ENGLISH.values(), *OTHERS.values())}


def more_cases(blind: dict[str, list[Case]], published: Path | None) -> Iterator[tuple[str, list[Case]]]:
    """The rows that the curves leave out."""
    for suite in ("tabletop", "libero_goal"):
        cases = [case._replace(left_out=True) for case in blind[TASKS] if case.suite == suite]
        yield f"Task left out: {suite}", cases
    yield "Bundled translations", [case for suite in bundled.SUITES for case in translations(suite)]
    orders = yaml.safe_load((WORDINGS / "held-out-orders.yaml").read_text("utf-8"))
    for kind in ("stop orders", "negations"):
        prompts = [prompt for prompts in orders[kind].values() for prompt in prompts]
        yield f"Indirect {kind}", [Case("libero_goal", prompt) for prompt in prompts]
    if published:
        yield from list(published_cases(published))[:2]
        rows = read_csv(published / "libero_para_sample.csv")
        yield "LIBERO-Para", [Case("libero_goal", row["new_instruction"], row["original_instruction"]) for row in rows]


def interpret_with(encoder: str) -> Callable[[Case], Match]:
    """Reads with a threshold of nearly 0, so that any other can be applied afterwards."""
    interpreter = functools.cache(lambda known: Interpreter(known, encoder=encoder, threshold=1e-12))

    def match(case: Case) -> Match:
        reading = interpreter(known_for(case)).read(case.prompt)
        return Match(reading.told, reading.confidence, reading.verdict is Verdict.STOP)

    return match


def sentence_cosine(cases: Sequence[Case]) -> Callable[[Case], Match]:
    """LaBSE's own sentence vector: a dense layer on the start mark's last state."""
    head = safetensors.numpy.load_file(huggingface_hub.hf_hub_download(DEFAULT_ENCODER, "2_Dense/model.safetensors"))
    texts = list(dict.fromkeys(text for case in cases for text in (case.prompt, *known_for(case))))
    starts = np.array([text.states[-1, 0] for text in cache.encoder_named(DEFAULT_ENCODER).encode(texts)], np.float32)
    vectors = dict(zip(texts, unit(np.tanh(starts @ head["linear.weight"].T + head["linear.bias"])), strict=True))

    def match(case: Case) -> Match:
        cosines = [vectors[text] @ vectors[case.prompt] for text in known_for(case)]
        return Match(known_for(case)[np.argmax(cosines)], float(max(cosines)))

    return match


def centred(judge: Judge, *, cautious: bool) -> Callable[[Case], Match]:
    """As it is served, or with its checks off and its score for a threshold."""

    def match(case: Case) -> Match:
        if cautious:
            return Match(judge.told(case, "default"), 1)
        found = judge.retriever(case).match(case.prompt, None)
        return Match(found.nearest, found.score or 0)

    return match


def shares(cases: Sequence[Case], matches: dict[Case, Match], threshold: float) -> tuple[float, float]:
    """The shares that are found and that are wrong."""
    told = [(case, matches[case].told) for case in cases if matches[case].score >= threshold]
    found = sum(text is not None and text == case.means for case, text in told)
    wrong = sum(
        text != case.means and (text in known_for(case) if not case.means else bool(text)) for case, text in told
    )
    return found / len(cases), wrong / len(cases)


def curve(blind: dict[str, list[Case]], matches: dict[Case, Match], thresholds: Sequence[float] = ()) -> np.ndarray:
    """For each threshold, itself, the other orders that become a known task, and the orders and paraphrases found."""
    tasks, paraphrases = blind[TASKS] + blind[FAR_TASKS], blind[ENGLISH["paraphrase"]]
    others = [case for name in OTHERS.values() for case in blind[name]]
    thresholds = thresholds or sorted({0.0, *(np.nextafter(matches[case].score, 2) for case in others)})
    return np.array(
        [
            (at, shares(others, matches, at)[1], shares(tasks, matches, at)[0], shares(paraphrases, matches, at)[0])
            for at in thresholds
        ]
    )


def draw(by_method: dict[str, np.ndarray], points: dict[str, np.ndarray], path: Path) -> None:
    """Draws each method's curve, with a dot at its default."""
    figure = Figure((10, 4.6), layout="constrained")
    panels = zip(figure.subplots(1, 2, sharey=True), ("Orders in 55 languages", "English paraphrases"), strict=True)
    for column, (axes, title) in enumerate(panels, 2):
        for colour, (name, curve) in zip(plots.COLOURS[1:], by_method.items(), strict=False):
            axes.plot(100 * curve[:, 1], 100 * curve[:, column], color=colour, label=name)
            if name in points:
                axes.plot(100 * points[name][1], 100 * points[name][column], "o", color=colour)
        axes.axvline(100 * TARGET, color=plots.GREY, linestyle=":")
        axes.set(title=title, xlabel="Other orders that become a known task, %", xlim=(0, 30), ylim=(-2, 100))
    figure.axes[0].set_ylabel("Found, %")
    legend = figure.axes[0].get_legend_handles_labels()
    figure.legend(*legend, loc="outside lower center", ncols=len(by_method), title="A dot marks the default")
    figure.savefig(path, dpi=100)


def main(published: Path | None = None, plot: Path | None = None, encoders: tuple[str, ...] = ()) -> None:
    """Prints the tables.

    Args:
        published: A folder with `turkish/` and `libero_para_sample.csv`, as BUILD.md describes under `libero/`.
        plot: A PNG file for the trade-off curves.
        encoders: More encoders to try `interpret` with.
    """
    blind, judge = blind_cases(), Judge()
    rows = blind | dict(more_cases(blind, published))
    methods = {"interpret": interpret_with(DEFAULT_ENCODER)}
    methods |= {f"interpret with {name.rpartition('/')[2]}": interpret_with(name) for name in encoders}
    thresholds = dict.fromkeys(methods, DEFAULT_THRESHOLD) | {"centred": 0.0}
    methods["centred"] = centred(judge, cautious=True)
    methods["sentence cosine"] = sentence_cosine(every_case := [case for cases in rows.values() for case in cases])
    matches = {name: {case: match(case) for case in every_case} for name, match in methods.items()}

    by_method = {name: curve(blind, found) for name, found in matches.items()}
    points = {name: curve(blind, matches[name], [least])[0] for name, least in thresholds.items()}
    unchecked = centred(judge, cautious=False)
    by_method["centred"] = curve(blind, {case: unchecked(case) for cases in blind.values() for case in cases})
    # The cosine has no default, so it gets the best threshold that these very prompts allow.
    thresholds["sentence cosine"] = next(row[0] for row in by_method["sentence cosine"] if row[1] <= TARGET)

    seen = {row["prompt"] for row in read_csv(WORDINGS / "interpret-test.csv") if row["seen"] == "1"}
    totals = {
        "task orders": rows[TASKS] + rows[FAR_TASKS],
        "others": [case for name in OTHERS.values() for case in rows[name]],
    }
    table = rows | {f"All {name}": cases for name, cases in totals.items()}
    table |= {f"Unseen {name}": [case for case in cases if case.prompt not in seen] for name, cases in totals.items()}
    print(f"| Found / wrong, % | Prompts | {' | '.join(methods)} |\n|---|---|{'---|' * len(methods)}")
    for row, cases in table.items():
        cells = (shares(cases, matches[name], thresholds[name]) for name in methods)
        print(f"| {row} | {len(cases)} | {' | '.join(f'{100 * a:.1f} / {100 * b:.1f}' for a, b in cells)} |")
    print(
        "\n| Threshold | Task orders found | Paraphrases found | Others that become a known task |\n|---|---|---|---|"
    )
    for least, others, found, paraphrases in curve(blind, matches["interpret"], (0.2, 0.3, 0.4, 0.5, 0.7, 0.9)):
        print(f"| {least} | {100 * found:.1f} | {100 * paraphrases:.1f} | {100 * others:.1f} |")
    for row, cases in rows.items():
        read = [(case, matches["interpret"][case]) for case in cases]
        new = sum(m.score >= DEFAULT_THRESHOLD and m.told not in (None, *known_for(case)) for case, m in read)
        print(
            f"{row}: {new} become a new instruction, and {sum(m.is_stop for _, m in read)} are taken for a stop order"
        )
    if plot:
        draw(by_method, points, plot)


if __name__ == "__main__":
    tyro.cli(main)
