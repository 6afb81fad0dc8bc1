"""The Jinja environment of the pages that are not made of blocks."""

import base64

import jinja2


def template(name: str) -> jinja2.Template:
    """Every value is escaped, so a user's text stays text."""
    loader = jinja2.PackageLoader("vlajax.report", "templates")
    environment = jinja2.Environment(
        loader=loader, autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters["data_url"] = lambda content: f"data:image/png;base64,{base64.b64encode(content).decode()}"
    return environment.get_template(name)
