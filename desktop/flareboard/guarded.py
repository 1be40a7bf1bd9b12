"""How an installed Flareboard starts. It has no terminal, so a failure is shown in a window, and logged.

If even that cannot be done, the launchers in packaging/ see the exit status and show a message of their own.
"""

import sys
from collections.abc import Sequence

from flareboard import garbage
from flareboard.errors import FlareboardError
from flareboard.files import error_log

ALREADY_EXPLAINED = 10


def main(arguments: Sequence[str]) -> int:
    error_log.trim()
    try:
        if list(arguments) == ["--take-over"]:  # From a window that closed for another text size.
            from flareboard.ui.base.handover import take_over

            garbage.collect_garbage_rarely()
            return take_over()
        from flareboard import cli

        return cli.carry_out(arguments)
    except Exception as error:
        where = error_log.record(error)
        from flareboard.ui.base.error_reporting import show_failed_start

        cause = str(error) if isinstance(error, FlareboardError) else "It met an unexpected error."
        show_failed_start(f"Flareboard could not start. {cause}\n\n{where}")
        return ALREADY_EXPLAINED


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
