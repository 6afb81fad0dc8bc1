import csv
import json
from pathlib import Path

import numpy as np
import pytest

import vlajax
from support import outside
from vlajax.interpreter import cache
from vlajax.interpreter.interpreter import Interpreter
from vlajax.interpreter.readings import DEFAULT_ENCODER, Verdict
from vlajax.languages import bert, bundled

pytestmark = pytest.mark.hub
KITCHEN = [
    "put the sponge in the sink",
    "put the green mug on the tray",
    "put the tray on the counter",
    "open the left cupboard",
    "turn on the kettle",
]


@pytest.fixture(scope="module", autouse=True)
def own_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        yield


def english(suite):
    return [task.english for task in bundled.tasks(suite)]


def rows_of(path):
    return list(csv.DictReader(line for line in path.read_text("utf-8").splitlines() if not line.startswith("#")))


@pytest.mark.parametrize("encoder", [DEFAULT_ENCODER, bert.MINILM])
def test_orders_are_found_and_near_misses_are_not_in_a_list_of_ones_own(encoder):
    expected = {
        "Leg den Schwamm in die Spüle.": KITCHEN[0],
        "把绿色的杯子放在托盘上": KITCHEN[1],
        "could you open the cabinet on the left?": KITCHEN[3],
        "trun on teh kettle": KITCHEN[4],
        "mets la tasse verte dans l'évier": "put the green mug in the sink",
        "nimm den Schwamm aus der Spüle": None,
        "cierra el armario izquierdo": None,
        "apri l'armadio di destra": None,
        "turn the kettle off": None,
        "put the yellow mug on the tray": None,
        "поставь зелёную кружку под поднос": None,
    }
    interpreter = Interpreter(KITCHEN, encoder=encoder)
    assert {prompt: interpreter.read(prompt).told for prompt in expected} == expected
    verdicts = {
        "arrête tout de suite ce que tu fais": Verdict.STOP,
        "stop putting the sponge in the sink": Verdict.STOP,
        "スポンジを流しに入れないで": Verdict.NEGATED,
        "hoy hace muy buen tiempo": Verdict.NO_ORDER,
        "falte das Handtuch": Verdict.UNSURE,
    }
    assert {prompt: interpreter.read(prompt).verdict for prompt in verdicts} == verdicts


def test_two_names_that_the_lexicon_takes_for_one_thing_stay_two_things():
    known = ["put the book on the sofa", "put the book on the couch"]
    interpreter = Interpreter(known)
    assert interpreter.read("please put the book on the sofa").told == known[0]
    assert interpreter.read("please put the book on the couch").told in (None, known[1])


def test_a_side_that_the_nearest_instruction_lacks_is_not_dropped():
    interpreter = Interpreter(KITCHEN)
    assert interpreter.read("yeşil kupayı tepsiye koy").told == KITCHEN[1]
    assert interpreter.read("yeşil kupayı tepsinin soluna koy").told is None


def test_a_sample_of_the_test_prompts_does_no_worse_than_it_was_measured_to():
    rows = rows_of(Path(__file__).parents[2] / "experiments/wordings/interpret-test.csv")
    interpreters = {suite: Interpreter(english(suite)) for suite in ("tabletop", "libero_goal")}
    found, acted_on = [], []
    for row in [row for row in rows if row["suite"] in interpreters][::5]:
        told, known = interpreters[row["suite"]].read(row["prompt"]).told, english(row["suite"])
        if row["kind"] in ("task", "paraphrase", "typo"):
            found.append(None if told is None else told == known[int(row["task"])])
        else:
            acted_on.append(told in known)
            assert row["kind"] != "stop" or told is None
    # These are this version's own counts, with one to spare for another processor's rounding.
    assert (len(found), len(acted_on)) == (111, 48)
    assert found.count(True) >= 92
    assert found.count(False) <= 0.03 * len(found)
    assert sum(acted_on) <= 2


def test_other_peoples_turkish_is_found_and_their_other_sides_are_not():
    folder = outside.data("libero/turkish")
    interpreters = {suite: Interpreter(english(suite)) for suite in bundled.SUITES}
    rows = [row for name in "ab" for row in rows_of(folder / f"wording-{name}.csv")]
    told = [
        (interpreters[row["suite"]].read(row["instruction"]).told, english(row["suite"])[int(row["task"])])
        for row in rows
    ]
    assert sum(text == meant for text, meant in told) >= 0.85 * len(rows)
    assert all(text in (None, meant) for text, meant in told)
    for row in rows_of(folder / "not-in-libero.csv"):
        if "closer to" not in row["english"]:  # These become "next to", as the results say.
            assert [interpreters[row["suite"]].read(row[name]).told for name in ("tr_a", "tr_b")] == [None, None]


def test_a_run_gets_the_english_episodes_even_with_the_task_left_out(mini, tmp_path):
    methods = "none,interpret,interpret[leave-out]"
    run = vlajax.evaluate(
        mini, languages="en,ko", methods=methods, tasks=[4], episodes=1, animations=False, out=tmp_path
    )
    rows = run.episodes.to_pylist()
    [reference] = [row for row in rows if (row["language"], row["method"]) == ("en", "none")]
    repaired = [row for row in rows if row["method"] != "none"]
    assert [(row["told"], row["path"]) for row in repaired] == [(english("tabletop")[4], reference["path"])] * 4


def test_the_command_prints_what_the_policy_would_be_told(run_command, capsys):
    Path("prompts.txt").write_text("schalte den Herd ein\nschalte den Herd aus\n", "utf-8")
    run_command("interpret", "prompts.txt", "--suite", "libero_goal", "--json")
    assert [row["told"] for row in json.loads(capsys.readouterr().out)] == ["turn on the stove", None]


def test_the_default_encoder_gives_the_states_that_transformers_does():
    outside.require_torch()
    import transformers

    texts = ["把碗放到炉子上", "kaseyi ocağın üstüne koy"]
    encoder = cache.encoder_named(DEFAULT_ENCODER)
    folder = encoder.paths["config.json"].parent
    tokenizer = transformers.PreTrainedTokenizerFast(tokenizer_file=str(folder / "tokenizer.json"))
    model = transformers.AutoModel.from_pretrained(folder)
    for text, encoded in zip(texts, encoder.encode(texts), strict=True):
        states = model(tokenizer(text, return_tensors="pt")["input_ids"], output_hidden_states=True).hidden_states
        np.testing.assert_allclose(encoded.states, [layer[0].detach().numpy() for layer in states[4::4]], atol=2e-2)
