# ruff: noqa: F811
import base64
import csv
import io
import re

import numpy as np
import pytest
from PIL import Image

import vlajax
from support import scripted
from support.browser import chromium, injected, listed, open_page, opened  # noqa: F401
from vlajax.testing import toy

HOSTILE = '<script>document.title="run"</script><img src=x onerror=alert(1)> {{ 7*7 }} [/b] & "q'


@pytest.fixture(scope="module")
def hostile_run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hostile")
    with (folder / "own.csv").open("w", newline="") as file:
        csv.writer(file).writerows([["task", "fr"], [0, HOSTILE]])
    policy = toy.Scripted(lambda obs, noise: noise, name="<b>bold</b>")
    return vlajax.evaluate(policy, instructions=folder / "own.csv", tasks=[0], episodes=1, out=folder / "run")


def test_users_text_is_escaped_and_stored_exactly(hostile_run):
    assert not re.search(r"<script>document|<b>|<img src=x", hostile_run.report.read_text())
    assert hostile_run.episodes["instruction"].to_pylist()[1] == HOSTILE


def test_animations_move_and_loop_in_step(small_run):
    lengths = set()
    clips = re.findall(r"data:image/webp;base64,([^\"]+)", small_run.report.read_text())
    for clip in (Image.open(io.BytesIO(base64.b64decode(each))) for each in clips):
        frames, length = [], 0
        for index in range(clip.n_frames):
            clip.seek(index)
            frames.append(np.asarray(clip.convert("RGB"), int))
            length += clip.info["duration"]
        assert np.abs(frames[0] - frames[-1])[10:-10, 10:-10].max() > 100
        lengths.add(length)
    assert (len(clips), len(lengths)) == (4, 1)


@pytest.mark.browser
def test_script_in_an_instruction_stays_text_in_chromium(hostile_run, open_page):
    page = open_page(hostile_run.report)
    assert injected(page) == 0
    assert page.locator("bdi[lang=fr]").all_text_contents() == [HOSTILE] * 3, "in the map, the example and the details"


@pytest.mark.browser
def test_chromium_shows_the_summarys_figures_and_every_picture_offline(small_run, open_page):
    page = open_page(small_run.report)
    assert "Not understood" not in page.inner_text("table.main"), "none of these methods can tell what it understands"
    shown = [float(text.split()[0]) for text in page.locator("table.main td").all_inner_texts()]
    assert shown[:9] == [100 * cell["successes"] / cell["episodes"] for cell in small_run.summary["cells"]]
    assert page.evaluate("[...document.images].map(each => each.naturalWidth > 0)") == [True] * 7
    assert page.locator("bdi[lang=ar]").first.evaluate("each => getComputedStyle(each).direction") == "rtl"
    assert "model-translated" in page.inner_text("body")

    page.locator("table.main td a").nth(4).click()
    cell = small_run.summary["cells"][4]
    outcomes = [row["Outcome"] for row in listed(page)]
    assert (outcomes.count("success"), len(outcomes)) == (cell["successes"], cell["episodes"])
    page.keyboard.press("Escape")
    page.locator(".gallery a").nth(1).click()
    assert opened(page)["Language"][1] == "English"
    page.wait_for_selector(".films img >> nth=1")
    assert page.locator("dialog img").evaluate_all("all => Promise.all(all.map(each => each.decode()))")
    assert page.locator(".command").count() == 0


@pytest.mark.browser
def test_names_in_traces_stay_text_on_the_retention_page(open_page, tmp_path):
    rows = [
        {
            "model": HOSTILE,
            "task": HOSTILE,
            "language": language,
            "replicate": n,
            "actions": ["a", f"{language}{HOSTILE}"],
        }
        for language in ("en", "<i>")
        for n in (0, 1)
    ]
    vlajax.measure_retention(rows, html=tmp_path / "page.html")
    page = open_page(tmp_path / "page.html")
    assert injected(page) == 0
    assert page.locator("td.words").all_inner_texts().count(f"en{HOSTILE}") == 2
    assert page.locator("table.matrix td").all_inner_texts() == ["1.00", "0.50", "0.50", "1.00"]


@pytest.mark.browser
def test_an_agents_page_shows_its_pictures_and_keeps_a_models_text_as_text(open_page, tmp_path):
    with (tmp_path / "<i>own.csv").open("w", newline="") as file:
        csv.writer(file).writerows([["task", "en", "ar", "answer"], *([f"{HOSTILE}{n}", n, HOSTILE, 1] for n in "ab")])

    def script(request):
        tool = "Translate" if HOSTILE in request["messages"][-1]["content"] else HOSTILE
        return scripted.steps([tool, "Search"], 1, HOSTILE)

    with scripted.serve(script, [{"id": HOSTILE}]) as server:
        options = {"conditions": "no-translate", "temperatures": "0,1", "out": tmp_path / "run"}
        page = open_page(server.run(model=HOSTILE, benchmark=tmp_path / "<i>own.csv", **options).report)
    assert page.title() == "vlajax agent report"
    assert page.inner_text("h2") == f"{HOSTILE} on file:<i>own"
    assert injected(page) == 0
    assert page.evaluate("[...document.images].map(each => each.naturalWidth > 0)") == [True] * 4
