"""The options of `vlajax retention`."""

import dataclasses
from pathlib import Path
from typing import Literal, get_args

from vlajax.errors import VlajaxError, require_count
from vlajax.options import AnyPath
from vlajax.retention.reading_options import ReadingOptions
from vlajax.retention.rules import Rules

Measure = Literal["lcs", "edit", "exact"]
MOST_RESAMPLES = 100_000
MANY_EMPTY = 0.2


@dataclasses.dataclass(frozen=True, kw_only=True)
class Settings:
    """How the retention of a group of traces is estimated."""

    measure: Measure = "lcs"
    """How the similarity of two traces is measured: by longest common subsequence, edit distance or exact match."""
    reference: str = "en"
    """The language that each of the others is compared with."""
    resamples: int = 999
    """The number of resamples that each test and interval draws."""
    seed: int = 0
    """The seed of the resamples."""

    def __post_init__(self) -> None:
        if self.measure not in get_args(Measure):
            raise VlajaxError(f"The measure must be lcs, edit or exact, not {self.measure!r}.")
        require_count("The number of resamples", self.resamples, most=MOST_RESAMPLES)
        require_count("The seed", self.seed, least=0, most=2**31 - 1)


@dataclasses.dataclass(frozen=True)
class RetentionOptions(ReadingOptions, Settings):
    """The options of `vlajax retention`."""

    _: dataclasses.KW_ONLY
    fail_under: float | None = None
    """The lowest retention against the reference that passes, in any language. A null retention, too many empty traces
    and a run's missing episodes fail too. The result lists the `failures`, and the command exits with 1."""
    rule: Rules = ()
    """A rule that every rollout must keep: "A before B", "never A" or "always A"; or a file with one on each line. It
    may be given several times. The result lists a broken rule among its `failures`, and the command exits with 1."""
    compare: tuple[str, str] | None = None
    """Two conditions, of which the second is tested against the first; by default, each against the baseline."""
    max_empty: float = MANY_EMPTY
    """The largest share of a language's traces that may be empty and still pass --fail-under."""
    max_missing: float = 0.0
    """The largest share of a run's planned episodes that may be lost or missing and still pass --fail-under."""
    html: AnyPath | None = None
    """Also write this page, which has every figure, and leads from the figures to the rollouts behind them."""

    def __post_init__(self) -> None:
        super().__post_init__()
        shares = {"--fail-under": self.fail_under, "--max-empty": self.max_empty, "--max-missing": self.max_missing}
        for flag, share in shares.items():
            if share is not None and not 0 <= share <= 1:
                raise VlajaxError(f"{flag} is a share from 0 to 1, such as 0.8, not {share}.")
        if self.compare is not None and (isinstance(self.compare, str) or len({*self.compare}) != 2):
            raise VlajaxError("--compare takes two different conditions, such as baseline translate-input.")
        if self.html is not None and Path(self.html).suffix.lower() not in (".html", ".htm"):
            raise VlajaxError(f"{self.html} would be replaced by a web page. Give --html a name that ends in .html.")
