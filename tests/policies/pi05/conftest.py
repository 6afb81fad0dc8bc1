"""These tests run openpi's own code. They skip only where it is absent, and `.ci/run` makes sure that it is there."""

import importlib.util

import jax
import pytest

import vlajax


class _WithoutOpenpi(pytest.Module):
    def collect(self):
        pytest.skip("openpi is not installed; see BUILD.md", allow_module_level=True)


def pytest_pycollect_makemodule(module_path, parent):
    return None if importlib.util.find_spec("openpi") else _WithoutOpenpi.from_parent(parent, path=module_path)


def pytest_itemcollected(item):
    item.add_marker("slow")


@pytest.fixture(scope="session")
def homes(tmp_path_factory):
    from vlajax.testing import tiny_pi05

    folders = {name: tmp_path_factory.mktemp("home") for name in ("OPENPI_DATA_HOME", "XDG_CACHE_HOME")}
    tiny_pi05.save_tokenizer(folders["OPENPI_DATA_HOME"])
    return folders


@pytest.fixture(scope="module", autouse=True)
def local_openpi(homes):
    """openpi finds its tokenizer with no download, and may promote ranks, as its norms do.

    On a GPU both sides would multiply float32 in TF32, whose rounding hides what the comparisons look for.
    """
    with (
        pytest.MonkeyPatch.context() as patch,
        jax.numpy_rank_promotion("allow"),
        jax.default_matmul_precision("highest"),
    ):
        for name, folder in homes.items():
            patch.setenv(name, str(folder))
        yield


@pytest.fixture
def ranks_may_be_promoted_in_every_thread():
    jax.config.update("jax_numpy_rank_promotion", "allow")
    yield
    jax.config.update("jax_numpy_rank_promotion", "raise")


@pytest.fixture(scope="module")
def source():
    from vlajax.testing import tiny_pi05

    return tiny_pi05.stock_policy()


@pytest.fixture(scope="module")
def policy(source):
    return vlajax.from_openpi(source)


@pytest.fixture(scope="module")
def checkpoint(local_openpi, tmp_path_factory):
    from vlajax.testing import tiny_pi05

    return tiny_pi05.save_checkpoint(tmp_path_factory.mktemp("checkpoint"))
