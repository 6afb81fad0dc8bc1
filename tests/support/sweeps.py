"""A quick policy that reads its prompt and counts its episodes, and reading or cutting a run's journal."""

import dataclasses
import json
import zlib

import numpy as np

import vlajax
from vlajax.evaluation.episodes import Episode

QUICK = {"tasks": "0,4", "episodes": 2, "sensitivity_episodes": 0, "animations": False}


class Wanderer(vlajax.Policy):
    """Its actions depend on the prompt, the state and the noise. An episode of the tabletop takes two steps."""

    def __init__(self, **changes):
        spec = vlajax.PolicySpec(
            name="wanderer",
            fingerprint="1",
            observation_keys=("observation/state",),
            image_size=None,
            actions_per_query=60,
            noise_shape=(7,),
        )
        self.spec, self.queries = dataclasses.replace(spec, **changes), 0

    def answer(self, obs, noise):
        drift = np.random.default_rng(zlib.crc32(obs["prompt"].encode())).normal(size=7)
        return {"actions": np.tile(np.tanh(drift + obs["observation/state"][0] + noise.sum()) / 8, (60, 1))}

    def infer_batch(self, observations, noise):
        self.queries += len(observations)
        return [self.answer(*row) for row in zip(observations, noise, strict=True)]


def lines_of(folder):
    return (folder / "records.jsonl").read_bytes().splitlines(keepends=True)


def keep_lines(folder, lines):
    (folder / "records.jsonl").write_bytes(b"".join(lines))


def journal_of(folder):
    """Each episode's last record, with its arrays still as text, so that two journals compare to the bit."""
    records = (json.loads(line)["record"] for line in lines_of(folder))
    return {Episode.of(record): record for record in records}


def unmarked(journal):
    return {key: {name: record[name] for name in record.keys() - {"reused_from"}} for key, record in journal.items()}


def marks(journal):
    """The language and method of each reused episode, with those of its source."""
    reused = ((key, record["reused_from"]) for key, record in journal.items() if "reused_from" in record)
    return {(key.language, key.method, source["language"], source["method"]) for key, source in reused}


def steps_run(journal):
    return sum(record["steps"] for record in journal.values() if "reused_from" not in record)
