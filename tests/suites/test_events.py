import numpy as np

from vlajax.suites.events import EventLog, Moment, phases


def route(*moments, patience=1):
    first, *rest = (Moment(np.full(3, step), **each) for step, each in enumerate(moments))
    log = EventLog(first, patience)
    for moment in rest:
        log.note(moment)
    return log.route()


def test_a_pick_and_place_reads_in_order():
    placed = {"near": ["plate", "cup"], "facts": ["on(cup,plate)"], "tasks": [3]}
    found = route({}, {"held": ["cup"]}, {"held": ["cup"], "near": ["plate"]}, placed, placed)
    assert found["trace"] == ("reach(cup)", "grasp(cup)", "reach(plate)", "release(cup)", "on(cup,plate)")
    assert (found["path"][:, 0].tolist(), found["other_tasks"]) == ([0, 1, 2, 3, 4], (3,))


def test_each_moment_has_its_phase():
    near, held = {"near": ["cup"]}, {"held": ["cup"]}
    found = route({}, {}, near, held, held, held | {"near": ["plate"]}, {"facts": ["on(cup,plate)"]})
    assert found["event_steps"] == (2, 3, 5, 6, 6)
    expected = ["approach", "approach", "grasp", "carry", "carry", "place", "approach"]
    assert phases(found["trace"], found["event_steps"], range(7)) == expected


def test_what_holds_from_the_start_is_no_event():
    start = {"near": ["cup"], "facts": ["open(drawer)"], "tasks": [1]}
    found = route(start, start, {}, {"tasks": [5, 1]}, {"tasks": [2]})
    assert (found["trace"], found["other_tasks"]) == ((), (5, 2))


def test_a_flickering_contact_is_one_grasp():
    moments = [{"near": ["cup"], "held": ["cup"] * (mark == "x")} for mark in ".xx..x...xx"]
    assert route(*moments, patience=3)["trace"] == ("grasp(cup)", "release(cup)", "grasp(cup)")
    assert route(*moments)["trace"].count("grasp(cup)") == 3


def test_hovering_at_the_edge_of_reach_is_one_arrival():
    assert route({}, {"near": ["cup"]}, {}, {"near": ["cup"]})["trace"] == ("reach(cup)",)
