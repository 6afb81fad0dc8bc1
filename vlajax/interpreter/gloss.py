"""Says, for each token of a prompt, how much it looks like each concept."""

from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np
from jaxtyping import Float

from vlajax.interpreter.encoder import Encoded
from vlajax.interpreter.lexicon import english_names

_MOST_TOKENS_IN_A_NAME, _SPELLING_BONUS, _WIDTH = 4, 0.1, 192


def unit(x: Float[np.ndarray, "*row width"]) -> Float[np.ndarray, "*row width"]:
    """Scales each row to length 1."""
    return x / np.maximum(np.linalg.norm(x, axis=-1, keepdims=True), 1e-9)


class Gloss(NamedTuple):
    """A prompt beside every concept.

    Attributes:
        by_layer: The best cosine of each concept with any run of tokens that holds the token.
        spelled: How fully the token's word spells one of the concept's names.
        likeness: All of that in one figure.
        runs: In each layer, the direction of each run of tokens, for comparing with an instruction's words.
        tokens: In each layer, the direction of each token.
        sentence: The direction of the whole prompt.
        english: The share of its words that the lexicon has in English, whose spelling says the most.
    """

    by_layer: Float[np.ndarray, "3 token concept"]
    spelled: Float[np.ndarray, "token concept"]
    likeness: Float[np.ndarray, "token concept"]
    runs: Float[np.ndarray, "3 span width"]
    tokens: Float[np.ndarray, "3 token width"]
    sentence: Float[np.ndarray, " 2*width"]
    english: float


class WordSpace(NamedTuple):
    """A view of each layer in which the names of one concept lie close together, whatever their language.

        v = Pᵀ · (x − mean)        P = (S + mean eigenvalue of S)^−½, kept to the leading directions of the names

    S is the scatter of names about their concept's centre, both when they stand alone and within sentences.

    Attributes:
        name_mean: The mean state of a name that stands alone.
        token_mean: The mean state of a token within a sentence.
        projection: P.
        centres: The direction of each concept of the lexicon.
    """

    name_mean: Float[np.ndarray, "3 1 width"]
    token_mean: Float[np.ndarray, "3 1 width"]
    projection: Float[np.ndarray, "3 width narrow"]
    centres: Float[np.ndarray, "3 concept narrow"]

    @classmethod
    def fit(cls, names: Sequence[Sequence[Encoded]], sentences: Sequence[tuple[Encoded, np.ndarray]]) -> Self:
        """Fits the view to each concept's names, and to sentences with what `Spellings.find` gives for them."""
        alone = [np.stack([name.tokens.mean(axis=1) for name in group], axis=1) for group in names]
        name_mean = np.concatenate(alone, axis=1).mean(axis=1, keepdims=True)
        token_mean = np.concatenate([text.tokens for text, _ in sentences], axis=1).mean(axis=1, keepdims=True)
        in_sentences = [
            text.tokens[:, spelled[:, index] == 1].mean(axis=1) - alone[index].mean(axis=1)
            for text, spelled in sentences
            for index in np.flatnonzero((spelled == 1).any(axis=0))
        ]
        about_centres = np.concatenate([group - group.mean(axis=1, keepdims=True) for group in alone], axis=1)
        scatter = _moment(about_centres) + _moment(np.stack(in_sentences, axis=1) - token_mean + name_mean)
        variance, axes = np.linalg.eigh(scatter)
        whitening = axes / np.sqrt(variance + variance.mean(axis=1, keepdims=True))[:, None]
        leading = np.linalg.eigh(_moment((np.concatenate(alone, axis=1) - name_mean) @ whitening))[1][..., -_WIDTH:]
        projection = whitening @ leading
        centres = np.stack([unit((group - name_mean) @ projection).mean(axis=1) for group in alone], axis=1)
        return cls(name_mean, token_mean, projection, unit(centres))

    def with_names(self, names: Sequence[Encoded]) -> Self:
        """Returns a copy that has one more concept for each of these names."""
        added = [unit((name.tokens.mean(axis=1, keepdims=True) - self.name_mean) @ self.projection) for name in names]
        return self._replace(centres=np.concatenate([self.centres, *added], axis=1))

    def directions(self, text: Encoded) -> Float[np.ndarray, "3 token width"]:
        """Each token's direction, once half of what the text's tokens share is taken out."""
        tokens = text.tokens - self.token_mean
        return unit(tokens - tokens.mean(axis=1, keepdims=True) / 2)

    def sentence(self, text: Encoded) -> Float[np.ndarray, " 2*width"]:
        """The direction of a whole text. Some encoders are trained on the start mark, and some on the mean."""
        _, middle, last = text.states.astype(np.float32) - self.token_mean
        return unit(np.concatenate([unit(middle.mean(axis=0)), unit(last[0] + last.mean(axis=0))]))

    def gloss(self, prompt: Encoded, spelled: Float[np.ndarray, "token concept"]) -> Gloss:
        """Compares a prompt with every concept."""
        count = len(prompt.pieces)
        bounds = [(start, end) for start in range(count) for end in range(start + 1, count + 1)]
        bounds = [(start, end) for start, end in bounds if end - start <= _MOST_TOKENS_IN_A_NAME]
        spans = np.array([[start <= token < end for token in range(count)] for start, end in bounds])
        pooling = spans.astype(np.float32)
        cosines = unit(pooling @ ((prompt.tokens - self.token_mean) @ self.projection)) @ self.centres.swapaxes(1, 2)
        by_layer = np.stack([cosines[:, holding].max(axis=1) for holding in spans.T], axis=1)
        likeness, tokens = by_layer.mean(axis=0) + _SPELLING_BONUS * spelled, self.directions(prompt)
        english = float(np.mean([word in english_names() for word in "".join(prompt.pieces).split()]))
        return Gloss(by_layer, spelled, likeness, unit(pooling @ tokens), tokens, self.sentence(prompt), english)


def _moment(rows: Float[np.ndarray, "3 row width"]) -> Float[np.ndarray, "3 width width"]:
    return rows.swapaxes(1, 2) @ rows / rows.shape[1]
