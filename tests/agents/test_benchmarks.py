import collections
import json
import re
from pathlib import Path

import huggingface_hub
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

import vlajax
from support import outside
from vlajax import VlajaxError, load_benchmark
from vlajax.agents import reasoning


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.suffix == ".parquet":
        pq.write_table(pa.Table.from_pylist(content), path)
    else:
        text = content if isinstance(content, str) else "".join(json.dumps(row) + "\n" for row in content)
        path.write_bytes(text.encode())
    return path


def belebele(link, number, right, text="t"):
    choices = {f"mc_answer{each}": f"{text}{each}" for each in (1, 2, 3, 4)}
    row = {"link": link, "question_number": number, "flores_passage": f"{text} {link}", "question": f"{text}?"}
    return row | choices | {"correct_answer_num": right}


def xcopa(index, question="cause", label=0):
    return {"premise": f"p{index}", "choice1": "a", "choice2": "b", "question": question, "label": label, "idx": index}


def test_the_synthetic_suite_has_the_same_numbers_in_ten_languages():
    suite = load_benchmark()
    assert (len(suite.tasks), len(suite.languages), suite.dropped) == (30, 10, {})
    assert len({item.prompt for item in suite.items.values()}) == 300
    for (task, language), item in suite.items.items():
        text, english = (each.prompt.split("\n")[0] for each in (item, suite.items[task, "en"]))
        assert reasoning.is_in_language(text, language), text
        # Korean writes February and the Second World War with a digit.
        if (task, language) not in (("chain-february", "ko"), ("chain-wall", "ko")):
            assert sorted(re.findall(r"\d+", text)) == sorted(re.findall(r"\d+", english)), text


@pytest.mark.parametrize(
    ("name", "languages", "tasks"), [("flores200", 11, 20), ("xquad", 12, 30), ("xnli", 15, 1), ("xcopa", 11, None)]
)
def test_the_published_samples_load_and_align(name, languages, tasks):
    folder = outside.data(f"text/{name}")
    loaded = load_benchmark(f"{name}:{folder}", languages="all")
    assert len(loaded.languages) == languages
    if name == "xcopa":
        rows = [json.loads(line) for file in folder.glob("data/*/*") for line in file.read_text("utf-8").splitlines()]
        kinds = collections.Counter(index for index, *_ in {(r["idx"], r["question"], r["label"]) for r in rows})
        assert set(loaded.tasks) == {str(index) for index, count in kinds.items() if count == 1}
        assert sum(map(len, loaded.dropped.values())) == 20 - len(loaded.tasks) > 0
    else:
        assert (len(loaded.tasks), loaded.dropped) == (tasks, {})
    for task in loaded.tasks:
        items = [loaded.items[task, language] for language in loaded.languages]
        assert len({item.prompt for item in items}) == languages
        assert name == "xquad" or len({item.answers for item in items}) == 1
        assert reasoning.shares(loaded.items[task, "zh"].prompt, "zh")[1] > 0


def test_the_development_split_is_read_when_it_is_named():
    loaded = load_benchmark(f"xnli:{outside.data('text/xnli/xnli.dev.tsv')}", languages="all")
    assert (loaded.tasks, {item.answers for item in loaded.items.values()}) == (("1",), {("B",)})
    assert "This is the development split." in loaded.notes


