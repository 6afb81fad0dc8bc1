import collections

import pytest

from vlajax.agents import reasoning, scoring
from vlajax.agents.benchmarks.items import Item


def value(measure, answer, *right, choices=()):
    return scoring.score(measure, answer, Item("1", "en", "", right, choices)).value


@pytest.mark.parametrize(
    "answer",
    ["1200", "1,200", "1 200 euros", "１２００", "١٢٠٠", "๑๒๐๐", "1200.0", "**1200**.", "12 × 100 = 1200", "共1200支"],
)
def test_a_number_is_right_in_any_digits(answer):
    assert value("match", answer, "1200") == 1


@pytest.mark.parametrize("answer", ["12000", "120", "-1200", "1200.5", "1200 or 1300", "", None, "1,2", "9" * 5000])
def test_another_number_or_a_hedge_is_wrong(answer):
    assert value("match", answer, "1200") == 0


def test_words_match_whatever_their_case_and_a_task_without_an_answer_has_no_score():
    assert [value("match", answer, "Paris", "巴黎") for answer in ("paris.", "巴黎。", "not Paris")] == [1, 1, 0]
    assert [value("match", answer, "A") for answer in ("a", "(A)", "the", "?")] == [1, 1, 0, 0]
    assert [value("match", answer, "0.125") for answer in ("0,125", ".125", "125")] == [1, 1, 0]
    assert scoring.score("match", "x", Item("1", "en", "")) is None


@pytest.mark.parametrize(
    ("answer", "letter"),
    [
        *(
            (answer, "B")
            for answer in ("B", "b", "(B)", "Ｂ。", "B. Vitamin D", "vitamin d", "The answer is B.", "答案是B")
        ),
        ("A", "A"),
        ("A mineral is in it", None),
        ("It is neutral", "C"),
        ("not neutral", None),
        ("A or B", None),
        ("E", None),
        ("Because", None),
    ],
)
def test_a_choice_is_read_by_its_letter_or_its_text(answer, letter):
    assert scoring.chosen_letter(answer, ("Iron", "Vitamin D", "neutral", "Salt")) == letter


def test_f1_is_squads_and_counts_characters_where_words_have_no_spaces():
    assert value("f1", "The Denver Broncos!", "Denver Broncos") == 1
    assert value("f1", "Broncos of Denver won", "x", "Denver Broncos") == pytest.approx(2 * 2 / (4 + 2))
    assert value("f1", "136 次擒杀。", "136 次") == pytest.approx(2 * 2 / (4 + 2))
    assert value("f1", "Panthers", "Denver Broncos") == 0


def chrf_plus_plus(pairs):
    """Popović's measure for texts without punctuation: characters to 6, words to 2, and β = 2."""

    def grams(units, n):
        return collections.Counter(tuple(units[at : at + n]) for at in range(len(units) - n + 1))

    precision = recall = 0
    for split, n in [(lambda text: text.replace(" ", ""), n) for n in range(1, 7)] + [(str.split, 1), (str.split, 2)]:
        counted = [(grams(split(given), n), grams(split(right), n)) for given, right in pairs]
        shared = sum((given & right).total() for given, right in counted)
        precision += shared / sum(given.total() for given, _ in counted) / 8
        recall += shared / sum(right.total() for _, right in counted) / 8
    return 5 * precision * recall / (4 * precision + recall)


def test_chrf_equals_its_definition_for_a_sentence_and_for_a_corpus():
    pairs = [("the cat sat on a mat", "the cat is on the mat"), ("rain falls today", "it rains a great deal today")]
    assert value("chrf", *pairs[0]) == pytest.approx(chrf_plus_plus(pairs[:1]))
    assert scoring.corpus_chrf(*zip(*pairs, strict=True)) == pytest.approx(chrf_plus_plus(pairs))


@pytest.mark.parametrize(
    ("text", "language", "shares"),
    [
        ("ab 你好, 12 + 3!", "zh", (0.5, 0.5)),
        ("データを見る", "ja", (0, 1)),
        ("생각 ok", "ko", (0.5, 0.5)),
        ("éte", "fr", (2 / 3, 1)),
        ("abc", "ar", (1, 0)),
        ("12 + 3", "th", (None, None)),
    ],
)
def test_shares_count_letters_only(text, language, shares):
    assert reasoning.shares(text, language) == pytest.approx(shares)


def test_english_does_not_pass_for_another_language_of_its_script():
    assert not reasoning.is_in_language("I need to multiply the boxes by twelve.", "fr")
    assert reasoning.is_in_language("Je dois multiplier les boîtes par douze.", "fr")
    assert reasoning.is_in_language("Tôi cần nhân số hộp với mười hai.", "vi")
    assert reasoning.is_in_language("I need to multiply the boxes by twelve.", "en")
    assert not reasoning.is_in_language("I need to read 铅笔 first.", "zh")
