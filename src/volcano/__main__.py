"""`python -m volcano`, for when the command is not on PATH."""

import sys

from volcano.cli import main

if __name__ == "__main__":
    sys.exit(main())
