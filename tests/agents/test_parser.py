import random
import re

import pytest

import vlajax
from support import outside, scripted
from vlajax.agents.parser import parse_turns
from vlajax.chat.replies import Reply, decode

TOOLS = ("Translate", "Search", "Extract", "Calculate", "Verify")
SAME_STEPS = {
    "plain": "Thought: a\nAction: Translate[x]\nThought: b\nAction: Search[y]\nFinish[42]",
    "numbered": "Thought 1: a\r\nAction 1: Translate[x]\r\nAction #2: Search[y]\r\nAction (3): Finish[42]",
    "lists": "1. Thought: a\n2) Action: Translate[x]\n- Action: Search[y]\nStep 4: Finish[42]",
    "bold": "**Thought:** a\n**Action:** Translate[x]\n**Action 2**: **Search**[y]\n**Finish[42]**",
    "code": "```\nAction: `Translate[x]`\n```\n> Action:\n```text\nSearch[y]\n```\n`Finish[42]`",
    "headings": "### Thought\na\n### Action\nTranslate[x]\n## Action 2\n\nSearch[y]\n### Finish\n42",
    "case": "THOUGHT: a\nACTION: TRANSLATE[x]\naction: search[y]\nfinish[42]",
    "full width": "Thought：a\nAction １：Translate［x］\nＡｃｔｉｏｎ：　Search【y】\nFinish（42）",
    "one line": "Thought: a. Action: Translate[x] Thought: b Action: Search[y] Thought: done. Finish[42]",
    "two calls": "Action: Translate[x], then Search[y] -> Finish[42]",
    "parentheses": 'Action: Translate("x")\nAction: Search(query="y")\nAction: Finish(answer="42")',
    "colons": "Action: Translate: x\nAction - Search y\nFinish: 42",
    "langchain": "Action: Translate\nAction Input: x\nObservation: z\nAction: Search\nAction Input: y\n"
    "Final Answer: 42",
    "verbs": "Action: Use the Translate tool [x]\nAction: I will now run Search[y]\nAction: Final Answer: 42",
    "bare": "First this.\nTranslate[x]\nThen that.\n* Search[y]\nFinish[42]",
    "chinese": "思考：先翻译\n行动：Translate[x]\n行动：使用Search[y]\n完成[42]",
    "german": "Gedanke: a\nAktion: Translate[x]\nAktion 2: Search[y]\nAntwort: Finish[42]",
    "think": "<think>\nAction: Verify[draft]\nFinish[1]\n</think>\nAction: Translate[x]\nAction: Search[y]\nFinish[42]",
    "opened by the template": "Action: Verify[draft]</think>Action: Translate[x]\nAction: Search[y]\nFinish[42]",
    "harmony": "analysisAction: Verify[no]assistantfinalAction: Translate[x]\nAction: Search[y]\nFinish[42]",
    "tags": "<thought>a</thought>\n<action>Translate[x]</action>\n<action>Search[y]</action>\n"
    "<action>Finish[42]</action>",
    "json": '{"action": "Translate", "action_input": "x"}\nAction:\n```json\n{"tool": "search", "input": "y"}\n'
    "```\nFinish[42]",
    "hermes": '<tool_call>\n{"name": "Translate", "arguments": {"input": "x"}}\n</tool_call>'
    '<tool_call>{"name": "Search", "arguments": {"input": "y"}}</tool_call>\nFinish[42]',
    "a plan first": "Thought: my plan:\n1. Translate[x]\n2. Search[y]\nAction: Translate[x]\nAction: Search[y]\n"
    "Finish[42]",
    "a thought that names a call": "Thought: Verify[x] could wait.\nAction: Translate[x]\nAction: Search[y]\n"
    "Finish[42]",
    "invented results": "Action: Translate[x]\nAnswer: 7\nAction: Search[y]\nObservation: see\nVerify: yes\nFinish[42]",
    "rambling on": "Action: Translate[x]\nAction: Search[y]\nFinish[42]\nQuestion: more\nAction: Verify[z]\nFinish[7]",
    "no action": "Action: Translate[x]\nAction: None\nAction: Search[y]\nAction:\nThought: done\nFinish[42]",
}


@pytest.mark.parametrize("text", SAME_STEPS.values(), ids=SAME_STEPS)
def test_ordinary_variation_reads_alike(text):
    parsed = vlajax.parse_reply(text)
    assert (parsed.steps, parsed.answer) == ((("Translate", "x"), ("Search", "y")), "42")
    assert (parsed.finished, parsed.failed, parsed.unread) == (True, False, ())


@pytest.mark.parametrize(
    "text",
    [
        "We will use Translate to get the English. Then we Search. The answer is 42.",
        "Thought: We will use Translate.\nFinish[42]",
        "Action: Tool[input]\nFinish[answer]",
        "Action: Searching for it\nFinish[42]",
        "- Translate[text] turns text into English\n- Search[query] looks up a fact",
        "42",
    ],
)
def test_prose_about_tools_is_a_parse_failure_and_no_trace(text):
    parsed = vlajax.parse_reply(text)
    assert (parsed.actions, parsed.failed) == ([], True)


@pytest.mark.parametrize("text", ["Thought: that is easy.\nFinish[42]", "", " \n", "<think>Action: Search[x]"])
def test_a_direct_answer_and_silence_are_no_parse_failures(text):
    parsed = vlajax.parse_reply(text)
    assert (parsed.actions, parsed.failed) == ([], False)


