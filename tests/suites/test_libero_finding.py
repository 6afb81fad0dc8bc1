"""Registered suites and folders, as far as no simulator is needed."""

import pickle
import random
import re
import runpy
import shutil
import zipfile

import numpy as np
import pytest

import vlajax
from support import outside
from support.bddl_files import BOWL_ON_PLATE, STOVE, installed, installed_states, task, write
from vlajax.evaluation.rollouts import sensors_for
from vlajax.policies.oft import statistics
from vlajax.suites.base import Resources
from vlajax.suites.libero import install
from vlajax.suites.libero.bddl import read_problem
from vlajax.suites.libero.events import other_goals
from vlajax.suites.libero.finding import complete_suites
from vlajax.suites.libero.suite import Libero
from vlajax.suites.registry import load_suite

pytestmark = pytest.mark.libero
BASES = ("libero_spatial", "libero_object", "libero_goal", "libero_10")


def english(suite):
    return [each.english for each in load_suite(suite).tasks]


def watched(suite):
    files = load_suite(suite).files()
    return [other_goals(files, index) for index in range(len(files))]


@pytest.mark.slow
def test_every_complete_suite_loads_and_is_read_as_liberos_own_parser_reads_it():
    parse = runpy.run_path(str(install.package_root() / "envs" / "bddl_utils.py"))["robosuite_parse_problem"]
    assert len(complete_suites()) == 57
    for name in complete_suites():
        suite = load_suite(f"libero:{name}")
        assert (suite.name, suite.task_changes()) == (name, None)
        for files, ours in zip(suite.files(), suite.tasks, strict=True):
            theirs, problem = parse(str(files.problem)), read_problem(files.problem)
            assert [list(map(list, facts)) for facts in (problem.start, problem.goal)] == [
                theirs["initial_state"],
                theirs["goal_state"],
            ]
            assert problem.objects == {each: kind for kind, names in theirs["objects"].items() for each in names}
            assert problem.regions.keys() == theirs["regions"].keys()
            if name.endswith(("_lan", "_task")):
                assert ours.english == " ".join(theirs["language_instruction"])


def test_a_stock_suite_is_the_same_with_the_prefix():
    suite, stock = load_suite("libero:LIBERO-Goal"), load_suite("libero_goal")
    assert (type(suite), suite.name, suite.tasks, suite.versions()) == (
        Libero,
        stock.name,
        stock.tasks,
        stock.versions(),
    )


@pytest.mark.parametrize("base", BASES)
def test_libero_pro_gets_its_true_instructions_and_its_base_suites_limit_and_watched_tasks(base):
    reworded = load_suite(f"libero:{base}_lan")
    assert [each.reworded_from for each in reworded.tasks] == english(base)
    assert (reworded.max_sim_steps, reworded.published_states) == (load_suite(base).max_sim_steps, 50)
    assert not {each.known for each in load_suite(f"libero:{base}_task").tasks} & {
        *(() if base == "libero_object" else english(base))  # Its tasks swap goals among themselves.
    }
    stock = [goals.keys() for goals in watched(base)]
    for kind in ("swap", "object"):
        assert load_suite(f"libero:{base}_{kind}").tasks == load_suite(base).tasks
        assert [goals.keys() for goals in watched(f"libero:{base}_{kind}")] == stock


def test_other_goals_are_watched_under_the_names_of_the_scenes_own_objects():
    goals = watched("libero:libero_goal_object")[7]
    assert goals[1] == {("on", "akita_black_bowl_1", "yellow_stove_1_cook_region")}


def test_a_goal_that_libero_90_words_otherwise_is_no_rewording():
    assert load_suite("libero:libero_10_task").tasks[8].known == "put the left moka pot on the stove"


