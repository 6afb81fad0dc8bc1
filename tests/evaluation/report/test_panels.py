import numpy as np
import pytest
from matplotlib.figure import Figure

from support.figures import assert_fits_a_column
from vlajax.evaluation.episodes import Episode
from vlajax.evaluation.report.steps import panels
from vlajax.report.plots import log_axis

LONG = "pick up the black bowl between the plate and the ramekin and place it on the plate"


def drawn(tasks, field, scale, names=None):
    steps = {"by_step": {field: scale * np.linspace(1.3, 2.2, 101)}}
    episodes = {Episode("s", task, 0, 0, "en", "none"): steps for task in range(tasks)}
    return panels(episodes, field, "Label", 1.5 * scale, names)


@pytest.mark.parametrize(("tasks", "field", "scale"), [(1, "ratio", 1e-5), (7, "contrast", 3e4)])
def test_no_label_is_cut_off_or_covers_another(tasks, field, scale):
    (texts,) = assert_fits_a_column(drawn(tasks, field, scale), "Some episodes are missing. " * 7)
    assert {f"Task {task}" for task in range(tasks)} < set(texts)


@pytest.mark.parametrize("seed", range(3))
def test_a_logarithmic_axis_has_ticks_that_stand_apart_for_any_range(seed):
    rng, axes = np.random.default_rng(seed), Figure().subplots()
    for least, span in zip(10 ** rng.uniform(-6, 3, 12), 10 ** rng.exponential(1, 12), strict=True):
        log_axis(axes, least, least * span)
        ticks, (low, high) = np.log(axes.get_yticks()), np.log(axes.get_ylim())
        assert low <= ticks[0] < ticks[-1] <= high
        assert np.diff(ticks).min() > 0.24 * (high - low)


def test_each_task_is_named_by_its_instruction_on_one_of_the_sheets():
    names = {str(task): f"{LONG} {task}" for task in range(10)}
    sheets = assert_fits_a_column(drawn(10, "ratio", 1, names))
    titles = [" ".join(text.split()) for texts in sheets for text in texts if text.startswith("pick")]
    assert (len(sheets), titles) == (2, list(names.values()))
