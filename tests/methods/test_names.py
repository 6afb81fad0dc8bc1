import pytest

import vlajax
from vlajax.interventions.sites import resolve_site
from vlajax.methods.labels import parse_methods
from vlajax.testing import toy


def test_default_site_is_action_at_half_the_depth(mini):
    assert str(resolve_site(None, mini.layout)) == "action@2"


@pytest.mark.parametrize(
    ("site", "reason"),
    [
        ("language@3", "no layer is left"),
        ("vision@3", "no layer is left"),
        ("action@0", "read neither"),
        ("action@4", "has 3 layers"),
        ("state@1", "not a site"),
        ("language@-1", "not a site"),
    ],
)
def test_a_site_that_cannot_carry_language_to_the_actions_is_refused(site, reason):
    with pytest.raises(vlajax.VlajaxError, match=reason):
        vlajax.build_bank(toy.Toy(), [toy.observation(0)], site=site)


def test_methods_take_settings_and_come_in_one_order():
    methods = parse_methods("average-shift, stepwise[alpha=0.5, k=3],none,stepwise,none")
    assert list(methods) == ["none", "stepwise", "stepwise[alpha=0.5,k=3]", "average-shift"]
    assert vars(methods["stepwise[alpha=0.5,k=3]"].load()) == {
        "k": 3,
        "alpha": 0.5,
        "tau": 0.5,
        "beta": 10.0,
        "p": 50.0,
    }


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "No method"),
        ("stepwize", "not a method"),
        ("stepwise[alpha=1", "not a method"),
        ("stepwise[gamma=1]", "no setting 'gamma'"),
        ("none[alpha=1]", "no setting"),
        ("stepwise[k=2.5]", "needs a number"),
        ("stepwise[k=0]", "at least 1"),
        ("stepwise[alpha=nan]", "finite"),
        ("average-shift[alpha=inf]", "finite"),
        ("stepwise[p=150]", "percentage"),
        ("stepwise[p=1,p=2]", "twice"),
        ("all-steps[tau=0.5]", "no setting 'tau'"),
        ("random-steps[rate=50]", "share of the steps"),
        ("centred[whiten=maybe]", "true or false"),
        ("centred[guess=maybe]", "cautious or always"),
        ("centred[floor=101]", "percentile"),
        ("en-cot[leave-out]", "no setting"),
    ],
)
def test_a_wrong_method_is_refused_with_the_cause(text, reason):
    with pytest.raises(vlajax.VlajaxError, match=reason):
        [label.load() for label in parse_methods(text).values()]
