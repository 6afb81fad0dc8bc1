import itertools

import numpy as np
import pytest

from vlajax.evaluation.episodes import Episode
from vlajax.evaluation.report.steps import panels
from vlajax.report.plots import add_caption


@pytest.mark.parametrize(("tasks", "field", "scale"), [(1, "ratio", 1e-5), (8, "contrast", 3e4)])
def test_no_label_is_cut_off_or_covers_another(tasks, field, scale):
    steps = {"by_step": {field: scale * np.linspace(1.3, 2.2, 101)}}
    figure = panels({Episode("s", task, 0, 0, "en", "none"): steps for task in range(tasks)}, field, "Label", None)
    for caption in ("", "Some episodes are missing. " * 7):
        if caption:
            add_caption(figure, caption)
        boxes = [part.get_tightbbox() for part in (*figure.axes, *figure.texts)]
        assert all(figure.bbox.contains(*corner) for box in boxes for corner in box.corners())
        assert not any(a.overlaps(b) for a, b in itertools.combinations(boxes, 2))
