"""LaTeX tables compile in two columns at their own size, and lose no cell."""

import re

import pytest

from support.latex import assert_compiles
from vlajax.report import export
from vlajax.report.tables import Table

TEXTS = [
    "ضع الوعاء الأسود على الطبق ثم افتح الدرج العلوي",
    "หยิบชามสีดำระหว่างจานกับถ้วยแล้ววางบนจาน",
    "把黑色的碗放在盘子上",
    r"<b>50% & $x_1^2$</b> \input{x} #1 ~ `a` [b] *c* {d | e -- f ≤ ± …",
    "W" * 300,
    "word " * 2000,
]
SMALL = Table("Small", ["Language", "Success, %"], [["Thai", "58.3 [30, 84]"]], ["A note."], name="small")
WORDS = Table(" ".join(TEXTS), TEXTS[:3], [[text] * 3 for text in TEXTS], TEXTS, words=[1], name="words")
LARGE = Table(
    "Large",
    ["Language", *(f"stepwise[alpha=0.{column},tau=0.25,k=20]" for column in range(10))],
    [[f"Row{row}", *(f"{row}.{column} [30, 100]" for column in range(10))] for row in range(60)],
    remarks=["A remark.", *[""] * 59],
    name="large",
)


def test_a_small_table_takes_one_column_and_has_its_notes_below_it():
    latex = export.as_latex(SMALL, "tab:small")
    parts = [r"\begin{table}", r"\caption{Small.}", r"\label{tab:small}", r"\end{tabular}", "A note."]
    assert sorted(parts, key=latex.index) == parts


def test_a_large_table_continues_in_parts_that_hold_each_cell_once_beside_its_rows_name():
    latex = export.as_latex(LARGE)
    cells = [
        (line.split()[0], figure) for line in latex.splitlines() for figure in re.findall(r"(\d+\.\d) \{\[\}30", line)
    ]
    assert sorted(cells) == sorted((f"Row{row}", f"{row}.{column}") for row in range(60) for column in range(10))
    assert latex.count(r"\begin{table*}") == latex.count(r"\toprule") == latex.count("(1) A remark.") > 2
    assert all(line.endswith(r"(1) \\") for line in latex.splitlines() if line.startswith("Row0 "))


def test_a_cell_too_long_to_print_is_cut_and_the_table_says_so():
    assert "The CSV file has all of it." in export.as_latex(WORDS)
    assert "The CSV file" not in export.as_latex(LARGE)


@pytest.mark.latex
def test_any_text_and_any_size_compile(tmp_path):
    lone = Table("", ["Name"], [], name="lone")
    export.write(tmp_path, [SMALL, WORDS, LARGE, lone])
    assert_compiles(tmp_path)


@pytest.mark.latex
def test_the_check_notices_a_table_that_would_be_scaled_down(tmp_path):
    export.write(tmp_path, [SMALL])
    path = tmp_path / "tables/small.tex"
    path.write_text(path.read_text().replace("Thai", "Thai " * 20))
    with pytest.raises(AssertionError, match="Overfull"):
        assert_compiles(tmp_path)
