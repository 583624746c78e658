"""The trusted side: it starts the warm process, hands it work, and watches each run."""

import contextlib
import json
import os
import platform
import select
import signal
import socket
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

from figmill.core.errors import Failure, UsageError
from figmill.sandbox.protocol import CONFINED, DONE, FAILED, REFUSED
from figmill.sandbox.run_limits import Limits
from figmill.sandbox.syscalls import MACHINES

_ENVIRONMENT = {
    "OPENBLAS_NUM_THREADS": "1",
    "OMP_NUM_THREADS": "1",
    "OPENCV_FOR_THREADS_NUM": "1",
    "ARROW_DEFAULT_MEMORY_POOL": "system",  # pandas' strings: Arrow's own pool reserves a whole run's address space
    "MPLBACKEND": "agg",
    "MPL_IGNORE_SYSTEM_FONTS": "1",
    "PYTHONHASHSEED": "0",
    "PYTHONUTF8": "1",
    "TZ": "UTC",
}
_WATCH_S = 0.02  # between two looks at the scratch folder
_CHUNK_BYTES = 1 << 20
_LONGEST_ERROR_BYTES = 500
_SERVER_TRIES = 2


class Stopped(Exception):
    """The code raised an error, crashed or passed a limit. The message is untrusted text."""


class Sandbox:
    """Runs `run(request: bytes) -> bytes` of the module `job`, each time in a new confined process.

    The job's `warm()` runs once, unconfined, after `libraries` are imported. Threads may share a sandbox.
    """

    def __init__(self, job: str, *libraries: str) -> None:
        if sys.platform != "linux" or platform.machine() not in MACHINES:
            raise _refusal(f"this is {platform.system()} on {platform.machine()}")
        self._command = [sys.executable, "-P", "-m", "figmill.sandbox.warm_process", job, *libraries]
        self._control: socket.socket | None = None
        self._forget()
        os.register_at_fork(after_in_child=self._forget)

    def run(self, request: bytes, limits: Limits = Limits()) -> bytes:  # noqa: B008 (a tuple)
        """The result is whatever the code inside chose to send: parse it as data, and never unpickle it."""
        ours, theirs = socket.socketpair()
        with ours, tempfile.TemporaryDirectory(prefix="figmill-") as scratch:
            with theirs, self._lock:
                child = self._fork(theirs)
            try:
                heading = json.dumps([scratch, *limits]).encode()
                ours.sendall(heading + b"\n" + request)
                ours.shutdown(socket.SHUT_WR)
                output = _watch(ours, Path(scratch), limits)
            finally:
                _end(child)  # only then can nothing more appear in the folder
        return _result(output, limits)

    def _fork(self, channel: socket.socket) -> int:
        """A pidfd of a new child that holds `channel`. A server that has died is replaced, once."""
        for _ in range(_SERVER_TRIES):
            control = self._control or self._start()
            self._control = None  # after Ctrl-C it would be out of step
            with contextlib.suppress(ConnectionError):
                socket.send_fds(control, [b"."], [channel.fileno()])
                _, handles, _, _ = socket.recv_fds(control, 1, 1)
                if handles:
                    self._control = control
                    return handles[0]
            control.close()
        raise Failure("the sandbox did not start")

    def _start(self) -> socket.socket:
        try:
            os.close(os.pidfd_open(os.getpid()))
        except OSError as error:
            raise _refusal(f"pidfd_open: {error.strerror}") from None
        needed = {name: os.environ[name] for name in ("LD_LIBRARY_PATH", "TMPDIR") if name in os.environ}
        folders = [str(Path(entry).absolute()) for entry in sys.path]
        path = os.pathsep.join(folders)
        ours, theirs = socket.socketpair()
        with theirs:
            environment = _ENVIRONMENT | needed | {"PYTHONPATH": path}
            # Ctrl-C is for the parent. The server ends when its socket closes, and its children with it.
            server = subprocess.Popen(self._command, stdin=theirs.fileno(), env=environment, start_new_session=True)
        threading.Thread(target=server.wait, daemon=True).start()
        return ours

    def _forget(self) -> None:
        if self._control:
            self._control.close()
        self._control = None
        self._lock = threading.Lock()


def _end(child: int) -> None:
    """Kills the process of this pidfd, and waits until it is gone."""
    with contextlib.suppress(ProcessLookupError):
        signal.pidfd_send_signal(child, signal.SIGKILL)
    ended = select.poll()
    ended.register(child, select.POLLIN)
    ended.poll()
    os.close(child)


def _result(output: bytes, limits: Limits) -> bytes:
    if output.startswith(REFUSED):
        raise _refusal(output.removeprefix(REFUSED).decode())
    if not output.startswith(CONFINED):
        raise Failure("the sandbox ended before it ran the code")
    if output.startswith(CONFINED + DONE):
        return output.removeprefix(CONFINED + DONE)
    if output.startswith(CONFINED + FAILED):
        error = output[:_LONGEST_ERROR_BYTES].removeprefix(CONFINED + FAILED)
        raise Stopped(error.decode(errors="replace").removesuffix(": "))
    raise Stopped(f"it crashed, or used more than {limits.cpu_seconds} s of CPU time")


def _watch(channel: socket.socket, scratch: Path, limits: Limits) -> bytes:
    deadline = time.monotonic() + limits.wall_seconds
    output = bytearray()
    channel.settimeout(_WATCH_S)
    while time.monotonic() < deadline:
        chunk = None
        with contextlib.suppress(TimeoutError):
            chunk = channel.recv(_CHUNK_BYTES)
            output += chunk
        sizes = [file.stat().st_size for file in scratch.iterdir()]
        written = max(len(output), sum(sizes))
        if written > limits.output or len(sizes) > limits.files:
            raise Stopped(f"it wrote more than {limits.output >> 20} MB or {limits.files} files")
        if chunk == b"":
            return bytes(output)
    raise Stopped(f"it ran for more than {limits.wall_seconds:g} s")


def _refusal(cause: str) -> UsageError:
    return UsageError(
        f"model-written code is not run here, because the sandbox cannot be enforced ({cause}). It needs Linux 5.13 or "
        "later on x86-64 or ARM64, with Landlock and seccomp enabled; elsewhere, choose tasks without Python by --task"
    )
