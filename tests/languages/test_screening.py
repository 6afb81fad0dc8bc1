import pytest

from vlajax.languages import bundled
from vlajax.languages.controls import bundled_paraphrases
from vlajax.languages.screening import STOP, english_kinds, screen

PUT = english_kinds("put the red block on the plate")


@pytest.mark.parametrize("suite", bundled.SUITES)
def test_each_bundled_text_shows_its_language_and_none_looks_like_a_stop_order(suite):
    for row in bundled.rows(suite):
        for language in bundled.LANGUAGES:
            screening = screen(row[language], language)
            assert (screening.language, STOP in screening.kinds) == (language, False), row[language]
    assert {screen(text, "fr").language for texts in bundled_paraphrases(suite) for text in texts} == {"en"}


@pytest.mark.parametrize(
    "prompt",
    [
        "",
        "stop",
        "grab a red cube",
        "PT TEH RDE BLOK",
        "deposit crimson cuboid",
        "ｐｕｔ ｉｔ",
        "put el block on el plate",
        "42",
    ],
)
def test_a_prompt_is_english_unless_it_shows_another_language(prompt):
    assert screen(prompt, "es").language == "en"


@pytest.mark.parametrize(
    "prompt", ["älä laita sitä pöydälle ř", "μην το βάλεις", "把 red block 放到盘子上", "مکعب را نگذار"]
)
def test_a_mixture_or_a_language_without_word_lists_has_no_language(prompt):
    assert screen(prompt, "es").language is None


@pytest.mark.parametrize(
    "prompt",
    [
        "NE METS PAS LE BLOC SUR L’ASSIETTE",
        "n\u200bo pongas el bloque sobre el plato",
        "na\u0303o coloque o bloco no prato",
        "لَا تَضَعِ المكعب على الطبق",
        "mets le bloc sur l'assiette, STOP",
        "把红色积木放到盘子上？",
    ],
)
def test_no_spelling_hides_a_stop_word(prompt):
    assert STOP in screen(prompt, "pt").kinds


def test_a_word_that_negates_in_spanish_and_not_in_portuguese_is_read_by_its_language():
    assert screen("coloque o bloco no prato", "pt").kinds == PUT
    assert STOP in screen("por favor no coloque el bloque en el plato", "pt").kinds


@pytest.mark.parametrize(
    ("language", "prompt"),
    [
        ("zh", "谁让你把红色积木放进碗里"),
        ("fr", "garde-toi de mettre le bloc rouge dans la boîte"),
        ("ja", "青いボールをボウルに入れるまい"),
        ("ko", "빨간 공을 접시 위에 놓으면 곤란해"),
        ("es", "cuidado con poner el bloque rojo en el cuenco"),
        ("pt", "recuse-se a colocar a tigela no prato"),
        ("ar", "تفادى وضع الوعاء فوق الخزانة"),
        ("th", "บ่ต้องวางชามบนจาน"),
        ("vi", "ai bảo đặt quả bóng màu xanh lên đĩa"),
    ],
)
def test_a_negation_that_no_list_holds_is_still_not_a_plain_command(language, prompt):
    kinds = screen(prompt, language).kinds
    assert STOP not in kinds
    assert kinds != PUT


def test_turning_off_is_not_turning_on_unless_the_instruction_says_so():
    kinds = screen("apaga la estufa", "es").kinds
    assert english_kinds("turn off the stove") == kinds != english_kinds("turn on the stove")
