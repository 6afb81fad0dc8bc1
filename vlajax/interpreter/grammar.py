"""Splits English instructions into words and phrases, and makes new instructions of those phrases."""

import enum
import itertools
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import regex

from vlajax.interpreter.lexicon import Kind, concepts, english_names, normalised

NOMINAL = (Kind.THING, Kind.QUALITY, Kind.POSITION)
_VERBAL, _PREPOSITIONS = (Kind.VERB, Kind.CARRY), (Kind.CONTACT, Kind.RELATION)
_CONJUNCTIONS = ("and", "then", "and then", ",")
_DIRECTIONS, _OTHER_PREPOSITIONS = ("to", "toward", "towards", "at"), ("with", "for")
_UNDOES = {"close": "open", "turn off": "turn on"}
WORDS = regex.compile(r"[\w'-]+|\S")
_SPLIT_VERB = regex.compile(
    r"\b(turn|switch|shut|power) (?!on\b|off\b)((?:\w+ ){0,3}?\w+) (on|off|up|down)\b(?! the | an? |to)"
)
_MOST_WORDS_IN_A_NAME = 4


class Role(enum.IntEnum):
    """What a phrase is to the action: the thing handled, the place where it goes, or anything else."""

    THEME = 0
    GOAL = enum.auto()
    OTHER = enum.auto()


class Word(NamedTuple):
    """A word of an instruction, or a few that are one name, with the concepts of the lexicon that it may mean."""

    text: str
    kind: Kind
    concepts: tuple[int, ...]
    role: Role = Role.THEME


class Instruction(NamedTuple):
    """An English instruction, as the policy is to get it and as phrases.

    A phrase is a verb, a conjunction, a thing, or a preposition with its thing.
    """

    text: str
    phrases: tuple[tuple[Word, ...], ...]

    @property
    def words(self) -> list[Word]:
        """All of its words."""
        return [word for phrase in self.phrases for word in phrase]

    @property
    def plain(self) -> str:
        """The text that is encoded."""
        return " ".join(word.text for word in self.words)

    @property
    def content(self) -> list[Word]:
        """The words that a prompt with the same meaning must account for."""
        return [word for word in self.words if word.kind != Kind.FILLER] or self.words

    @property
    def meaning(self) -> tuple[tuple[int, ...] | str, ...]:
        """What two instructions share if they differ only in synonyms, articles, or the verb that carries a thing."""
        has_goal = any(word.role == Role.GOAL for word in self.words)
        return tuple(word.concepts or word.text for word in self.content if word.kind != Kind.CARRY or not has_goal)


def with_particle_joined(text: str) -> str:
    """Makes "turn the oven off" into "turn off the oven", so that the verb is one name."""
    return _SPLIT_VERB.sub(r"\1 \3 \2", text)


def _concepts_named(name: str) -> tuple[int, ...]:
    singulars = (name, name.removesuffix("s"), name.removesuffix("es"), regex.sub("ies$", "y", name))
    return next((english_names()[form] for form in singulars if form in english_names()), ())


def _words(text: str) -> Iterator[Word]:
    rest, previous = WORDS.findall(with_particle_joined(normalised(text))), None
    while rest:
        names = (" ".join(rest[:count]) for count in range(_MOST_WORDS_IN_A_NAME, 0, -1))
        name = next(filter(_concepts_named, names), rest[0])
        wants_verb = previous is None or previous in _CONJUNCTIONS
        named = _concepts_named(name)
        named = tuple(index for index in named if (concepts()[index].kind in _VERBAL) == wants_verb) or named
        unlisted = Kind.FILLER if not regex.search(r"\w", name) else Kind.THING if previous else Kind.VERB
        yield Word(name, concepts()[named[0]].kind if named else unlisted, named)
        rest, previous = rest[len(name.split()) :], name


def _is_preposition(word: Word) -> bool:
    return word.kind in _PREPOSITIONS or word.text in (*_DIRECTIONS, *_OTHER_PREPOSITIONS)


def parse(text: str) -> Instruction:
    """Finds the phrases of an instruction. A word that the lexicon lacks is a verb at the start, and else a thing."""
    words, phrases = list(_words(text)), list[list[Word]]()
    for word, following in itertools.zip_longest(words, words[1:]):
        if word.text == "both" and any(other.text == "and" for other in words):
            word = word._replace(kind=Kind.FILLER)  # noqa: PLW2901  Most languages just say "X and Y".
        if phrases and _continues(phrases[-1], word, following):
            phrases[-1].append(word)
        else:
            phrases.append([word])
    roles = [_role(phrase[0], phrases[index + 1 :]) for index, phrase in enumerate(phrases)]
    with_roles = zip(phrases, roles, strict=True)
    return Instruction(text, tuple(tuple(word._replace(role=role) for word in phrase) for phrase, role in with_roles))


