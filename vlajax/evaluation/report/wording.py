"""Two names that `tuning.py` imports."""

from typing import Any

from vlajax.report.tables import percent as percent

Figures = dict[str, Any]
