"""Lowers calls of cuDNN's attention on a machine with no GPU, with JAX's own checks of their arguments."""

import types

from jax._src.cudnn import fused_attention_stablehlo as fused


def pretend_to_have_an_h100(monkeypatch):
    """Answers JAX's questions about the device and cuDNN's version. Nothing can be run after this, only lowered."""
    monkeypatch.setattr(fused, "cuda_versions", types.SimpleNamespace(cudnn_get_version=lambda: 90501))
    monkeypatch.setattr(fused, "check_compute_capability", lambda least: float(least) <= 9)
    monkeypatch.setattr(fused, "is_cuda_compute_capability_equal", lambda own: own == "9.0")


def calls(jitted, *arguments):
    """The lines of a function's program for CUDA that call cuDNN."""
    program = jitted.trace(*arguments).lower(lowering_platforms=("cuda",)).as_text()
    return [line for line in program.splitlines() if "__cudnn$fmha" in line]
