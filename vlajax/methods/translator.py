"""Puts a robot's instructions into English with a chat model."""

import contextlib
import re
from collections.abc import Sequence

from vlajax.chat.client import Client, RequestError
from vlajax.chat.pool import converse
from vlajax.chat.replies import Reply, split_reasoning
from vlajax.chat.server import Server
from vlajax.errors import VlajaxError, bullets, log

# It is told neither the task nor the suite's own English wording.
_PROMPT = (
    "Translate the user's instruction for a robot into English. Reply with the translation alone, on one line, "
    "in lower case and with no full stop."
)
_MAX_TOKENS = 2048
_LABEL = re.compile(r"^(?:english|translation|english translation)[*_ ]*[:：]", re.IGNORECASE)
_WRAPPING = " \t*_`\"'“”‘’"


def _english(reply: Reply) -> str | None:
    """Its first line that is no preamble, in the suites' own style: one full stop has taken a policy's success to 0."""
    lines = split_reasoning(reply.content)[1].split("\n")
    for line in lines[:-1] if reply.cut else lines:
        text = _LABEL.sub("", line.strip(_WRAPPING)).strip(_WRAPPING)
        if (
            not line.startswith("```")
            and not text.endswith((":", "："))
            and (bare := text.rstrip(f"{_WRAPPING}.!。！"))
        ):
            return " ".join(bare.lower().split())
    return None


def translate(texts: Sequence[str], server: Server) -> dict[str, str]:
    """Each text's English, from one request at temperature 0."""

    async def talk(client: Client, text: str) -> Reply:
        messages = [{"role": "system", "content": _PROMPT}, {"role": "user", "content": text}]
        return await client.ask(messages, max_tokens=_MAX_TOKENS, temperature=0, seed=0)

    log.info("Translating instructions with %s: %d requests.", server.model, len(texts))
    with contextlib.closing(converse(server, texts, talk)) as ended:
        results = {text: result for batch in ended for text, result in batch}
    english, problems = {}, []
    for text in texts:
        if isinstance(result := results[text], RequestError):
            problems.append(f"{text!r}: the request failed ({result})")
        elif own := _english(result):
            english[text] = own
        else:
            problems.append(f"{text!r}: the reply {'was cut at the token limit' if result.cut else 'is empty'}")
    if problems:
        raise VlajaxError(
            f"{server.model} did not translate every instruction, so no episode was run:\n{bullets(problems)}\n"
            "Run it again, or choose another --translator-model."
        )
    return english