@pytest.mark.parametrize(
    ("reference", "message"),
    [
        ("libero_goal_lang", "neither a folder nor a suite.*Did you mean libero_goal_lan"),
        ("libero_goal_env", "registers libero_goal_env, but its BDDL file .* is missing.\nIts complete suites are"),
        ("libero_object_with_trigger", "initial states .* are missing. To run it from seeded resets, write libero:/"),
        ("", "names no suite"),
        ("no/such/folder", "There is no folder .*no/such/folder"),
        ("empty", "empty has no .bddl file"),
        ("tasks/a.bddl", "a.bddl is a file"),
        ("tasks[steps=3]", "has one setting"),
        ("tasks[max_steps=0]", "max_steps must be a whole number"),
        ("libero_goal[max_steps=500]", "keeps its published limit of 300"),
    ],
)
def test_a_reference_to_nothing_usable_names_the_cause(reference, message, tmp_path, monkeypatch):
    write(tmp_path / "tasks", {"a": task()})
    (tmp_path / "empty").mkdir()
    monkeypatch.chdir(tmp_path)
    with pytest.raises(vlajax.VlajaxError, match=message):
        load_suite(f"libero:{reference}")


def test_a_folder_has_a_stable_order_and_a_name_and_versions_that_move_with_it(tmp_path, monkeypatch):
    files = {"b": task("b"), "a/z": task("z"), "a/b": task("a b"), "._b": b"\0", ".git/c": b"\0"}
    suite = load_suite(write(tmp_path / "libero_goal", files))
    (tmp_path / "libero_goal" / "a" / "loop").symlink_to(tmp_path / "libero_goal")
    assert [(each.name, each.english) for each in suite.tasks] == [("a/b", "a b"), ("a/z", "z"), ("b", "b")]
    assert (suite.name, suite.published_states, suite.max_sim_steps) == ("libero:libero_goal", None, 520)
    monkeypatch.chdir((tmp_path / "libero_goal").rename(tmp_path / "moved[1]"))
    moved = load_suite("libero:.")
    assert (moved.tasks, moved.versions()) == (suite.tasks, suite.versions())
    assert load_suite(f"libero:{tmp_path}/moved[1]").name == "libero:moved[1]"
    assert load_suite("libero:.[max_steps=40]").versions() == suite.versions() | {"max_steps": "40"}


def test_a_pickled_suite_reads_the_files_of_the_machine_that_it_is_on(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path / "tasks", {"a": task()})
    suite = load_suite("libero:tasks")
    monkeypatch.chdir("/")
    assert pickle.loads(pickle.dumps(suite)).versions() == suite.versions()
    write(tmp_path / "tasks", {"a": task(goal=BOWL_ON_PLATE)})
    assert pickle.loads(pickle.dumps(suite)).versions() != suite.versions()


def test_an_instruction_is_read_in_lower_case_and_linked_to_the_stock_task_with_its_goal(tmp_path):
    other_bowl = installed("libero_spatial", "pick_up_the_black_bowl_on_the_stove_and_place_it_on_the_plate")
    files = {
        "a": task('"Switch the  hob on, please!" ; a remark\n'),
        "b": task("Put the bowl on the plate", BOWL_ON_PLATE),
        "c": task("put the café’s plate on the stove", "(On plate_1 flat_stove_1_cook_region)"),
        "d": other_bowl.replace("Pick the akita black", "take the"),
    }
    assert [(each.english, each.reworded_from) for each in load_suite(write(tmp_path, files)).tasks] == [
        ("switch the hob on, please!", "turn on the stove"),
        ("put the bowl on the plate", None),
        ("put the café’s plate on the stove", None),
        ("take the bowl on the stove and place it on the plate", english("libero_spatial")[7]),
    ]


def test_a_folders_goals_are_watched_by_what_they_mean_and_not_by_file_names(tmp_path):
    front = "(On plate_1 main_table_stove_front_region)"
    files = {
        "KITCHEN_SCENE1_a": task(),
        "KITCHEN_SCENE2_b": task(goal=front),
        "c_same_goal": task("light it"),
        "d_other_place": task(goal=front).replace("-0.09 0.16999999999999998", "-0.2 0.17"),
        "e_other_kind": task(goal=BOWL_ON_PLATE).replace("plate_1 - plate", "plate_1 - wooden_tray"),
        "f_other_room": task(goal=BOWL_ON_PLATE).replace("LIBERO_Tabletop", "LIBERO_Kitchen_Tabletop"),
    }
    assert watched(write(tmp_path, files))[0] == {1: {("on", "plate_1", "main_table_stove_front_region")}}


