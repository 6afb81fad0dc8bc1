"""The scripts in `experiments/` run from a checkout with nothing added to the path."""

import ast
import importlib
import importlib.util
import re
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SCRIPTS = sorted((ROOT / "experiments").rglob("*.py"))
OPTIONAL = {
    "faiss",
    "gguf",
    "lerobot",
    "libero",
    "openai",
    "openpi",
    "openpi_client",
    "optax",
    "rapidfuzz",
    "torch",
    "transformers",
}


def imports_in(script):
    """Each import as a module and the names taken from it, those inside functions too."""
    for node in ast.walk(ast.parse(script.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from ((alias.name, []) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module, [alias.name for alias in node.names]


def is_in(folder, package):
    return (folder / package).is_dir() or (folder / f"{package}.py").is_file()


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda script: str(script.relative_to(ROOT)))
def test_a_script_imports_only_what_is_beside_it_or_installed(script):
    assert "PYTHONPATH" not in script.read_text("utf-8")
    for module, names in imports_in(script):
        package = module.partition(".")[0]
        if is_in(script.parent, package):
            assert is_in(script.parent.joinpath(*module.split(".")[:-1]), module.rpartition(".")[2])
        elif package not in OPTIONAL | sys.stdlib_module_names:
            # pytest has these two folders on its path, and a script does not.
            assert not any(is_in(ROOT / folder, package) for folder in ("tests", "experiments")), module
            assert package not in ("tests", "pytest")
            imported = importlib.import_module(module)
            for name in set(names) - set(getattr(imported, "__all__", ())):  # A public name may need openpi.
                assert hasattr(imported, name) or importlib.util.find_spec(f"{module}.{name}"), f"{module}.{name}"


def test_every_script_that_the_results_name_is_there():
    page = (ROOT / "docs" / "results.md").read_text("utf-8")
    paths = re.findall(r"experiments/[\w/.-]*\w", page)
    assert len(paths) > 20
    assert [path for path in paths if not (ROOT / path).exists()] == []
    assert "PYTHONPATH" not in page
