import pytest

import vlajax
from vlajax.languages.codes import find_code, parse_languages

NAMES = {
    "zh": "zh|CN|cn|zh-CN|zh_cn|zho_Hans|zh-Hans-CN|cmn|chi|Chinese|Mandarin|Chinese (Simplified)"
    "|Simplified Chinese|中文",
    "zh-Hant": "zh-TW|zho_Hant|Chinese_Traditional|Chinese (Traditional)|Traditional Chinese",
    "ja": "jp|JP|ja-JP|jpn_Jpan|Japanese|日本語",
    "ko": "KR|kor_Hang|ko-KR|Korean|한국어",
    "ar": "AR|arb_Arab|ara|arabic|العربية",
    "th": "Thai|THAI|tha_Thai|th-TH| th |ไทย",
    "vi": "VN|vie_Latn|Vietnamese|Tiếng Việt",
    "pt": "pt-BR|por_Latn|Portuguese|português|Portuguese (Brazil)",
    "pt-PT": "pt_PT|Portuguese (Portugal)",
    "fr": "fra|fre|fr-FR|Français|French (fr)",
    "en": "EN|eng_Latn|en-US|English",
    "de": "German|Deutsch|deu",
    "no": "no",
    "yue": "yue|Cantonese",
    "arz": "arz_Arab",
}


@pytest.mark.parametrize(("code", "name"), [(code, name) for code, names in NAMES.items() for name in names.split("|")])
def test_a_language_is_known_by_the_names_that_people_use(code, name):
    assert find_code(name) == code


@pytest.mark.parametrize("name", ["", "xx", "und", "Remarks", "Chinse", "French reviewer", "<script>", "12", "../en"])
def test_other_words_are_no_language(name):
    assert find_code(name) is None


def test_languages_come_in_one_order_and_once():
    assert parse_languages("Thai,de,CN,en,zh-CN") == ("en", "zh", "th", "de")


def test_an_unknown_language_is_named():
    with pytest.raises(vlajax.VlajaxError, match="'Frnch' is not a language"):
        parse_languages(["en", "Frnch"])
