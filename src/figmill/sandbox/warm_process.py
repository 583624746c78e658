"""The warm process. It forks one confined child for each run and reads no request, so no child holds another's text."""

import contextlib
import gc
import json
import os
import socket
import sys
import sysconfig
import tempfile
from collections.abc import Callable, Iterator
from importlib import import_module
from pathlib import Path

from figmill.sandbox.confine import confine
from figmill.sandbox.protocol import CONFINED, DONE, FAILED, REFUSED
from figmill.sandbox.run_limits import Limits

_SYSTEM = ("/lib", "/lib64", "/usr/lib", "/usr/lib64", "/etc/ld.so.cache", "/usr/share/zoneinfo", "/dev/urandom")
_STANDARD_STREAMS = (0, 1, 2)
_CHANNEL = 3  # the one other descriptor that a child keeps
_MOST_DESCRIPTORS = 1 << 20


def serve(job_name: str, *libraries: str) -> None:
    control = socket.socket(fileno=os.dup(0))
    with tempfile.TemporaryDirectory(prefix="figmill-") as home:
        os.chdir(home)
        os.environ["HOME"] = home
        job = import_module(job_name)
        for library in libraries:
            with contextlib.suppress(ImportError):  # the code that wants it will say so
                import_module(library)
        job.warm()
        readable = _installed_code()
        with Path(os.devnull).open("r+b") as null:
            for stream in _STANDARD_STREAMS:
                os.dup2(null.fileno(), stream)
        gc.freeze()  # a collection in a child would copy every page that it walks
        while handles := socket.recv_fds(control, 1, 1)[1]:
            _reap()
            [channel] = handles
            child = os.fork()
            if not child:
                try:
                    _child(channel, job.run, readable)
                finally:
                    os._exit(0)
            pidfd = os.pidfd_open(child)
            socket.send_fds(control, [b"."], [pidfd])
            os.close(channel)
            os.close(pidfd)


def _reap() -> None:
    """Collects the children that have ended."""
    with contextlib.suppress(ChildProcessError):
        while os.waitpid(-1, os.WNOHANG)[0]:
            pass


def _installed_code() -> set[Path]:
    """Libraries, and never a whole folder of `sys.path` such as the user's project."""
    paths = {sysconfig.get_path("stdlib"), f"{sys.base_prefix}/lib", *_SYSTEM}
    paths |= {entry for entry in sys.path if entry.endswith(("site-packages", "dist-packages"))}
    folders = list(_imported_folders())
    paths |= {folder for folder in folders if not any(map(Path(folder).is_relative_to, paths))}
    return {Path(path) for path in paths if os.access(path, os.R_OK)}


def _imported_folders() -> Iterator[str]:
    """Of each top-level package that is loaded."""
    for name, module in sys.modules.items():
        if "." in name or not module:
            continue
        members = vars(module)
        if members.get("__file__"):
            yield from members.get("__path__", ())


def _child(handle: int, run: Callable[[bytes], bytes], readable: set[Path]) -> None:
    os.dup2(handle, _CHANNEL)
    os.closerange(_CHANNEL + 1, _MOST_DESCRIPTORS)
    with os.fdopen(_CHANNEL, "rb", closefd=False) as incoming:
        scratch, *limits = json.loads(incoming.readline())
        request = incoming.read()
    try:
        os.chdir(scratch)
        for name in ("PYTHONPATH", "LD_LIBRARY_PATH", "TMPDIR"):  # all that the server had of the user's
            os.environ.pop(name, None)
        os.environ["HOME"] = tempfile.tempdir = scratch
        confine(readable, Path(scratch), Limits(*limits))
    except OSError as error:
        os.write(_CHANNEL, REFUSED + str(error).encode())
        return
    os.write(_CHANNEL, CONFINED)
    try:
        result = DONE + run(request)
    except BaseException as error:
        message = f"{type(error).__name__}: {error}"
        result = FAILED + message.encode(errors="replace")
    with os.fdopen(_CHANNEL, "wb") as outgoing:
        outgoing.write(result)


if __name__ == "__main__":
    serve(*sys.argv[1:])
