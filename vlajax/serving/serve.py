"""`vlajax serve`: loads a policy, warms it up, and answers openpi's clients."""

import dataclasses
import ipaddress
import threading
from typing import Any

from vlajax.devices.batching import is_batching
from vlajax.errors import VlajaxError, log
from vlajax.interventions.bank import bank_from
from vlajax.interventions.wrapped import unwrap
from vlajax.methods.tuned import tuning_from
from vlajax.options import convert, takes
from vlajax.plugins import explained
from vlajax.policies.base import Policy
from vlajax.policies.registry import load_policy, policy_from
from vlajax.policies.remote import protocol
from vlajax.serving import warmup
from vlajax.serving.answers import Answerer, SelfDescribing
from vlajax.serving.batches import Batcher
from vlajax.serving.methods import choose_method, served_policy
from vlajax.serving.options import ServeOptions
from vlajax.serving.server import Limits, Listener, bind
from vlajax.suites.registry import load_suite


@takes(ServeOptions)
def serve(options: ServeOptions) -> None:
    """Serves a policy to openpi's clients. The policy runs in the calling thread, until Ctrl-C or `stop`.

    >>> import threading
    >>> stop = threading.Event()
    >>> vlajax.serve("mini", port=0, stop=stop, ready=lambda address: (print(address[:15]), stop.set()))
    ws://127.0.0.1:
    """
    limits, authorization = convert(options, Limits), protocol.authorization(options.api_key_env)
    if options.bank is not None and options.tuned is not None:
        raise VlajaxError("A tuning has its own bank. Give --bank or --tuned, not both.")
    tuning = tuning_from(options.tuned)
    choice = choose_method(options, tuning)
    with bind(options.host, options.port) as claimed:
        bank = tuning.load_bank() if tuning else bank_from(options.bank)
        suite = load_suite(options.suite).name if options.suite else bank.origin.get("suite") if bank else None
        if isinstance(options.policy, str):
            policy = load_policy(options.policy, suite=suite, config=options.config)
        else:
            policy = policy_from(options.policy, suite=suite, config=options.config)
        served = served_policy(choice, policy, bank, suite)
        example = warmup.example_for(served, options.example)
        log.info("Warming up %s.", served.spec.name)
        with explained(f"{served.spec.name}, on an example of its observations,"):
            for prompt in warmup.prompts_for(served, example, suite):
                warmup.warm_up(served, example, prompt, warmup.batch_sizes(limits.batch_size))

        batcher = Batcher(Answerer(served, example), limits.batch_size, limits.max_queue)
        host, port = claimed.getsockname()[:2]
        if not (authorization or ipaddress.ip_address(host).is_loopback):
            warning = "Anyone who can reach this machine can use the policy. To ask for a key, set %s."
            log.warning(warning, options.api_key_env)
        with Listener(batcher, _metadata(served, limits), limits, authorization).listening(claimed):
            address = f"ws://[{host}]:{port}" if ":" in host else f"ws://{host}:{port}"
            log.info("Listening at %s%s.", address, ", with a key" if authorization else "")
            if options.ready:
                options.ready(address)
            batcher.run(options.stop or threading.Event())


def _metadata(policy: Policy, limits: Limits) -> dict[str, Any]:
    """What a client gets on connecting. It has all that openpi's server would send, such as ALOHA's reset pose."""
    openpi = base.metadata if isinstance(base := unwrap(policy)[-1], SelfDescribing) else {}
    about = {"version": protocol.VERSION, "spec": dataclasses.asdict(policy.spec), **dataclasses.asdict(limits)}
    return {**openpi, protocol.ABOUT: about | {"batching": is_batching()}}
