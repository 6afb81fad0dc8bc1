"""From the map to an episode and back, in Chromium, on a planted run whose records are the oracle."""

# ruff: noqa: F811
import dataclasses
import io
import re
import shlex

import numpy as np
import pytest
from PIL import Image

import vlajax
from support import planted_runs
from support.browser import NARROW, chromium, injected, listed, open_page, opened, scrolls_sideways  # noqa: F401
from vlajax.evaluation import attribution
from vlajax.evaluation.episodes import Episode, instruction_label, planned
from vlajax.evaluation.records import KIND
from vlajax.evaluation.report import clips
from vlajax.store.runs import RunStore

pytestmark = pytest.mark.browser

HOSTILE = "</script><img src=x onerror=alert(1)><b>&amp; ' \" {{ 7*7 }}"
TEXTS = {
    "en": ["lift the cup", f"open {HOSTILE}"],
    "ar": ["ارفع الكوب الأحمر!", f"افتح {HOSTILE}"],
    "th": ["ยกถ้วยสีแดงขึ้นจากโต๊ะ" * 9, "เปิดลิ้นชัก"],
}
NAMES = {"en": "English", "ar": "Arabic", "th": "Thai"}
METHOD, STATES = "stepwise[k=3]", 6
LOST, MISSING = Episode("table", 1, 0, 0, "th", "none"), Episode("table", 1, 1, 0, "th", "none")
FILMED = Episode("table", 0, 2, 0, "ar", "none")
WORD_SHARES = np.array([[0.5, 0.25, 0.25], [0.125, 0.125, 0.75]])


def planted(episode, random):
    steps, success = int(random.integers(3, 30)), episode.language == "en" or random.random() < 0.5
    record = planted_runs.record(episode, planted_runs.LOST if episode == LOST else success)
    text = TEXTS[episode.language][episode.task]
    by_step = {} if episode.method == "none" else {"gate": random.random(steps) < 0.5}
    if (episode.language, episode.method, episode.init_state) == ("en", "none", 0):
        by_step = {"ratio": random.random(steps), "contrast": random.random(steps)}
    events = ["reach", "grasp", "place"] if episode.language == "en" else ["reach", HOSTILE, "place"]
    path = random.standard_normal((steps + 1, 3)).cumsum(axis=0).astype(np.float32)
    return record | {
        "instruction": text,
        "told": text,
        "steps": steps,
        "actions": events,
        "path": path,
        "by_step": by_step,
    }


def film(folder):
    Image.new("RGB", (8, 8)).save(frame := io.BytesIO(), "webp")
    (path := clips.path_of(folder, FILMED)).parent.mkdir()
    path.write_bytes(frame.getvalue())
    view = attribution.View("camera", np.eye(6)[[1, 5]], (2, 3), frames=(frame.getvalue(),) * 2)
    words = ("ارفع", " الكوب", f" {HOSTILE}")
    attribution.save(path, attribution.Attribution(TEXTS["ar"][0], (0, 2), words, WORD_SHARES, (view,), np.ones(2)))


@dataclasses.dataclass
class Planted:
    report: object
    records: dict

    def of_cell(self, task, language, method):
        return [self.records.get(Episode("table", task, state, 0, language, method)) for state in range(STATES)]


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder, random = tmp_path_factory.mktemp("episodes") / "a lab's #1 run", np.random.default_rng(0)
    texts = {instruction_label(task, code): text for code, each in TEXTS.items() for task, text in enumerate(each)}
    design = {"tasks": 2, "episodes": STATES, "languages": TEXTS, "methods": ["none", METHOD], "instructions": texts}
    plan = planted_runs.settings(**design)
    records = {episode: planted(episode, random) for episode in planned(plan) if episode != MISSING}
    with RunStore(folder) as store:
        store.begin(KIND, plan, {"policy_name": HOSTILE, "policy_notes": [], "sources": {}, "bank": None}, {})
        store.append(records.values())
    film(folder)
    return Planted(vlajax.write_report(folder).report, records)


def address(episode):
    return "#/table?" + "&".join(f"_at.{key}={value}" for key, value in list(episode._asdict().items())[1:])


def cell(page, task, language):
    return page.locator(".map .current tbody tr").nth(task).locator("a").nth(list(TEXTS).index(language))


def is_focused(locator):
    return locator.evaluate("each => each === document.activeElement")


def direction(locator):
    return locator.evaluate("each => getComputedStyle(each).direction")


def test_the_maps_method_outlasts_a_reload_also_from_a_list(run, open_page):
    page = open_page(run.report, unfold=False)
    page.get_by_role("button", name=METHOD).click()
    cell(page, 1, "ar").click()
    page.reload()
    listed(page)
    page.get_by_role("button", name="Close").click()
    page.reload()
    assert page.locator(".map .current").get_attribute("data-layer") == METHOD
    assert page.locator(".layers [aria-pressed=true]").inner_text() == METHOD


