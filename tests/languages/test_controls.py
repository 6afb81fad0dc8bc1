import csv
import dataclasses
import json

import pytest
import yaml

import vlajax
from support import outside
from vlajax.languages import bundled
from vlajax.languages.instructions import InstructionTable

STOVE = ["start the cooker", "light the burner, please"]


def texts(file=None, **settings):
    rows = vlajax.load_instructions(file, **{"suite": "libero_goal", "languages": "paraphrase", **settings})
    return [(row.task, row.instruction) for row in rows]


@pytest.mark.parametrize("suite", bundled.SUITES)
def test_every_task_has_paraphrases_of_its_own_and_a_wrong_task(suite):
    english, reworded = [task.english for task in bundled.tasks(suite)], texts(suite=suite)
    assert [task for task, _ in reworded] == sorted([*range(len(english))] * 2)
    assert len({text for _, text in reworded} - set(english)) == len(reworded)
    assert all(text in english and text != english[task] for task, text in texts(suite=suite, languages="Wrong_Task"))
    assert {text for _, text in texts(suite=suite, languages="empty")} == {""}


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", 'id,new_instruction,original_instruction\n1,{0},turn on the stove\n2,"{1}",turn on the stove\n'),
        ("b.csv", "\ufeffMy list\r\nTask;Paraphrase\r\n7;{0}\r\n\r\n7;{1}\r\n7;{0}\r\n"),
        ("c.tsv", "task\tlanguage\tinstruction\n7\tparaphrase\t{0}\n7\tparaphrase\t{1}\n"),
        ("d.yaml", "libero_goal:\n  turn_on_the_stove:\n    - {0}\n    - {1}\nlibero_10:\n  0: [other]\n"),
        ("e.json", '[{{"task": 7, "paraphrases": ["{0}", "{1}"]}}]'),
    ],
)
def test_every_layout_of_paraphrases_reads_alike_under_either_flag(tmp_path, name, content):
    (tmp_path / name).write_text(content.format(*STOVE), "utf-8")
    assert texts(tmp_path / name) == [(7, text) for text in STOVE]
    table = InstructionTable("libero_goal", bundled.tasks("libero_goal"), None, tmp_path / name)
    assert [row.instruction for row in table.select([7], ["paraphrase"])] == STOVE


def test_the_published_files_are_read_whole():
    table, lists = outside.data("libero/libero_para_sample.csv"), outside.data("libero/libero_pro_ood_language.yaml")
    index = {key: task.index for task in bundled.tasks("libero_goal") for key in (task.name, task.english)}
    with table.open(encoding="utf-8") as file:
        expected = {(index[row["original_instruction"]], row["new_instruction"]) for row in csv.DictReader(file)}
    assert sorted(texts(table)) == sorted(expected)
    nested = yaml.safe_load(lists.read_text("utf-8"))["libero_goal"]
    assert sorted(texts(lists)) == sorted((index[name], text) for name, own in nested.items() for text in own)


def test_a_missing_or_blank_paraphrase_is_named_and_never_filled_from_the_bundle(tmp_path):
    (tmp_path / "mine.csv").write_text("task,paraphrase\n7,start the cooker\n8,#N/A\n")
    with pytest.raises(vlajax.VlajaxError, match=r"(?s)task 1 \(put the bowl on the stove\) has no.*line 3: .*empty"):
        texts(tmp_path / "mine.csv", tasks="1,7,8")


def test_a_column_of_paraphrases_beside_translations_runs_only_when_asked_for(tmp_path):
    (tmp_path / "mine.csv").write_text("task,German,paraphrase\n7,schalte den Herd ein,start the cooker\n")
    table = InstructionTable("libero_goal", bundled.tasks("libero_goal"), tmp_path / "mine.csv")
    assert table.default_languages() == ("en", "de")
    assert texts(tmp_path / "mine.csv") == [(7, "start the cooker")]


def test_printed_controls_are_a_valid_instruction_file(tmp_path):
    asked = "en,paraphrase,wrong-task,empty"
    rows = vlajax.load_instructions(suite="libero_goal", languages=asked)
    (tmp_path / "all.json").write_text(json.dumps([dataclasses.asdict(row) for row in rows]))
    assert texts(tmp_path / "all.json", languages=asked) == [(row.task, row.instruction) for row in rows]
