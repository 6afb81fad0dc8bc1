"""The folder that a comparison is written to."""

from pathlib import Path

from vlajax.errors import VlajaxError
from vlajax.io import writing

FORMAT, VERSION = "vlajax-comparison", 1
SUMMARY, PAGE = "comparison.json", "report.html"


def require_own_folder(out: Path) -> None:
    """Refuses a folder in which a comparison would replace anything but an earlier comparison."""
    with writing.explained(out):
        if out.exists() and not out.is_dir():
            raise VlajaxError(f"{out} is a file, and --out names a folder. Choose another --out.")
        if (out / "run.json").exists():
            raise VlajaxError(f"{out} holds a run, whose own report this would replace. Choose another --out.")
        of_reports = ["summary.json"] if (out / SUMMARY).exists() else ["summary.json", PAGE, "exported.json"]
        if found := next((name for name in of_reports if (out / name).exists()), None):
            raise VlajaxError(
                f"{out} holds a report that is not a comparison (it has {found}), which this would replace. Choose "
                "another --out."
            )
