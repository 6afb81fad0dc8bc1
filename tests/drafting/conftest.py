import pytest

from support import translating


@pytest.fixture
def server():
    with translating.serve() as running:
        yield running


@pytest.fixture
def out(tmp_path):
    return tmp_path / "draft.csv"


@pytest.fixture
def tasks(tmp_path):
    """An agent's file with four tasks in English, their answers, and a column of the user's."""
    rows = [
        {"id": row["task"], "question": row["en"], "answer": row["answer"], "Source": f"book {index}"}
        for index, row in enumerate(translating.SYNTHETIC[:4])
    ]
    return translating.write_csv(tmp_path / "tasks.csv", rows)
