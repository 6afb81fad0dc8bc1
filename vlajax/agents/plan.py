"""Which rollouts an agent run has, and what each one asks."""

import dataclasses
import itertools
import json
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple, Self

from vlajax.agents.benchmarks.items import Benchmark, Item
from vlajax.agents.conditions import Arm
from vlajax.agents.scaffold import Scaffold
from vlajax.languages.codes import english_name
from vlajax.store.digests import digest

MOST_ROLLOUTS = 5_000_000
MOST_TURNS = 10
_SEEDS = 2**31


class Rollout(NamedTuple):
    """What tells one rollout of a run from another."""

    condition: str
    temperature: float
    task: str
    language: str
    replicate: int

    @classmethod
    def of(cls, record: Mapping[str, Any]) -> Self:
        """The rollout that a record is about."""
        return cls(*(record[field] for field in cls._fields))


def planned(settings: Mapping[str, Any]) -> Iterator[Rollout]:
    """By task, so that a run which is stopped early has whole tasks to compare."""
    grid = (settings["tasks"], settings["arms"], settings["languages"], range(settings["replicates"]))
    return (
        Rollout(name, heat, task, code, replicate) for task, (name, heat), code, replicate in itertools.product(*grid)
    )


def checksum(items: list[Item]) -> str:
    """Of the prompts and the answers."""
    return f"{digest(json.dumps(items)):032x}"


@dataclasses.dataclass(frozen=True, kw_only=True)
class Study:
    """An agent run that is ready to start. `vlajax.run_agent` describes the fields."""

    model: str
    benchmark: Benchmark
    scaffold: Scaffold
    arms: list[Arm]
    replicates: int
    seed: int
    shared_seed: bool
    max_tokens: int
    native_tools: bool
    extra_body: dict[str, Any]

    def __len__(self) -> int:
        return len(self.benchmark.items) * len(self.arms) * self.replicates

    def settings(self) -> dict[str, Any]:
        """All that decides the records. The server's address does not, so a run may resume on another port."""
        benchmark, scaffold = self.benchmark, self.scaffold
        conditions = dict.fromkeys(arm.condition for arm in self.arms)
        return {
            "model": self.model,
            "benchmark": benchmark.name,
            "measure": benchmark.measure,
            "languages": list(benchmark.languages),
            "tasks": list(benchmark.tasks),
            "checksum": checksum(list(benchmark.items.values())),
            "arms": self.arms,
            "replicates": self.replicates,
            "seed": self.seed,
            "shared_seed": self.shared_seed,
            "max_tokens": self.max_tokens,
            "native_tools": self.native_tools,
            "extra_body": self.extra_body,
            "tools": scaffold.tools,
            "prompts": {name: scaffold.system(name) for name in conditions},
            "examples": {name: [each._asdict() for each in scaffold.shown(name)] for name in conditions},
        }

    def about(self) -> dict[str, Any]:
        """What the report says of the benchmark."""
        return {"dropped": self.benchmark.dropped, "notes": list(self.benchmark.notes)}

    def seed_of(self, rollout: Rollout) -> int:
        """Leaves out the language and the condition, so that their comparisons are paired."""
        if self.shared_seed:
            return self.seed
        return (digest("agent", self.seed, rollout.task) + rollout.replicate) % _SEEDS


def messages(settings: Mapping[str, Any], condition: str, item: Item) -> list[dict[str, Any]]:
    """The conversation that a rollout starts with."""
    system = settings["prompts"][condition].replace("{language}", english_name(item.language))
    turns = [("system", system)]
    for example in settings["examples"][condition]:
        turns += [("user", example["task"]), ("assistant", example["reply"])]
    return [{"role": role, "content": content} for role, content in (*turns, ("user", item.prompt))]
