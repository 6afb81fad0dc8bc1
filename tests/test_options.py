import dataclasses
import doctest
import importlib
import inspect

import pytest
import tyro

import vlajax
from vlajax.cli.flags import command
from vlajax.evaluation.options import EvalOptions
from vlajax.options import Names, takes

MAIN_CALLS = (
    *("align", "build_bank", "centre", "collect_bank", "evaluate", "intervene", "load_policy", "measure_retention"),
    *("run_agent", "run_episodes", "sensitivity", "serve", "tune", "verify", "write_report"),
)


@dataclasses.dataclass(frozen=True, kw_only=True)
class MoreOptions(EvalOptions):
    cameras: Names | None = None
    """The cameras to use,
    such as front."""


def test_one_new_field_gives_the_parameter_its_docstring_the_flag_and_its_help(capsys):
    @takes(MoreOptions)
    def call(options: MoreOptions) -> object:
        """Does it.

        >>> 1
        """
        return options

    @command
    def run(options: MoreOptions) -> None:
        """Do it."""
        print(options.policy, options.cameras, options.seed)

    assert call("mini", out="run", cameras=["front"]).cameras == ["front"]
    assert inspect.signature(call).parameters["cameras"].default is None
    assert call.__doc__.endswith("    cameras: The cameras to use, such as front.\n\n>>> 1")
    tyro.cli(run, args=["mini", "--out", "run", "--cameras", "front,wrist", "--seed", "3"])
    assert capsys.readouterr().out == "mini front,wrist 3\n"
    with pytest.raises(SystemExit, match="0"):
        tyro.cli(run, args=["--help"])
    assert "The cameras to use" in capsys.readouterr().out


@pytest.mark.parametrize("name", MAIN_CALLS)
def test_each_main_call_has_an_example(name):
    assert ">>>" in getattr(vlajax, name).__doc__


@pytest.mark.slow
@pytest.mark.parametrize("package", ["vlajax", "vlajax.testing", "vlajax_kernels"])
def test_the_docstrings_examples_run(package, tmp_path, monkeypatch):
    module, runner = importlib.import_module(package), doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE)
    for name in module.__all__:
        (tmp_path / name).mkdir()
        monkeypatch.chdir(tmp_path / name)
        thing = getattr(module, name)
        names = {"vlajax": vlajax} if package == "vlajax" else dict(vars(inspect.getmodule(thing)))
        runner.run(doctest.DocTestParser().get_doctest(inspect.getdoc(thing), names, name, None, None))
    assert runner.failures == 0 < runner.tries
