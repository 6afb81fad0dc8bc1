"""The command that drafts translations."""

from vlajax.cli.flags import command
from vlajax.cli.starting import loading, stay_on_cpu
from vlajax.drafting.options import TranslateOptions


@command
def translate(options: TranslateOptions) -> None:
    """Draft an instruction file or an agent's task file in other languages, through a chat server."""
    stay_on_cpu()
    with loading():
        from vlajax.drafting.summary import summary_of
        from vlajax.drafting.translate import make_draft, require_complete
        from vlajax.report.terminal import print_blocks

    draft = make_draft(options)
    print_blocks(summary_of(draft))
    require_complete(draft)
