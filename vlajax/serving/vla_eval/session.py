"""One connection of vla-eval's runner, which takes one action at each step."""

import collections
import functools

import numpy as np

from vlajax.errors import VlajaxError, log
from vlajax.methods.substitution import quoted
from vlajax.policies.prompts import prompt_text
from vlajax.policies.remote.protocol import Message
from vlajax.policies.stateful import Memory
from vlajax.serving.answers import Query
from vlajax.serving.sessions import Ask, Reply, one_line, shortened
from vlajax.serving.vla_eval import messages
from vlajax.serving.vla_eval.messages import Frame
from vlajax.serving.vla_eval.observations import INSTRUCTION, Observations
from vlajax.store.digests import digest

# The runner warns where these are not its benchmark's conventions.
_LIBERO_ACTIONS = {
    "position": {"name": "position", "dims": 3, "format": "delta_xyz"},
    "rotation": {"name": "rotation", "dims": 3, "format": "axis_angle"},
    "gripper": {"name": "gripper", "dims": 1, "format": "binary_close_positive"},
}
_LIVE = (
    "vla-eval runs in live mode. This server answers every observation in turn and skips none, so its actions come "
    "ever later if the policy is slower than the benchmark's clock."
)
_MOST_NOTICES = 100


class VlaEval:
    """What all of vla-eval's connections to a server share.

    Attributes:
        observations: Finds what the policy reads.
        hello: What the runner is told on connecting. It keeps that with its results.
    """

    def __init__(self, observations: Observations, *, suite: str | None, language: str | None) -> None:
        self.observations, spec = observations, observations.spec
        self.hello: Message = {
            "protocol_version": messages.PROTOCOL_VERSION,
            "model_server": "vlajax",
            "observation_params": observations.parameters(),
            "policy": {"name": spec.name, "fingerprint": spec.fingerprint, "language": language},
        }
        if suite and suite.startswith("libero"):
            self.hello["action_spec"] = _LIBERO_ACTIONS
        self._noticed: set[str] = set()

    def notice(self, text: str, *, warning: bool = False) -> None:
        """Logs a text once."""
        if text not in self._noticed and len(self._noticed) < _MOST_NOTICES:
            self._noticed.add(text)
            (log.warning if warning else log.info)("%s", one_line(text))


class VlaEvalSession:
    """Asks the policy for a chunk whenever the last one is used up."""

    def __init__(self, shared: VlaEval, ask: Ask) -> None:
        self._shared, self._ask, self._spec = shared, ask, shared.observations.spec
        self._benchmark: str | None = None
        self._actions = collections.deque[np.ndarray]()
        self._memory: Memory | None = None
        self._instruction: str | None = None
        self._seq = 0
        self._episodes, self._errors, self._last_error = 0, 0, ""

    async def reply(self, data: bytes | str) -> Reply:
        """Answers a frame. An error ends the episode, and not the connection."""
        try:
            frame = messages.read(data)
            self._seq = frame.seq
            return Reply(await self._handle(frame))
        except VlajaxError as error:
            return self.refusal(str(error))

    def refusal(self, problem: str) -> Reply:
        """An error in vla-eval's form."""
        self._end_episode()
        self._errors, self._last_error = self._errors + 1, shortened(problem)
        return Reply(messages.pack(messages.ERROR, {"error": self._last_error}, self._seq), self._last_error)

    def close(self) -> None:
        """Sums up the errors, since the runner's exit status does not show them."""
        if self._errors:
            said = "vla-eval got %d errors in %d episodes, and counts an episode with one as a failure. The last: %s"
            log.warning(said, self._errors, self._episodes, one_line(self._last_error))

    async def _handle(self, frame: Frame) -> bytes | None:
        if frame.type == messages.OBSERVATION:
            return messages.pack(messages.ACTION, {"actions": await self._next_action(frame.payload)}, frame.seq)
        if frame.type == messages.HELLO:
            first, self._benchmark = self._benchmark is None, str(frame.payload.get("benchmark", ""))[:200]
            # The greeting, which every connection gets at once, has answered the first.
            return None if first else messages.pack(messages.HELLO, self._shared.hello, frame.seq)
        if frame.type == messages.EPISODE_START:
            self._start_episode(frame.payload)
        elif frame.type in (messages.EPISODE_END, messages.ERROR):
            self._end_episode()
        else:
            raise VlajaxError(f"{quoted(frame.type)} is no type of message that this server knows. Upgrade vlajax.")
        return None

    def _start_episode(self, payload: Message) -> None:
        self._end_episode()
        self._episodes += 1
        if payload.get("mode") == "live":
            self._shared.notice(_LIVE, warning=True)
        if self._spec.stateful:
            # The task has the runner's English and the episode's index, so the seed is the same in every language.
            task = payload.get("task")
            fields = sorted(map(repr, task.items())) if isinstance(task, dict) else []
            self._memory = Memory(digest("vla-eval", *fields))

    def _end_episode(self) -> None:
        self._actions.clear()
        self._memory = None

    async def _next_action(self, payload: Message) -> np.ndarray:
        if INSTRUCTION not in payload:
            raise VlajaxError(f"The observation has no {INSTRUCTION}, which is the policy's prompt.")
        if self._spec.stateful and self._memory is None:
            raise VlajaxError(
                f"{self._spec.name} is stateful, and no episode is under way on this connection. If the connection was "
                "lost, so was what the policy remembered. Send episode_start."
            )
        instruction = prompt_text(payload[INSTRUCTION])
        if instruction != self._instruction:  # CALVIN gives five in one episode.
            self._instruction = instruction
            self._actions.clear()
        if not self._actions:
            self._actions.extend(await self._chunk(payload))
        return self._actions.popleft()

    async def _chunk(self, payload: Message) -> np.ndarray:
        observations, benchmark = self._shared.observations, self._benchmark or ""
        names = observations.names(benchmark, payload)
        pairs = ", ".join(f"{key} from {name}" for key, name in names.items()) or "only the instruction"
        self._shared.notice(f"For {benchmark or 'vla-eval'}, the policy gets {pairs}.")
        for caveat in observations.caveats(benchmark, names):
            self._shared.notice(caveat, warning=True)
        answer = await self._ask(Query(functools.partial(observations.request, names, payload), self._memory))
        if isinstance(answer, str):
            raise VlajaxError(answer)
        return self._checked(answer.get("actions"))

    def _checked(self, given: object) -> np.ndarray:
        count = self._spec.actions_per_query
        try:
            actions = np.array(given, np.float64)
        except (TypeError, ValueError):
            actions = np.array(np.nan)
        if actions.ndim != 2 or not 0 < count <= len(actions):
            raise VlajaxError(
                f"{self._spec.name} gave actions of shape {actions.shape}. It must give an array of numbers "
                f"[chunk, size], with at least its actions_per_query ({count}) rows."
            )
        if not np.isfinite(actions[:count]).all():
            raise VlajaxError(f"{self._spec.name} gave actions that are NaN or infinite.")
        return actions[:count]
