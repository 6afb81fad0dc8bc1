"""Settings of the manual's site, which `sphinx-build -W docs build/site` builds with no network."""

import importlib.metadata
import re
from pathlib import Path
from unittest import mock

from pygments.lexers import TextLexer
from sphinx.application import Sphinx

project = html_title = "vlajax"
release = importlib.metadata.version("vlajax")
extensions = ["myst_parser", "sphinx.ext.autodoc", "sphinx.ext.napoleon"]

html_theme = "furo"
html_show_copyright = html_copy_source = False
myst_heading_anchors = 4
smartquotes = False  # It would turn the two hyphens of a flag into a dash.

default_role = "literal"  # Docstrings put code between single backticks.
autodoc_default_options = {"members": True, "member-order": "bysource"}
python_use_unqualified_type_names = True
autodoc_mock_imports = ["openpi", "sentencepiece"]
napoleon_use_ivar = True
toc_object_entries_show_parents = "hide"


def _link_to_building(_app: Sphinx, _name: str, source: list[str]) -> None:
    """BUILD.md lies outside this folder, and the site shows it as building.md."""
    source[0] = re.sub(r"\]\(((?:\.\./)*)\.\./BUILD\.md", r"](\1building.md", source[0])


def _link_from_the_root(_app: Sphinx, _path: Path, _parent: str, source: list[str]) -> None:
    """The links of README.md and BUILD.md start at the repository's root, and the site's start in this folder."""
    source[0] = re.sub(r"\]\((?!#|https?:)", "](../", source[0])
    source[0] = source[0].replace("](../docs/", "](").replace("](../BUILD.md", "](building.md")


def setup(app: Sphinx) -> None:
    """Lets the pages keep the links that work on a git host, and lets `vlajax.training` load without openpi."""
    app.connect("source-read", _link_to_building)
    app.connect("include-read", _link_from_the_root)
    app.add_lexer("csv", TextLexer)
    mock.patch("vlajax.training.find_openpi").start()
