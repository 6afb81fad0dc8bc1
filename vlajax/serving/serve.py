"""What `vlajax serve` does."""

import dataclasses
import ipaddress
import os
import threading
from collections.abc import Callable, Sequence
from typing import Any

from vlajax.devices.batching import is_batching
from vlajax.errors import VlajaxError, log
from vlajax.evaluation.planning import tuned_methods
from vlajax.interventions.bank import Bank, load_bank
from vlajax.interventions.sites import alignable
from vlajax.languages.bundled import ENGLISH
from vlajax.methods.base import NONE, AllSteps, Centred, Materials, Method, RandomSteps, Stepwise
from vlajax.methods.bundled.centred import centre
from vlajax.methods.labels import CENTRED, STEPWISE, Label, parse_methods
from vlajax.methods.retrieval.retriever import ALWAYS, CAUTIOUS, CentredPolicy
from vlajax.methods.tuned import Tuning, load_tuning
from vlajax.plugins import explained
from vlajax.policies.base import Observation, Policy
from vlajax.policies.registry import load_policy, policy_from
from vlajax.policies.remote import protocol
from vlajax.serving import warmup
from vlajax.serving.answers import Answerer, SelfDescribing, unwrapped
from vlajax.serving.batches import Batcher
from vlajax.serving.server import Limits, Listener, bind
from vlajax.suites.registry import load_suite


def serve(
    policy: Policy | str,
    *,
    port: int = 8000,
    host: str = "127.0.0.1",
    suite: str | None = None,
    config: Any = None,
    bank: Bank | str | os.PathLike[str] | None = None,
    tuned: Tuning | str | os.PathLike[str] | None = None,
    method: str | None = None,
    batch_size: int = 16,
    max_queue: int = 256,
    max_message_mib: int = 16,
    api_key_env: str = protocol.KEY_VARIABLE,
    example: Observation | None = None,
    ready: Callable[[str], object] | None = None,
    stop: threading.Event | None = None,
) -> None:
    """Serves a policy to openpi's clients. The policy runs in the calling thread, until Ctrl-C or `stop`.

    Args:
        policy: A policy, or its name.
        port: 0 takes any that is free.
        host: The address to listen on; `0.0.0.0` opens it to every network.
        suite: Picks the weights of `mini` or the statistics of `oft:`, and the instructions to warm up with. By
            default, the bank's.
        config: For `pi05:PATH`, its openpi config, as `load_policy` takes it.
        bank: The policy's bank or its folder.
        tuned: What `tune` chose, or its folder, for the bank and the method's settings.
        method: `stepwise`, `all-steps`, `random-steps` or `centred`, with any settings; with a bank, by default
            `stepwise`. `centred` replaces only the prompts that it is sure of, and logs each one.
        batch_size: The most requests that the policy gets at once.
        max_queue: The most requests that may wait. 256 more clients than that may be connected.
        max_message_mib: The largest request.
        api_key_env: The environment variable with the key that clients must send. The default one may be unset.
        example: An observation whose shapes requests must have, for a policy that reads other keys than LIBERO's.
        ready: Is called with the `ws://` address once the server listens.
        stop: Ends the server when it is set.
    """
    limits, authorization = Limits(batch_size, max_queue, max_message_mib), protocol.authorization(api_key_env)
    if bank is not None and tuned is not None:
        raise VlajaxError("A tuning has its own bank. Give --bank or --tuned, not both.")
    tuning = tuned if tuned is None or isinstance(tuned, Tuning) else load_tuning(tuned)
    chosen = _method(method, tuning, has_bank=bank is not None or tuning is not None)
    with bind(host, port) as claimed:
        loaded = tuning.load_bank() if tuning else bank if bank is None or isinstance(bank, Bank) else load_bank(bank)
        suite = load_suite(suite).name if suite else loaded.origin.get("suite") if loaded else None
        if isinstance(policy, str):
            policy, config = load_policy(policy, suite=suite, config=config), None
        served = _under(chosen, policy_from(policy, suite=suite, config=config), loaded)
        example = warmup.example_for(served, example)
        log.info("Warming up %s.", served.spec.name)
        with explained(f"{served.spec.name}, on an example of its observations,"):
            for prompt in warmup.prompts_for(served, example, suite):
                _warm_up(served, example, prompt, warmup.batch_sizes(batch_size))

        batcher = Batcher(Answerer(served, example), batch_size, max_queue)
        number, port = claimed.getsockname()[:2]
        if not (authorization or ipaddress.ip_address(number).is_loopback):
            log.warning("Anyone who can reach this machine can use the policy. To ask for a key, set %s.", api_key_env)
        with Listener(batcher, _metadata(served, limits), limits, authorization).listening(claimed):
            address = f"ws://[{number}]:{port}" if ":" in number else f"ws://{number}:{port}"
            log.info("Listening at %s%s.", address, ", with a key" if authorization else "")
            if ready:
                ready(address)
            batcher.run(stop or threading.Event())


def _method(name: str | None, tuning: Tuning | None, *, has_bank: bool) -> Method:
    methods = parse_methods((STEPWISE if has_bank else NONE) if name is None else name)
    if len(methods) > 1:
        raise VlajaxError("A server has one method. Start one server for each.")
    [(text, method)] = methods.items()
    if Label.parse(text).leave_out or not (
        text == NONE or isinstance(method, Stepwise | AllSteps | RandomSteps | Centred)
    ):
        raise VlajaxError(
            f"{text} cannot be served, since a request says neither its language nor its task. "
            f"Choose from {NONE}, {STEPWISE}, all-steps, random-steps and {CENTRED}."
        )
    if method.needs_bank != has_bank:
        cure = "Leave the bank out." if has_bank else "Pass --bank BANK or --tuned FOLDER."
        raise VlajaxError(f"{text} {'uses no' if has_bank else 'needs a'} bank. {cure}")
    return tuned_methods(methods, tuning, has_bank=False)[0][text]


def _under(method: Method, policy: Policy, bank: Bank | None) -> Policy:
    if bank is None:
        return policy
    bank.check_policy(alignable(policy))
    if isinstance(method, Centred):
        if method.guess == ALWAYS:
            log.warning("With guess=always, centred also turns orders to stop into tasks. Keep it from real robots.")
        settings: dict[str, Any] = dataclasses.asdict(method) | {"guess": method.guess or CAUTIOUS}
        return centre(policy, bank, **settings)
    return method.policies(Materials(policy, bank, {}))(ENGLISH)


def _warm_up(policy: Policy, example: Observation, prompt: str, sizes: Sequence[int]) -> None:
    """`centred` is warmed up in its two parts, since it may leave any prompt alone and must log only real requests."""
    if isinstance(policy, CentredPolicy):
        policy.retriever.warm_up(prompt)
        policy = policy.base
    warmup.warm_up(policy, example, prompt, sizes)


def _metadata(policy: Policy, limits: Limits) -> dict[str, Any]:
    """With all that openpi's server would send, such as ALOHA's reset pose."""
    own = base.metadata if isinstance(base := unwrapped(policy), SelfDescribing) else {}
    about = {"version": protocol.VERSION, "spec": dataclasses.asdict(policy.spec), **dataclasses.asdict(limits)}
    return {**own, protocol.ABOUT: about | {"batching": is_batching()}}
