"""`vlajax doctor`."""

import textwrap

import vlajax


def run() -> None:
    """Try each part of the installation, and say what is missing or broken."""
    checks = vlajax.doctor()
    for check in checks:
        print(f"{check.status:<8} {check.name:<13} {textwrap.indent(check.detail, ' ' * 23).lstrip()}")
    if broken := [check.name for check in checks if check.status == "broken"]:
        raise vlajax.VlajaxError(f"Broken: {', '.join(broken)}. See the lines above.")
