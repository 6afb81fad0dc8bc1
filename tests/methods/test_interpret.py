import time

import numpy as np
import pytest

import vlajax
from support import scripted
from support.interpreting import (
    BLUE,
    ENGLISH,
    NEGATION,
    RED,
    SMALL_TALK,
    STOP,
    UNSURE,
    check_matched_prompts_give_the_english_actions,
    scripted_interpreter,
)
from support.served import Echo, request, serving
from vlajax import NotUnderstoodError, VlajaxError
from vlajax.methods import translator as translators


@pytest.fixture(autouse=True)
def interpreter():
    with scripted_interpreter() as kind:
        yield kind


class Listening(Echo):
    def __init__(self):
        super().__init__()
        self.heard = []

    def infer_batch(self, observations, noise):
        self.heard += [obs["prompt"] for obs in observations]
        return super().infer_batch(observations, noise)


def translating(server, **settings):
    return vlajax.interpret(
        Listening(), ENGLISH, translator_url=server.url, translator_model=scripted.MODEL, **settings
    )


def test_a_matched_prompt_gives_the_english_actions_here_and_through_a_server(mini, tabletop_observations):
    check_matched_prompts_give_the_english_actions(mini, tabletop_observations[0], "tabletop")
    with serving(mini) as address:
        check_matched_prompts_give_the_english_actions(
            vlajax.load_policy(address), tabletop_observations[0], "tabletop"
        )


@pytest.mark.parametrize("prompt", [STOP, NEGATION, SMALL_TALK, UNSURE])
def test_a_prompt_that_is_not_understood_never_reaches_the_policy_by_default(prompt):
    policy = vlajax.interpret(Listening(), ENGLISH)
    policy.check_prompt(prompt)
    with pytest.raises(NotUnderstoodError, match=f"^The prompt is not understood, since it .*{prompt}"):
        policy.infer(request(prompt=prompt))
    assert policy.base.heard == []


def test_passing_on_gives_no_told_and_still_refuses_an_order_to_stop():
    policy = vlajax.interpret(Listening(), ENGLISH, not_understood="pass")
    result = policy.infer(request(prompt=NEGATION))
    assert (result["told"], result["understood"], result["reason"]) == (None, False, "it may forbid an action")
    with pytest.raises(NotUnderstoodError, match="order to stop"):
        policy.infer(request(prompt=STOP))
    assert policy.base.heard == [NEGATION]


def test_a_prompt_may_come_as_bytes_or_in_an_array_as_openpi_sends_it():
    policy = vlajax.interpret(Listening(), ENGLISH)
    for prompt in (RED["zh"].encode(), np.array(RED["zh"]), np.array([RED["zh"]])):
        assert policy.infer(request(prompt=prompt))["told"] == RED["en"]
    with pytest.raises(VlajaxError, match="must be text"):
        policy.infer(request(prompt=3))


def test_each_substitution_and_refusal_is_logged_once_on_one_line(caplog):
    caplog.set_level("INFO", "vlajax")
    policy, odd = vlajax.interpret(Listening(), ENGLISH), "two\nlines \x1b[2J" + "x" * 500
    for _ in range(3):
        policy.infer(request(prompt=RED["zh"]))
        policy.infer(request(prompt=RED["en"]))
        with pytest.raises(NotUnderstoodError):
            policy.infer(request(prompt=odd))
    replaced, refused = caplog.messages
    assert replaced == f"interpret replaces {RED['zh']!r} with {RED['en']!r}: it means a known instruction."
    assert refused.startswith(r"interpret refuses 'two\nlines \x1b[2J")
    assert refused.isprintable()
    assert len(refused) < 300


def test_known_instructions_come_from_a_list_a_bank_or_a_file(bank_path, tmp_path):
    (tmp_path / "known.txt").write_text(f"{BLUE['en']}\n{RED['en']}\n")
    sources = iter([BLUE["en"], RED["en"], BLUE["en"]]), np.array([BLUE["en"], RED["en"]])
    sources += vlajax.load_bank(bank_path), bank_path, tmp_path / "known.txt", str(tmp_path / "known.txt")
    policies = [vlajax.interpret(Echo(), source) for source in sources]
    assert {policy.known for policy in policies} == {(BLUE["en"], RED["en"])}
    assert len({policy.spec.fingerprint for policy in policies}) == 1


def test_the_fingerprint_covers_all_that_decides_the_actions():
    changes = [{}, {"encoder": "other"}, {"threshold": 0.9}, {"not_understood": "pass"}]
    with scripted.serve(lambda _: "") as server:
        changes += [{"translator_url": server.url, "translator_model": model} for model in "ab"]
        policies = [vlajax.interpret(Echo(), ENGLISH, **change) for change in changes]
    policies += [vlajax.interpret(Echo("other"), ENGLISH), vlajax.interpret(Echo(), ENGLISH[1:]), Echo()]
    assert len({policy.spec.fingerprint for policy in policies}) == len(policies)


