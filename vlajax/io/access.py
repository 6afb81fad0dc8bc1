"""A server's address and key, as the user gives them. No message quotes either, since each may hold a secret."""

import os
import re
import urllib.parse

from vlajax.errors import VlajaxError


def read_key(variable: str, *, default: str, option: str) -> str:
    """Returns the key in the environment variable that `option` names. Only the `default` variable may be unset."""
    key = os.environ.get(variable, "").strip()
    if not key and variable != default:
        raise VlajaxError(f"The variable that {option} names is not set. Give its name, not the key itself.")
    if not re.fullmatch(r"[!-~]*", key):
        raise VlajaxError(f"{variable} holds a space or a character that no API key has. Set it again.")
    return key


def plain_url(url: str, *, schemes: tuple[str, ...], form: str, example: str, key_variable: str) -> str:
    """Checks that an address is well formed and holds no secret, and returns it without a final slash."""
    cure = f"Give one such as {example}."
    try:
        parts = urllib.parse.urlsplit(url.strip())
        fits = parts.scheme in schemes and parts.hostname and parts.port != 0
    except ValueError:
        fits = False
    if not fits or re.search(r"[\x00-\x20\x7f]", url.strip()):
        raise VlajaxError(f"The server's address is not {form}. {cure}")
    if parts.username is not None or parts.query or parts.fragment:
        raise VlajaxError(
            f"The server's address has a password or a query, which the run would store. {cure} "
            f"A key goes in {key_variable}."
        )
    return parts.geturl().rstrip("/")
