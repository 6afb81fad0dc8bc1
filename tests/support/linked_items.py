"""Follows a page's links in Python, as the page's script does in a browser."""

import re
from urllib.parse import parse_qs, unquote

from vlajax.agents.report.outputs import report_parts
from vlajax.report.blocks import Findings, Text, unfolded
from vlajax.report.explorer import Explorer, Linked
from vlajax.report.tables import Table


def without_scripts(page):
    """A page's HTML without its own styles, program and packed data."""
    return re.sub(r"<style>.*?</style>|<script\b[^>]*>.*?</script>", "", page.read_text("utf-8"), flags=re.DOTALL)


def agent_blocks(summary, rollouts):
    return [block for part in report_parts(summary, rollouts) for block in part.blocks]


class Page:
    """A page's blocks."""

    def __init__(self, blocks):
        self.blocks = list(unfolded(blocks))
        self.explorers = {each.name: each for each in self.of(Explorer)}

    def of(self, kind):
        return [block for block in self.blocks if isinstance(block, kind)]

    def rows(self, title):
        """The rows of all tables whose title starts like this, each with its cells by column."""
        tables = [table for table in self.of(Table) if table.title.startswith(title)]
        assert tables, title
        return [dict(zip(table.header, row, strict=True)) for table in tables for row in table.rows]

    def links(self):
        texts = [cell for table in self.of(Table) for row in (table.header, *table.rows) for cell in row]
        texts += [sentence for each in self.of(Findings) for sentence in each.sentences]
        texts += [part for each in self.of(Text) if not isinstance(each.text, str) for part in each.text]
        return [text for text in texts if isinstance(text, Linked)]

    def behind(self, link):
        """The items that a link or an address opens, each with its values by key. Plain text opens none."""
        if not (address := getattr(link, "address", link)).startswith("#/"):
            return []
        name, _, query = address[2:].partition("?")
        columns = {column.key: column.values for column in self.explorers[unquote(name)].columns}
        items = [dict(zip(columns, values, strict=True)) for values in zip(*columns.values(), strict=True)]
        items = [item | {"index": index} for index, item in enumerate(items)]
        for key, wanted in parse_qs(query).items():
            values = (item[key.removeprefix("_at.")] for item in items)
            found = ({*value} if isinstance(value, list) else {value} for value in values)
            items = [item for item, has in zip(items, found, strict=True) if has & {*wanted}]
        return items
