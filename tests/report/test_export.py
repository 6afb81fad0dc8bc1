import csv
import dataclasses
import io

from vlajax.evaluation.report import paper
from vlajax.report import export
from vlajax.report.tables import Table

AWKWARD = Table("50% of a_b", ["Name", "Change"], [["=1+1", "+3.5"], ["[a] & <b> | \\c", "[-1.0, +2.0]"], ["-x", "–"]])


def test_csv_keeps_figures_and_disarms_formulas():
    rows = list(csv.reader(io.StringIO(export.as_csv(AWKWARD))))
    assert rows[1:] == [["'=1+1", "+3.5"], ["[a] & <b> | \\c", "[-1.0, +2.0]"], ["'-x", "–"]]


def test_markdown_and_latex_keep_text_as_text():
    assert r"| [a] \& \<b> \| \\c | [-1.0, +2.0] |" in export.as_markdown(AWKWARD)
    latex = export.as_latex(AWKWARD)
    assert r"{[}a{]} \& $<$b$>$ $|$ \textbackslash{}c & {[}$-$1.0, +2.0{]} \\" in latex
    assert r"\caption{50\% of a\_b.}" in latex


def test_a_name_cannot_leave_the_folder(tmp_path):
    export.write(tmp_path / "out", [dataclasses.replace(AWKWARD, name="../../stepwise[alpha=0.5]")])
    assert {each.parent for each in tmp_path.rglob("*.*")} == {tmp_path / "out" / "tables"}


def test_a_claim_is_judged_by_its_sign_its_p_and_its_interval():
    def verdicts(difference, half, p):
        test = {"difference": difference, "interval": [difference - half, difference + half], "p_value": p}
        return [paper._paired(test, of_no_gain=flag).verdict for flag in (False, True)]

    assert verdicts(0.2, 0.1, 0.01) == [paper.HELD, paper.CONTRADICTED]
    assert verdicts(-0.2, 0.1, 0.01) == [paper.CONTRADICTED, paper.HELD]
    assert verdicts(0.0, 0.01, 0.9) == [paper.NOT_SHOWN, paper.HELD]
    assert verdicts(0.0, 0.3, 0.9) == [paper.NOT_SHOWN, paper.NOT_SHOWN]
