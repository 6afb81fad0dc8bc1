"""The token ids that the tiny OpenVLA-OFT must be given."""

from vlajax.languages.bert import tokenizer_from
from vlajax.testing.tiny_oft import tokenizer


def encode(text):
    return tokenizer_from(tokenizer()).encode(text).ids


def ids_of(instruction):
    return [1, *encode(f"In: What action should the robot take to {instruction}?\nOut:"), 29871]
