import shutil

import pytest

import vlajax
from benchmarks import oft_checkpoint
from support import oft_oracle


@pytest.fixture(scope="session")
def published(tmp_path_factory):
    return oft_checkpoint.save(tmp_path_factory.mktemp("oft") / "tiny")


@pytest.fixture
def source(published, tmp_path):
    """A copy to damage."""
    return shutil.copytree(published, tmp_path / "source")


@pytest.fixture(scope="session")
def converted(published):
    return vlajax.convert_oft(published, published.parent / "converted")


@pytest.fixture(scope="session")
def oft(converted):
    return vlajax.load_policy(f"oft:{converted}", dtype="float32", center_crop=False)


@pytest.fixture(scope="session")
def oracle():
    return oft_oracle.Oracle()
