import concurrent.futures
import contextlib
import socket
import threading

import numpy as np
import pytest

import vlajax
from support import scripted
from support.interpreting import BLUE, ENGLISH, LONG, MISSING_ENCODER, RED, STOP, UNSURE, scripted_interpreter
from support.served import Echo, ask, connected, request, serving
from vlajax import NotUnderstoodError, VlajaxError
from vlajax.policies.remote import protocol

INTERPRET = {"method": "interpret", "suite": "tabletop"}


@pytest.fixture(autouse=True)
def interpreter():
    with scripted_interpreter() as kind:
        yield kind


def error_for(client, obs):
    client.send(protocol.pack(obs))
    error = client.recv(60)
    assert isinstance(error, str), "there must be no actions"
    return error


def translator_of(server):
    return {"translator_url": server.url, "translator_model": scripted.MODEL}


@contextlib.contextmanager
def translator_that_is_down():
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        yield {"translator_url": f"http://127.0.0.1:{not_listening.getsockname()[1]}/v1", "translator_model": "m"}


def test_it_is_prepared_before_it_listens_and_reads_and_logs_only_real_requests(interpreter, caplog):
    caplog.set_level("INFO", "vlajax")
    with serving(Echo(), **INTERPRET) as address, connected(address) as client:
        assert [each.asked for each in interpreter.made if each.prepared] == [[]]
        replies = [ask(client, request(prompt=prompt)) for prompt in (RED["th"], RED["th"], RED["en"], LONG)]
    assert {reply["told"] for reply in replies} == {RED["en"]}
    assert caplog.text.count("interpret replaces") == 2


def test_a_refusal_has_no_actions_and_its_connection_and_its_batch_go_on():
    policy = Echo()
    with serving(policy, **INTERPRET) as address, connected(address) as client:
        assert error_for(client, request(prompt=UNSURE)).startswith("The prompt is not understood, since it matches no")
        assert ask(client, request(2.0, prompt=BLUE["ko"]))["actions"][0, 0] == 2

        def one(index):
            with connected(address) as own:
                obs = request(float(index), prompt=STOP if index % 2 else RED["zh"])
                return error_for(own, obs) if index % 2 else ask(own, obs)["actions"][0, 0]

        with concurrent.futures.ThreadPoolExecutor(8) as pool:
            results = list(pool.map(one, range(8)))
    assert results[::2] == [0, 2, 4, 6]
    assert all("order to stop" in error for error in results[1::2])


def test_our_client_raises_a_refusal_as_such_and_keeps_its_connection():
    with serving(Echo(), **INTERPRET) as address:
        remote = vlajax.load_policy(address)
        [connection] = remote._client._idle
        with pytest.raises(NotUnderstoodError, match="order to stop"):
            remote.infer(request(prompt=STOP))
        assert remote.infer(request(prompt=RED["ja"]))["told"] == RED["en"]
        assert remote._client._idle == [connection]


@pytest.mark.parametrize("asked", [{"not_understood": "pass"}, {"method": "interpret[not_understood=pass]"}])
def test_passing_on_is_a_choice_that_spares_no_order_to_stop(asked):
    with serving(Echo(), **INTERPRET | asked) as address, connected(address) as client:
        reply = ask(client, request(prompt=UNSURE))
        assert (reply["told"], reply["understood"], reply["actions"].shape) == (None, False, (2, 7))
        assert "order to stop" in error_for(client, request(prompt=STOP))


def test_the_known_instructions_come_from_a_file_a_bank_of_any_policy_or_the_suite(bank_path, interpreter, tmp_path):
    (tmp_path / "known.txt").write_text(BLUE["en"])
    for source, known in (
        ({"known": tmp_path / "known.txt", "suite": "tabletop"}, [BLUE["en"]]),
        ({"method": f"interpret[known={tmp_path}/known.txt]"}, [BLUE["en"]]),
        ({"bank": bank_path}, [BLUE["en"], RED["en"]]),
        ({"suite": "tabletop"}, ENGLISH),
    ):
        with serving(Echo(), **{"method": "interpret", **source}):
            assert interpreter.made[-1].known == tuple(known)


def test_every_method_says_what_the_policy_was_told(tmp_path, monkeypatch):
    (tmp_path / "polite.py").write_text("class Polite:\n    prompt = lambda self, text, _: f'please {text}'\n")
    monkeypatch.syspath_prepend(tmp_path)
    for method, told in (("none", "lift"), ("py:polite:Polite", "please lift")):
        with serving(Echo(), method=method) as address, connected(address) as client:
            assert ask(client, request())["told"] == told


