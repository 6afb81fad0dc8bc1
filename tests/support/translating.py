"""A chat server on loopback that translates by looking texts up, and reading and editing a draft as a user would."""

import contextlib
import csv
import functools
import re

import vlajax
from support import scripted
from vlajax.languages import bundled
from vlajax.languages.codes import find_code

TABLETOP = bundled.rows("tabletop")
SYNTHETIC = bundled.data("synthetic", "vlajax.agents")
_ROWS = (*TABLETOP, *bundled.rows("libero_goal"), *SYNTHETIC)
_FORWARD = {(row["en"], code): row[code] for row in _ROWS for code in bundled.LANGUAGES[1:]}
_KNOWN = _FORWARD | {(text, "en"): english for (english, _), text in _FORWARD.items()}
LABEL = f"model-translated by {scripted.MODEL}"


def asked(request):
    """The text of a request, and the code of the language that it is wanted in."""
    system, user = (message["content"] for message in request["messages"])
    return user, find_code(re.search(r"text into (\w+)", system)[1])


@contextlib.contextmanager
def serve(**options):
    """It knows the bundled translations, both ways. `server.replies` overrides them, by text and language."""

    def script(request):
        return server.replies[key] if (key := asked(request)) in server.replies else _KNOWN[key]

    with scripted.serve(script, **options) as server:
        server.replies = {}
        server.translate = functools.partial(vlajax.translate, base_url=server.url, model=scripted.MODEL, retries=0)
        yield server


def read_csv(path, delimiter=","):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file, delimiter=delimiter))


def write_csv(path, rows, encoding="utf-8", **dialect):
    with path.open("w", encoding=encoding, newline="") as file:
        writer = csv.DictWriter(file, list(dict.fromkeys(key for row in rows for key in row)), **dialect)
        writer.writeheader()
        writer.writerows(rows)
    return path


def row_of(rows, task, language):
    [row] = [row for row in rows if (row.get("task") or row["id"], row["language"]) == (str(task), language)]
    return row


def edit(path, task, language, **cells):
    rows = read_csv(path)
    row_of(rows, task, language).update(cells)
    write_csv(path, rows)
