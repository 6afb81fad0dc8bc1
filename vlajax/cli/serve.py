"""`vlajax serve`."""

import contextlib
from pathlib import Path

import vlajax


def run(
    policy: str,
    /,
    *,
    port: int = 8000,
    host: str = "127.0.0.1",
    suite: str | None = None,
    config: str | None = None,
    bank: Path | None = None,
    tuned: Path | None = None,
    method: str | None = None,
    batch_size: int = 16,
    max_queue: int = 256,
    max_message_mib: int = 16,
    api_key_env: str = "VLAJAX_API_KEY",
) -> None:
    """Serve a policy to openpi's clients, aligned if a bank is given.

    Args:
        policy: mini, pi05:PATH, oft:PATH or py:MODULE:FACTORY.
        port: 0 takes any that is free.
        host: The address to listen on. 0.0.0.0 opens it to every network.
        suite: Picks the weights of mini or the statistics of oft:PATH; by default, the bank's.
        config: The openpi config of pi05:PATH, as NAME or MODULE:NAME; by default, pi05_libero.
        bank: The policy's bank.
        tuned: A folder from tune, for the bank and the settings.
        method: stepwise, all-steps, random-steps or centred, with any settings in square brackets; with a bank, by
            default stepwise. centred replaces only the prompts that it is sure of, and logs each one.
        batch_size: The most requests that the policy gets at once.
        max_queue: The most requests that may wait.
        max_message_mib: The largest request.
        api_key_env: The environment variable with the key that clients must send. If it is unset, none is asked for.
    """
    arguments = dict(locals())
    with contextlib.suppress(KeyboardInterrupt):
        vlajax.serve(**arguments)