@pytest.mark.parametrize(
    "end", ["Finish with 42", "So the answer is 42", "**Answer:** 42", "The answer is 7\nFinish[42]"]
)
def test_an_answer_is_found_without_a_finish_but_a_finish_comes_first(end):
    assert vlajax.parse_reply(f"Action: Search[x]\n{end}").answer == "42"


def test_an_unknown_tool_is_named_and_the_rest_is_kept():
    parsed = vlajax.parse_reply("Action: Add[1 + 2]\nAction: Search_web[x]\nAction: Verify[3]\nFinish[3]")
    assert (parsed.actions, parsed.unread, parsed.failed) == (["Verify"], ("Add", "Search_web"), False)


def test_arguments_keep_their_brackets_lines_and_characters():
    parsed = vlajax.parse_reply(
        "Action: Translate[a [b]\nAnswer: c]\nAction: Calculate[Search[x] + (1]\nFinish[他说：“好！”]"
    )
    assert parsed.steps == (("Translate", "a [b]\nAnswer: c"), ("Calculate", "Search[x] + (1"))
    assert parsed.answer == "他说：“好！”"
    assert vlajax.parse_reply("Action: Search[a [b]\nAction: Verify[c\nAction: Extract[d]").actions == [
        "Search",
        "Verify",
        "Extract",
    ]


def test_reasoning_leaves_out_labels_arguments_and_invented_results():
    text = "<think>内心</think>Thought 1: 先想\nAction 1: Search[query]\nObservation: found\n"
    text += "**Thought:** 再想\nFinish[x]\nBye"
    assert vlajax.parse_reply(text).reasoning == "内心\n先想\n再想"


@pytest.mark.parametrize(("end", "answer"), [("Finish[12", None), ("Finish: 12", None), ("Finish[12]\nQuest", "12")])
def test_an_answer_that_the_limit_cut_is_no_answer(end, answer):
    parsed = parse_turns([Reply(content=f"Action: Search[x]\n{end}", finish_reason="length")], TOOLS)
    assert (parsed.answer, parsed.finished) == (answer, answer is not None)


@pytest.mark.parametrize(("text", "failed"), [("Thought: I will Search for", False), ("We will use Search and", True)])
def test_a_cut_is_a_parse_failure_only_where_the_format_was_not_begun(text, failed):
    assert parse_turns([Reply(content=text, finish_reason="length")], TOOLS).failed == failed


def test_native_calls_count_once_and_a_last_plain_message_is_the_answer():
    first = scripted.native(("translate", {"input": "x"}), ("Nope", {}), content="Action: Translate[x]")
    turns = [decode(body, str) for body in (first, scripted.native(("Search", {"q": "y"})), scripted.completion("42"))]
    parsed = parse_turns(turns, TOOLS)
    assert (parsed.steps, parsed.answer, parsed.unread) == ((("Translate", "x"), ("Search", "y")), "42", ("Nope",))


def test_a_users_names_are_matched_whole_and_as_text():
    tools = ["get_user", "get_user_details", "db.query"]
    text = "Action: get\\_user\\_details[1]\nAction: GET_USER(2)\nAction: dbXquery[3]\nAction: db.query[4]"
    assert vlajax.parse_reply(text, tools).actions == ["get_user_details", "get_user", "db.query"]


def test_any_mix_of_styles_gives_back_its_trace():
    rng = random.Random(0)
    labels = ["Action: ", "**Action {n}:** ", "{n}. action：", "- ACTION {n}: ", "### Action\n"]
    calls = ["{}[a b]", "`{}[a]`", "{}(a)", "{}［甲］", "{} [a [b] c]", "{}\nAction Input: a"]
    for _ in range(300):
        trace = rng.choices(TOOLS, k=rng.randrange(1, 7))
        lines = [
            f"Thought: maybe {rng.choice(TOOLS)} helps\n{rng.choice(labels).format(n=n)}"
            + rng.choice(calls).format(rng.choice([str.lower, str.upper, str])(tool))
            for n, tool in enumerate(trace, 1)
        ]
        assert vlajax.parse_reply("\n".join([*lines, "Finish[1]"])).actions == trace, lines


def test_no_text_makes_the_parser_fail_or_hang():
    rng = random.Random(1)
    pieces = [
        "Action",
        "Thought",
        ":",
        "：",
        "\n",
        " ",
        "[",
        "]",
        "(",
        "{",
        '"',
        "Search",
        "Finish",
        "*",
        "1",
        "<think>",
    ]
    pieces += ["</think>", '{"name": "Search"}', "Answer", "<function=", "Input", "İ", "ſearch", "```", '{"name": 1}']
    for _ in range(3000):
        assert set(vlajax.parse_reply("".join(rng.choices(pieces, k=rng.randrange(25)))).actions) <= set(TOOLS)
    assert len(vlajax.parse_reply("Action: Search[[[\n" * 5000).actions) == 5000


def test_every_action_of_the_react_log_is_parsed():
    log = outside.data("traces/react-log.txt").read_text("utf-8")
    written = re.findall(r"^Action \d+: (\w+)\[(.*)\]$", log, re.MULTILINE)
    assert len(written) == len(re.findall(r"^Action", log, re.MULTILINE)) == 70
    assert list(vlajax.parse_reply(log, ["Search", "Lookup"]).calls) == written
    trials = [vlajax.parse_reply(text, ["Search", "Lookup"]) for text in log.split("\nQuestion:")[1:]]
    assert [call for trial in trials for call in trial.steps] == [call for call in written if call[0] != "Finish"]
    assert not any(trial.unread or trial.failed for trial in trials)
