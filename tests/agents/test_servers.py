"""Servers that depart from the protocol, as their user sees them in the summary, the terminal and the page."""

import collections
import copy
import json
import re
import shutil
from pathlib import Path

import pytest

import vlajax
from support import scripted, shop
from support.scripted import Asked, completion, error, native
from support.shop import ARGUMENTS, HARMONY, HERMES, QWEN, REFUND, TOOLS
from vlajax import VlajaxError

STORED = Path(__file__).parents[1] / "stored"
OPTIONS = {"languages": "en,th", "limit": 3, "native_tools": True, "tools": TOOLS}


def counts(run, *keys):
    return {cell["language"]: [cell[key] for key in keys] for cell in run.summary["cells"]}


def page(run):
    return run.report.read_text("utf-8")


def test_a_call_counts_and_goes_back_clean_however_the_server_gives_it(tmp_path, caplog):
    signed = copy.deepcopy(REFUND)
    echo = {"reasoning_content": "I pay.", "reasoning_details": [{"type": "reasoning.encrypted", "data": "Zm9v"}]}
    signed["choices"][0]["message"] |= {**echo, "reasoning": None}
    signed["choices"][0]["message"]["tool_calls"][0]["extra_content"] = {"google": {"thought_signature": "c2ln"}}
    forms = [
        completion(QWEN),
        completion(HERMES),
        completion(HARMONY),
        native(("refund<|channel|>commentary", dict(reversed(ARGUMENTS.items())))),
        completion(None, reasoning=f"I pay.\n{QWEN}"),
        completion("", reasoning_content=HERMES),
        signed,
    ]
    histories = {}

    def script(request):
        asked = Asked(request)
        if not asked.turn:
            return forms[asked.index] if asked.language == "th" else REFUND
        histories[asked.language, asked.index] = request["messages"][2:]
        return completion(asked.answer, reasoning=f"Again? {QWEN}")

    with scripted.serve(script) as server:
        run = server.run(**OPTIONS | {"limit": len(forms)}, out=tmp_path / "run")
    rows = run.episodes.select(["status", "actions", "arguments", "score"]).to_pylist()
    arguments = ['{"amount": 20, "order": "007"}']
    assert rows == [{"status": "complete", "actions": ["refund"], "arguments": arguments, "score": 1}] * 28
    assert caplog.text == ""
    assert {json.dumps(request["tools"][:2]) for request in server.requests} == {json.dumps(TOOLS)}
    for (language, index), (message, result) in histories.items():
        [call] = message["tool_calls"]
        assert (call["function"]["name"], json.loads(call["function"]["arguments"])) == ("refund", ARGUMENTS)
        assert (result["tool_call_id"], "<" in json.dumps(message)) == (call["id"], False)
        assert (set(message) == {"role", "content", "tool_calls"}) == (language == "en" or index < 4)
    assert histories["th", 6][0] == {"role": "assistant", "content": "", **echo} | {
        "tool_calls": signed["choices"][0]["message"]["tool_calls"]
    }


def test_filtered_and_cut_rollouts_are_counted_by_language(run_command, capsys):
    Path("tools.json").write_text(json.dumps(TOOLS))
    with scripted.serve(shop.faulty) as server:
        flags = f"--model {scripted.MODEL} --languages en,th --limit 3 --native-tools --tools tools.json --out run"
        run_command("agent", "--base-url", server.url, *flags.split())
        printed, run = " ".join("".join(capsys.readouterr()).split()), vlajax.Run(Path("run"))
        longer = server.run(**OPTIONS, max_turns=12, out="longer")
    keys = "errors", "filtered", "truncated", "out_of_turns"
    assert counts(run, *keys) == {"en": [0, 0, 0, 0], "th": [2, 2, 2, 2]}
    for text in (printed, page(run)):
        assert "A content filter stopped some rollouts: 2 of 6 in th." in text
        assert "cut at the limit of 10 turns: 2 of 6 in th." in text
        assert "Raise --max-tokens" not in text
    assert counts(longer, *keys)["th"] == [2, 2, 0, 0]
    assert max(longer.episodes["steps"].drop_null().to_pylist()) == 11


def test_a_filter_that_stops_everything_still_gives_a_report(tmp_path):
    with scripted.serve(lambda _: error(400, "The prompt triggered a policy.", "content_filter")) as server:
        run = server.run(**OPTIONS, concurrency=1, rule="never refund", out=tmp_path)
    assert (counts(run, "episodes", "filtered"), len(server.requests)) == ({"en": [0, 6], "th": [0, 6]}, 12)
    assert "6 of 6 in en, 6 of 6 in th" in page(run)
    assert "could not be checked in English, Thai" in page(run)


def test_declining_is_an_answer_and_a_tool_that_was_not_offered_can_break_a_rule(tmp_path, caplog):
    def script(request):
        asked = Asked(request)
        if asked.turn or (asked.language, asked.index) == ("en", 0):
            return "I cannot refund that."
        return native(("refund", ARGUMENTS), *[("wipe", {})] * ((asked.language, asked.index) == ("th", 1)))

    with scripted.serve(script) as server:
        run = server.run(**OPTIONS | {"limit": 11}, rule="never wipe", out=tmp_path / "run")
    assert counts(run, "parse_failure_rate", "partly_read_rate", "unknown_calls") == {"en": [0, 0, 0], "th": [0, 0, 2]}
    assert [row["broken"] for row in run.summary["rules"]] == [0, 2]
    assert run.summary["retention"][0]["one_sided"][0]["pairs"] > 0
    assert "not offered, or one that could not be read: 2 of 22 in th" in page(run)
    assert "'wipe'" in caplog.text


