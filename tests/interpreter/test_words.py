import random

import pytest

from vlajax.interpreter.grammar import Recombiner, Role, parse, with_particle_joined
from vlajax.interpreter.lexicon import Concept, Kind, Spellings, concepts, normalised, opposites
from vlajax.interpreter.typos import respelled
from vlajax.languages import bundled


def phrases(text):
    return [(" ".join(word.text for word in phrase), phrase[0].role) for phrase in parse(text).phrases]


def test_the_goal_is_the_last_place_unless_the_thing_comes_from_it():
    assert phrases("Pick up the zorb between the jar and the pot and set it in front of the oven.") == [
        ("pick up", Role.THEME),
        ("the zorb", Role.THEME),
        ("between the jar and the pot", Role.OTHER),
        *((word, Role.THEME) for word in ("and", "set", "it")),
        ("in front of the oven", Role.GOAL),
    ]
    assert phrases("take the tray out of the oven")[-1] == ("out of the oven", Role.OTHER)


@pytest.mark.parametrize(
    ("first", "second", "is_same"),
    [
        ("put the jar on top of the sofa", "Place a jar onto the couch.", True),
        ("turn the lamp off", "switch off the lamp", True),
        ("put the jar on the book", "put the book on the jar", False),
        ("put the jar on the box", "put the jar in the box", False),
        ("pick up the jar", "put down the jar", False),
        ("put the zorb on the box", "put the blick on the box", False),
    ],
)
def test_only_synonyms_and_articles_leave_the_meaning_as_it_is(first, second, is_same):
    assert (parse(first).meaning == parse(second).meaning) == is_same


def test_a_preposition_is_not_taken_for_the_particle_of_a_verb():
    assert with_particle_joined("turn the knob on the stove") == "turn the knob on the stove"
    assert with_particle_joined("turn the big oven off, please") == "turn off the big oven, please"


@pytest.mark.parametrize("seed", range(5))
def test_recombining_a_grid_gives_exactly_its_missing_cells(seed):
    rng = random.Random(seed)
    things = [f"the {colour} {noun}" for colour in ("pink", "grey") for noun in rng.sample(["zorb", "mug", "nail"], 2)]
    places = rng.sample(["in the bag", "on the blick", "next to the left lamp", "under the sofa"], 3)
    grid = [f"put {thing} {place}" for thing in things for place in places]
    missing = set(rng.sample(grid, 2))
    known = [parse(text) for text in grid if text not in missing]
    recombiner = Recombiner(known)
    assert {new.text for instruction in known for new in recombiner.neighbours(instruction)} == missing


def test_a_word_that_names_no_thing_never_takes_the_place_of_one():
    texts = "put both jars on the tray", "put both the fork and the cup in the sink", "move the lamp to the left"
    known = list(map(parse, texts))
    made = {new.text for instruction in known for new in Recombiner(known).neighbours(instruction)}
    assert "put both jars in the sink" in made
    assert [text for text in made if "both" in text and text.count("both") + text.count(" and both") != 1] == []
    assert [text for text in made if "to the left" in text and not text.startswith("move")] == []


@pytest.mark.parametrize("suite", bundled.SUITES)
def test_a_suites_tasks_all_differ_in_meaning(suite):
    assert len({parse(task.english).meaning for task in bundled.tasks(suite)}) == len(bundled.tasks(suite))


@pytest.mark.parametrize(
    ("prompt", "read"),
    [
        ("put teh bwol on the stovee", "put the bowl on the stove"),
        ("stpo", "stop"),
        ("put the owl on the stove", "put the owl on the stove"),
        ("put the bow on the stove", "put the bow on the stove"),
        ("pon el bowll sobre la estufa", "pon el bowll sobre la estufa"),
    ],
)
def test_slips_are_corrected_but_real_words_and_other_languages_are_not(prompt, read):
    real = {"owl", "bow", "teh", "pon", "sobre", "estufa"}
    assert respelled(prompt, [{"put", "the", "bowl", "on", "stove"}, {"stop"}], real.__contains__) == read


def test_names_are_found_under_endings_and_in_scripts_without_spaces():
    names = [("tabak",), ("盘",), ("托盘",), ("in",)]
    spellings = Spellings([Concept(Kind.THING, name) for name in names])
    assert spellings.find([" tabak"])[0].tolist() == [1, 0, 0, 0]
    assert spellings.find([" taba", "ğa"])[0, 0] == pytest.approx(0.8 * 4 / 6)
    assert spellings.find([" 托", " 盘"])[1].tolist() == [0, 0.5, 1, 0]
    assert not spellings.find([" pin", "k"]).any()


def test_case_width_and_invisible_marks_change_nothing():
    assert normalised(" ＳＴ\u200bOP\u00a0İT. ") == "stop it"


def test_the_lexicon_lists_each_concept_once_and_pairs_opposites_of_one_kind():
    assert len({(concept.kind, concept.english) for concept in concepts()}) == len(concepts()) > 500
    [opens] = [index for index, concept in enumerate(concepts()) if concept.english[0] == "open"]
    assert {concepts()[index].english[0] for index in opposites()[opens].nonzero()[0]} == {"close", "turn off"}
