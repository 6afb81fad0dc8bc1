import pytest

import vlajax
from support import scripted
from vlajax import VlajaxError
from vlajax.chat.server import Server
from vlajax.methods.translator import translate


def options(server, out):
    study = {"languages": "en,ar,th", "tasks": "0,4", "episodes": 2, "methods": "none,translate", "animations": False}
    return study | {"translator_url": server.url, "translator_model": scripted.MODEL, "out": out}


def test_each_instruction_is_translated_once_kept_and_acted_on(mini, tmp_path):
    rows = vlajax.load_instructions()
    english = {row.task: row.instruction for row in rows if row.language == "en"}
    right = {row.instruction: f'"{english[row.task].capitalize()}."' for row in rows}
    with scripted.serve(lambda request: right[request["messages"][-1]["content"]]) as server:
        first = vlajax.evaluate(mini, **options(server, tmp_path / "run")).episodes.to_pylist()
    assert len(server.requests) == 4
    assert not any(english[0] in str(each) for each in server.requests), "the translator is not told the task"
    plain = {
        (row["task"], row["init_state"]): row for row in first if (row["language"], row["method"]) == ("en", "none")
    }
    for row in first:
        twin = plain[row["task"], row["init_state"]]
        same = (row["instruction"], row["path"]) == (twin["instruction"], twin["path"])
        assert same == (row["method"] == "translate" or row["language"] == "en")

    records = tmp_path / "run/records.jsonl"
    records.write_bytes(b"".join(records.read_bytes().splitlines(keepends=True)[:3]))
    resumed = vlajax.evaluate(mini, **options(server, tmp_path / "run"))
    assert resumed.episodes.to_pylist() == first, "the server is gone, and the run has its translations"
    assert f"Under translate: <bdi>{english[4]}" in resumed.report.read_text("utf-8")


@pytest.mark.parametrize(
    "reply",
    [
        "<think>hm</think>\nOpen the drawer.",
        "Here it is:\n\n**open the drawer**\nMore?",
        "Translation: “Open the drawer!”",
        "```\nopen the drawer\n```",
    ],
)
def test_a_translation_is_put_in_the_suites_style(reply):
    with scripted.serve(lambda _: reply) as server:
        assert translate(["x"], Server(url=server.url, model=scripted.MODEL)) == {"x": "open the drawer"}


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        (scripted.completion("put the", "length"), "cut at the token limit"),
        ("", "is empty"),
        (scripted.error(401, "no"), "API key"),
    ],
)
def test_no_episode_runs_on_a_missing_translation(reply, message, mini, tmp_path):
    with scripted.serve(lambda _: reply) as server, pytest.raises(VlajaxError, match=message):
        vlajax.evaluate(mini, **options(server, tmp_path))
    assert not (tmp_path / "run.json").exists()


def test_the_method_needs_its_server(mini, tmp_path):
    with pytest.raises(VlajaxError, match="--translator-url"):
        vlajax.evaluate(mini, methods="translate", out=tmp_path)
