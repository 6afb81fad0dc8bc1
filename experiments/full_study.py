"""Runs `vlajax study` with this script's arguments."""

import sys

from vlajax.cli.main import main

if __name__ == "__main__":
    sys.argv.insert(1, "study")
    main()