def test_initial_states_are_found_in_each_format_and_place(tmp_path):
    name, states = write(tmp_path / "bddl_files" / "mine", {key: task() for key in "abcde"}), installed_states()
    beside, sibling = tmp_path / "bddl_files" / "mine", tmp_path / "init_files" / "mine"
    sibling.mkdir(parents=True)
    np.savez(beside / "a.npz", states[:7])
    np.savez(sibling / "b.pruned_init.npz", states=states[:8])
    for path, rows in ((sibling / "c.init", states[:9]), (beside / "d.pruned_init", np.array([]))):
        with zipfile.ZipFile(path, "w") as archive:
            archive.writestr("archive/data.pkl", pickle.dumps(rows))
    suite = load_suite(name)
    assert [files.states and len(install.read_initial_states(files.states)) for files in suite.files()] == [
        *(7, 8, 9),
        *(None, None),
    ]
    assert suite.published_states == 7
    np.savez(beside / "a.npz", states[1:8])
    assert load_suite(name).versions() != suite.versions()


@pytest.mark.parametrize("states", [np.zeros(79), np.full((2, 79), np.nan), np.array([["a"]]), b"", b"PK\3\4"])
def test_a_file_that_holds_no_table_of_states_is_refused_by_name(states, tmp_path):
    path = tmp_path / "a.npz"
    path.write_bytes(states) if isinstance(states, bytes) else np.savez(path, states)
    with pytest.raises(vlajax.VlajaxError, match=r"Cannot read the initial states in .*a\.npz"):
        load_suite(write(tmp_path, {"a": task()}))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_is_the_same_task(encoding, tmp_path):
    text = task("allume la cuisinière")
    plain = load_suite(write(tmp_path, {"a": text}))
    saved = load_suite(write(tmp_path, {"a": text.replace("\n", "\r\n").encode(encoding)}))
    assert (saved.tasks, saved.versions()) == (plain.tasks, plain.versions())


BROKEN = {
    "the file is empty": lambda text: "",
    "line 3 is not UTF-8": lambda text: text.replace("hob", "café").encode("cp1252"),
    "line 3 has the control character": lambda text: text.replace("hob", "\x1b[32m"),
    "line 1: a bracket is not closed. The file may be cut": lambda text: text.rstrip()[:-1],
    "line 3: a bracket is not closed. A semicolon": lambda text: text.replace("hob on", "hob on; then wait"),
    "a bracket closes that was never opened": lambda text: text.replace("hob on", "hob on)"),
    "line 3: LIBERO cannot read brackets inside an instruction": lambda text: text.replace("hob", "hob (left)"),
    "holds one .define": lambda text: text + text,
    "names no room": lambda text: text.replace("(problem ", "(problme "),
    "is not one of its tasks": lambda text: text.replace("robosuite", "igibson"),
    "has no instruction": lambda text: text.replace(":language", ":langauge"),
    "has no goal": lambda text: text.replace("(Turnon flat_stove_1)", ""),
    ":goal is there twice": lambda text: text.replace("(:goal", f"(:goal {BOWL_ON_PLATE}) (:goal"),
    "only the first of these goals": lambda text: text.replace("(:goal", f"(:goal {BOWL_ON_PLATE}"),
    "no Or, Not": lambda text: text.replace("(Turnon flat_stove_1)", "(Not (Turnon flat_stove_1))"),
    "wrong number of arguments": lambda text: text.replace("Turnon flat_stove_1", "On plate_1"),
    "names stove_1, .* Did you mean flat_stove_1": lambda text: text.replace("Turnon flat_", "Turnon "),
    "names main_table_plate_place": lambda text: text.replace("main_table_plate_region", "main_table_plate_place"),
    "Things of one kind share a line": lambda text: text.replace("plate_1 - plate", "plate_1 - plate plate_2 - plate"),
    "plate_1 has no kind": lambda text: text.replace("plate_1 - plate", "plate_1"),
    "plate_1 has no place to start": lambda text: text.replace("(On plate_1 main_table_plate_region)", ""),
    "cannot start from .near plate_1": lambda text: text.replace("(On plate_1", "(Near plate_1"),
    "should be 4 numbers": lambda text: text.replace("-0.42 0.2", "-0,42 0,2"),
    "should be 2 numbers": lambda text: text.replace("3.141592653589793 ", "np.__name__ "),
}


