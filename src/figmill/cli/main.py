"""The `figmill` command. Each subcommand's module has `add(commands)`, and imports the library only when it runs."""

import argparse
import errno
import io
import os
import re
import sys
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from figmill.cli import (
    charts,
    check,
    domains,
    eval,
    export,
    flowcharts,
    harness,
    imports,
    languages,
    read,
    run,
    select,
    train,
    view,
)
from figmill.core.allocator import keep_freed_pictures
from figmill.core.errors import Failure, UsageError
from figmill.core.paths import refuse_url, without_credentials

COMMANDS = (
    flowcharts,
    charts,
    run,
    domains,
    languages,
    imports,
    select,
    read,
    view,
    check,
    export,
    train,
    eval,
    harness,
)
# The options that may hold a URL, besides those of the type `location`. In any other,
# one would be taken for a local path.
ADDRESSES = re.compile(r"ray|ask|\w*url")
# Exit statuses
FAILED = 1
MISUSED = 2
INTERRUPTED = 130


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{without_credentials(message)} (see `{self.prog} --help`)")


def main(argv: Sequence[str] | None = None) -> int:
    # Workers are the parallelism; NumPy's own threads would only fight them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):  # labels come in any script, whatever the locale
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    warnings.formatwarning = _as_one_line
    parser = Parser(prog="figmill", description="Flowcharts and charts with labels proven against the picture.")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for command in COMMANDS:
        command.add(commands)
    try:
        options = vars(parser.parse_args(argv))
        _refuse_urls(options)
        keep_freed_pictures()
        status = int(options.pop("run")(**options) or 0)
        sys.stdout.flush()
        return status
    except UsageError as error:
        return _stop(error, MISUSED)
    except Failure as error:
        return _stop(error, FAILED)
    except BrokenPipeError:  # as under `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return FAILED
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            message = f"out of room on the disk ({error.strerror}); make some, and run the same command again"
            return _stop(message, FAILED)
        # An error that names a path is about the user's choice of path.
        if error.filename:
            return _stop(f"{error.filename}: {error.strerror}", MISUSED)
        return _stop(error, FAILED)
    except KeyboardInterrupt:
        return _stop("interrupted; the same command goes on from here", INTERRUPTED)


def _refuse_urls(options: dict[str, object]) -> None:
    for name, given in options.items():
        values = given if isinstance(given, list) else [given]
        for value in values:
            if isinstance(value, str | Path) and not ADDRESSES.fullmatch(name):
                refuse_url(value)


def _as_one_line(message: Warning | str, *_: object, **__: object) -> str:
    """A warning without the line of source that raised it."""
    return f"figmill: warning: {message}\n"


def _stop(message: object, code: int) -> int:
    print(f"figmill: {message}", file=sys.stderr)
    return code
