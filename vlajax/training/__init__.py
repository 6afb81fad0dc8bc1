"""Fine-tuning in other languages, on the steps where language matters, through openpi's own training code."""

import lazy_loader

from vlajax.policies.pi05.install import find_openpi

_import_name, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)


def __getattr__(name: str) -> object:
    if name in ("SensitivePi0Config", "targeted"):
        find_openpi()  # Its error says how to install openpi, which these two import.
    return _import_name(name)
