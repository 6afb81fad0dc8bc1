import importlib
import os
import re
import subprocess
import sys

import pytest

from support.browser import NARROW, scrolls_sideways
from support.browser import chromium as chromium
from support.manual import ROOT, examples

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """Built by the command that BUILD.md gives, which fails on any warning."""
    [command] = re.findall(r"^sphinx-build (-W .*) build/site$", "".join(examples("../BUILD.md", "sh")), re.MULTILINE)
    out = tmp_path_factory.mktemp("site")
    built = subprocess.run(
        [sys.executable, "-m", "sphinx", "--quiet", *command.split(), out],
        cwd=ROOT,
        env=os.environ | {"PYTHONSAFEPATH": "1"},
        capture_output=True,
        text=True,
        check=False,
    )
    assert (built.returncode, built.stderr) == (0, "")
    return out


@pytest.mark.parametrize("package", ["vlajax", "vlajax.training", "vlajax.testing", "vlajax_kernels"])
def test_the_api_reference_has_every_public_name_and_no_other(site, package):
    shown = re.findall(rf'<dt class="sig[^>]* id="{re.escape(package)}\.(\w+)"', (site / "api.html").read_text("utf-8"))
    assert sorted(shown) == sorted(importlib.import_module(package).__all__)


def test_the_api_reference_explains_the_options_that_a_call_shares_with_its_command(site):
    entry = (site / "api.html").read_text("utf-8").partition('id="vlajax.evaluate"')[2].partition('<dt class="sig')[0]
    assert re.search(r"<strong>replicates</strong> -- \w+", entry)


def test_no_page_loads_anything_from_the_network(site):
    pages = [path.read_text("utf-8") for pattern in ("*.html", "*.css") for path in site.rglob(pattern)]
    assert len(pages) > 40
    assert not re.findall(r"""(?:src=|<link[^>]*href=|url\(|@import )["']?(?:https?:)?//.*""", "".join(pages))


@pytest.mark.browser
def test_a_search_on_a_phone_leads_to_a_guide_and_to_a_function(site, chromium):
    page = chromium.new_page(offline=True, viewport={"width": NARROW, "height": 800})
    for query, target in (("drone", "guides/simulator.html"), ("from_gymnasium", "api.html#vlajax.from_gymnasium")):
        page.goto(f"{(site / 'search.html').as_uri()}?q={query}")
        page.locator(f"#search-results a[href='{target}']").first.click()
        page.wait_for_url(f"**/{target}")
        assert query in page.inner_text("article")
        assert not scrolls_sideways(page)
