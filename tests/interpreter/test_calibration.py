import csv
import hashlib
import logging
from importlib import resources
from pathlib import Path

import numpy as np
import pytest

from support.tiny_encoder import write_encoder
from vlajax import VlajaxError
from vlajax.interpreter import cache, fitting, network
from vlajax.interpreter.calibration import VERSION, Calibration, best_of
from vlajax.interpreter.evidence import Evidence
from vlajax.interpreter.examples import examples
from vlajax.interpreter.grammar import parse
from vlajax.interpreter.interpreter import Interpreter
from vlajax.interpreter.lexicon import concepts
from vlajax.interpreter.readings import Reading, Verdict
from vlajax.languages import bundled

DATA = resources.files("vlajax.interpreter") / "data"
KNOWN = ["put the cup on the tray", "open the drawer"]


def test_the_examples_share_no_task_with_a_suite_and_no_task_order_with_the_test():
    known, prompts = examples()
    tasks = {parse(task.english).meaning for suite in bundled.SUITES for task in bundled.tasks(suite)}
    assert [text for scene in known.values() for text in scene if parse(text).meaning in tasks] == []
    lines = (Path(__file__).parents[2] / "experiments/wordings/interpret-test.csv").read_text("utf-8").splitlines()
    tested = {row["prompt"] for row in csv.DictReader(lines[1:]) if row["kind"] in ("task", "paraphrase", "typo")}
    assert len(tested) > 1000
    assert tested.isdisjoint(prompt.text for prompt in prompts if prompt.kind in ("task", "paraphrase", "order"))


def test_the_version_changes_with_the_data_since_runs_and_caches_are_tied_to_it():
    files = sorted(DATA.iterdir(), key=lambda file: file.name)
    assert (VERSION, hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:16]) == (
        1,
        "207a7223afd21c84",
    )
    for file in (file for file in files if file.name.endswith(".safetensors")):
        calibration = Calibration.load(file.read_bytes())
        assert calibration.space.centres.shape[1] == len(concepts())
        assert calibration.to_bytes() == file.read_bytes()


def test_two_likely_candidates_leave_neither_likely():
    assert best_of(np.log([9, 1e-9])) == (0, pytest.approx(np.log(9)))
    assert best_of(np.log([8, 9])) == (1, pytest.approx(0, abs=1e-9))


def test_the_network_learns_that_one_doubtful_word_among_many_sinks_a_candidate():
    rng = np.random.default_rng(0)

    def pair(is_right):
        words = rng.normal(0, 0.1, (rng.integers(2, 9), 3)).astype("f")
        words[rng.integers(len(words)), 1] += not is_right
        return Evidence(words, rng.normal(size=(rng.integers(1, 9), 2)).astype("f"), np.ones((1, 2), "f"))

    labels = rng.random(300) < 0.5
    trained = network.train([network.Choice([pair(is_right)], 0 if is_right else None, 1) for is_right in labels], 0)
    assert [trained.log_odds(pair(is_right)) > 0 for is_right in labels[:50]] == list(labels[:50])


@pytest.mark.parametrize(
    ("prompt", "told", "verdict"),
    [
        (KNOWN[1], KNOWN[1], Verdict.KNOWN),
        (" Open the  DRAWER. ", KNOWN[1], Verdict.MATCHED),
        *((text, None, Verdict.STOP) for text in ("STOP!", "停", "open the drawer... no, wait", "open the drawer 🛑")),
        ("çekmeceyi kapatmayın", None, Verdict.NEGATED),
        *((text, None, Verdict.NO_ORDER) for text in ("", " ", "123 ?")),
        ("open the drawer " * 500, None, Verdict.TOO_LONG),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_the_letters_settle_needs_no_encoder(prompt, told, verdict):
    assert Interpreter(KNOWN, encoder="no/such-encoder").read(prompt)[:2] == (told, verdict)


@pytest.mark.parametrize("threshold", [0, 1.5, float("nan"), "high", True])
def test_a_threshold_that_is_no_confidence_is_refused(threshold):
    with pytest.raises(VlajaxError, match="threshold is a confidence"):
        Interpreter(KNOWN, threshold=threshold)


def test_the_fingerprint_follows_the_list_the_threshold_and_a_folders_weights(tmp_path):
    first, copy, other = (
        write_encoder(tmp_path / name, seed=seed) for name, seed in zip("abc", (0, 0, 1), strict=True)
    )
    made = [Interpreter(KNOWN), Interpreter(KNOWN[:1]), Interpreter(KNOWN, threshold=0.6)]
    made += [Interpreter(KNOWN, encoder=folder) for folder in (first, other)]
    assert len({interpreter.fingerprint for interpreter in made}) == len(made)
    assert Interpreter(KNOWN, encoder=copy).fingerprint == made[3].fingerprint


def test_a_known_instruction_that_the_encoder_cannot_take_is_named(tmp_path):
    with pytest.raises(VlajaxError, match=r"The known instruction 'put put .* at most 126 tokens"):
        Interpreter(["put " * 200], encoder=write_encoder(tmp_path / "tiny")).prepare()


@pytest.mark.slow
def test_an_encoder_that_has_no_calibration_is_fitted_once(tmp_path, monkeypatch, caplog):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    known, prompts = examples()
    known = {scene: known[scene] for scene in ("office", "cafe", "hallway")}
    prompts = [row for row in prompts if row.scene in known and row.language in ("en", "de", "fr")]
    monkeypatch.setattr(fitting, "examples", lambda: (known, prompts))
    monkeypatch.setattr(network, "_STEPS", 150)  # Another test trains a network at full length.
    folder = write_encoder(tmp_path / "tiny")
    with caplog.at_level(logging.INFO, "vlajax"):
        first = Interpreter(KNOWN, encoder=folder, threshold=1e-9).read("please open a drawer")
        cache.calibration_of.cache_clear()
        again = Interpreter(KNOWN, encoder=folder, threshold=1e-9)
        assert again.read("please open a drawer") == first
    assert first.told == KNOWN[1], "spelling alone finds it, even with random weights"
    assert caplog.text.count("Calibrating interpret") == caplog.text.count("of the near misses pass") == 1
    assert again.read("open the drawer не") == Reading(None, Verdict.UNREADABLE)
