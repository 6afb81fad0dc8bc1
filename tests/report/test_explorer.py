"""What the page holds of many items, what it leaves out past its budget, and how it arranges its sections."""

# ruff: noqa: F811
import base64
import gzip
import json
import re

import numpy as np
import pytest

from support.browser import chromium, listed, open_page, opened  # noqa: F401
from vlajax.report import explorer, export, html, packing, terminal
from vlajax.report.blocks import Findings, Folded, Heading, Text
from vlajax.report.explorer import Axis, Cell, Column, Detail, Explorer, Field, Map, Media, linked
from vlajax.report.tables import Table

COUNT = 600
PATHS = np.random.default_rng(0).standard_normal((COUNT, 150, 3)).cumsum(axis=1)


def walks(**more):
    return Explorer(
        "walks", "walk", [Column("n", "N", range(COUNT), "number")], lambda n: Detail(path=PATHS[n]), **more
    )


def unpacked(part):
    return json.loads(gzip.decompress(base64.b64decode(part)))


def paths_in(packed):
    details = [item for name, part in packed.parts.items() if name.startswith("details") for item in unpacked(part)]
    return [path and np.cumsum(path[2:], axis=1).T * 2.0 ** path[1] for _, _, path, *_ in details]


def written(tmp_path, *blocks):
    html.write(tmp_path / "page.html", "Title", blocks)
    return tmp_path / "page.html"


@pytest.mark.parametrize("scale", [1e-6, 1, 1e9])
def test_a_path_comes_back_within_a_thousandth_of_its_extent_in_any_unit(scale, tmp_path):
    path = scale * (PATHS[0] + 500)
    one = Explorer("walks", "walk", [Column("n", "N", [0])], lambda n: Detail(path=np.vstack([path, [np.nan] * 3])))
    np.testing.assert_allclose(paths_in(packing.pack(one, tmp_path))[0], path, 0, np.ptp(path, axis=0).max() / 1000)


@pytest.mark.parametrize(
    ("budget", "points", "said"),
    [(900_000, 150, ""), (150_000, 48, "thinned to 48"), (90_000, 24, "thinned to 24"), (9000, 0, "draws no paths")],
)
def test_past_the_budget_paths_are_thinned_and_then_dropped_and_the_page_says_so(budget, points, said, tmp_path):
    packed = packing.pack(walks(), tmp_path, budget / packing.BUDGET)
    paths = paths_in(packed)
    assert sum(map(len, packed.parts.values())) <= budget
    assert [0 if path is None else len(path) for path in paths] == [points] * COUNT
    assert [said in sentence for sentence in packed.omissions] == ([True] if said else [])
    if points:
        np.testing.assert_allclose(paths[-1][[0, -1]], PATHS[-1, [0, -1]], 0, np.ptp(PATHS[-1], axis=0).max() / 100)


@pytest.mark.browser
def test_every_cut_is_stated_where_the_reader_meets_it(monkeypatch, open_page, tmp_path):
    for module, name, value in (
        (packing, "BUDGET", 110_000),
        (packing, "MEDIA_BUDGET", 10),
        (explorer, "MOST_ITEMS", 550),
        (explorer, "MOST_MAP_ROWS", 2),
    ):
        monkeypatch.setattr(module, name, value)
    texts = [np.random.default_rng(n).bytes(250).hex() for n in range(COUNT)]
    items = Explorer(
        "walks",
        "walk",
        walks().columns,
        lambda n: Detail([Field("Text", texts[n])], ["step"] * 61),
        twins={"The last": [COUNT - 1] * COUNT},
        media={1: lambda: Media(b"film")},
    )
    grid = Map("walks", Axis("n", "N", {0: "a", 1: "b", 2: "c"}), Axis("m", "M", {0: "x"}), {(0, 0): Cell("1")})
    page = open_page(written(tmp_path, grid, items))
    for said in (
        "first 2 of its 3 rows",
        "550 of the 600 walks",
        "only the first 250 walks",
        "animations of 0 of the 1",
    ):
        assert said in page.inner_text("main")
    page.click("a.button")
    listed(page)
    page.click(".items tbody a")
    assert opened(page)["Text"] == [f"{texts[0][:400]} [… and 100 more characters]"]
    assert "1 more event" in page.inner_text("dialog")
    page.get_by_role("button", name="Show the other 48 rows").click()
    assert page.locator(".events td:visible").count() == 60
    page.goto(f"{page.url.partition('#')[0]}#/walks?_at.=549")
    page.wait_for_selector("dialog .warning:has-text('no room')")
    assert opened(page) == {"N": ["549"]}


