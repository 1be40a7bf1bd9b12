"""The file that keeps the details of unexpected errors."""

import time
from contextlib import suppress
from traceback import format_exception

from flareboard.files.home import log_file

MOST_BYTES = 1_000_000


def record(error: BaseException) -> str:
    """Returns a sentence that says where the details are. It never fails, as it runs when all else has."""
    path = log_file()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
            log.writelines([time.strftime("\n%Y-%m-%d %H:%M:%S\n"), *format_exception(error)])
    except OSError:
        return f"The log, {path}, could not be written. The error was {error!r}."
    return f"The details are in {path}"


def trim() -> None:
    """Drop the older part of a long log. The file stays in place, since the launcher holds it open."""
    path = log_file()
    with suppress(OSError):
        if path.stat().st_size > MOST_BYTES:
            path.write_bytes(path.read_bytes()[-MOST_BYTES // 2 :])