def test_centred_refuses_its_doubts_only_when_asked_and_never_a_known_instruction(
    mini, bank_path, tabletop_observations
):
    known, matched, doubted = (
        {**tabletop_observations[0], "prompt": text} for text in (RED["en"], RED["th"], ENGLISH[7])
    )
    with serving(mini, bank=bank_path, method="centred") as address, connected(address) as client:
        assert [ask(client, obs)["told"] for obs in (known, matched, doubted)] == [RED["en"], RED["en"], None]
        passing = vlajax.load_policy(address).spec.fingerprint
    with (
        serving(mini, bank=bank_path, method="centred", not_understood="refuse") as address,
        connected(address) as client,
    ):
        assert error_for(client, doubted).startswith("The prompt is not understood, since it may be English")
        for obs in (known, matched):
            np.testing.assert_array_equal(ask(client, obs)["actions"], mini.infer(known)["actions"])
        assert vlajax.load_policy(address).spec.fingerprint != passing


def test_translate_is_served_with_its_own_key_and_asks_once_for_what_is_not_known(monkeypatch, caplog):
    caplog.set_level("INFO", "vlajax")
    monkeypatch.setenv("VLAJAX_API_KEY", "for-clients")
    monkeypatch.setenv("OPENAI_API_KEY", "for-the-translator")
    with (
        scripted.serve(lambda _: "Fold the towel.") as server,
        serving(Echo(), method="translate", suite="tabletop", **translator_of(server)) as address,
        connected(address, "for-clients") as client,
    ):
        told = [ask(client, request(prompt=prompt))["told"] for prompt in (UNSURE, RED["en"], UNSURE, "")]
    assert told == ["fold the towel", RED["en"], "fold the towel", ""]
    assert (len(server.requests), server.keys) == (1, {"Bearer for-the-translator"})
    assert caplog.text.count(f"translate replaces {UNSURE!r} with 'fold the towel'") == 1


@pytest.mark.parametrize("method", ["interpret", "translate"])
def test_a_translator_that_hangs_or_fails_holds_up_no_other_client(method):
    asked, released, replies = threading.Event(), threading.Event(), iter([scripted.error(400, "no"), "fold it"])

    def script(_):
        asked.set()
        released.wait(60)
        return next(replies)

    with (
        scripted.serve(script) as server,
        serving(Echo(), method=method, suite="tabletop", **translator_of(server), translator_timeout=60) as address,
        connected(address) as waiting,
        connected(address) as other,
    ):
        waiting.send(protocol.pack(request(prompt=UNSURE)))
        assert asked.wait(60)
        other.send(protocol.pack(request(prompt=RED["en"])))
        assert protocol.unpack(other.recv(20))["told"] == RED["en"]
        released.set()
        assert waiting.recv(60).startswith("The translator gave no English for the prompt (HTTP 400: no)")
        assert ask(waiting, request(prompt=UNSURE))["told"] == "fold it"


def test_a_translator_that_is_down_is_a_warning_at_the_start(caplog):
    with (
        translator_that_is_down() as down,
        serving(Echo(), **INTERPRET, **down) as address,
        connected(address) as client,
    ):
        assert "Until the translator answers" in caplog.text
        assert ask(client, request(prompt=RED["th"]))["told"] == RED["en"]
        assert "The translator gave no English" in error_for(client, request(prompt=UNSURE))


TRANSLATOR = {"translator_model": "m"}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"method": "interpret"}, "--known FILE, --suite SUITE or --bank"),
        ({"method": "interpret", "known": ENGLISH, "bank": "bank"}, "two lists"),
        (INTERPRET | {"method": "interpret[leave-out]"}, "cannot be served"),
        (INTERPRET | {"method": f"interpret[encoder={MISSING_ENCODER}]"}, "Fetch no/such-encoder"),
        (INTERPRET | {"method": "interpret[not_understood=pass]", "not_understood": "refuse"}, "disagree"),
        (INTERPRET | {"not_understood": "drop"}, "pass or refuse"),
        (INTERPRET | TRANSLATOR | {"translator_key_env": "VLAJAX_API_KEY"}, "must not get"),
        ({"not_understood": "refuse"}, "none cannot tell"),
        ({"known": ENGLISH}, "Use --method interpret"),
        (TRANSLATOR, "none uses no translator"),
        ({"method": "translate"}, "needs a chat server"),
    ],
)
def test_options_that_would_be_ignored_or_are_missing_are_refused(options, message):
    with translator_that_is_down() as down:
        translator = down if "translator_model" in options else {}
        with pytest.raises(VlajaxError, match=message), serving(Echo(), **options | translator):
            pass
