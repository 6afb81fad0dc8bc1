import pytest

import vlajax
from vlajax.languages import bundled
from vlajax.languages.instructions import InstructionTable, calibration_without

STOVE = bundled.rows("libero_goal")[7]
TASKS = (vlajax.Task(0, "towel", "fold the towel"), vlajax.Task(1, "stove", STOVE["en"]))
GERMAN = [(0, "falte das Handtuch"), (1, "schalte den Herd ein")]


@pytest.fixture
def table(tmp_path):
    def read(text, tasks=TASKS, ending="csv", suite="Kitchen 2", **options):
        (tmp_path / f"mine.{ending}").write_text(text, "utf-8")
        return InstructionTable(suite, tasks, tmp_path / f"mine.{ending}", **options)

    return read


def german(table, tasks=(0, 1)):
    return [(row.task, row.instruction) for row in table.select(tasks, ["de"])]


@pytest.mark.parametrize(
    ("ending", "text"),
    [
        ("csv", "task,de\n0,falte das Handtuch\nSTOVE,schalte den Herd ein"),
        ("csv", "en,de\nFold the towel.,falte das Handtuch\nturn on the stove,schalte den Herd ein"),
        ("csv", "suite,task,de\nkitchen-2,0,falte das Handtuch\ngarage,0,fege\nlibero_goal,7,schalte den Herd ein"),
        ("yaml", "Kitchen 2:\n  de:\n    towel: falte das Handtuch\n    1: schalte den Herd ein"),
    ],
)
def test_rows_find_the_tasks_of_any_suite(table, ending, text):
    assert german(table(text, ending=ending)) == GERMAN


def test_a_task_with_a_bundled_instruction_has_its_translations_and_paraphrases():
    table = InstructionTable("kitchen", TASKS)
    thai, *paraphrases = table.select([1], ["th", "paraphrase"])
    assert (thai.instruction, thai.source) == (STOVE["th"], "model-translated")
    assert [row.instruction for row in paraphrases] == bundled.data("paraphrases")["libero_goal"][7]
    assert table.default_languages() == ("en",)
    for language, cure in (("th", "--instructions FILE"), ("paraphrase", "--paraphrases FILE")):
        with pytest.raises(vlajax.VlajaxError, match=f"{cure}.*These tasks need them:\n  - 0: fold the towel$"):
            table.select([0, 1], [language])


def test_a_name_that_spells_another_goals_instruction_does_not_take_that_goals_translation(table):
    tasks = [vlajax.Task(0, "turn_on_the_stove", "turn off the stove"), vlajax.Task(1, "other", "turn on the stove")]
    text = "task,de\nturn on the stove,schalte den Herd ein\nturn_on_the_stove,schalte den Herd aus"
    assert german(table(text, tasks)) == [(0, "schalte den Herd aus"), (1, "schalte den Herd ein")]
    with pytest.raises(vlajax.VlajaxError, match="has no rows for Kitchen 2, only for libero_goal"):
        table("task,de\nturn on the stove,schalte den Herd ein", tasks[:1])


def test_among_other_tasks_the_files_own_numbers_mean_nothing(table):
    rows = ["0,en,turn on the stove", "0,de,schalte den Herd ein", "1,en,sweep", "1,de,fege"]
    text = "\n".join(["task,language,instruction", *rows, "9,en,fold the towel", "9,de,falte das Handtuch"])
    assert german(table(text, other_tasks="ignore")) == GERMAN


def test_a_misspelt_task_is_refused_with_the_list_of_tasks(table):
    with pytest.raises(vlajax.VlajaxError, match=r"'fold towel' is not a task(.|\n)*- 0: fold the towel"):
        table("task,de\nfold towel,falte das Handtuch")


def test_calibration_rows_are_used_and_never_hold_an_evaluated_task(table):
    rows = ["calibration,shut the gate,schließe das Tor", "Calibration,Fold the towel!,falte das Tuch"]
    read = table("\n".join(["suite,task,de", "Kitchen 2,0,falte das Handtuch", *rows]))
    assert read.calibration("de") == read.whole_calibration()["de"] == [("shut the gate", "schließe das Tor")]
    assert read.calibration("th") == calibration_without([STOVE["en"]])["th"]
    assert len(read.calibration("th")) == len(calibration_without([])["th"]) - 1
    reworded = InstructionTable("reworded", [vlajax.Task(0, "stove", "light the burner", STOVE["en"])])
    assert reworded.calibration("th") == read.calibration("th")


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("calibration,3,schließe das Tor", "line 2.*it has no English"),
        ("calibration,shut it,schlie?e es", "line 2.*has lost characters"),
        ("calibration,shut it,zu\ncalibration,shut it,zu damit", "line 3.*is doubled"),
    ],
)
def test_bad_calibration_rows_are_named(table, rows, cause):
    with pytest.raises(vlajax.VlajaxError, match=cause):
        table(f"suite,task,de\n{rows}")


def test_a_file_of_tasks_that_belong_to_no_suite_is_checked_by_its_own_english(tmp_path):
    (file := tmp_path / "mine.csv").write_text("en,de\nfold the towel,falte das Handtuch\nsweep,fege", "utf-8")
    rows = vlajax.load_instructions(file, languages="de")
    assert [(row.task, row.instruction) for row in rows] == [(0, "falte das Handtuch"), (1, "fege")]
    file.write_text("en,de\nfold the towel,falte das Handtuch\nsweep,", "utf-8")
    with pytest.raises(vlajax.VlajaxError, match=r"de for task 1 \(sweep\) is empty"):
        vlajax.load_instructions(file)
