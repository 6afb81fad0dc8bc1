import json

import pytest

import vlajax
from support import scripted
from support.interpreting import BLUE, ENGLISH, LONG, MISSING_ENCODER, RED, scripted_interpreter
from support.served import serving
from support.sweeps import unmarked
from vlajax import VlajaxError
from vlajax.policies.base import PromptTooLongError

SMALL = {"languages": "en,ar,th", "tasks": "0,4", "episodes": 2, "sensitivity_episodes": 0, "animations": False}
REFUSING = "interpret[not_understood=refuse]"


@pytest.fixture(autouse=True)
def interpreter():
    with scripted_interpreter() as kind:
        yield kind


class Brief(vlajax.Policy):
    spec = vlajax.PolicySpec(name="b", fingerprint="1", observation_keys=(), image_size=None, actions_per_query=60)

    def count_tokens(self, prompt):
        if len(prompt) > 100:
            raise PromptTooLongError("It is too long.")

    check_prompt = count_tokens

    def infer_batch(self, observations, noise):
        return [{"actions": [[0.0] * 7] * 60} for _ in observations]


def records_of(folder):
    """By method, language, task and initial state."""
    lines = (json.loads(line)["record"] for line in (folder / "records.jsonl").read_text().splitlines())
    return {(each["method"], each["language"], each["task"], each["init_state"]): each for each in lines}


def outcome(record):
    return record["success"], record["path"], record["by_step"].get("actions")


@pytest.fixture(scope="module")
def run(mini, tmp_path_factory):
    methods = f"none,interpret,{REFUSING},interpret[leave-out]"
    with scripted_interpreter() as kind:
        finished = vlajax.evaluate(mini, **SMALL, methods=methods, out=tmp_path_factory.mktemp("runs") / "run")
    return finished, records_of(finished.path), kind.made


def test_a_matched_prompt_gives_the_english_episode_and_any_other_that_of_none(run):
    _, records, _ = run
    for (method, language, *state), record in records.items():
        if method == "interpret":
            twin = records["none", "ar" if language == "ar" else "en", *state]
            assert outcome(record) == outcome(twin)
            expected = (None, False) if language == "ar" else (twin["instruction"], True)
            assert (record["told"], record["understood"]) == expected
        if method == "none":
            assert (record["told"], "understood" in record) == (record["instruction"], False)


def assert_only_arabic_is_refused(refusing, method, records):
    mine = {key[1:]: record for key, record in refusing.items() if key[0] == method}
    assert len(mine) == 12
    for (language, *state), record in mine.items():
        if language == "ar":
            figures = [record[key] for key in ("success", "steps", "sim_steps", "error", "told", "understood")]
            assert figures == [False, 0, 0, None, None, False]
        else:
            assert outcome(record) == outcome(records["none", "en", *state])


def test_a_refusal_is_a_failure_and_no_error_and_leaves_its_batch_alone(run):
    finished, records, _ = run
    assert_only_arabic_is_refused(records, REFUSING, records)
    assert finished.summary["complete"]
    assert not any(cell["errors"] or cell["policy_errors"] for cell in finished.summary["cells"])


def test_a_policy_that_refuses_is_evaluated_alike_and_its_refusals_are_filmed(run, mini, tmp_path):
    folder = vlajax.evaluate(vlajax.interpret(mini, ENGLISH), **SMALL | {"animations": True}, out=tmp_path).path
    assert_only_arabic_is_refused(records_of(folder), "none", run[1])
    assert len(list(folder.glob("clips/*.webp"))) == 2


def test_a_server_that_refuses_is_evaluated_alike(run, mini, tmp_path):
    with serving(mini, method="interpret", suite="tabletop") as address:
        assert_only_arabic_is_refused(records_of(vlajax.run_episodes(address, **SMALL, out=tmp_path)), "none", run[1])


def test_the_whole_suite_is_known_and_leave_out_takes_the_episodes_own_instruction(run):
    _, records, made = run
    lacking = [set(ENGLISH) - set(each.known) for each in made if each.prepared]
    assert lacking == [set(), {RED["en"]}, {BLUE["en"]}], "each list is prepared once"
    for (method, language, *state), record in records.items():
        if method == "interpret[leave-out]":
            assert (outcome(record), record["told"]) == (outcome(records["none", language, *state]), None)


def test_a_file_of_known_instructions_keeps_its_name_and_is_left_out_of_too(interpreter, tmp_path):
    (known := tmp_path / "My-Known.txt").write_text(f"{RED['en'].capitalize()}.\n{BLUE['en']}\n")
    method = f"Interpret[known={known}, Encoder=Some/Encoder, leave-out]"
    small = SMALL | {"tasks": "0", "languages": "th", "episodes": 1}
    [(label, *_)] = records_of(vlajax.run_episodes(Brief(), **small, methods=method, out=tmp_path / "run"))
    assert label == f"interpret[known={known},encoder=Some/Encoder,leave-out]"
    assert {(each.known, each.encoder) for each in interpreter.made if each.asked} == {((BLUE["en"],), "Some/Encoder")}


