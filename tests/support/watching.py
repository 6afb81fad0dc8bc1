"""Sees which episodes are really run, whether by the host's loop or by the device's."""

from vlajax.evaluation.runner import LocalRunner


def seeds_of_episodes(monkeypatch):
    """Gives a list to which each episode's reset seed is added as the episode ends."""
    seeds, result = [], LocalRunner._result

    def noted(self, rollout, assignment):
        seeds.append(rollout.job.start.seed)
        return result(self, rollout, assignment)

    monkeypatch.setattr(LocalRunner, "_result", noted)
    return seeds
