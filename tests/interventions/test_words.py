"""A tokenizer's pieces become readable words, and no piece is lost."""

import numpy as np
import pytest

from vlajax.interventions.words import words_of


@pytest.mark.parametrize(
    ("pieces", "words", "owners"),
    [
        (["put", " the", " bo", "wl", "."], ["put", " the", " bowl."], [0, 1, 2, 2, 2]),
        ([" ال", "وع", "اء", " في"], [" الوعاء", " في"], [0, 0, 0, 1]),
        ([" ", "", "", "把", "蓝色", "a", "b", "。"], [" 把", "蓝色", "ab。"], [0, 0, 0, 0, 1, 2, 2, 2]),
        (list("วางสีแดง"), ["วา", "ง", "สี", "แด", "ง"], [0, 0, 1, 2, 2, 3, 3, 4]),
        ([" 상", "", "", "자", "에", " 넣어"], [" 상자에", " 넣어"], [0, 0, 0, 0, 0, 1]),
        (["go ", "on", " ", ""], ["go ", "on"], [0, 1, 1, 1]),
        (["", ""], [" [0]", " [1]"], [0, 1]),
        ([], [], []),
    ],
)
def test_pieces_join_into_words_in_any_script(pieces, words, owners):
    assert words_of(pieces) == (words, owners)


def test_any_pieces_keep_their_text_and_their_order():
    rng = np.random.default_rng(0)
    for _ in range(300):
        pieces = ["a", *rng.choice(["", " ", " b", "c", "碗", "เ", "ี", "ก", ",", "\n"], rng.integers(9)).tolist()]
        words, owners = words_of(pieces)
        joined = ["".join(p for p, owner in zip(pieces, owners, strict=True) if owner == i) for i in range(len(words))]
        assert [word.rstrip() for word in joined] == [word.rstrip() for word in words]
        assert owners == sorted(owners)