def _continues(phrase: Sequence[Word], word: Word, following: Word | None) -> bool:
    """Whether a word belongs to the phrase before it. And does in "between X and Y" and in "black and white"."""
    texts = [each.text for each in phrase]
    if word.text == "and":
        joins_qualities = following is not None and phrase[-1].kind == following.kind == Kind.QUALITY
        return joins_qualities or (texts[0] == "between" and "and" not in texts)
    return not (_stands_alone(phrase[0]) or _stands_alone(word) or _is_preposition(word))


def _stands_alone(word: Word) -> bool:
    return word.kind in _VERBAL or word.text in _CONJUNCTIONS or (word.text, word.kind) == ("both", Kind.FILLER)


def _role(first: Word, later: Sequence[Sequence[Word]]) -> Role:
    """The goal is the last place that is named before the next thing, unless something is taken from it."""
    if not _is_preposition(first):
        return Role.THEME
    same_thing = itertools.takewhile(lambda phrase: _is_preposition(phrase[0]) or not _names(phrase), later)
    is_source = first.text in _OTHER_PREPOSITIONS or set(first.concepts) & set(english_names()["from"])
    return Role.OTHER if is_source or any(_is_preposition(phrase[0]) for phrase in same_thing) else Role.GOAL


def implied(instruction: Instruction) -> list[int]:
    """The concepts that a prompt may spell out although the instruction leaves them unsaid."""
    words = instruction.words
    names = [part for word in words if _is_preposition(word) for part in word.text.split()]  # As top in "on top of".
    if any(word.role == Role.OTHER and _is_preposition(word) for word in words):
        names += ["from", "remove"]
    unsaid = [index for name in names for index in english_names().get(name, ())]
    fillers = [index for word in words if word.kind == Kind.FILLER for index in word.concepts]
    return [*fillers, *(index for index in unsaid if concepts()[index].kind != Kind.THING)]


def compounds(instruction: Instruction) -> dict[Word, str]:
    """For each noun of a compound such as "peanut butter jar", the compound, for which many languages have one word."""
    runs = (
        list(run) for kind, run in itertools.groupby(instruction.words, lambda word: word.kind) if kind == Kind.THING
    )
    return {word: " ".join(noun.text for noun in run) for run in runs if len(run) > 1 for word in run}


def is_switching(word: Word) -> int:
    """1 for a verb that opens or turns on, −1 for one that closes or turns off, and else 0."""
    means = {concepts()[index].english[0] for index in word.concepts if word.kind == Kind.VERB}
    return bool(means & {"open", "turn on"}) - bool(means & {"close", "turn off"})


class Recombiner:
    """Makes new instructions, by putting a phrase of one known instruction in place of a like phrase of another.

    Args:
        known: The known instructions.
    """

    def __init__(self, known: Sequence[Instruction]) -> None:
        self._meanings = {instruction.meaning for instruction in known}
        self._phrases: dict[str, dict[tuple[Word, ...], None]] = {}
        for instruction in known:
            for index, slot in _slots(instruction):
                self._phrases.setdefault(slot, {})[instruction.phrases[index]] = None

    def neighbours(self, instruction: Instruction) -> Iterator[Instruction]:
        """Yields what differs from an instruction in one phrase, and means no known instruction."""
        for index, slot in _slots(instruction):
            before, after = instruction.phrases[:index], instruction.phrases[index + 1 :]
            others = list(map(_names, (*before, *after)))
            for phrases in ((*before, new, *after) for new in self._phrases[slot] if _names(new) not in others):
                text = " ".join(word.text for phrase in phrases for word in phrase).replace(" ,", ",")
                if (neighbour := Instruction(text, phrases)).meaning not in self._meanings:
                    yield neighbour


def _slots(instruction: Instruction) -> Iterator[tuple[int, str]]:
    """Each phrase that names something, with a key that like phrases share. What is opened is not what is carried."""
    action = ""
    for index, (phrase, following) in enumerate(itertools.zip_longest(instruction.phrases, instruction.phrases[1:])):
        if (first := phrase[0]).kind in _VERBAL:
            name = concepts()[first.concepts[0]].english[0] if first.concepts else first.text
            action = "move" if first.kind == Kind.CARRY else _UNDOES.get(name, name)
        elif first.text != "both" and any(word.kind == Kind.THING for word in phrase):
            is_moved = following is not None and following[0].role == Role.GOAL
            yield index, first.role.name if first.role != Role.THEME else "move" if is_moved else action


def _names(phrase: Sequence[Word]) -> list[str]:
    return [word.text for word in phrase if word.kind in NOMINAL]
