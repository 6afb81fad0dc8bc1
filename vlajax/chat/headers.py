"""Which HTTP headers a server may be sent, and the wait that its own headers ask for."""

import contextlib
import datetime
import email.utils
import os
import time
import urllib.parse
from collections.abc import Mapping
from typing import Any

from vlajax.errors import log

_OPENAI_HOST = "api.openai.com"
_CUSTOM_HEADERS = "OPENAI_CUSTOM_HEADERS"


def _is_openai(url: str) -> bool:
    """Whether an address is OpenAI's API, or one of its regional hosts such as eu.api.openai.com."""
    parts = urllib.parse.urlsplit(url)
    return parts.scheme == "https" and f".{parts.hostname}".endswith(f".{_OPENAI_HOST}")


def replaced_headers(url: str, key: str, *, omit: Any) -> dict[str, Any]:
    """Returns the headers that keep the environment's settings for OpenAI from reaching any other server.

    The official client adds `OPENAI_ORG_ID`, `OPENAI_PROJECT_ID` and the lines of `OPENAI_CUSTOM_HEADERS` to every
    request, whatever its address. It leaves out a header whose value is `omit`.
    """
    if _is_openai(url):
        return {}
    custom = [line.partition(":")[0].strip() for line in os.environ.get(_CUSTOM_HEADERS, "").split("\n") if ":" in line]
    if custom:
        log.warning("%s is sent only to %s, and not to %s.", _CUSTOM_HEADERS, _OPENAI_HOST, url)
    omitted = ("OpenAI-Organization", "OpenAI-Project", *custom)
    # A custom header may have replaced one that every request needs.
    needed = {"Authorization": f"Bearer {key}", "Content-Type": "application/json", "Accept": "application/json"}
    return {name: omit for name in omitted if name not in needed} | needed


def _moment(date: str) -> float:
    moment = email.utils.parsedate_to_datetime(date)
    return moment.replace(tzinfo=moment.tzinfo or datetime.UTC).timestamp()


def asked_wait(headers: Mapping[str, str]) -> float:
    """Returns the seconds that `Retry-After-Ms` or `Retry-After` asks for, or 0. A date is on the server's clock."""
    for name, per_second in (("retry-after-ms", 1000), ("retry-after", 1)):
        with contextlib.suppress(ValueError):
            if (seconds := float(headers.get(name, "")) / per_second) > 0:
                return seconds
    now = time.time()
    with contextlib.suppress(ValueError, OverflowError):
        now = _moment(headers.get("date", ""))
    with contextlib.suppress(ValueError, OverflowError):
        return max(0.0, _moment(headers.get("retry-after", "")) - now)
    return 0.0
