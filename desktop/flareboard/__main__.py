"""Lets `python -m flareboard` stand for the `flareboard` command."""

import sys

from flareboard.cli import main

sys.exit(main())
