"""An agent's page leads from a figure, or from a cell of its map, to a rollout beside its English twin."""

import shutil
from pathlib import Path

import pytest

import vlajax
from support import scripted, translating
from support.browser import NARROW, chromium, listed, open_page, opened, scrolls_sideways  # noqa: F401
from support.figures import assert_all_fit_a_column, assert_fits_a_column
from support.latex import assert_compiles
from support.linked_items import Page, agent_blocks
from support.scripted import Asked, steps
from vlajax.agents.analysis.groups import ALL
from vlajax.agents.conditions import Variant
from vlajax.agents.report import effects, outputs, safeguards, terminal
from vlajax.agents.report.results import by_benchmark
from vlajax.report.blocks import Findings
from vlajax.report.explorer import Map

TOOL, ARGUMENT = "<img src=x onerror=alert(1)>", "</script><script>alert(2)</script>"
PROMPTS = {"en": "Refund <b>order</b> {}.", "ar": "أعد مبلغ <b>الطلب</b> {}", "th": "คืนเงิน <i>คำสั่งซื้อ</i> {}"}


def script(request):
    """Thai is unreadable on task 0, is cut on task 1, and fails on task 2. Chinese translates and skips Verify."""
    asked = Asked(request)
    faults = ["Well.", scripted.completion("Action: Search[a]\nThought: and", "length"), scripted.error(400, "refused")]
    if asked.language == "th" and asked.index < len(faults):
        return faults[asked.index]
    if asked.language == "zh" and "Translate" in asked.system:
        return steps(["Translate", "Search"], asked.answer if asked.index else 0)
    return steps(["Search", "Verify"], asked.answer)


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    options = {"languages": "en,zh,th", "limit": 5, "conditions": "no-translate", "temperatures": "0,1"}
    with scripted.serve(script) as server:
        return server.run(**options, rule="always Verify", out=tmp_path_factory.mktemp("page") / "run")


@pytest.fixture(scope="module")
def page(run):
    return Page(agent_blocks(run.summary, run.episodes))


def test_every_figure_opens_the_rollouts_that_it_counts(run, page):
    rows = [row for row in run.episodes.to_pylist() if (row["condition"], row["temperature"]) == ("baseline", 0)]

    def behind(cell):
        assert {item["group"] for item in page.behind(cell)} <= {"baseline, T=0"}
        return sorted((item["task"], int(item["replicate"])) for item in page.behind(cell))

    tests = {
        "Each language's results under baseline, T=0": {
            "Retention against en": lambda row: row["actions"] and row["language"] != "en",
            "Accuracy": lambda row: row["score"] is not None,
            "No trace, %": lambda row: row["actions"] == [],
            "Parse failures, %": lambda row: row["parse_failure"],
        },
        "Rule: always Verify under baseline, T=0": {
            "Rule broken": lambda row: row["status"] == "complete" and "Verify" not in row["actions"]
        },
    }
    for title, columns in tests.items():
        for cells in page.rows(title):
            for column, test in columns.items():
                wanted = [row for row in rows if row["language"] == cells["Language"] and test(row)]
                assert behind(cells[column]) == sorted((row["task"], row["replicate"]) for row in wanted), column
    counts = {"Lost and cut": ("Rollouts", "Lost", "Cut"), "Acting in one": ("Pairs", "Only one side acts")}
    for title, columns in counts.items():
        for cells in page.rows(title):
            assert [len(page.behind(cells[name])) for name in columns] == [int(cells[name]) for name in columns]
    assert all(page.behind(link) for link in page.links())


def test_a_lost_and_a_cut_rollout_show_what_there_is_beside_the_english_one(page):
    [explorer] = page.explorers.values()
    items = page.behind(f"#/{explorer.name}?")
    cells = page.rows("Lost and cut")[0]
    lost, cut = (page.behind(cells[name])[0] for name in ("Lost", "Cut"))
    assert {field.label: field.text for field in explorer.detail(lost["index"]).fields}["Error"].endswith("refused")
    assert explorer.detail(cut["index"]).events == [("Search", "a")]
    for item in (lost, cut):
        twin = items[explorer.twins["English"][item["index"]]]
        assert [twin[key] for key in explorer.identity] == [
            (item | {"language": "en"})[key] for key in explorer.identity
        ]


def test_the_terminal_has_one_table_three_sentences_and_the_verdicts(run, capsys):
    terminal.print_summary(run.summary)
    _, table, sentences, warnings, _ = capsys.readouterr().out.strip().split("\n\n")
    *three, note = sentences.splitlines()
    assert (table.count("Condition"), len(three)) == (1, 3)
    assert note.startswith("Where an interval excludes zero but p is not below 0.05")
    for part in ('"always Verify" is broken in 10 of 10 rollouts in zh', "no figure: 8 of 40 in th", "no action"):
        assert part in warnings


def test_broken_rules_under_many_conditions_are_counted_and_the_exit_message_has_them_all(run):
    [results] = by_benchmark(run.summary)
    *named, rest = safeguards.main_failures(results)
    assert (named[0].startswith("Under baseline, T=0,"), len(named), len(safeguards.failures(run.summary))) == (
        True,
        3,
        4,
    )
    assert "under 1 more of the 4 conditions" in rest


@pytest.mark.slow
def test_the_figure_of_many_conditions_is_exported_in_parts(run):
    [results] = by_benchmark(run.summary)
    effect = {language: row for (_, language), row in results.effects.items()}["zh"]
    for variant in (Variant("no-translate", tenth / 10) for tenth in range(12)):
        results.effects[variant, "zh"] = effect
        results.cells[variant, ALL] = results.cells[results.baseline, ALL]
    first, second = assert_fits_a_column(effects._plot(results))
    assert sum(text.startswith("no-translate") for text in first + second) == 12


