import json
import unicodedata

import openpyxl
import pytest
import yaml

import vlajax
from vlajax.languages import bundled
from vlajax.languages.instructions import InstructionTable

ZH, VI = ["打开抽屉", "把碗, 放到炉子上"], ["mở ngăn kéo", "đặt bát lên bếp"]
EN = ["open the middle drawer of the cabinet", "put the bowl on the stove"]
EXPECTED = [(0, "zh", ZH[0]), (0, "vi", VI[0]), (1, "zh", ZH[1]), (1, "vi", VI[1])]
ROWS = [{"task": task, "language": code, "instruction": text} for task, code, text in EXPECTED]
WIDE = f'task,zh,vi\n0,{ZH[0]},{VI[0]}\n1,"{ZH[1]}",{VI[1]}\n'
LONG = "task\tlanguage\tinstruction\n" + "".join("\t".join(map(str, row)) + "\n" for row in EXPECTED)

SAME = {
    "wide.csv": WIDE,
    "long.tsv": LONG,
    "excel.CSV": "\ufeff" + LONG.replace("\t", ";").replace("\n", "\r\n"),
    "unicode.txt": LONG.encode("utf-16"),
    "mac.csv": unicodedata.normalize("NFD", WIDE).replace("\n", "\r"),
    "titled.csv": "sep=,\nMy tasks, in Chinese,\n,,\n" + WIDE.replace("\n1", "\n\n,,\n# checked\n1") + ",,\n\n",
    "names.csv": WIDE.replace("task,zh,vi", " Task ID , CN ,Instruction (Vietnamese),Notes").replace("\n1", ",ok\n1.0"),
    "extra-columns.csv": WIDE.replace("vi\n", "vi,Remarks,Row,URL,Indexed\n", 1).replace("\n1", ",ok,a,b,c\n#1"),
    "from-a-chat.csv": "```csv\n" + WIDE.replace("\n1", "\n1.00E+00") + "```",
    "by-english.csv": WIDE.replace("\n0", f"\n{EN[0].upper()}.").replace("\n1", f"\n{EN[1].replace(' ', '_')}"),
    "row-numbers.csv": f'id,task,zh,vi\n7,0,{ZH[0]},{VI[0]}\n8,1,"{ZH[1]}",{VI[1]}',
    "suites.csv": f'suite,task,zh,vi\nLIBERO-Goal,1,"{ZH[1]}",{VI[1]}\nlibero_10,1,别的,khác\n'
    f"libero_goal,0,{ZH[0]},{VI[0]}",
    "rows.json": json.dumps(ROWS),
    "wrapped.json": json.dumps({"suite": "libero_goal", "version": 2, "instructions": ROWS}, indent=2),
    "rows.jsonl": "\n\n".join(map(json.dumps, ROWS)),
    "by-task.json": json.dumps({EN[n]: {"zh-CN": ZH[n], "vie_Latn": VI[n]} for n in (1, 0)}),
    "by-language.yaml": yaml.safe_dump({"libero_goal": {"Chinese": dict(enumerate(ZH)), "vi": VI}}),
    "columns.json": json.dumps({"task": [1, 0], "zh": ZH[::-1], "vi": VI[::-1]}),
    "rows.yml": yaml.safe_dump(ROWS, allow_unicode=True),
    "nested.yaml": yaml.safe_dump([{"task": n, "translations": {"zh": ZH[n], "vi": VI[n]}} for n in (0, 1)]),
}


def read(tmp_path, name, content, **options):
    path = tmp_path / name
    if content is not None:
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    rows = vlajax.load_instructions(path, suite="libero_goal", **options)
    return [(row.task, row.language, row.instruction) for row in rows]


@pytest.mark.parametrize("name", SAME)
def test_every_layout_and_way_of_saving_reads_alike(tmp_path, name):
    assert read(tmp_path, name, SAME[name]) == EXPECTED


@pytest.mark.parametrize("sheet_for_each_language", [False, True])
def test_a_workbook_reads_alike(tmp_path, sheet_for_each_language):
    book = openpyxl.Workbook()
    book.active.append(["Read me first"])
    sheets = {"Sheet2": [["Translations"], [], [None, "Task", "zh", "vi"], *([None, n, ZH[n], VI[n]] for n in (0, 1))]}
    if sheet_for_each_language:
        sheets = {
            name: [["task", "instruction"], *enumerate(texts)] for name, texts in (("zh", ZH), ("Vietnamese", VI))
        }
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(tmp_path / "book.xlsx")
    assert read(tmp_path, "book.xlsx", None) == EXPECTED


def test_no_and_id_are_languages_above_text(tmp_path):
    expected = [(0, "id", "buka laci"), (0, "no", "åpne skuffen")]
    assert read(tmp_path, "a.yaml", "- {task: 0, no: åpne skuffen, id: buka laci}") == expected


def test_an_english_column_can_stand_for_the_task(tmp_path):
    assert read(tmp_path, "a.csv", f"English,zh\n{EN[1]},碗") == [(1, "en", EN[1]), (1, "zh", "碗")]


