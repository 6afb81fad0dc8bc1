"""Text that a wrong encoding has garbled, or that is in another script, never becomes a prompt."""

import csv

import pytest

import vlajax
from vlajax.languages import bundled
from vlajax.languages.instructions import InstructionTable

THAI, GOAL = "วางชามบนเตา", bundled.tasks("libero_goal")


def garbled(text, page):
    """As Windows shows it, where a byte that the code page lacks becomes a control code."""
    return "".join(bytes([byte]).decode(page, "ignore") or chr(byte) for byte in text.encode())


def write(tmp_path, *rows):
    with (tmp_path / "own.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)
    return tmp_path / "own.csv"


def instruction(tmp_path, language, text):
    return vlajax.load_instructions(write(tmp_path, ["task", language], [0, text]), tasks=[0])[0].instruction


def prompt(tmp_path, language, text):
    return vlajax.load_benchmark(write(tmp_path, ["task", language], [0, text])).items["0", language].prompt


@pytest.mark.parametrize("page", ["cp1252", "mac_roman"])
@pytest.mark.parametrize("language", bundled.LANGUAGES[1:])
def test_every_bundled_translation_is_refused_once_garbled(tmp_path, language, page):
    for suite in bundled.SUITES:
        texts = {n: row[language] for n, row in enumerate(bundled.rows(suite)) if not row[language].isascii()}
        if texts:
            path = write(tmp_path, ["task", language], *((n, garbled(text, page)) for n, text in texts.items()))
            with pytest.raises(vlajax.VlajaxError) as refusal:
                vlajax.load_instructions(path, suite=suite, tasks=texts)
            assert str(refusal.value).count("is garbled") == len(texts)


@pytest.mark.parametrize("read", [instruction, prompt])
@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("de", garbled("öffne die Tür", "mac_roman")),
        ("pl", garbled("włóż miskę", "cp1250")),
        ("es", garbled("el bol vacío", "cp1252")),
        ("vi", garbled("bật bếp", "cp1252")),
        ("en", garbled("the robot’s bowl", "cp1252")),
        ("ru", garbled("положи миску", "cp1251")),
        ("zh", "打开抽屉".encode().decode("gbk")),
        ("hi-Latn", garbled("kaṭorā rakho", "mac_roman")),
    ],
)
def test_garbled_text_is_refused_where_its_letters_are_of_the_right_script(tmp_path, read, language, text):
    with pytest.raises(vlajax.VlajaxError, match=r"line 2: .* is garbled"):
        read(tmp_path, language, text)


@pytest.mark.parametrize("read", [instruction, prompt])
@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("th", "หยิบ Coca-Cola Zero กับ Nescafé"),
        ("ja", "赤いブロックをIKEAの皿へ"),
        ("ja", "停止"),
        ("ko", "빨간 블록을 冷藏庫에"),
        ("zh-Hant", "邊框闊度"),
        ("sr", "стави чинију"),
        ("sr", "stavi činiju"),
        ("pa", "پیالہ رکھو"),
        ("uk", "Рік"),
        ("fr", "pose l’étui à\xa0côté du «\xa0café\xa0»"),
        ("pt", "pegue a “MAÇÃ”"),
        ("de", "das „Maß“ aller Dinge"),
        ("en", "what is √π in Å²"),
        ("zh", "2x + y = 7"),
        ("hi-Latn", "katora rakho"),
    ],
)
def test_intact_text_passes(tmp_path, read, language, text):
    assert read(tmp_path, language, text) == text


def test_romanised_text_is_refused_with_the_code_that_lets_it_through(tmp_path):
    with pytest.raises(vlajax.VlajaxError, match=r"not in the script of Hindi .* hi-Latn"):
        instruction(tmp_path, "hi", "katora rakho")
    with pytest.raises(vlajax.VlajaxError, match="not in the script of German"):
        instruction(tmp_path, "de", THAI)


def test_a_benchmark_in_another_script_still_reads_and_gets_the_same_advice(tmp_path, caplog):
    assert prompt(tmp_path, "hi", "katora rakho") == "katora rakho"
    assert "not in the script of Hindi" in caplog.text
    assert "hi-Latn" in caplog.text


def test_a_benchmark_warns_of_a_few_prompts_in_another_script_and_checks_only_the_chosen_languages(tmp_path, caplog):
    rows = [[0, THAI, "Ã©"], [1, "print(len(data))", "b"], [2, THAI, "c"]]
    loaded = vlajax.load_benchmark(write(tmp_path, ["task", "th", "fr"], *rows), languages="th")
    assert loaded.tasks == ("0", "1", "2")
    assert "line 3: the prompt is not in the script of Thai" in caplog.text


@pytest.mark.parametrize("cells", [[THAI, garbled(THAI, "cp1252")], ["???????", "5"]])
def test_a_benchmarks_garbled_answer_or_lost_prompt_is_refused(tmp_path, cells):
    with pytest.raises(vlajax.VlajaxError, match=r"line 2: the (answer is garbled|prompt has lost)"):
        vlajax.load_benchmark(write(tmp_path, ["task", "th", "answer"], [0, *cells]))


@pytest.mark.parametrize("text", [garbled(THAI, "mac_roman"), "?????"])
def test_a_spoilt_calibration_row_is_neither_used_nor_passed_over(tmp_path, caplog, text):
    path = write(tmp_path, ["suite", "task", "th"], ["libero_goal", 1, THAI], ["tabletop", 0, text])
    table = InstructionTable("libero_goal", GOAL, path)
    for calibrate in (table.whole_calibration, lambda: table.calibration("th")):
        with pytest.raises(vlajax.VlajaxError, match="line 3: th for task 0 of tabletop"):
            calibrate()
    assert len(table.calibration("zh")) == 42
    assert [row.instruction for row in vlajax.load_instructions(path, suite="libero_goal")] == [THAI]
    assert "line 3: th for task 0 of tabletop" in caplog.text
