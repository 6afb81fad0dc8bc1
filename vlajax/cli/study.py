"""`vlajax study`."""

from vlajax.cli.flags import command
from vlajax.studies.options import StudyOptions


@command
def run(options: StudyOptions) -> None:
    """Repeat the whole study of "When Does Language Matter?", and print its figures beside the published ones."""
    from vlajax.devices.compilation import keep_every_program
    from vlajax.evaluation.report.terminal import print_study
    from vlajax.studies.paper import study

    keep_every_program()  # Unlike eval, this keeps the accelerators under --ray, since banks and tuning run here.
    report = study(**vars(options))
    print_study(report.summary)
    print(f"\nReport: {report.report}")
