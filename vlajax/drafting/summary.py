"""What the terminal says of a draft."""

import collections
from collections.abc import Iterator

from vlajax.drafting.translate import Draft
from vlajax.languages import drafts
from vlajax.languages.codes import in_order
from vlajax.report.blocks import Block, Text
from vlajax.report.tables import Table

_MOST_SHOWN = 20
_MOST_CHARACTERS = 200


def summary_of(draft: Draft) -> Iterator[Block]:
    """Yields a table of each language's rows, and then each flagged row beside its English."""
    if not draft.rows:
        return
    by_language = collections.defaultdict(list)
    for row in draft.rows:
        by_language[row.language].append(row)
    table = []
    for language in in_order(by_language):
        rows = by_language[language]
        by_model = sum(drafts.is_by_model(row.source) for row in rows)
        counts = (by_model, len(rows) - by_model, sum(bool(row.flag) for row in rows))
        table.append([language, *(f"{count:,}" for count in counts)])
    yield Table(str(draft.path), ["Language", "Model-translated", "Yours", "Flagged"], table)
    for row in draft.flagged[:_MOST_SHOWN]:
        yield Text("")
        task = " of ".join(filter(None, (row.task, row.suite)))
        yield Text(f"Flagged: {row.language}, task {task}: {row.flag}", "warning")
        for name, text in (("English", row.english), ("Translation", row.text), ("Back", row.back_translation)):
            if text:
                yield Text(f"  {name + ':':<13}{drafts.plain(text)[:_MOST_CHARACTERS]}", "verbatim")
    yield Text("")
    if len(draft.flagged) > _MOST_SHOWN:
        yield Text(f"The file has {len(draft.flagged) - _MOST_SHOWN:,} more flagged rows.")
    if draft.flagged:
        yield Text(f"{drafts.FLAG_CURE} Until then, a report that uses such a row names it.")
    else:
        yield Text("No row is flagged. That is no proof, so have a speaker read them before you publish a figure.")
