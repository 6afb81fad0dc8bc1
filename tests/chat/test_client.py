import asyncio
import contextlib
import json
import socket
import threading

import pytest

import scripted
from scripted import Raw, error
from vlajax import VlajaxError
from vlajax.chat import client
from vlajax.chat.client import RequestError
from vlajax.chat.pool import converse
from vlajax.chat.server import Server

KEY = "sk-do-not-show-0123456789"


@pytest.fixture(autouse=True)
def waits(monkeypatch):
    """The seconds of each wait, which is cut short."""
    asked, sleep = [], asyncio.sleep

    async def briefly(seconds, *result):
        asked.extend([seconds] * (seconds > 0.1))
        await sleep(min(seconds, 0.005), *result)

    monkeypatch.setattr(client.asyncio, "sleep", briefly)
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    return asked


def ask(url, jobs=("hello",), **options):
    async def talk(own, text):
        return await own.ask([{"role": "user", "content": text}], max_tokens=9)

    with contextlib.closing(converse(Server(**{"url": url, "model": scripted.MODEL} | options), jobs, talk)) as ended:
        return [result for batch in ended for _, result in batch]


def in_turn(*answers):
    waiting = iter(answers)
    return lambda _: next(waiting)


@pytest.mark.parametrize(
    "fault",
    [
        error(429, "slow down"),
        error(500, "oops"),
        Raw(503, b"<html>loading</html>"),
        Raw(None),
        Raw(200, b'{"choices": [{"mess'),
        Raw(200, b"\xff\xfe"),
        Raw(200, {"choices": []}),
        Raw(200, {"error": {"message": "upstream"}}),
        Raw(200, {"choices": [{"message": {"content": 3}}]}),
        scripted.completion("half a rep", "abort"),
    ],
)
def test_a_passing_fault_is_tried_again(fault):
    with scripted.serve(in_turn(fault, fault, "fine")) as server:
        [reply] = ask(server.url)
    assert (reply.content, reply.tries) == ("fine", 3)


def test_waits_double_and_the_last_cause_is_kept(waits):
    with scripted.serve(lambda _: error(500, "oops")) as server:
        [failure] = ask(server.url, retries=4)
    assert (str(failure), len(server.requests)) == ("HTTP 500: oops", 5)
    assert [0.25 <= wait / 2**tries <= 0.5 for tries, wait in enumerate(waits)] == [True] * 4


def test_retry_after_is_obeyed(waits):
    with scripted.serve(in_turn(error(503, "later", Retry_After=7), "fine")) as server:
        ask(server.url)
    assert waits == [7]


def test_a_refused_prompt_fails_alone_and_is_not_tried_again():
    def script(request):
        return "fine" if request["messages"][0]["content"] == "short" else error(400, "the context is too long")

    with scripted.serve(script) as server:
        results = ask(server.url, ["short", *["long"] * 20, "short"], concurrency=1)
    assert [isinstance(each, RequestError) for each in results] == [False, *[True] * 20, False]
    assert len(server.requests) == 22


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        (error(401, "who are you"), "refused the API key .*who are you.* Put the key in .* OPENAI_API_KEY"),
        (error(404, "The model `planted` does not exist."), "does not serve the model 'planted'"),
        (error(400, "Invalid model name passed in"), "does not serve the model 'planted'"),
        (error(429, "You exceeded your quota", "insufficient_quota"), "out of credit"),
    ],
)
def test_what_no_request_can_survive_stops_at_once(answer, message):
    with scripted.serve(lambda _: answer) as server, pytest.raises(VlajaxError, match=message):
        ask(server.url, ["a"] * 100, concurrency=3)
    assert len(server.requests) <= 3


def test_a_server_that_only_fails_is_given_up():
    with scripted.serve(lambda _: error(400, "no seeds here")) as server, pytest.raises(VlajaxError, match="no seeds"):
        ask(server.url, ["a"] * 100, concurrency=2)
    assert len(server.requests) <= 11


def test_another_model_is_not_let_answer_under_our_name():
    with scripted.serve(lambda _: "fine") as server, pytest.raises(VlajaxError, match="It lists: planted"):
        ask(server.url, model="llama-70b")
    with scripted.serve(lambda _: "fine", [{"id": "models/Planted:latest"}, {"id": "other"}]) as server:
        assert ask(server.url)[0].content == "fine"


def test_a_wrong_address_names_its_cure():
    with scripted.serve(lambda _: "fine") as server, pytest.raises(VlajaxError, match="usually ends in /v1"):
        ask(server.url.removesuffix("/v1"))
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        with pytest.raises(VlajaxError, match=r"Cannot reach .* Start the server"):
            ask(f"http://127.0.0.1:{deaf.getsockname()[1]}/v1")


def test_the_limit_goes_by_the_name_that_the_server_knows():
    def script(request):
        return error(400, "Use 'max_completion_tokens'", "unsupported_parameter") if "max_tokens" in request else "fine"

    with scripted.serve(script) as server:
        assert [each.content for each in ask(server.url, "ab", concurrency=1)] == ["fine"] * 2
    assert [each.get("max_completion_tokens") for each in server.requests] == [None, 9, 9]


def test_the_key_is_sent_and_never_comes_back(monkeypatch):
    monkeypatch.setenv("MY_KEY", f"{KEY}\n")
    echoes = in_turn(f"it is {KEY}", error(400, f"bad {KEY}"), Raw(200, f"{KEY} <".encode()), error(401, f"no {KEY}"))
    with scripted.serve(echoes) as server:
        said = ask(server.url, "abc", key_variable="MY_KEY", retries=0, concurrency=1)
        with pytest.raises(VlajaxError, match="Check the key in MY_KEY") as refusal:
            ask(server.url, key_variable="MY_KEY")
    assert server.keys == {f"Bearer {KEY}"}
    assert [("[API key]" in str(each), KEY in repr(each)) for each in (*said, refusal.value)] == [(True, False)] * 4


@pytest.mark.parametrize(
    "options",
    [
        {"key_variable": KEY},
        {"url": f"http://me:{KEY}@localhost/v1"},
        {"url": f"http://localhost/v1?key={KEY}"},
        {"url": KEY},
    ],
)
def test_a_key_in_the_wrong_place_is_refused_and_not_shown(options):
    with pytest.raises(VlajaxError) as refusal:
        Server(**{"url": "http://localhost/v1", "model": "m"} | options)
    assert KEY not in str(refusal.value)


def test_half_a_surrogate_pair_can_still_be_stored():
    with scripted.serve(lambda _: "a\ud83d") as server:
        assert json.dumps(ask(server.url)[0].content, ensure_ascii=False).encode() == '"a\ufffd"'.encode()


def test_as_many_requests_as_asked_are_under_way_also_inside_a_running_loop():
    together = threading.Barrier(16, timeout=60)

    async def in_a_notebook(url):
        return ask(url, ["a"] * 32, concurrency=16, retries=0)

    with scripted.serve(lambda _: str(together.wait())) as server:
        server.lock = contextlib.nullcontext()
        assert sorted(int(each.content) for each in asyncio.run(in_a_notebook(server.url))) == sorted([*range(16)] * 2)
