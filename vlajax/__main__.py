"""`python -m vlajax`."""

from vlajax.cli.main import main

main()
