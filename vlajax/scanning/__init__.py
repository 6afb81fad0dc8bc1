"""`vlajax scan`: how far each language moves a policy's actions on recorded frames, with no simulator."""