REFUSED = [
    ("a.tsv", LONG + "1\tCN\t又一个\n", "line 6: zh for task 1 is doubled; it is also at line 4"),
    ("a.csv", "task,zh,CN\n0,一,二", "zh for task 0 is doubled"),
    ("a.json", '{"0": {"zh": "一", "zh": "二"}}', "zh for task 0 is doubled"),
    ("a.yaml", "zh:\n  0: 一\n  0: 二", "line 3: zh for task 0 is doubled"),
    ("a.tsv", LONG.rsplit("1\tvi", 1)[0], r"vi is missing for task 1 \(put the bowl on the stove\)"),
    ("a.csv", WIDE.replace(VI[0], " "), "line 2: vi for task 0 .* is empty"),
    ("a.csv", WIDE.replace(VI[0], "#N/A"), "is empty"),
    ("a.csv", WIDE.replace("\n0", "\n#DIV/0!"), "line 2: '#DIV/0!' is not a task"),
    ("a.jsonl", '{"task": 0, "zh": null}', "line 1.* is empty"),
    ("a.csv", WIDE.replace('"', ""), "line 3 has more cells"),
    ("a.csv", WIDE.replace('",', ","), "line 3.*quotes"),
    ("a.csv", WIDE.replace("\n1,", "\n10,"), "line 3: libero_goal has no task 10; its tasks count from 0 to 9"),
    ("a.csv", WIDE.replace("\n1,", "\nfly,"), "line 3: 'fly' is not a task"),
    ("a.csv", f"task,en,zh\n1,{EN[0]},一", "line 2: .* do not name one task"),
    ("a.tsv", LONG.replace("\tvi", "\tvv"), "line 3: 'vv' is not a language"),
    ("a.csv", "task,instruction\n0,一", "line 2: no language is named"),
    ("a.csv", "suite,task,zh\nlibero_gaol,0,一", "'libero_gaol' is not a suite"),
    ("a.csv", "suite,task,zh\nlibero_10,0,一", "no rows for libero_goal"),
    ("a.csv", "task,zh\n0,打开".encode("gbk"), "line 2 is not UTF-8"),
    ("a.csv", "task,zh\n0,????", "lost characters"),
    ("a.csv", "task,fr\n0," + "x" * 2001, "limit of 2,000"),
    ("a.csv", "0,一\n1,二", "no header row"),
    ("a.csv", "", "empty"),
    ("a.csv", b" " * (5 * 2**20 + 1), "limit of 5 MiB"),
    ("a.csv", None, "No such file"),
    ("a.pdf", "", "cannot tell the format"),
    ("a.xlsx", "not a zip", "not a readable workbook"),
    ("a.jsonl", '{"task": 0, "zh": "一"}\n{"task": 1, "zh', "line 2, column .* is not JSON"),
    ("a.json", "[" * 100_000, "nested too deeply"),
    ("a.json", "[]", "holds no instructions"),
    ("a.yaml", "zh: [一", "not valid YAML"),
    ("a.yaml", "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)), "500,000 values"),
]


@pytest.mark.parametrize(("name", "content", "reason"), REFUSED, ids=[reason for *_, reason in REFUSED])
def test_a_faulty_file_is_refused_with_its_name_place_and_cause(tmp_path, name, content, reason):
    with pytest.raises(vlajax.VlajaxError, match=reason) as caught:
        read(tmp_path, name, content)
    assert str(tmp_path / name) in str(caught.value)


def test_a_gap_in_the_file_is_never_filled_from_the_bundle(tmp_path):
    with pytest.raises(vlajax.VlajaxError, match="zh is missing for task 2"):
        read(tmp_path, "a.csv", WIDE, tasks=[0, 1, 2])


def test_a_regional_variant_is_not_silently_replaced_by_the_bundled_language(tmp_path):
    with pytest.raises(vlajax.VlajaxError, match="has es-MX but not es"):
        read(tmp_path, "a.csv", "task,es-MX\n0,abre", languages="es")


@pytest.mark.parametrize(
    ("content", "options", "warning"),
    [
        ("task,zh\n0,打开。", {}, "end punctuation"),
        ("task,zh\n0,打开\n1,打开", {}, "tasks [0, 1] share one zh instruction"),
        ("task,zh,Frnch\n0,打开,ouvre", {}, "ignoring 'Frnch'"),
        ("task,zh\n0,打开", {"languages": "zh,fr"}, "has no fr, so the bundled"),
        ("task,zh\n0,打开", {}, "task 9 (put the wine bottle on the rack)"),
    ],
)
def test_a_trap_gets_a_warning(tmp_path, caplog, content, options, warning):
    read(tmp_path, "a.csv", content, **options)
    assert warning in caplog.text


def test_a_new_language_is_calibrated_on_the_files_other_suites(tmp_path):
    (tmp_path / "a.csv").write_text("suite,task,de,nl\nlibero_goal,0,öffne,open\ntabletop,0,leg,")
    table = InstructionTable("libero_goal", bundled.tasks("libero_goal"), tmp_path / "a.csv")
    assert table.calibration("de") == [("put the red block on the plate", "leg")]
    with pytest.raises(vlajax.VlajaxError, match="Add nl rows for another suite"):
        table.calibration("nl")
