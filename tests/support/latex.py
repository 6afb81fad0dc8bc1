"""Compiles exported tables and figures with pdflatex. A test that uses it needs the marker `latex`."""

import re
import subprocess

# ACL's columns are the narrowest in common use, and LaTeX's own page is the lowest.
_PREAMBLE = r"""\documentclass[twocolumn]{article}
\usepackage{booktabs,graphicx}
\setlength{\textwidth}{16cm}\setlength{\columnsep}{0.6cm}\setlength{\oddsidemargin}{0pt}
\renewcommand{\resizebox}[3]{\mbox{#3}}  % So a table that would be scaled down gives an overfull box.
\begin{document}
"""


def assert_compiles(folder):
    """Sets every table and figure of a folder in two columns, unscaled, and returns the path of the PDF."""
    floats = [rf"\input{{tables/{path.name}}}" for path in sorted(folder.glob("tables/*.tex"))]
    floats += [
        rf"\begin{{figure}}\centering\includegraphics{{figures/{path.name}}}\caption{{A figure.}}\end{{figure}}"
        for path in sorted(folder.glob("figures/*.pdf"))
    ]
    assert floats, f"{folder} has no exported files"
    pages = ["\n".join(["Text.", *floats[first : first + 5], r"\clearpage"]) for first in range(0, len(floats), 5)]
    (folder / "paper.tex").write_text("\n".join([_PREAMBLE, *pages, r"\end{document}"]))
    command = ["pdflatex", "-interaction=nonstopmode", "-halt-on-error", "-no-shell-escape", "paper.tex"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace", check=False)
    assert done.returncode == 0, done.stdout[-2000:]
    log = (folder / "paper.log").read_text(errors="replace")
    faults = re.findall(r"(?:Overfull|LaTeX Warning: Float too large|Missing character).*\n.*", log)
    assert not faults, "\n".join(faults)
    return folder / "paper.pdf"
