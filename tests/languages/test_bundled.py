import csv
import unicodedata
from pathlib import Path

import pytest

import vlajax
from vlajax.languages import bundled
from vlajax.languages.instructions import InstructionTable

SCRIPTS = {"zh": ("CJK",), "ja": ("CJK", "HIRAGANA", "KATAKANA"), "ko": ("HANGUL",), "ar": ("ARABIC",), "th": ("THAI",)}
PUBLISHED = Path(__file__).parents[3] / "shared" / "data" / "libero" / "instructions.tsv"


@pytest.mark.parametrize("language", bundled.LANGUAGES)
@pytest.mark.parametrize("suite", bundled.SUITES)
def test_instructions_are_distinct_labelled_unpunctuated_and_in_their_script(suite, language):
    rows = vlajax.load_instructions(suite=suite, languages=language)
    assert len({row.instruction for row in rows}) == (12 if suite == "tabletop" else 10)
    for row in rows:
        assert row.source == ("benchmark" if language == "en" else "model-translated")
        assert unicodedata.category(row.instruction[-1])[0] in "LM"
        assert unicodedata.is_normalized("NFC", row.instruction)
        letters = filter(str.isalpha, row.instruction)
        assert all(unicodedata.name(letter).startswith(SCRIPTS.get(language, "LATIN")) for letter in letters)


@pytest.mark.skipif(not PUBLISHED.exists(), reason="the shared test data is absent")
def test_english_is_the_benchmarks_in_its_order():
    rows = list(csv.reader(PUBLISHED.read_text().splitlines(), delimiter="\t"))[1:]
    ours = [
        [suite, str(task.index), task.name, task.english]
        for suite in bundled.SUITES[1:]
        for task in bundled.tasks(suite)
    ]
    assert ours == rows


def test_calibration_shares_no_task_with_the_suite():
    pairs = InstructionTable("libero_goal", bundled.tasks("libero_goal")).calibration("th")
    assert len(pairs) == 42
    assert not {text for pair in pairs for text in pair} & {
        text for row in bundled.rows("libero_goal") for text in row.values()
    }


def test_calibration_drops_another_suites_task_with_the_same_english():
    pairs = InstructionTable("libero_90", [bundled.Task(0, "SCENE_turn_on", "turn on the stove")]).calibration("fr")
    assert len(pairs) == 51
    assert "turn on the stove" not in dict(pairs)