def test_the_mouse_goes_from_a_cell_to_an_arabic_episode_and_back(run, open_page):
    page, records = open_page(run.report, unfold=False), run.of_cell(1, "ar", METHOD)
    page.get_by_role("button", name=METHOD).click()
    assert cell(page, 1, "ar").inner_text() == f"{sum(record['success'] for record in records)}/{STATES}"
    cell(page, 1, "ar").click()
    assert [[row["Initial state"], row["Outcome"], row["Steps"], row["Gate open, %"]] for row in listed(page)] == [
        [str(each["init_state"]), ["failure", "success"][each["success"]], str(each["steps"]), f"{gate:.0f}"]
        for each in records
        for gate in [100 * each["by_step"]["gate"].mean()]
    ]

    page.locator(".items tbody tr").nth(3).locator(".pill").click()
    fields, twin = opened(page), run.of_cell(1, "en", "none")[3]
    assert fields["Instruction"] == fields["The policy was told"] == [TEXTS["ar"][1], TEXTS["en"][1]]
    assert fields["Steps"] == [str(records[3]["steps"]), str(twin["steps"])]
    assert direction(page.locator(".fields bdi[lang=ar]").first) == "rtl"
    assert page.locator(".events .only bdi").all_text_contents() == [HOSTILE, "grasp"]
    assert injected(page) == 0
    *command, folder = shlex.split(page.inner_text(".command pre"))[:3]
    assert (command, folder) == (["vlajax", "replay"], str(run.report.parent.resolve()))
    flags = ["--task", "1", "--language", "ar", "--init-state", "3", "--replicate", "0", "--method", METHOD]
    assert page.inner_text(".command pre").endswith(shlex.join(flags))

    page.get_by_label("Beside").select_option(label="The same language, with no method")
    assert opened(page)["Steps"][1] == str(run.of_cell(1, "ar", "none")[3]["steps"])
    page.go_back()
    assert len(listed(page)) == STATES
    page.go_back()
    page.wait_for_selector("dialog", state="hidden")
    assert is_focused(cell(page, 1, "ar"))
    page.go_forward()
    assert {row["Method"] for row in listed(page)} == {METHOD}


def test_the_keyboard_goes_from_a_cell_to_a_thai_episode_and_back(run, open_page):
    page = open_page(run.report, unfold=False)
    page.get_by_label("Show each cell's instruction").focus()
    for key in ("Tab", "ArrowDown", "End", "ArrowUp", "ArrowRight"):
        page.keyboard.press(key)
    assert is_focused(cell(page, 0, "th"))
    assert page.inner_text(".readout bdi[lang=th]") == TEXTS["th"][0]
    page.keyboard.press("Enter")
    listed(page)
    links = page.locator(".items tbody a")
    while not is_focused(links.first):
        page.keyboard.press("Tab")
    for key in ("ArrowDown", "Enter"):
        page.keyboard.press(key)
    assert opened(page)["Instruction"] == [TEXTS["th"][0], TEXTS["en"][0]]
    page.keyboard.press("ArrowRight")
    assert opened(page)["Initial state"] == ["2", "2"]
    page.keyboard.press("Escape")
    listed(page)
    assert is_focused(links.nth(2))
    page.keyboard.press("Escape")
    page.wait_for_selector("dialog", state="hidden")
    assert is_focused(cell(page, 0, "th"))


def test_a_list_sorts_by_number_filters_and_pages_and_its_address_keeps_that(run, open_page):
    page = open_page(run.report, "#/table?")
    for _ in ("ascending", "descending"):
        page.locator(".items thead").get_by_role("button", name="Steps").click()
        rows = listed(page)
    page.get_by_role("button", name="Next").click()
    steps = sorted((record["steps"] for key, record in run.records.items() if key != LOST), reverse=True)
    assert [row["Steps"] for row in rows + listed(page)] == [*map(str, steps), "–", "–"]

    page.select_option("select[name=outcome]", label="failure")
    page.get_by_label("Search").fill("الكوب")
    failures = [each for each in run.records.values() if each["success"] is False and "الكوب" in each["instruction"]]
    rows = listed(page)
    assert [row["Steps"] for row in rows] == [
        str(n) for n in sorted((each["steps"] for each in failures), reverse=True)
    ]
    assert page.inner_text(".tally").split() == [str(len(failures)), "episodes", "failure:", str(len(failures))]
    page.reload()
    assert listed(page) == rows != []


def test_an_episode_without_a_result_is_listed_as_such_and_not_as_a_failure(run, open_page):
    page = open_page(run.report)
    successes = sum(record["success"] for record in run.of_cell(1, "th", "none")[2:])
    assert cell(page, 1, "th").inner_text() == f"{successes}/{STATES - 2}*"
    cell(page, 1, "th").click()
    assert [row["Outcome"] for row in listed(page)[:2]] == ["lost to an infrastructure error", "not run"]
    page.locator(".items tbody a").first.click()
    assert planted_runs.CAUSE in opened(page)["Error"][0]
    assert page.locator(".command, .events .own").count() == 0