def test_other_instructions_or_rules_do_not_resume(mini, interpreter, tmp_path):
    (known := tmp_path / "known.txt").write_text(RED["en"])
    options = SMALL | {"tasks": "0", "episodes": 1, "methods": f"interpret[known={known}]", "out": tmp_path / "run"}
    vlajax.run_episodes(mini, **options)
    vlajax.run_episodes(mini, **options)
    interpreter.rules = "2"
    with pytest.raises(VlajaxError, match="other settings"):
        vlajax.run_episodes(mini, **options)
    interpreter.rules = "1"
    known.write_text(BLUE["en"])
    with pytest.raises(VlajaxError, match="other settings"):
        vlajax.run_episodes(mini, **options)


@pytest.mark.parametrize(
    ("method", "message"),
    [
        (f"interpret[encoder={MISSING_ENCODER}]", "Fetch no/such-encoder"),
        (f"interpret[encoder={MISSING_ENCODER},leave-out]", "Fetch no/such-encoder"),
        ("interpret[known=absent.txt]", "Cannot read absent.txt"),
        ("interpret[known=my file.txt]", "hold a space"),
        ("interpret[not_understood=drop]", "pass or refuse"),
        ("interpret[tuned]", "no setting 'tuned'"),
    ],
)
def test_a_mistake_is_reported_before_any_file_is_written(method, message, mini, tmp_path):
    with pytest.raises(VlajaxError, match=message):
        vlajax.evaluate(mini, **SMALL, methods=method, out=tmp_path / "run")
    assert not list(tmp_path.iterdir())


def test_the_translator_gets_only_unsure_prompts_and_the_run_resumes_without_it(run, mini, tmp_path):
    english = {RED["ar"]: RED["en"], BLUE["ar"]: "stop"}
    with scripted.serve(lambda request: english[request["messages"][-1]["content"]]) as server:
        translator = {"translator_url": server.url, "translator_model": scripted.MODEL}
        options = SMALL | translator | {"methods": "interpret", "out": tmp_path}
        first = records_of(vlajax.run_episodes(mini, **options))
    assert len(server.requests) == 2
    assert outcome(first["interpret", "ar", 0, 1]) == outcome(run[1]["none", "en", 0, 1])
    assert first["interpret", "ar", 4, 1]["steps"] == 0, "an order to stop is refused, though the default is to pass"
    (tmp_path / "records.jsonl").write_bytes(b"")
    assert records_of(vlajax.run_episodes(mini, **options)) == first
    with pytest.raises(VlajaxError, match="the settings of interpret"):
        vlajax.write_report(tmp_path, run[0].path, out=tmp_path / "joined")


def test_a_prompt_that_is_too_long_for_the_policy_runs_if_it_is_matched(tmp_path):
    options = {"tasks": "0", "episodes": 1, "languages": "th", "animations": False, "instructions": tmp_path / "i.csv"}
    options["instructions"].write_text(f'task,th\n0,"{LONG}"\n', "utf-8")
    [record] = records_of(vlajax.run_episodes(Brief(), **options, methods="interpret", out=tmp_path / "run")).values()
    assert record["told"] == ENGLISH[0]
    for methods in ("none,interpret", "interpret[leave-out]"):
        options["instructions"].write_text(f'task,th\n0,"{LONG if "none" in methods else LONG[1:]}"\n', "utf-8")
        with pytest.raises(VlajaxError, match=r"Task 0 in th.*too long"):
            vlajax.run_episodes(Brief(), **options, methods=methods, out=tmp_path / "refused")


def test_a_translation_that_the_policy_cannot_read_is_refused_before_any_episode(tmp_path):
    with scripted.serve(lambda _: "fold it " * 20) as server:
        translator = {"translator_url": server.url, "translator_model": scripted.MODEL}
        with pytest.raises(VlajaxError, match="under interpret: It is too long"):
            vlajax.run_episodes(Brief(), **SMALL, **translator, methods="interpret", out=tmp_path)
    assert not (tmp_path / "run.json").exists()


def test_shards_hold_the_episodes_of_the_whole_run_and_a_dry_run_writes_nothing(
    run, mini, run_command, tmp_path, capsys
):
    options = SMALL | {"methods": f"{REFUSING},interpret[leave-out]"}
    shard = records_of(vlajax.run_episodes(mini, **options, shard="1/4", out=tmp_path / "shard"))
    assert unmarked(shard) == unmarked({key: run[1][key] for key in shard})  # The run has other sources.
    assert len(shard) == 6
    flags = "--languages", "ar,th", "--tasks", "0", "--episodes", 1, "--methods", REFUSING
    run_command("eval", "mini", *flags, "--dry-run", "--out", "dry")
    assert "2 episodes, of which 2 are left" in capsys.readouterr().out
    assert not (tmp_path / "dry").exists()