def test_belebele_aligns_by_link_and_number_and_counts_from_one(tmp_path):
    write(
        tmp_path / "eng_Latn.jsonl",
        [belebele("u", 1, "1"), belebele("u", 2, "4"), belebele("v", 1, 2), belebele("w", 1, 3)],
    )
    chinese = [
        belebele("v", "1", "2", "字"),
        belebele("u", 2, 4, "字"),
        belebele("u", 1, 1, "字"),
        belebele("w", 1, 1, "字"),
    ]
    write(tmp_path / "zho_Hans.jsonl", [*chinese, belebele("x", 1, 1, "字")])
    loaded = load_benchmark(f"Belebele:{tmp_path}", languages="zh,en")
    assert loaded.tasks == ("u#1", "v#1", "u#2"), "each passage's first question comes before any second"
    assert [loaded.items[task, "zh"].answers for task in loaded.tasks] == [("A",), ("B",), ("D",)]
    assert "Passage: 字 v\nQuestion: 字?\nA. 字1\nB. 字2\nC. 字3\nD. 字4" in loaded.items["v#1", "zh"].prompt
    assert loaded.dropped == {
        "the right answer differs between languages": ["w#1"],
        "missing in some language": ["x#1"],
    }


def test_xcopa_drops_rows_that_ask_otherwise_and_never_reads_its_machine_translations(tmp_path):
    write(tmp_path / "data/zh/test.zh.jsonl", [xcopa(0), xcopa(1), xcopa(2, label=1)])
    write(tmp_path / "data/th/test.th.jsonl", [xcopa(0, "effect"), xcopa(1), xcopa(2, label=1)])
    write(tmp_path / "data/th/val.th.jsonl", [xcopa(7)])
    write(tmp_path / "data-gmt/zh/test.zh.jsonl", [xcopa(9)])
    loaded = load_benchmark(f"xcopa:{tmp_path}")
    assert (loaded.languages, loaded.tasks, loaded.items["2", "th"].answers) == (("zh", "th"), ("1", "2"), ("B",))
    assert loaded.dropped == {"the question (cause or effect) differs between languages": ["0"]}
    assert load_benchmark(f"xcopa:{tmp_path}", limit=1).tasks == ("1",), "the limit counts the rows that are kept"
    with pytest.raises(VlajaxError, match=r"without English.* has no en\. Choose --languages from zh, th"):
        load_benchmark(f"xcopa:{tmp_path}", languages="en,zh")
    with pytest.raises(VlajaxError, match="machine translations"):
        load_benchmark(f"xcopa:{tmp_path / 'data-gmt'}")


def test_xnli_keeps_quotation_marks_that_quote_nothing(tmp_path):
    rows = ['en\tneutral\t"He left\tHe went\t1', 'fr\tneutral\tIl part"\tIl va\t1', "en\t-\ta\tb\t2", "fr\t-\ta\tb\t2"]
    path = write(
        tmp_path / "xnli.test.tsv", "\r\n".join(["\ufefflanguage\tgold_label\tsentence1\tsentence2\tpairID", *rows])
    )
    loaded = load_benchmark(f"xnli:{path}")
    assert (loaded.tasks, loaded.dropped) == (("1",), {"blank in some language": ["2"]})
    assert loaded.items["1", "en"].prompt.startswith('Premise: "He left\nHypothesis: He went\n')
    assert loaded.items["1", "fr"].answers == ("B",)


@pytest.mark.parametrize("premise", ['He said "go"', '"He said ""go"""'])
def test_xnli_reads_alike_after_a_spreadsheet_has_quoted_it(tmp_path, premise):
    path = write(tmp_path / "en/test.tsv", f"premise\thypothesis\tlabel\n{premise}\th\t1\n")
    assert load_benchmark(f"xnli:{path.parents[1]}").items["1", "en"].prompt.startswith('Premise: He said "go"\n')


def test_flores_aligns_by_line_and_refuses_a_file_that_has_shifted(tmp_path):
    for code, text in {
        "eng_Latn": "One\u2028a\nTwo\nThree\n",
        "fra_Latn": "Un\n\nTrois\n\n",
        "deu_Latn": "Eins\nZwei\nDrei",
    }.items():
        write(tmp_path / f"devtest/{code}.devtest", text)
        write(tmp_path / f"dev/{code}.dev", "other\n")
    loaded = load_benchmark(f"flores-200:{tmp_path}")
    assert (loaded.tasks, loaded.items["1", "fr"].answers) == (("1", "3"), ("One\u2028a",))
    assert any("only to copy" in note for note in loaded.notes)
    german = load_benchmark(f"flores:{tmp_path}", target="German")
    assert (german.name, german.items["3", "en"].answers) == ("flores200-de", ("Drei",))
    write(tmp_path / "devtest/fra_Latn.devtest", "Un\nTrois\n")
    with pytest.raises(VlajaxError, match=r"fra_Latn\.devtest has 2 lines, and the file in en has 3"):
        load_benchmark(f"flores200:{tmp_path}")


