"""`vlajax serve` against openpi's `WebsocketPolicyServer`, on one checkpoint and with openpi's own clients.

Run it in openpi's environment. Each server is a process of its own, and the two take turns.
"""

import concurrent.futures
import contextlib
import dataclasses
import logging
import multiprocessing
import os
import statistics
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal

import numpy as np
import tyro
from openpi.models import gemma, siglip
from openpi.policies import policy_config
from openpi.serving import websocket_policy_server
from openpi_client import image_tools, websocket_client_policy

import servers
import vlajax
from vlajax.devices import environment
from vlajax.testing import tiny_pi05

_KEY = "benchmark"


@dataclasses.dataclass(frozen=True)
class SmallConfig(tiny_pi05.TinyConfig):
    """The published numbers of tokens, 256 a camera and 200 for the prompt, through four narrow layers.

    Were it much slower, 16 clients would keep openpi's server from answering pings for 20 s, and they would hang up.
    """

    def experts(self) -> list[gemma.Config]:
        """The MLPs are eight and four times as wide as their streams, as published."""
        return [gemma.Config(128, 4, 1024, 2, 1, 64), gemma.Config(64, 4, 256, 2, 1, 64)]

    def siglip(self, width: int) -> Any:
        """With the published patch size."""
        return siglip.Module(num_classes=width, variant="mu/14", pool_type="none", dtype_mm=self.dtype)


small, tiny = tiny_pi05.train_config(SmallConfig()), tiny_pi05.CONFIG


def serve_stock(model: str, checkpoint: Path, port: int) -> None:
    """As openpi's `scripts/serve_policy.py` does, but on loopback."""
    policy = policy_config.create_trained_policy(globals()[model], checkpoint)
    server = websocket_policy_server.WebsocketPolicyServer(policy, "127.0.0.1", port)
    logging.disable(logging.INFO)
    server.serve_forever()


@contextlib.contextmanager
def stock(model: str, checkpoint: Path) -> Iterator[str]:
    """Gives the address of openpi's server."""
    port = servers.free_port()
    process = multiprocessing.get_context("spawn").Process(target=serve_stock, args=(model, checkpoint, port))
    process.start()
    try:
        servers.wait_until(lambda: servers.is_healthy(f"ws://127.0.0.1:{port}"))
        yield f"ws://127.0.0.1:{port}"
    finally:
        process.kill()


def observations() -> list[dict[str, Any]]:
    """As openpi's LIBERO example sends them, with the English instructions of `libero_goal`."""
    rows = vlajax.load_instructions(suite="libero_goal", languages="en")
    seen = [tiny_pi05.observation(row.task, row.instruction) for row in rows]
    return [
        {k: image_tools.resize_with_pad(v, 224, 224) if np.ndim(v) == 3 else v for k, v in obs.items()} for obs in seen
    ]


def rate(address: str, clients: int, requests: int) -> float:
    """Replies a second, with each client asking again as soon as it is answered."""
    rows = observations()
    connected = [websocket_client_policy.WebsocketClientPolicy(address, api_key=_KEY) for _ in range(clients)]

    def ask(client: Any) -> None:
        for index in range(requests // clients):
            if not np.isfinite(client.infer(rows[index % len(rows)])["actions"]).all():
                raise SystemExit("The actions are not finite, so their time would say nothing.")

    with concurrent.futures.ThreadPoolExecutor(clients) as pool:
        began = time.perf_counter()
        list(pool.map(ask, connected))
        seconds = time.perf_counter() - began
    for client in connected:
        client._ws.close()
    return clients * (requests // clients) / seconds


def main(model: Literal["small", "tiny"] = "small", rounds: int = 5, requests: int = 32, soak: int = 0) -> None:
    """Prints each side's rate with 1 and with 16 clients.

    Args:
        model: `tiny` is the tests' model, with 16 tokens a camera, where a request is mostly overhead.
        rounds: How often each side is timed.
        requests: In each round.
        soak: Then send ours so many requests, of which every fifth is bad, and print its memory.
    """
    print(environment.describe())
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        os.environ |= {"OPENPI_DATA_HOME": scratch, "VLAJAX_API_KEY": _KEY}
        tiny_pi05.save_tokenizer(folder)
        checkpoint = tiny_pi05.save_checkpoint(folder / "checkpoint", globals()[model])
        flags = (
            "--config",
            f"benchmark_serving:{model}",
            "--suite",
            "libero_goal",
            "--port",
            0,
            "--max-message-mib",
            1,
        )
        ours = servers.command(f"pi05:{checkpoint}", *flags, log=folder / "log", cwd=Path(__file__).parent)
        with ours as (process, address), stock(model, checkpoint) as theirs:
            sides = {"openpi": theirs, "vlajax": address}
            for side in sides.values():
                rate(side, 1, 10)
            for clients in (1, 16):
                timed = [{name: rate(side, clients, requests) for name, side in sides.items()} for _ in range(rounds)]
                medians = ", ".join(f"{name} {statistics.median(each[name] for each in timed):.1f}" for name in sides)
                ratios = sorted(each["vlajax"] / each["openpi"] for each in timed)
                print(
                    f"{clients} clients, replies a second: {medians}; "
                    f"{statistics.median(ratios):.2f}x, from {ratios[0]:.2f} to {ratios[-1]:.2f}"
                )
            if soak:
                good = {**observations()[0], "noise": np.ones((10, 32), np.float32)}
                memory = servers.mixed_load(process, address, _KEY, good, soak)
                print(f"MiB after each tenth of {soak:,} requests: {', '.join(f'{each:.0f}' for each in memory)}")


if __name__ == "__main__":
    tyro.cli(main)