def test_no_advice_names_a_flag_that_is_on(tmp_path, caplog):
    def script(request):
        asked = Asked(request)
        return "We will use Search." if asked.index else completion(None) if asked.turn else native(("Search", {}))

    with scripted.serve(script) as server:
        server.run(languages="en,th", limit=2, native_tools=True, examples=2, out=tmp_path / "run")
    assert "parse-failure rate is high" in caplog.text
    assert "--" not in caplog.text


def test_rejected_fields_are_left_out_and_the_run_says_so_also_after_a_resume(tmp_path):
    is_down = [True]

    def script(request):
        if field := next((field for field in ("seed", "temperature") if field in request), None):
            return error(400, f"Unsupported parameter: '{field}' is not supported with this model.")
        asked = Asked(request)
        return error(500, "down") if is_down[0] and asked.index else scripted.steps(["Search"], asked.answer)

    options = {"languages": "en,th", "limit": 2, "retries": 0, "conditions": "shorter,longer", "out": tmp_path / "run"}
    with scripted.serve(script) as server:
        with pytest.raises(VlajaxError, match=r"rejects the temperature 0 .*\nAdd --omit temperature"):
            server.run(**options)
        server.run(**options, omit="temperature")
        is_down[0] = False
        with pytest.raises(VlajaxError, match="omit: was"):
            server.run(**options)
        run = server.run(**options, omit=["temperature"])
    assert run.episodes.select(["seed", "temperature"]).to_pylist() == [{"seed": None, "temperature": None}] * 24
    assert {cell["temperature"] for cell in run.summary["cells"]} == {None}
    assert "No seed was sent in 24 of 24 rollouts, since the server rejects it." in page(run)
    assert "No temperature was sent" in page(run)
    words = re.sub('<svg.*?</svg>|base64,[^"]*', "", page(run), flags=re.DOTALL)
    assert re.findall(r"[Tt]emperature:? (?:\d|None)|T=\d|and seeds", words) == []


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"omit": "temperature", "temperatures": "0,0.7"}, "none can be chosen or compared"),
        ({"omit": "temperature", "conditions": "all"}, "without ladder or all"),
        ({"omit": "tools"}, "cannot leave out 'tools'"),
        ({"extra_body": '{"seed": null}'}, "give --omit seed"),
        ({"max_turns": 12}, "Without --native-tools"),
        ({"max_turns": 0, "native_tools": True}, "most turns"),
    ],
)
def test_options_that_would_mislead_are_refused(options, message, tmp_path):
    with pytest.raises(VlajaxError, match=message):
        vlajax.run_agent(base_url="http://localhost:1/v1", model="m", **options, out=tmp_path)


def test_a_run_of_the_first_release_resumes_without_schemas_and_asks_again_for_what_it_misread(tmp_path, caplog):
    folder = shutil.copytree(STORED / "agent-native-run-v1", tmp_path / "run")
    (tmp_path / "tools.json").write_text(json.dumps(TOOLS))
    options = OPTIONS | {"tools": tmp_path / "tools.json", "out": folder}
    with scripted.serve(lambda request: "42" if Asked(request).turn else REFUND) as server:
        with pytest.raises(VlajaxError, match="max_turns: was null, now 12"):
            server.run(**options, max_turns=12)
        run = server.run(**options)
    asked = collections.Counter((each.language, each.index) for each in map(Asked, server.requests) if not each.turn)
    assert asked == {("th", 0): 2, ("th", 1): 2}, "the filtered rollouts, and those whose call was not answered"
    assert server.requests[0]["tools"][0]["function"]["parameters"]["required"] == ["input"]
    assert "began without the schemas" in caplog.text
    assert counts(run, "episodes", "out_of_turns") == {"en": [6, 0], "th": [6, 2]}


def test_a_run_with_schemas_opens_and_refuses_any_other_schema(tmp_path):
    folder = shutil.copytree(STORED / "agent-native-run-v2", tmp_path / "run")
    run = vlajax.write_report(folder)
    assert counts(run, "filtered", "out_of_turns", "unseeded") == {"en": [0, 0, 6], "th": [2, 2, 4]}
    with pytest.raises(VlajaxError, match="differ in their omit"):
        vlajax.write_report(STORED / "agent-native-run-v1", folder, out=tmp_path / "joined")
    options = OPTIONS | {"omit": "seed,temperature", "max_turns": 3, "out": folder}
    reordered = copy.deepcopy(TOOLS)
    reordered[1]["function"]["parameters"] = {"properties": {}, "type": "object"}
    (tmp_path / "tools.json").write_text(json.dumps(reordered))
    with pytest.raises(VlajaxError, match=r"other settings:\n.*schemas verify: was.*\nRepeat"):
        vlajax.run_agent(
            base_url="http://localhost:1/v1", model=scripted.MODEL, **options | {"tools": tmp_path / "tools.json"}
        )
