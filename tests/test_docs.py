import re
from pathlib import Path

import pytest

import vlajax

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "BUILD.md", *sorted((ROOT / "docs").glob("*.md"))]


def examples(page, kind):
    return re.findall(rf"^```{kind}\n(.*?)^```", (ROOT / "docs" / page).read_text("utf-8"), re.DOTALL | re.MULTILINE)


def test_the_python_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    exec("\n".join(examples("python.md", "python")), names)
    assert names["successes"].all()
    assert (names["found"]["language"], names["found"]["nearest"]) == ("th", names["obs"]["prompt"])
    assert names["nudged"].shape == names["hidden"].shape
    assert names["group"]["retention"] == pytest.approx(0.8)


def test_the_example_trace_file_is_read(tmp_path):
    (tmp_path / "traces.csv").write_text(*examples("traces.md", "csv"))
    [group] = vlajax.measure_retention(tmp_path / "traces.csv")["groups"]
    assert (group["within"], group["cross"]) == pytest.approx((5 / 6, 5 / 6))


def test_the_example_instruction_files_all_say_the_same(tmp_path):
    files = [(kind, text) for kind in ("csv", "yaml") for text in examples("instructions.md", kind)]
    assert len(files) == 3
    for kind, text in files:
        (tmp_path / f"mine.{kind}").write_text(text, "utf-8")
        rows = vlajax.load_instructions(tmp_path / f"mine.{kind}", suite="libero_goal")
        assert [(row.task, row.language, row.instruction) for row in rows] == [
            (7, "de", "schalte den Herd ein"),
            (7, "it", "accendi il fornello"),
        ]


def test_the_example_benchmark_files_say_the_same(tmp_path):
    long, wide = examples("benchmarks.md", "csv")
    for text in (long, wide):
        (tmp_path / "mine.csv").write_text(text, "utf-8")
        item = vlajax.load_benchmark(tmp_path / "mine.csv").items["sum", "de"]
        assert (item.prompt, item.answers) == ("Was ist zwei plus drei?", ("5",))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, _, anchor in re.findall(r"\]\(([^)#]+)(#([^)]+))?\)", page.read_text("utf-8")):
        headings = re.findall(r"^#+ (.*)", (page.parent / target).read_text("utf-8"), re.MULTILINE)
        assert not anchor or anchor in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]
