"""Rollouts a second against a server with a fixed latency, beside the ideal rate and a bare loop on the same client.

vlajax's time runs from its first request until the last record is on the disk. The peer sends the same requests
through `AsyncOpenAI` and keeps nothing. The server is another process.
"""

import asyncio
import json
import multiprocessing
import re
import socket
import statistics
import tempfile
import time
from pathlib import Path
from typing import Any

import openai
import tyro

from vlajax.agents.options import AgentOptions
from vlajax.agents.plan import make_plan, messages, planned
from vlajax.agents.run import send_requests
from vlajax.devices import environment
from vlajax.store.runs import RunStore

REPLY = "Thought: I need to work this out.\nAction: Calculate[8 * 12 - 17]\n" * 3 + "Finish[79]"
CHOICE = {"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": REPLY}}
BODY = json.dumps({"model": "fixed", "choices": [CHOICE], "data": [{"id": "fixed"}]}).encode()
RESPONSE = b"HTTP/1.1 200 OK\r\nContent-Type: application/json\r\nContent-Length: %d\r\n\r\n%s" % (len(BODY), BODY)


def serve(listener: socket.socket, latency: float) -> None:
    """Answers every chat request alike, after `latency` seconds."""

    async def answer(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        try:
            while True:
                if length := re.search(rb"(?i)content-length: (\d+)", await reader.readuntil(b"\r\n\r\n")):
                    await reader.readexactly(int(length[1]))
                    await asyncio.sleep(latency)
                writer.write(RESPONSE)
        except (asyncio.IncompleteReadError, ConnectionError):
            writer.close()

    async def forever() -> None:
        await (await asyncio.start_server(answer, sock=listener, backlog=1024)).serve_forever()

    asyncio.run(forever())


async def bare_loop(url: str, conversations: list[list[Any]], concurrency: int) -> None:
    """What a user would write."""
    async with openai.AsyncOpenAI(base_url=url, api_key="none") as client:
        room = asyncio.Semaphore(concurrency)

        async def ask(conversation: list[Any]) -> None:
            async with room:
                await client.chat.completions.create(
                    model="fixed", messages=conversation, temperature=0, seed=0, max_tokens=1024
                )

        await asyncio.gather(*map(ask, conversations))


def main(latency: float = 0.5, concurrency: int = 64, replicates: int = 8, repeats: int = 3) -> None:
    """Times both in turn.

    Args:
        latency: The server's seconds a request.
        concurrency: How many requests are under way at once.
        replicates: Of 24 synthetic tasks in ten languages.
        repeats: How often each side is timed.
    """
    print(environment.describe(), f"openai {openai.__version__}")
    listener = socket.create_server(("127.0.0.1", 0), backlog=1024)
    url = f"http://127.0.0.1:{listener.getsockname()[1]}/v1"
    process = multiprocessing.get_context("spawn").Process(target=serve, args=(listener, latency), daemon=True)
    process.start()
    chosen = {"base_url": url, "model": "fixed", "limit": 24, "replicates": replicates, "concurrency": concurrency}
    plan = make_plan(AgentOptions(**chosen, out=""))
    settings, items = plan.settings(), plan.benchmark.items
    conversations = [messages(settings, each.condition, items[each.task, each.language]) for each in planned(settings)]
    asyncio.run(bare_loop(url, conversations[:1], 1))

    rates: dict[str, list[float]] = {"vlajax": [], "bare loop": []}
    for _ in range(repeats):
        with tempfile.TemporaryDirectory() as folder, RunStore(Path(folder)) as store:
            start = time.perf_counter()
            stored = send_requests(plan, store, {})
            rates["vlajax"].append(len(plan) / (time.perf_counter() - start))
            if [each["status"] for each in stored.records()] != ["complete"] * len(plan):
                raise SystemExit("Not every rollout was stored.")
        start = time.perf_counter()
        asyncio.run(bare_loop(url, conversations, concurrency))
        rates["bare loop"].append(len(plan) / (time.perf_counter() - start))
    ideal, median = concurrency / latency, {name: statistics.median(own) for name, own in rates.items()}
    for name, own in rates.items():
        rounded = [round(each, 1) for each in own]
        print(f"{name}: {median[name]:.1f} a second, {median[name] / ideal:.1%} of {ideal:g}; {rounded}")
    print(f"Over {len(plan):,} requests, vlajax is {median['vlajax'] / median['bare loop']:.2f}x the bare loop.")


if __name__ == "__main__":
    tyro.cli(main)