def test_xquad_aligns_by_id_and_keeps_each_languages_answer(tmp_path):
    for code, order in (("en", "ab"), ("zh", "ba")):
        qas = [{"id": each, "question": f"{code}?", "answers": [{"text": code + each}]} for each in order]
        write(tmp_path / f"xquad.{code}.json", [{"data": [{"paragraphs": [{"context": code, "qas": qas}]}]}])
    loaded = load_benchmark(f"xquad:{tmp_path}")
    assert (loaded.tasks, loaded.items["a", "zh"].answers) == (("a", "b"), ("zha",))


HUB = {
    "google/xquad": (
        "xquad.{}/validation-00000-of-00001.parquet",
        [{"id": "q", "context": "c", "question": "?", "answers": {"text": ["c"]}}],
        "c",
    ),
    "facebook/xnli": ("{}/test-00000-of-00001.parquet", [{"premise": "p", "hypothesis": "h", "label": 2}], "C"),
    "cambridgeltl/xcopa": ("{}/test-00000-of-00001.parquet", [xcopa(1, label=1)], "B"),
    "facebook/belebele": ("data/{}.jsonl", [belebele("u", 1, "3")], "C"),
    "openlanguagedata/flores_plus": ("devtest/{}.parquet", [{"id": 0, "text": "One"}], "One"),
}


@pytest.mark.parametrize("repository", HUB)
def test_the_hubs_layouts_are_read_and_only_the_needed_files_are_fetched(repository, tmp_path, monkeypatch):
    pattern, rows, answer = HUB[repository]
    codes = ("eng_Latn", "cmn_Hans", "tha_Thai") if pattern.startswith("d") else ("en", "zh", "th")
    names = [pattern.format(code) for code in (*codes, "translation-zh", "all_languages")]
    others = ["README.md", "en/train-00000-of-00001.parquet", "dev/eng_Latn.parquet"][
        : 2 if "xquad" in repository else 3
    ]
    fetched = []

    def download(asked, name, *, repo_type):
        assert (asked, repo_type) == (repository, "dataset")
        fetched.append(name)
        return str(write(tmp_path / name, rows))

    monkeypatch.setattr(huggingface_hub, "list_repo_files", lambda *_, **__: names + others)
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", download)
    loaded = load_benchmark(Path(repository).name.removesuffix("_plus"), languages="en,zh")
    assert [item.answers for item in loaded.items.values()] == [(answer,)] * 2
    assert set(fetched) == set(names[:2])


def test_a_hub_that_refuses_gets_a_cure(monkeypatch):
    def refuse(*_, **__):
        raise OSError("401 gated")

    monkeypatch.setattr(huggingface_hub, "list_repo_files", refuse)
    with pytest.raises(VlajaxError, match=r"(?s)flores_plus.*401 gated.*HF_TOKEN.*NAME:PATH"):
        load_benchmark("flores200")


