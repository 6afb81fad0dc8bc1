import jax
import numpy as np

from vlajax.training.swaps import choose_others, swap_instruction


def prompt(instruction, state):
    """Two tokens of a template, the instruction, and the state's tokens."""
    tokens, position = [1, 2, *instruction, *state], np.arange(12)
    return {
        "tokenized_prompt": np.pad(tokens, (0, 12 - len(tokens))),
        "tokenized_prompt_mask": position < len(tokens),
        "language": (position >= 2) & (position < 2 + len(instruction)),
    }


def test_a_swap_changes_the_instruction_and_keeps_the_state():
    for own, other in (([5], [6, 7, 8]), ([6, 7, 8], [5]), ([5, 6], [5, 6])):
        swapped = jax.jit(swap_instruction)(prompt(own, [20, 21]), prompt(other, [30, 31, 32]))
        np.testing.assert_equal(jax.tree.map(np.asarray, swapped), prompt(other, [20, 21]))


def test_each_other_instruction_is_chosen_once_whatever_the_states():
    rows = [prompt(text, [20 + row]) for row, text in enumerate([[5], [5], [5, 6], [7], [5, 6]])]
    batch = jax.tree.map(lambda *column: np.stack(column), *rows)
    for count, expected in ((9, [[2, 3], [2, 3], [0, 3], [0, 2], [0, 3]]), (1, [[2], [2], [0], [0], [0]])):
        others, usable = map(np.asarray, choose_others(batch, count))
        assert [own[mask].tolist() for own, mask in zip(others, usable, strict=True)] == expected
    assert not choose_others(jax.tree.map(lambda column: column[:2], batch), 4)[1].any()