@pytest.mark.browser
def test_a_figure_and_a_finding_lead_to_their_items_in_the_explorer_that_they_name(open_page, tmp_path):
    name, tags = "a/b?c&d #%+ก", [["x", "y&z"], ["y&z"], [], None]
    columns = [Column("tag", "Tags", tags, "tags"), Column("who", "Who", ["__proto__", "10", "9", None])]
    table = Table("", ["Rule", "Broken"], [["y", linked("2", name, {"tag": "y&z"})], ["z", linked("0", "absent")]])
    finding = Findings([linked("Two stand out.", name, {"who": ["__proto__", 9], "_sort": "who"})])
    page = open_page(written(tmp_path, finding, table, walks(), Explorer(name, "rollout", columns)))
    page.click("td a")
    assert [row["Tags"] for row in listed(page)] == ["x, y&z", "y&z"]
    page.get_by_role("button", name="Close").click()
    page.get_by_role("link", name="See the rollouts").click()
    assert [row["Who"] for row in listed(page)] == ["9", "__proto__"]
    assert page.locator("main td a").count() == 1, "there is no explorer for the other link"


@pytest.mark.browser
def test_events_are_lined_up_along_a_longest_common_subsequence(open_page, tmp_path):
    def longest(left, right):
        lengths = np.zeros((len(left) + 1, len(right) + 1), int)
        for i, j in np.ndindex(len(left), len(right)):
            lengths[i + 1, j + 1] = max(lengths[i, j] + (left[i] == right[j]), lengths[i, j + 1], lengths[i + 1, j])
        return lengths[-1, -1]

    random = np.random.default_rng(0)
    pairs = [[[[name, ""] for name in random.choice([*"abc"], random.integers(8))] for _ in "lr"] for _ in range(200)]
    page = open_page(written(tmp_path, walks()))
    for pair, rows in zip(pairs, page.evaluate("all => all.map(pair => comparedRows(...pair))", pairs), strict=True):
        assert [[row["events"][side] for row in rows if row["events"][side]] for side in (0, 1)] == pair
        matched = [row["events"] for row in rows if not row["mark"]]
        assert [left == right for left, right in matched] == [True] * longest(*pair)


def test_the_terminal_and_the_exports_show_a_linked_figure_as_plain_text(capsys, tmp_path):
    table = Table("Title", ["Name", "Figure"], [["a", linked("12 of 40", "walks", {"n": 1})]], name="table")
    terminal.print_blocks([table, walks()])
    export.write(tmp_path, [table, walks()], "")
    assert capsys.readouterr().out.split()[-4:] == ["a", "12", "of", "40"]
    assert (tmp_path / "tables/table.csv").read_text() == "Name,Figure\na,12 of 40\n"


SECTIONS = [
    *(Heading("Page", 1), Heading("Bare suite", 2), Heading("Bare"), Heading("Suite", 2)),
    *(Heading("Hollow"), Findings([]), Folded("Outer", [Folded("Inner", [])])),
    *(Heading("First"), Text("one"), Heading("Later"), Text("two"), Heading("Later"), Text("three")),
    *(Heading("Wanted", opened=True), Text("four"), Heading("Warns"), Folded("More", [Text("five", "warning")])),
    Heading("Last"),
]


def test_empty_sections_are_left_out_and_a_page_without_items_has_no_script(tmp_path):
    page = written(tmp_path, *SECTIONS).read_text()
    assert re.findall(r"<h\d><bdi>(.*?)<", page) == ["Page", "Suite", "First", "Later", "Later", "Wanted", "Warns"]
    assert "Outer" not in page
    assert not re.search("<script|script-src", page)


@pytest.mark.browser
def test_later_sections_fold_but_not_for_a_warning_a_link_or_the_printer(open_page, tmp_path):
    page = open_page(path := written(tmp_path, *SECTIONS), unfold=False, scripts=False)

    def visible():
        return page.locator("p:visible").all_inner_texts()

    assert visible() == ["one", "four", "five"]
    page.goto(f"{path.as_uri()}#later-2")
    assert visible() == ["one", "three", "four", "five"]
    page.emulate_media(media="print")
    assert page.locator("#later").evaluate("each => each.checkVisibility()")


@pytest.mark.browser
def test_the_page_runs_no_script_but_its_own(chromium, tmp_path):
    path = written(tmp_path, walks())
    path.write_text(path.read_text().replace("<main>", "<main><script>document.title = 'run'</script>"))
    page = chromium.new_page(offline=True)
    page.goto(path.as_uri())
    assert (page.title(), page.get_attribute("html", "class")) == ("Title", "scripted")
