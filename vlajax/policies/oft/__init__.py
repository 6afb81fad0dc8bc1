"""OpenVLA-OFT: the model in Flax, and the conversion of its published checkpoints."""
