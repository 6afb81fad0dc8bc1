"""A comparison's terminal output, page and exported files."""

import csv
import json
import shutil

import pytest

import vlajax
from support.browser import NARROW, chromium, listed, open_page, opened, scrolls_sideways  # noqa: F401
from support.figures import assert_fits_a_column
from support.latex import assert_compiles
from support.planted_runs import LOST, settings, store
from vlajax.comparing.report import findings
from vlajax.comparing.report.chart import chart

MARKUP = "<img src=x onerror=alert(1)> $x_1$ & 100%"
LANGUAGES = ("en", "ar", "th")
TEXTS = settings(tasks=6, languages=LANGUAGES)["instructions"] | {"task 2 in en": MARKUP, "task 2 in ar": "ارفع الكوب"}
DESIGN = {"tasks": 6, "languages": LANGUAGES, "instructions": TEXTS}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """Holds the runs `a`, `b`, which is better but for task 2 in Arabic, and `c`, which is `b` under another seed."""
    folder = tmp_path_factory.mktemp("runs")

    def later(e):
        return LOST if (e.task, e.init_state, e.language) == (0, 0, "th") else (e.task, e.language) != (2, "ar")

    store(folder / "a", lambda e: e.language == "en" or (e.task, e.language) == (2, "ar"), **DESIGN)
    store(folder / "b", later, **DESIGN, policy="later")
    store(folder / "c", later, **DESIGN, policy="later", seed=1)
    vlajax.compare_runs(*(folder / name for name in "abc"), out=folder / "out", labels=["a", "b_<i>", "c"])
    return folder


def test_the_terminal_has_the_main_table_in_80_columns_and_three_sentences(folder, run_command, capsys):
    run_command("compare", folder / "a", folder / "c")
    table, sentences, caveats, hint = capsys.readouterr().out.strip().split("\n\n")
    assert max(map(len, table.splitlines())) <= 80
    assert "a (first) and c (later), unpaired" in table
    assert next(line for line in table.splitlines() if "Arabic" in line).split()[:4] == [
        "Arabic",
        "16.7",
        "83.3",
        "+66.7",
    ]
    assert [line.count("unpaired") for line in sentences.splitlines()] == [1, 1, 1]
    assert "different seeds (0 and 1)" in caveats
    assert "One training seed for each says nothing of the recipes" in caveats
    assert "--out" in hint


@pytest.mark.parametrize(
    ("tasks", "opening"),
    [(8, "Run b succeeds less often than run a:"), (3, "On these 3 tasks, run b succeeds less often than run a, but")],
)
def test_a_gap_that_narrows_because_english_fell_is_not_told_as_a_gain(tmp_path, run_command, capsys, tasks, opening):
    store(tmp_path / "a", lambda e: e.language == "en", tasks=tasks, episodes=6)
    store(tmp_path / "b", lambda e: False, tasks=tasks, episodes=6)
    run_command("compare", "a", "b")
    printed = capsys.readouterr().out
    assert f"\n{opening}" in printed
    assert "but English itself is 100.0 points lower in b" in printed
    assert ("With only 3 tasks, the test over tasks cannot give a p below 0.250" in printed) == (tasks == 3)


def test_a_gap_in_favour_of_the_other_languages_is_not_called_narrower(tmp_path):
    store(tmp_path / "a", lambda e: True, tasks=6)
    store(tmp_path / "b", lambda e: e.language != "en", tasks=6)
    gap = findings.headline(vlajax.compare_runs(tmp_path / "a", tmp_path / "b"))[1]
    assert gap.startswith(
        "Run b favours English less than run a: success in English minus success in the other languages is -1"
    )


def test_the_sentence_on_the_route_says_when_it_leaves_episodes_out(tmp_path):
    store(tmp_path / "a", lambda e: True)
    store(tmp_path / "b", lambda e: LOST if (e.task, e.language) == (0, "en") else True)
    route = findings.headline(vlajax.compare_runs(tmp_path / "a", tmp_path / "b"))[2]
    assert route.endswith(", on only 8 of the two runs' 12 episodes.")


def test_an_uncorrected_interval_claims_nothing_among_three_runs(tmp_path):
    for name, failing in (("a", 0), ("b", 5), ("c", 1)):
        store(tmp_path / name, lambda e, failing=failing: e.task >= failing, tasks=5, episodes=10)
    comparison = vlajax.compare_runs(*(tmp_path / name for name in "abc"))
    for run in "bc":
        assert findings.of_pair(comparison, run)[0].startswith("The difference in success is not statistically")


def test_the_exported_files_say_which_runs_are_unpaired_or_incomplete(folder):
    out = folder / "out"
    rows = csv.DictReader((out / "tables/success.csv").read_text().splitlines())
    english, others, _, *unpaired = rows
    assert (others["Run"], others["Language"], others["Paired"]) == ("b_<i>", "Other languages", "yes")
    # In task 2 one language gains and the other loses, and in the other five tasks both gain.
    assert (others["Difference"], others["Lost episodes in the run"]) == ("+83.3", "2")
    assert [row["Paired"] for row in unpaired] == ["no"] * 3
    assert "the same on every task" in english["Note"]
    for name in ("success.md", "success.tex", "gap.md", "routes.tex"):
        text = (out / "tables" / name).read_text()
        assert "a and c are compared unpaired" in text
        assert "c is incomplete: 1 of its 36 episodes" in text
    assert {path.name for path in (out / "figures").iterdir()} == {"differences.pdf", "differences.png"}
    assert_fits_a_column(chart(json.loads((out / "comparison.json").read_bytes())).figure)


def test_a_second_comparison_removes_the_files_of_the_first_and_keeps_the_users(folder, tmp_path):
    out = shutil.copytree(folder / "out", tmp_path / "out")
    (out / "tables" / "mine.csv").write_text("mine")
    runs = [store(tmp_path / name, lambda e: True, tasks=1, languages=("en",)) for name in "xy"]
    vlajax.compare_runs(*runs, out=out)
    assert {path.stem for path in (out / "tables").glob("*.csv")} == {"success", "runs", "route-agreement", "mine"}
    assert "y against x" in (out / "report.html").read_text("utf-8")


@pytest.mark.latex
def test_the_exported_tables_and_the_figure_compile(folder, tmp_path):
    assert assert_compiles(shutil.copytree(folder / "out", tmp_path / "out")).is_file()


@pytest.mark.browser
def test_a_cell_of_the_map_leads_to_an_episode_beside_its_twin_in_the_other_run(folder, open_page):  # noqa: F811
    page = open_page(folder / "out" / "report.html", width=NARROW)
    assert "a and c are compared unpaired" in page.locator(".warning").first.inner_text()
    assert page.locator("h1").inner_text() == "b_<i> and c against a, on table"
    assert not scrolls_sideways(page)
    row = page.locator(".map").first.locator("tr", has_text=MARKUP)
    assert row.locator("td a").all_inner_texts() == ["0", "-100", "+100"]
    row.locator("td a").nth(1).click()
    assert [item["Against the other run"] for item in listed(page)] == ["only the other run succeeds"] * 2
    page.locator("dialog .items tbody a").first.click()
    fields = opened(page)
    assert (fields["Run"], fields["Outcome"]) == (["b_<i>", "a"], ["failure", "success"])
