import numpy as np
import pytest
from scipy import stats

from vlajax.stats.paired import correct, differences, means_by, paired


def test_a_task_weighs_the_same_however_many_of_its_episodes_have_a_twin():
    success = {(0, state, "zh"): 1 for state in range(4)} | {(0, state, "en"): 0 for state in range(3)}
    success |= {(1, 0, "zh"): 0, (1, 0, "en"): 0}
    changes = differences(success, [key for key in success if key[2] == "zh"], lambda key: (*key[:2], "en"))
    effect = paired(means_by(changes, lambda key: key[0]))
    assert (len(changes), effect["tasks"], effect["difference"]) == (4, 2, 0.5)


def test_an_effect_has_students_interval_and_the_exact_sign_flip_p():
    by_task = np.array([0.1, 0.3, -0.05, 0.2, 0.25, 0.15])
    effect = paired(by_task)
    assert effect["interval"] == pytest.approx(tuple(stats.ttest_1samp(by_task, 0).confidence_interval()))
    assert effect["p_value"] == pytest.approx(
        stats.permutation_test([by_task], np.mean, permutation_type="samples").pvalue
    )
    assert paired([]) is None


def test_holms_correction_stays_within_a_family():
    first, second, alone = (paired([0.5] * tasks) for tasks in (7, 5, 7))
    correct([("a", first), ("b", alone), ("a", None), ("a", second)])
    assert [effect["p_holm"] for effect in (first, second, alone)] == [4 / 128, 2 / 32, 2 / 128]
