"""The three drawers show the same blocks, and keep a user's text as text."""

import html as escapes

from matplotlib.figure import Figure

from vlajax.report import export, html, terminal
from vlajax.report.blocks import Animation, Findings, Folded, Gallery, Heading, Listing, Plot, Span, Text
from vlajax.report.tables import Table, listed

HOSTILE = "<i onload=x>[/b] {{7*7}}"


def test_every_block_keeps_a_users_text_as_text(capsys, tmp_path):
    words = [
        Heading(HOSTILE),
        *(Text(HOSTILE, style) for style in ("plain", "note", "warning", "verbatim")),
        Findings([HOSTILE]),
        Listing([["Label", ["Said: ", Span(HOSTILE, language='"><i>')]]]),
        Folded("More", [Table("Title", ["Name", "Text"], [["a", HOSTILE]])]),
    ]
    pictures = [Plot(Figure(), HOSTILE), Gallery([Animation(b"", HOSTILE, [Text(HOSTILE)])])]
    main = Table("", ["Name", HOSTILE], [["a", "1.0 [0, 2]"]], layout="main")
    html.write(tmp_path / "page.html", HOSTILE, [*words, *pictures, main])
    page = (tmp_path / "page.html").read_text("utf-8")
    assert "<i " not in page
    assert "<i>" not in page
    assert escapes.unescape(page.replace("<wbr>", "")).count(HOSTILE) == len(words) + 5
    terminal.print_blocks([*words, *pictures, main])
    assert capsys.readouterr().out.count(HOSTILE) == len(words) + 1


def test_only_named_tables_and_plots_are_exported_folded_or_not(tmp_path):
    named, unnamed = (Table("Title", ["Name"], [["a"]], name=name) for name in ("mine", ""))
    written = export.write(tmp_path, [unnamed, Folded("More", [named, Plot(Figure(), "", "plot")])], "suite-")
    tables = {"tables/suite-mine.csv", "tables/suite-mine.md", "tables/suite-mine.tex"}
    files = {*tables, "figures/suite-plot.png", "figures/suite-plot.pdf"}
    assert written == {path.relative_to(tmp_path).as_posix() for path in tmp_path.glob("*/*")} == files


def test_settings_are_listed_as_they_would_be_typed():
    assert listed({"tasks": [0, 4], "languages": ("en", "zh"), "k": 5}, "; ") == "tasks 0,4; languages en,zh; k 5"
