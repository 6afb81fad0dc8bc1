"""openpi's own server on loopback."""

import asyncio
import contextlib
import threading

from openpi.serving import websocket_policy_server

from benchmarks.servers import free_port, is_healthy, wait_until


@contextlib.contextmanager
def serving(policy):
    port, loop = free_port(), asyncio.new_event_loop()
    server = websocket_policy_server.WebsocketPolicyServer(policy, "127.0.0.1", port, policy.metadata)
    running = loop.create_task(server.run())
    thread = threading.Thread(target=loop.run_until_complete, args=(asyncio.wait([running]),), daemon=True)
    thread.start()
    wait_until(lambda: is_healthy(f"ws://127.0.0.1:{port}"))
    try:
        yield f"ws://127.0.0.1:{port}"
    finally:
        loop.call_soon_threadsafe(running.cancel)
        thread.join(60)
