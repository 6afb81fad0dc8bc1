import itertools

import pytest

from support.translating import SYNTHETIC
from vlajax.drafting.flags import Checker
from vlajax.drafting.keys import TaskKey
from vlajax.languages import bundled

ENGLISH = {TaskKey(suite, str(task.index)): task.english for suite in bundled.SUITES for task in bundled.tasks(suite)}
ENGLISH |= {TaskKey("", row["task"]): row["en"] for row in SYNTHETIC}
KEYS, CHECKER = {text: key for key, text in ENGLISH.items()}, Checker(ENGLISH)
PRIME, COAT = SYNTHETIC[14]["en"], SYNTHETIC[5]["en"]


def test_every_task_that_comes_back_as_another_of_its_suite_is_flagged_as_that():
    for own, other in itertools.permutations(ENGLISH, 2):
        if own.suite == other.suite:
            assert CHECKER.flags(own, "zh", "文", ENGLISH[other])[0] == f"comes back as another task ({other.task})"


def test_no_bundled_translation_is_flagged_when_it_comes_back_whole():
    for row in (*SYNTHETIC, *(row for suite in bundled.SUITES for row in bundled.rows(suite))):
        for code in bundled.LANGUAGES[1:]:
            assert CHECKER.flags(KEYS[row["en"]], code, row[code], row["en"]) == ()


@pytest.mark.parametrize(
    ("english", "back", "flag"),
    [
        ("turn on the stove", "Switch the cooker on.", None),
        ("turn on the stove", "turn off the stove", "comes back with 'off' for 'on'"),
        ("turn on the stove", "never turn on the stove", "comes back with a negation gained"),
        ("turn on the stove", "What a lovely day", "comes back as something else"),
        ("put the bowl on the plate", "put the plate on the bowl", "comes back with a thing and its place swapped"),
        ("put the bowl on the plate", "on the plate, put the bowl", None),
        ("put the bowl on the stove", "put the bowl on top of the stove", None),
        (PRIME, PRIME.replace("not ", ""), "comes back with a negation lost"),
        (PRIME, PRIME.replace("not ", "non-"), None),
        (COAT, "A coat of 240 euros costs 180 after a discount of 25%.", "comes back as an answer, not a question"),
        (COAT, "A coat costs 240 euros. Find its price after a discount of 25%.", None),
        (COAT, COAT.replace("240", "420"), "has lost the number 240"),
    ],
)
def test_a_change_of_meaning_is_flagged_and_one_of_wording_is_not(english, back, flag):
    assert CHECKER.flags(KEYS[english], "zh", "文", back) == ((flag,) if flag else ())


def test_a_number_in_the_translations_own_digits_is_not_lost():
    assert CHECKER.flags(KEYS[COAT], "hi", "कोट २४० यूरो, छूट २५%", COAT.replace("240", "many")) == ()


@pytest.mark.parametrize("text", ["Turn on the stove.", "switch the stove on", "I'm sorry, I cannot do that"])
def test_english_is_flagged_in_a_language_of_the_same_script(text):
    assert CHECKER.flags(KEYS["turn on the stove"], "de", text, None) == ("left in English",)


def test_a_text_that_comes_back_unchanged_is_flagged():
    text = "A spider has eight legs."
    assert CHECKER.flags(KEYS[SYNTHETIC[3]["en"]], "fr", text, text) == ("comes back unchanged, so it may be English",)


def test_tasks_with_the_same_english_do_not_collide_and_signs_tell_texts_apart():
    keys = [TaskKey("", name) for name in "abcd"]
    checker = Checker(dict(zip(keys, ["open it", "Open it.", "2+3", "2-3"], strict=True)))
    assert checker.collisions(zip(keys, ["de"] * 4, ["öffne es", "öffne es", "2+3", "2-3"], strict=True)) == {}