@pytest.mark.parametrize("cause", BROKEN)
def test_a_broken_file_is_named_with_its_cause(cause, tmp_path):
    with pytest.raises(vlajax.VlajaxError, match=f"bad.bddl: .*{cause}"):
        load_suite(write(tmp_path, {"good": task(), "bad": BROKEN[cause](task())}))


def test_all_broken_files_are_listed_and_a_shared_fault_only_once(tmp_path):
    with pytest.raises(
        vlajax.VlajaxError, match=r"a.bddl \(and 1 more\): the file is empty.\n.*c.bddl: it has no goal"
    ):
        load_suite(write(tmp_path, {"a": "", "b": "", "c": task(goal="")}))


def test_no_slip_in_a_file_gives_a_traceback(tmp_path):
    tokens, rng, refused = re.findall(r"[()]|[^\s()]+", task()), random.Random(0), 0
    for _ in range(150):
        slipped, at = list(tokens), rng.randrange(len(tokens))
        slipped[at : at + rng.randrange(4)] = rng.choice([[], ["(", ")"], ["(", tokens[at], ")"], [rng.choice(tokens)]])
        try:
            load_suite(write(tmp_path, {"a": " ".join(slipped)}))
        except vlajax.VlajaxError:
            refused += 1
    assert 100 < refused < 150


def test_langgaps_files_are_new_tasks_that_watch_each_other():
    name = f"libero:{outside.data('libero/langgap')}/"
    assert english(name)[0] == "put the wine bottle on the stove"
    assert [len(goals) for goals in watched(name)] == [len(english(name)) - 1] * len(english(name))


def test_mini_loads_for_its_own_scene_and_is_refused_in_any_other(tmp_path):
    mini = vlajax.load_policy("mini", suite="libero_goal")
    for name in ("libero_goal_lan", "libero:libero_goal_task[max_steps=9]", "libero:/some/path/"):
        assert vlajax.load_policy("mini", suite=name).spec == mini.spec
    for name in ("libero_spatial_lan", "libero:libero_10", "libero_study_table"):
        with pytest.raises(vlajax.VlajaxError, match="mini has weights for"):
            vlajax.load_policy("mini", suite=name)
    # This scene has as many bodies as mini's, in another order.
    shutil.copy(install.task_folders("libero_goal_object").problem(STOVE), tmp_path)
    suite = load_suite(f"libero:{tmp_path}")
    with pytest.raises(vlajax.VlajaxError, match="has no flat_stove_1 and also has yellow_stove_1"):
        suite.check(0, [0], sensors_for(mini, suite), Resources())


@pytest.mark.parametrize(
    ("keys", "suite", "chosen"),
    [
        ("libero_10_no_noops libero_goal_no_noops", "libero_goal_lan", "libero_goal_no_noops"),
        ("libero_10_no_noops libero_goal_no_noops", "libero:libero_10_task", "libero_10_no_noops"),
        ("libero_goal libero_goal_lan", "libero_goal_lan", "libero_goal_lan"),
        ("libero_goal langgap", "libero:langgap", "langgap"),
        ("libero_goal_no_noops", "libero:langgap", "libero_goal_no_noops"),
        ("libero_10_no_noops libero_goal_no_noops", "libero:langgap", None),
        ("libero_spatial_no_noops", "libero_goal_lan", None),
        ("libero_10", "libero_100", None),
    ],
)
def test_oft_takes_the_base_suites_statistics_and_never_guesses_among_several(keys, suite, chosen, tmp_path):
    by_key = {key: key for key in keys.split()}
    wanted = statistics.key_for_suite(by_key, suite)
    if chosen:
        assert statistics.choose(by_key, wanted, tmp_path) == chosen
    else:
        with pytest.raises(vlajax.VlajaxError, match="statistics=KEY"):
            statistics.choose(by_key, wanted, tmp_path)
