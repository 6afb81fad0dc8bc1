"""Small data sets, translations and a policy with a planted language effect, for the tests of scans."""

import csv

import numpy as np

import vlajax
from vlajax.testing import data_sets

ROWS = [
    {"en": "lift", "fr": "levez", "de": "heben Sie das an"},
    {"en": "push it", "fr": "poussez", "de": "schieben Sie das"},
    {"en": "drop", "fr": "posez", "de": "legen Sie das ab"},
]
TASKS = [row["en"] for row in ROWS]
STATE = "observation.joints"
# What each prompt adds to the first value of an action. French adds 0.1 for each task's number, and German nothing.
OFFSETS = {row[code]: task + (0.1 * (task + 1) if code == "fr" else 0) for task, row in enumerate(ROWS) for code in row}


def write_instructions(path, rows=ROWS):
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)
    return path


def episodes(tasks=TASKS, each=2, seed=0):
    """Episodes of unequal lengths, in which the tasks take turns. `scene` is for `Toy`."""
    rng = np.random.default_rng(seed)
    shapes = {"scene": (8, 6), STATE: (2,)}
    return [
        (
            text,
            {key: rng.normal(size=(7 + 3 * index + task, *shape)).astype(np.float32) for key, shape in shapes.items()},
        )
        for index in range(each)
        for task, text in enumerate(tasks)
    ]


def write_data(folder, recorded=None, **options):
    return data_sets.write_lerobot(folder, recorded or episodes(), **options)


class Planted(vlajax.Policy):
    """It gives only actions, of three values: one in metres, one in millimetres, and one that is always 0."""

    def __init__(self, noise=0.0, noise_shape=None, keys=(STATE,)):
        self.noise, self.asked = noise, 0
        self.spec = vlajax.PolicySpec(
            name="planted",
            fingerprint=f"planted {noise}",
            observation_keys=keys,
            image_size=None,
            actions_per_query=2,
            noise_shape=noise_shape,
        )

    def actions(self, obs, noise):
        action = np.array([obs[STATE][0] + OFFSETS.get(obs["prompt"], 5), 1000 * obs[STATE][1], 0], float)
        action[0] += self.noise * noise.sum()
        return np.stack([action, action, np.full(3, np.nan)])  # The last row is never executed.

    def infer_batch(self, observations, noise):
        self.asked += len(observations)
        return [{"actions": self.actions(*row)} for row in zip(observations, noise, strict=True)]


def gaps(run, method="none", field="action_gap"):
    """A field of the summary's rows, by English instruction and language."""
    rows = run.summary["tasks"] + run.summary["tasks_under_methods"]
    return {(row["task"], row["language"]): row[field] for row in rows if row["method"] == method}


def cell(run, language, method="none"):
    [found] = [cell for cell in run.summary["cells"] if (cell["language"], cell["method"]) == (language, method)]
    return found


class Picky(vlajax.Method):
    """Refuses the French of the first task, and adds 0.25 to the first value under every other prompt."""

    def policies(self, context):
        class Changed(Planted):
            def actions(self, obs, noise):
                if obs["prompt"] == ROWS[0]["fr"]:
                    raise vlajax.NotUnderstoodError("no")
                return context.policy.actions(obs, noise) + np.array([[0.25, 0, 0]])

        policy = Changed()
        return lambda language: policy
