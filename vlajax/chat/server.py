"""Where a model is served, and how patiently it is asked."""

import dataclasses
import math
import os
import re
import urllib.parse

from vlajax.files.errors import VlajaxError, require_count

KEY_VARIABLE = "OPENAI_API_KEY"
MOST_CONCURRENCY = 1000
_HIDDEN = "[API key]"


@dataclasses.dataclass(frozen=True, kw_only=True)
class Server:
    """It holds the name of the key's variable, and never the key.

    Attributes:
        url: The address that comes before `/chat/completions`.
        model: The model's name there.
        key_variable: The environment variable that holds the key.
        concurrency: The most requests that are under way at once.
        timeout: The seconds that one try may take.
        retries: How often a request is tried again.
    """

    url: str
    model: str
    key_variable: str = KEY_VARIABLE
    concurrency: int = 8
    timeout: float = 300.0
    retries: int = 6

    def __post_init__(self) -> None:
        object.__setattr__(self, "url", _base_url(self.url))
        if not self.model.strip() or not self.model.isprintable():
            raise VlajaxError("The model's name is blank or cannot be printed. Give the name that the server lists.")
        require_count("The concurrency", self.concurrency, most=MOST_CONCURRENCY)
        require_count("The number of retries", self.retries, least=0, most=100)
        if not 0 < self.timeout < math.inf:
            raise VlajaxError(f"The timeout must be a number of seconds above 0, not {self.timeout}.")
        # Neither message quotes the value, which may be a key that was given in place of a name.
        if self.key_variable != KEY_VARIABLE and not self.key():
            raise VlajaxError("The variable that --api-key-env names is not set. Give its name, not the key itself.")
        if not re.fullmatch(r"[!-~]*", self.key()):
            raise VlajaxError(f"{self.key_variable} holds a space or a character that no API key has. Set it again.")

    def key(self) -> str:
        """The key, or an empty text: a local server needs none."""
        return os.environ.get(self.key_variable, "").strip()

    def hide_key(self, text: str, *, shortest: int = 4) -> str:
        """Some servers quote the key back. A very short one is a placeholder, whose letters any text may have."""
        key = self.key()
        return text.replace(key, _HIDDEN) if len(key) >= shortest else text


def _base_url(url: str) -> str:
    """No message quotes it, since it may hold a password."""
    example = "Give one such as http://localhost:8000/v1."
    try:
        parts = urllib.parse.urlsplit(url.strip())
        is_web = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_web = False
    if not is_web or re.search(r"[\x00-\x20\x7f]", url.strip()):
        raise VlajaxError(f"The server's address is not an http:// or https:// URL. {example}")
    if parts.username is not None or parts.query or parts.fragment:
        raise VlajaxError(
            f"The server's address has a password or a query, which the run would store. {example} "
            f"A key goes in {KEY_VARIABLE}."
        )
    return parts.geturl().rstrip("/").removesuffix("/chat/completions")