OWN = {
    "long.csv": "task,language,prompt,answer\nt1,en,What is 2+2?,4\nt1,German,Was ist 2+2?,4\n",
    "excel.csv": "\ufeffMy tasks;;;\r\n\r\nTask ID;Lang;Question;Answer\r\n"
    "t1;EN;What is 2+2?;4\r\nt1;de-DE;Was ist 2+2?;4\r\n",
    "wide.tsv": "id\tEnglish\tde\tanswer\nt1\tWhat is 2+2?\tWas ist 2+2?\t4\n",
    "suffixed.csv": "No,task,prompt_en,Prompt (de),answer_en,de_answer\n1,t1,What is 2+2?,Was ist 2+2?,4,4\n",
    "wide.json": '{"tasks": [{"task": "t1", "en": "What is 2+2?", "de": "Was ist 2+2?", "answers": [4]}]}',
    "wide.yaml": "- task: t1\n  en: What is 2+2?\n  de: Was ist 2+2?\n  answer: 4\n",
    "wide.parquet": [{"task": "t1", "en": "What is 2+2?", "de": "Was ist 2+2?", "answer": 4}],
}


@pytest.mark.parametrize("name", OWN)
def test_a_users_file_reads_alike_in_every_layout(name, tmp_path):
    loaded = load_benchmark(f"file:{write(tmp_path / name, OWN[name])}")
    assert [item[:4] for item in loaded.items.values()] == [
        ("t1", "en", "What is 2+2?", ("4",)),
        ("t1", "de", "Was ist 2+2?", ("4",)),
    ]


def test_a_users_rows_that_are_not_one_task_are_dropped_and_counted(tmp_path):
    rows = [
        "a,en,x,Paris",
        "a,zh,y,巴黎",
        "b,en,x,4",
        "b,zh,y,5",
        "c,en,x,4",
        "d,en,x,",
        "d,zh,#N/A,",
        "e,en,x,1",
        "e,zh,y,",
    ]
    loaded = load_benchmark(write(tmp_path / "own.csv", "\n".join(["task,language,prompt,answer", *rows, ""])))
    assert loaded.tasks == ("a",)
    assert list(loaded.dropped.values()) == [["b"], ["c"], ["d"], ["e"]]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("task,language,prompt\n1,en,a\n1,en,b\n", r"line 3 and .*line 2 are both task 1 in en"),
        ("task,language,prompt\n1,Klingonese,a\n", r"line 2: 'Klingonese' is not a language"),
        ("task,language,words\n1,en,a\n", "line 2 has no prompt"),
        ("task,language,prompt\n,en,a\n", "line 2 does not say which task"),
        ("id,en\nberapa dua tambah dua,what is it\n", "could be the task or Indonesian"),
        ("task,en,English\n1,a,b\n", "are both en"),
        ("task,en,EN\n1,a,b\n", "column 'en' twice"),
        ("task,en,de\n1,a, b,c\n", "line 2 has 4 cells"),
        ("task,en,de\n", "holds no rows"),
    ],
)
def test_a_bad_file_is_refused_with_its_place(content, message, tmp_path):
    with pytest.raises(VlajaxError, match=message) as refusal:
        load_benchmark(write(tmp_path / "own.csv", content))
    assert "own.csv" in str(refusal.value)


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("squad", {}, "is not a benchmark"),
        ("xquad:/no/such/folder", {}, "does not exist"),
        ("synthetic", {"languages": "de"}, "has no de"),
        ("synthetic", {"limit": 0}, "limit must be"),
        ("synthetic", {"target": "de"}, "Only flores200"),
    ],
)
def test_bad_arguments_are_refused(name, options, message):
    with pytest.raises(VlajaxError, match=message):
        vlajax.load_benchmark(name, **options)


def test_ids_that_differ_only_in_case_are_one_task_unless_a_language_has_both(tmp_path):
    rows = ["task,language,prompt", "Sum,en,a", "ｓum.,de,b", "x,en,c", "X,en,d", "X,de,e"]
    (tmp_path / "own.csv").write_text("\n".join(rows), "utf-8")
    own = vlajax.load_benchmark(tmp_path / "own.csv")
    assert {key: item.prompt for key, item in own.items.items() if key[1] == "de"} == {
        ("Sum", "de"): "b",
        ("X", "de"): "e",
    }
    assert own.dropped == {"missing in some language": ["x"]}
