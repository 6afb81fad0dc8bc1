"""The command that films an episode of a run."""

from vlajax.cli.flags import command
from vlajax.cli.starting import with_policy, without_policy
from vlajax.runs.replay_options import ReplayOptions


@command
def replay(options: ReplayOptions) -> None:
    """Film an episode and its English twin from their stored actions; by default, the first that failed."""
    run = without_policy("replay") if options.policy is None else with_policy("replay", options)
    made = run(**vars(options))
    from vlajax.evaluation.episodes import describe

    for film in made.films:
        print(f"The episode of {describe(film.episode)} {'succeeded' if film.success else 'failed'}.")
        print(f"  Film: {film.path}")
        if film.attribution and film.attribution.words:
            shares = film.attribution.word_shares.mean(axis=0)
            top = [index for index in (-shares).argsort(kind="stable")[:3] if shares[index]]
            words = ", ".join(f"{film.attribution.words[index].strip()!r} {shares[index]:.0%}" for index in top)
            without = f" without {film.attribution.without_method}" if film.attribution.without_method else ""
            share = "mean share" if film.attribution.exact else "estimated mean share"
            print(f"  The words with the largest {share} of the policy's gradient{without}: {words or 'none'}")
    if options.attribution and options.policy is None and not any(film.attribution for film in made.films):
        print("To see which words and image patches each step depends on, give the run's policy with --policy.")
    if made.report:
        print(f"\nReport: {made.report}")