def test_paths_and_series_are_drawn_from_the_records(run, open_page):
    episode = Episode("table", 0, 0, 0, "th", METHOD)
    page, records = open_page(run.report, address(episode)), run.records
    own, twin = records[episode], records[episode._replace(language="en", method="none")]
    opened(page)
    recorded = np.concatenate([own["path"], twin["path"]]).astype(float)
    for view, upward in zip(page.locator(".views svg").all(), (1, 2), strict=True):
        lines = "".join(view.locator(".line").evaluate_all("all => all.map(each => each.getAttribute('d'))"))
        drawn = np.array(re.findall(r"[ML]([-\d.e]+),([-\d.e]+)", lines), float) * [1, -1]
        expected = recorded[:, [0, upward]]
        scale = np.ptp(drawn[:, 0]) / np.ptp(expected[:, 0])
        np.testing.assert_allclose(drawn - drawn.mean(axis=0), scale * (expected - expected.mean(axis=0)), atol=1)

    assert page.locator(".series rect").evaluate_all("all => all.map(each => each.matches('.on'))") == list(
        own["by_step"]["gate"]
    )
    page.get_by_role("slider").fill("2")
    ratio, contrast, gate = (text.split(": ")[1] for text in page.locator(".series output").all_inner_texts())
    assert [ratio, contrast] == [f"{twin['by_step'][name][2]:.3g}" for name in ("ratio", "contrast")]
    assert gate == ("yes" if own["by_step"]["gate"][2] else "no")
    page.get_by_role("button", name="Next").click()
    opened(page)
    assert page.locator(".series").count() == 0
    assert "only in English with no method" in page.inner_text("dialog")


def test_a_film_and_its_attribution_are_shown_step_by_step(run, open_page):
    page = open_page(run.report, address(FILMED))
    opened(page)
    assert (page.locator(".films img").count(), page.locator(".command").count(), injected(page)) == (1, 0, 0)
    assert direction(page.locator(".prompt")) == "rtl"
    for shares, patch in ((["50%", "25%", "25%"], ["1", "0"]), (["13%", "13%", "75%"], ["2", "1"])):
        assert page.locator(".prompt small").all_inner_texts() == shares
        assert [page.locator(".frame rect", has_text="100%").get_attribute(axis) for axis in "xy"] == patch
        page.get_by_role("slider").press("ArrowRight")
    assert page.inner_text(".slider span") == "Step 2"


def test_a_link_to_what_the_page_lacks_says_so(run, open_page):
    page = open_page(run.report, address(FILMED._replace(init_state=99)))
    assert opened(page) == {}
    assert "does not have the episode" in page.inner_text("dialog .warning")
    page.goto(f"{run.report.as_uri()}#/table?<b>colour</b>=%ZZ")
    assert (listed(page), injected(page)) == ([], 0)
    assert "<b>colour</b>" in page.inner_text("dialog .warning")
    page.keyboard.press("Escape")
    page.wait_for_selector("dialog", state="hidden")


def test_nothing_scrolls_sideways_on_a_phone_in_the_dark(run, open_page):
    page = open_page(run.report, width=NARROW, color_scheme="dark")
    page.get_by_label("Show each cell's instruction").check()
    assert not scrolls_sideways(page)
    paper, ink = page.evaluate("['backgroundColor', 'color'].map(name => getComputedStyle(document.body)[name])")
    assert max(map(int, re.findall(r"\d+", paper))) < 40 < 200 < min(map(int, re.findall(r"\d+", ink)))
    for where, wait in (("#/table?", listed), (address(FILMED), opened), (address(LOST._replace(task=0)), opened)):
        page.goto(run.report.as_uri() + where)
        wait(page)
        assert not scrolls_sideways(page)


def test_without_scripts_the_map_has_every_figure_and_instruction_and_no_dead_control(run, open_page):
    page = open_page(run.report, scripts=False, unfold=False, width=NARROW)
    cells = [run.of_cell(task, code, method) for method in ("none", METHOD) for task in (0, 1) for code in TEXTS]
    successes = [sum(bool(record and record["success"]) for record in records) for records in cells]
    assert [int(text.split("/")[0]) for text in page.locator(".grid td a:visible").all_inner_texts()] == successes
    assert page.locator(".said:visible").all_inner_texts() == [each[task] for task in (0, 1) for each in TEXTS.values()]
    assert page.locator("a[href], button, select, input, .needs-script:visible").count() == 0
    assert page.locator(".warning:visible").count() == page.locator(".warning").count() > 0
    assert not scrolls_sideways(page)