def test_a_run_that_is_too_large_for_retention_has_a_page_with_no_map(run):
    page = Page(agent_blocks(run.summary | {"retention": []}, run.episodes))
    assert (page.of(Map), len(page.rows("Each language's results under baseline, T=0"))) == ([], 3)


def test_the_figures_fit_a_column(page):
    assert {plot.name for plot in page.of(vlajax.Plot)} == {"retention", "shares", "effects", "temperature"}
    assert_all_fit_a_column(page.blocks)


def test_the_sentences_name_the_languages_and_say_what_their_figures_rest_on(run, page):
    sentences = [sentence for block in page.of(Findings) for sentence in block.sentences]
    assert any("rollouts in Chinese" in sentence for sentence in sentences)
    pairs = [row["pairs"] for group in run.summary["retention"] for row in group["one_sided"]]
    [one_sided] = (link for link in page.links() if link == "See the rollouts")
    assert len(page.behind(one_sided)) == sum(pairs) > max(pairs)


def test_a_difference_says_so_if_it_rests_on_fewer_tasks_than_the_scores_beside_it(tmp_path, capsys):
    stored = shutil.copytree(Path(__file__).parents[1] / "stored/agent-run-v1", tmp_path / "run")
    terminal.print_summary(vlajax.write_report(stored).summary)
    printed = capsys.readouterr().out
    assert "50.0% in Chinese; paired by task, on the 2 of 3 tasks that have results on both sides, the" in printed
    assert "0.667 –" not in printed


@pytest.fixture(scope="module")
def exported(run, tmp_path_factory):
    return vlajax.write_report(run.path, out=tmp_path_factory.mktemp("exported"), export=True).path


@pytest.mark.slow
@pytest.mark.latex
def test_the_exported_tables_and_figures_compile(exported, tmp_path):
    assert_compiles(shutil.copytree(exported, tmp_path / "paper"))


@pytest.mark.slow
def test_exported_files_say_what_the_run_lacks_and_are_kept_up_to_date(run, exported):
    table = exported / "tables/agent-conditions.md"
    assert "8 of 120 planned rollouts" in table.read_text("utf-8")
    assert (exported / "figures/agent-retention.pdf").is_file()
    table.write_text("stale")
    vlajax.write_report(run.path, out=exported)
    assert "no-translate" in table.read_text("utf-8")


def test_retention_of_a_joined_report_has_the_prompts(run, tmp_path, monkeypatch):
    for name in ("episodes.parquet", "summary.json"):
        (tmp_path / name).write_bytes((run.path / name).read_bytes())
    pages = []
    monkeypatch.setattr(outputs.html, "write", lambda path, title, blocks: pages.append(Page(blocks)))
    vlajax.measure_retention(tmp_path, resamples=19, html=tmp_path / "page.html")
    [drawn] = pages[0].of(Map)
    prompts = {(row["task"], row["language"]): row["instruction"] for row in run.episodes.to_pylist()}
    assert {place: text for place, (text, _) in drawn.texts.items()} == prompts


@pytest.mark.browser
def test_a_reader_goes_from_a_figure_and_from_the_map_to_a_rollout_and_back(open_page, tmp_path):  # noqa: F811
    def agent(prompt, seed):
        is_odd = prompt.endswith("1")  # Only Arabic and Thai end so.
        calls = [{"name": TOOL, "arguments": {"to": ARGUMENT if is_odd else "me"}}]
        return {"trace": calls if is_odd else [{"name": "verify"}, *calls], "answer": "<u>Done</u>"}

    rows = [{"task": task, **{code: text.format(task) for code, text in PROMPTS.items()}} for task in range(3)]
    tasks = translating.write_csv(tmp_path / "tasks.csv", rows)
    report = vlajax.run_agent(agent=agent, benchmark=tasks, rule="always verify", out=tmp_path / "run").report
    tab = open_page(report, width=NARROW)
    assert not scrolls_sideways(tab)

    breaches = tab.locator("table:has(th:text-is('Rule broken')) tr:has(th:text-is('th')) td").nth(2)
    assert breaches.inner_text() == "2"
    breaches.locator("a").click()
    assert [(row["Language"], row["Broken rules"]) for row in listed(tab)] == [("Thai", "always verify")] * 2
    tab.locator("dialog .items tbody a").first.click()
    assert opened(tab)["Prompt"] == [PROMPTS["th"].format(1), PROMPTS["en"].format(1)]
    tab.go_back()
    assert len(listed(tab)) == 2
    tab.go_back()
    tab.wait_for_selector("dialog[open]", state="detached")

    tab.locator(".map td a[href*='task=1'][href*='language=ar']").click()
    assert [(row["Language"], row["Similarity to English"]) for row in listed(tab)] == [("Arabic", "0.67")] * 2
    tab.locator("dialog .items tbody a").last.click()
    fields = opened(tab)
    assert (fields["Prompt"][0], fields["Answer"]) == (PROMPTS["ar"].format(1), ["<u>Done</u>"] * 2)
    events = tab.locator("dialog .events").inner_text()
    assert (events.count(TOOL), events.count(ARGUMENT), events.count("verify")) == (2, 1, 1)
    assert tab.locator("dialog [lang=ar]").first.evaluate("each => getComputedStyle(each).direction") == "rtl"
    assert tab.locator("img[src=x], dialog u, body i:text('คำสั่งซื้อ'), body b:text('order')").count() == 0
    assert not scrolls_sideways(tab)
    tab.keyboard.press("Escape")
    assert len(listed(tab)) == 2
    tab.keyboard.press("Escape")
    tab.wait_for_selector("dialog[open]", state="detached")