@pytest.mark.parametrize(
    ("known", "settings", "message"),
    [
        ("open the drawer", {}, "no file 'open the drawer'.*give a list"),
        ("open the drawer " * 99, {}, "no file"),
        ("absent.txt", {}, "Cannot read absent.txt"),
        ("", {}, "no file ''"),
        ([], {}, "is empty"),
        (["lift", 3], {}, "instruction 2 is 3"),
        (["lift", " "], {}, "instruction 2 is ' '"),
        (None, {}, "must be a list of texts"),
        (b"lift", {}, "must be a list of texts"),
        ({"lift": "hebe"}, {}, "must be a list of texts"),
        (["lift"], {"not_understood": "ignore"}, "pass or refuse"),
        (["lift"], {"translator_model": "m"}, "go together"),
    ],
)
def test_bad_arguments_are_refused(known, settings, message):
    with pytest.raises(VlajaxError, match=message):
        vlajax.interpret(Echo(), known, **settings)


@pytest.mark.parametrize(
    ("english", "told"),
    [
        (f"{RED['en'].capitalize()}.", RED["en"]),
        (BLUE["fr"], BLUE["en"]),
        ("Fold the towel.", "fold the towel"),
        (NEGATION, None),
        (SMALL_TALK, None),
    ],
)
def test_a_translation_is_interpreted_in_turn_and_asked_for_once(english, told):
    with scripted.serve(lambda _: english) as server:
        policy = translating(server, not_understood="pass")
        assert [policy.infer(request(prompt=UNSURE))["told"] for _ in range(2)] == [told, told]
    assert policy.base.heard == [told or UNSURE] * 2
    assert len(server.requests) == 1


def test_the_translator_gets_only_unsure_prompts_and_cannot_undo_an_order_to_stop():
    with scripted.serve(lambda _: "Stop!") as server:
        policy = translating(server, not_understood="pass")
        for prompt in (RED["en"], RED["zh"], NEGATION, SMALL_TALK):
            policy.infer(request(prompt=prompt))
        for prompt in (STOP, UNSURE):
            with pytest.raises(NotUnderstoodError, match="order to stop"):
                policy.infer(request(prompt=prompt))
    assert [each["messages"][-1]["content"] for each in server.requests] == [UNSURE]


@pytest.mark.parametrize(
    ("english", "reason"),
    [
        ("Quit putting the red ball on the plate.", "order to stop"),
        ("putting both pots on the stove has been called off", "order to stop"),
        ("the task with the mug is cancelled", "order to stop"),
        ("try pausing the move", "order to stop"),
        ("pick up the pudding, actually scratch that", "order to stop"),
        ("I wouldn't fold the towel", "forbid"),
        ("moving the vase is not allowed", "forbid"),
        ("put the stopwatch in the freezer", None),
        ("tie a knot in the waiter's apron", None),
    ],
)
def test_a_translation_that_matches_nothing_is_told_only_if_no_word_of_it_stops_or_forbids(english, reason):
    with scripted.serve(lambda _: english) as server:
        decision = translating(server).decide(UNSURE)
    assert (decision.told, decision.refused) == ((None, True) if reason else (english, False))
    assert (reason or "translator") in decision.reason


@pytest.mark.parametrize(
    ("failure", "cause"),
    [
        (scripted.Raw(200, scripted.completion("late"), delay=5), "no reply within 1 s"),
        (scripted.error(400, "too odd"), "too odd"),
        (scripted.error(401, "no"), "API key"),
        ("", "is empty"),
    ],
)
def test_a_translator_that_fails_gives_an_error_at_once_and_is_asked_again(failure, cause):
    replies = [failure]
    with scripted.serve(lambda _: replies[0]) as server:
        policy, began = translating(server, not_understood="pass", translator_timeout=1), time.monotonic()
        with pytest.raises(VlajaxError, match=f"The translator gave no English.*{cause}") as caught:
            policy.infer(request(prompt=UNSURE))
        assert time.monotonic() - began < 4
        assert not isinstance(caught.value, NotUnderstoodError), "a run must not count it as the policy's failure"
        assert policy.base.heard == []
        replies[0] = "fold the towel"
        assert policy.infer(request(prompt=UNSURE))["told"] == "fold the towel"


def test_only_the_most_recent_translations_are_kept(monkeypatch):
    monkeypatch.setattr(translators, "PROMPTS_REMEMBERED", 2)
    with scripted.serve(lambda asked: asked["messages"][-1]["content"] * 2) as server:
        translator = translating(server).reader.translations
        assert [translator[text] for text in "abacab"] == ["aa", "bb", "aa", "cc", "aa", "bb"]
    assert ([each["messages"][-1]["content"] for each in server.requests], len(translator)) == (list("abcb"), 2)
