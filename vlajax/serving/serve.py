"""`vlajax serve`: loads a policy, warms it up, and answers openpi's and vla-eval's clients."""

import dataclasses
import ipaddress
import threading
from typing import Any

from vlajax.devices.batching import is_batching
from vlajax.errors import log
from vlajax.interventions.bank import Bank, bank_from
from vlajax.interventions.wrapped import optional_keys, unwrap
from vlajax.languages.bundled import ENGLISH
from vlajax.methods.tuned import tuning_from
from vlajax.options import takes
from vlajax.plugins import explained
from vlajax.policies.base import Policy
from vlajax.policies.registry import load_policy, policy_from
from vlajax.policies.remote import protocol
from vlajax.policies.stateful import is_stateful
from vlajax.progress import waiting
from vlajax.serving import warmup
from vlajax.serving.answers import Answerer, SelfDescribing
from vlajax.serving.batches import Batcher
from vlajax.serving.examples import served_example
from vlajax.serving.methods import choose_method, served_policy
from vlajax.serving.options import Limits, ServeOptions
from vlajax.serving.server import Listener, bind
from vlajax.serving.swapping import SwappingPolicy, Translations, translations_from
from vlajax.serving.vla_eval.observations import Observations, chosen_names
from vlajax.serving.vla_eval.session import VlaEval
from vlajax.suites.base import Suite
from vlajax.suites.registry import load_suite

_STATEFUL = (
    "%s is stateful. A client of openpi's must connect again for each episode, or send %r: True with its first request."
)


@takes(ServeOptions)
def serve(options: ServeOptions) -> None:
    """Serves a policy to openpi's and vla-eval's clients. It runs in the calling thread, until Ctrl-C or `stop`.

    >>> import threading
    >>> stop = threading.Event()
    >>> vlajax.serve("mini", port=0, stop=stop, ready=lambda address: (print(address[:15]), stop.set()))
    ws://127.0.0.1:
    """
    limits, authorization = options.check(), protocol.authorization(options.api_key_env)
    tuning = tuning_from(options.tuned)
    choice = choose_method(options, tuning)
    with bind(options.host, options.port) as claimed:
        bank = tuning.load_bank() if tuning else bank_from(options.bank)
        suite = None if options.suite is None else load_suite(options.suite)
        translations = translations_from(options.instructions, options.language, suite)
        name = suite.name if suite else bank.origin.get("suite") if bank else None
        if isinstance(options.policy, str):
            policy = load_policy(options.policy, suite=name, config=options.config)
        else:
            policy = policy_from(options.policy, suite=name, config=options.config)
        with waiting("Fitting the method"):
            served = served_policy(choice, policy, bank, suite)
        names = chosen_names(options.vla_eval_keys, served)
        example = served_example(served, options.example, options.shapes, suite, bank)
        log.info("Warming up %s.", served.spec.name)
        with explained(f"{served.spec.name}, on an example of its observations,"):
            for prompt in warmup.prompts_for(served, example, name, _expected(translations, suite, bank)):
                warmup.warm_up(served, example, prompt, warmup.batch_sizes(limits.batch_size))
        if translations:
            served = SwappingPolicy(served, translations)
        if is_stateful(served):
            log.info(_STATEFUL, served.spec.name, protocol.RESET)

        batcher = Batcher(Answerer(served, example), limits.batch_size, limits.max_queue)
        language = translations.language if translations else None
        vla_eval = VlaEval(
            Observations(served.spec, example, names, optional_keys(served)), suite=name, language=language
        )
        host, port = claimed.getsockname()[:2]
        if not (authorization or ipaddress.ip_address(host).is_loopback):
            warning = "Anyone who can reach this machine can use the policy. To ask for a key, set %s."
            log.warning(warning, options.api_key_env)
        with Listener(batcher, _metadata(served, limits), vla_eval, limits, authorization).listening(claimed):
            address = f"ws://[{host}]:{port}" if ":" in host else f"ws://{host}:{port}"
            log.info("Listening at %s%s.", address, ", with a key" if authorization else "")
            if options.ready:
                options.ready(address)
            batcher.run(options.stop or threading.Event())


def _expected(translations: Translations | None, suite: Suite | None, bank: Bank | None) -> list[tuple[str, str]]:
    """The prompts that the policy is known to get, each with its language."""
    english = [*(bank.instructions if bank else ()), *(task.english for task in (suite.tasks if suite else ()))]
    swapped = [(translations.language, text) for text in translations.texts.values()] if translations else []
    return [*swapped, *((ENGLISH, text) for text in english)]


def _metadata(policy: Policy, limits: Limits) -> dict[str, Any]:
    """What a client gets on connecting. It has all that openpi's server would send, such as ALOHA's reset pose."""
    openpi = base.metadata if isinstance(base := unwrap(policy)[-1], SelfDescribing) else {}
    version = protocol.VERSION if is_stateful(policy) else protocol.STATELESS_VERSION
    about = {"version": version, "spec": dataclasses.asdict(policy.spec), **dataclasses.asdict(limits)}
    return {**openpi, protocol.ABOUT: about | {"batching": is_batching(), "optional_keys": optional_keys(policy)}}
