"""The options that `vlajax serve`, `vlajax interpret` and `vlajax.interpret` share."""

import dataclasses

from vlajax.chat.server import KEY_VARIABLE

PASS, REFUSE = "pass", "refuse"


@dataclasses.dataclass(frozen=True, kw_only=True)
class TranslatorOptions:
    """A chat model that is asked for each prompt as it comes."""

    translator_url: str | None = None
    """An OpenAI-compatible server that puts prompts into English, such as http://localhost:8000/v1."""
    translator_model: str | None = None
    """The name of the translating model on that server."""
    translator_key_env: str = KEY_VARIABLE
    """The environment variable that holds the translator's API key."""
    translator_timeout: float = 10.0
    """The seconds that one translation may take."""
