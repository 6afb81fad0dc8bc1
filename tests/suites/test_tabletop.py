import jax
import jax.numpy as jnp
import numpy as np
import pytest

import vlajax
from vlajax.evaluation.episodes import Episode
from vlajax.languages import bundled
from vlajax.store.digests import digest
from vlajax.suites.seeds import Purpose, reset_seed
from vlajax.suites.tabletop import camera, world


def numpy_episode(start, actions):
    """The rules again, with branches: the objects' places after each action, and which is held."""
    gripper, objects, closed, held = np.array(start.gripper), np.array(start.objects), False, -1
    for action in actions:
        gripper = np.clip(gripper + 0.08 * np.clip(action[:2], -1, 1), -0.9, 0.9)
        distances = np.linalg.norm(objects - gripper, axis=1)
        if action[6] <= 0:
            held = -1
        elif not closed and distances.min() < 0.11:
            held = distances.argmin()
        closed = action[6] > 0
        if held >= 0:
            objects[held] = gripper
        yield objects.copy(), held


def test_rules_match_a_plain_numpy_version():
    step, grasps = jax.jit(world.step), 0
    for seed in range(8):
        state = world.reset(jax.random.key(seed))
        actions = np.random.default_rng(seed).normal(size=(60, 7)).repeat(3, axis=0).astype(np.float32)
        for action, (objects, held) in zip(actions, numpy_episode(state, actions), strict=True):
            state = step(state, action)
            assert state.held == held
            np.testing.assert_allclose(state.objects, objects, atol=1e-5)
            grasps += held >= 0
    assert grasps > 20


def test_each_task_asks_for_what_its_instruction_says():
    start = world.reset(jax.random.key(0))
    for task in bundled.tasks("tabletop"):
        [thing] = [index for index, name in enumerate(world.OBJECTS) if name in task.name]
        [target] = [index for index, name in enumerate(world.TARGETS) if task.name.endswith(name)]
        placed = start._replace(objects=start.objects.at[thing].set(start.targets[target]))
        assert np.flatnonzero(world.tasks_done(placed)).tolist() == [task.index]
        assert not world.tasks_done(placed._replace(held=jnp.int32(thing))).any()


def test_no_task_is_done_at_the_start():
    assert not jax.vmap(lambda key: world.tasks_done(world.reset(key)))(jax.random.split(jax.random.key(0), 2000)).any()


@pytest.mark.parametrize("size", [64, 224])
def test_the_picture_shows_each_object_where_it_is(size):
    state = world.reset(jax.random.key(3))
    image = np.asarray(camera.render(state, size)).astype(int)
    for name, (x, y) in zip(world.OBJECTS, np.asarray(state.objects) + np.array([0.03, -0.03]), strict=True):
        red, _, blue = image[int((1 - y) / 2 * size), int((1 + x) / 2 * size)]
        assert (red - blue if "red" in name else blue - red) > 100


@pytest.mark.slow
def test_whole_rollouts_under_jit_and_vmap_agree_with_eval(mini, tabletop_observations, tmp_path):
    rows = vlajax.evaluate(mini, languages="en", episodes=1, animations=False, out=tmp_path).episodes.to_pylist()
    inputs = jax.tree.map(lambda *each: np.stack(each), *map(mini.prepare, tabletop_observations))
    noise = [[mini.spec.draw_noise(digest(Episode.of(row).noise_seed(0), step)) for step in range(25)] for row in rows]

    def episode(task, seed, inputs, noise):
        def act(obs, step):
            seen = {**inputs, "scene": obs["observation/image"], "state": obs["observation/state"]}
            return mini.finish(
                seen, mini.act(mini.params, mini.embed(mini.params, seen), noise[step], vlajax.Hook())[0]
            )

        return vlajax.tabletop_rollout(act, task, key=jax.random.key(seed))

    seeds = np.array([row["reset_seed"] for row in rows], np.uint32)
    success, last = jax.jit(jax.vmap(episode))(jnp.arange(12), seeds, inputs, np.array(noise))
    assert success.tolist() == [row["success"] for row in rows] == [True] * 12
    assert last.sim_steps.tolist() == [row["sim_steps"] for row in rows]
    route = ["reach(blue_block)", "grasp(blue_block)", "reach(bowl)", "release(blue_block)", "on(blue_block,bowl)"]
    assert [each for each in rows[4]["actions"] if each in route or not each.startswith("reach")] == route
    assert [len(row["path"]) for row in rows] == [row["sim_steps"] + 1 for row in rows]
    np.testing.assert_allclose([row["path"][-1][:2] for row in rows], last.gripper, atol=1e-4)


def test_purposes_reset_from_disjoint_seed_ranges():
    for purpose in Purpose:
        seeds = {reset_seed(purpose, seed, "tabletop", task, index) for seed, task, index in np.ndindex(4, 4, 20)}
        assert len(seeds) == 320
        assert {seed // 2**30 for seed in seeds} == {purpose}


def test_seeds_are_those_that_stored_runs_were_made_with():
    assert reset_seed(Purpose.EVALUATION, 0, "tabletop", 0, 0) == 548564139
    assert Episode("tabletop", 0, 0, 0, "en", "none").noise_seed(0) % 10**9 == 933873035
