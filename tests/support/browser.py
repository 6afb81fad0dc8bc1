"""Opens a report in Chromium, offline. Import the fixtures `chromium` and `open_page`, and mark the test `browser`."""

import shutil

import pytest

WIDE, NARROW = 1280, 390


@pytest.fixture(scope="module")
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        yield browser
        browser.close()


@pytest.fixture
def open_page(chromium):
    """Gives a function that opens a page. The test fails if a page makes a request, logs an error or alerts."""
    pages, faults = [], []

    def open_(path, address="", *, unfold=True, width=WIDE, scripts=True, **options):
        size = {"width": width, "height": 900}
        page = chromium.new_page(offline=True, viewport=size, java_script_enabled=scripts, **options)
        pages.append(page)
        page.set_default_timeout(20_000)
        page.on("request", lambda each: each.url.startswith(("data:", path.as_uri())) or faults.append(each.url))
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
        page.goto(path.as_uri() + address)
        if unfold:
            page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
        return page

    yield open_
    for page in pages:
        page.close()
    assert faults == []


def listed(page):
    """Waits for a list, and returns the rows of its current page, each with its texts by column title."""
    page.wait_for_selector("dialog[data-view=list]:not([aria-busy])")
    header, *rows = page.locator("dialog .items tr").evaluate_all(
        "rows => rows.map(row => [...row.cells].map(cell => cell.textContent))"
    )
    return [dict(zip(header, row, strict=True)) for row in rows]


def opened(page):
    """Waits for an item, and returns its fields: under each label, its own text and then that of its twin."""
    page.wait_for_selector("dialog[data-view=item]:not([aria-busy])")
    rows = page.locator("dialog .fields tbody tr").evaluate_all(
        "rows => rows.map(row => [...row.cells].map(cell => cell.textContent))"
    )
    return {label: texts for label, *texts in rows}


def scrolls_sideways(page):
    """Whether the page, or the list or item that covers it, is wider than the window."""
    return page.evaluate(
        "[document.documentElement, ...document.querySelectorAll('dialog[open]')]"
        ".some(each => each.scrollWidth > each.clientWidth)"
    )


def injected(page):
    """Counts the elements that markup in a user's text would have made. The page's own program is in its head."""
    return page.locator("body script:not([data-part]), img:not([src^='data:']), b, i").count()
