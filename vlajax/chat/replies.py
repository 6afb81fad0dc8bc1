"""What a server answered, checked and reduced to what is kept."""

import dataclasses
import json
import re
from collections.abc import Callable
from typing import Any

_OPENS = r"<(?:think|thinking|reasoning|seed:think)>|\[THINK\]|◁think▷|<\|channel\|>analysis<\|message\|>"
_CLOSES = (
    r"</(?:think|thinking|reasoning|seed:think)>|\[/THINK\]|◁/think▷|assistantfinal"
    r"|(?:<\|end\|><\|start\|>assistant)?<\|channel\|>final<\|message\|>"
)
_MARK = re.compile(f"({_OPENS})|{_CLOSES}", re.IGNORECASE)
_BROKEN_OFF = ("error", "abort", "insufficient_system_resource")


@dataclasses.dataclass(frozen=True, kw_only=True)
class Reply:
    """One message of the model.

    Attributes:
        content: Its text, as it came.
        reasoning: Reasoning that the server had already set apart.
        tool_calls: Native calls, as the protocol writes them.
        finish_reason: The server's word for why it ended; `length` is the token limit.
        prompt_tokens: The length of the prompt, if the server counted it.
        completion_tokens: The length of the reply with any reasoning, if the server counted it.
        model: The name that the server answered under.
        seconds: The time of the try that succeeded.
        tries: How many tries the request took.
    """

    content: str = ""
    reasoning: str = ""
    tool_calls: list[dict[str, Any]] = dataclasses.field(default_factory=list)
    finish_reason: str | None = None
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    model: str | None = None
    seconds: float = 0.0
    tries: int = 1

    @property
    def cut(self) -> bool:
        """Whether the reply ended at the token limit."""
        return self.finish_reason in ("length", "max_tokens", "model_length")


def decode(body: Any, hide: Callable[[str], str]) -> Reply:
    """Reads a chat completion. Anything else raises a ValueError."""

    def text(value: Any) -> str:
        if isinstance(value, list):
            value = "".join(part["text"] for part in value if part.get("type", "text") == "text")
        # JSON can spell half a surrogate pair, which no file can hold.
        return hide(re.sub("[\ud800-\udfff]", "\ufffd", "" if value is None else value))

    def tool_call(call: dict[str, Any]) -> dict[str, Any]:
        arguments = call["function"].get("arguments")
        if not isinstance(arguments, str | None):
            arguments = json.dumps(arguments, ensure_ascii=False)
        function = {"name": text(call["function"]["name"]), "arguments": text(arguments)}
        # Some servers sign a call in a field of their own, and want that back with the next request.
        signed = json.loads(text(json.dumps(call.get("extra_content"), ensure_ascii=False)))
        kept = {"id": text(str(call.get("id") or "")), "type": "function", "function": function}
        return kept | ({"extra_content": signed} if signed else {})

    def count(name: str) -> int | None:
        value = (body.get("usage") or {}).get(name)
        return value if type(value) is int and 0 <= value < 2**31 else None

    try:
        choice = body["choices"][0]
        message, reason = choice["message"], text(choice.get("finish_reason")).lower()
        if reason in _BROKEN_OFF:
            raise ValueError(f"the server broke the reply off ({reason})")
        calls = message.get("tool_calls") or []
        if not calls and message.get("function_call"):
            calls = [{"function": message["function_call"]}]
        return Reply(
            content=text(message.get("content") or message.get("refusal")),
            reasoning=text(message.get("reasoning_content") or message.get("reasoning")),
            tool_calls=[tool_call(call) for call in calls],
            finish_reason=reason or None,
            prompt_tokens=count("prompt_tokens"),
            completion_tokens=count("completion_tokens"),
            model=text(body.get("model")) or None,
        )
    except (KeyError, IndexError, TypeError, AttributeError):
        raise ValueError("the reply is not a chat completion") from None


def split_reasoning(content: str) -> tuple[str, str]:
    """Returns the text inside reasoning blocks, and the rest. A block may lack its opening or its closing mark."""
    inside: list[str] = []
    outside: list[str] = []
    current, start = outside, 0
    for mark in _MARK.finditer(content):
        (inside if not start and not mark[1] else current).append(content[start : mark.start()])
        current, start = inside if mark[1] else outside, mark.end()
    current.append(content[start:])
    return "\n".join(inside), "\n".join(outside)
