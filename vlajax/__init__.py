"""Measures how a robot policy or an agent changes with the language of its task, and repairs the steps where it does.

`__init__.pyi` lists the public names. Each is imported on first use, so `import vlajax` does not load JAX.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
__all__.remove("testing")  # These two packages have public names of their own.
__all__.remove("training")
