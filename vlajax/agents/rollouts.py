"""Asks the model for rollouts, and makes their records."""

import contextlib
import dataclasses
from collections.abc import Generator, Iterable
from typing import Any

from vlajax.agents import plan
from vlajax.agents.grammar import FINISH
from vlajax.agents.parser import parse_turns
from vlajax.agents.plan import Rollout, Study
from vlajax.agents.records import EMPTY, FAILED, TRUNCATED, WHOLE
from vlajax.chat.client import Client, RequestError
from vlajax.chat.pool import converse
from vlajax.chat.replies import Reply
from vlajax.chat.server import Server
from vlajax.store.journal import Record

_NO_OUTPUT = "This tool returns nothing. Carry on."


def _function(name: str, description: str, argument: str = "input") -> dict[str, Any]:
    parameters = {"type": "object", "properties": {argument: {"type": "string"}}, "required": [argument]}
    return {"type": "function", "function": {"name": name, "description": description, "parameters": parameters}}


def _answered(reply: Reply, turn: int) -> list[dict[str, Any]]:
    """A message with native calls, and what the tools say to it."""
    calls = [call | {"id": call["id"] or f"call{turn:02}{index:03}"} for index, call in enumerate(reply.tool_calls)]
    results = [{"role": "tool", "tool_call_id": call["id"], "content": _NO_OUTPUT} for call in calls]
    return [{"role": "assistant", "content": reply.content, "tool_calls": calls}, *results]


def _record(study: Study, rollout: Rollout, result: list[Reply] | RequestError) -> Record:
    about = {**rollout._asdict(), "seed": study.seed_of(rollout)}
    if isinstance(result, RequestError):
        return about | {"status": FAILED, "error": str(result), "replies": []}
    said = any(reply.content.strip() or reply.tool_calls for reply in result)
    status = TRUNCATED if result[-1].cut else WHOLE if said else EMPTY
    return about | {"status": status, "error": None, "replies": [dataclasses.asdict(reply) for reply in result]}


def roll_out(
    study: Study, server: Server, rollouts: Iterable[Rollout], *, answered: bool
) -> Generator[list[Record], None, None]:
    """Yields the records of the rollouts that have just ended. Only with native tools is there a second request."""
    settings = study.settings()

    async def talk(client: Client, rollout: Rollout) -> list[Reply]:
        messages = plan.messages(settings, rollout.condition, study.benchmark.items[rollout.task, rollout.language])
        options = {**study.extra_body, "temperature": rollout.temperature, "seed": study.seed_of(rollout)}
        if study.native_tools:
            offered = [_function(*tool) for tool in study.scaffold.offered(rollout.condition).items()]
            options["tools"] = [*offered, _function(FINISH, "ends the task", "answer")]
        replies: list[Reply] = []
        for turn in range(plan.MOST_TURNS):
            reply = await client.ask(messages, max_tokens=study.max_tokens, **options)
            replies.append(reply)
            if not (study.native_tools and reply.tool_calls) or reply.cut:
                break
            if parse_turns([reply], study.scaffold.tools).finished:
                break
            messages = [*messages, *_answered(reply, turn)]
        return replies

    with contextlib.closing(converse(server, rollouts, talk, answered=answered)) as ended:
        for batch in ended:
            yield [_record(study, rollout, result) for rollout, result in batch]
