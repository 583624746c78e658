"""Child processes that never outlive this one."""

import errno
import subprocess
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from os import PathLike, environ
from pathlib import Path
from subprocess import PIPE

SHELL = Path("/bin/sh")


@contextmanager
def closed_pipe_as_broken() -> Iterator[None]:
    """Writing to a pipe that nobody reads raises `BrokenPipeError`. Windows alone would raise EINVAL."""
    try:
        yield
    except OSError as error:
        if error.errno == errno.EINVAL:
            raise BrokenPipeError(errno.EPIPE, "the other end of the pipe is closed") from error
        raise


class Child:
    """A process that reads `requests` and writes `replies`.

    It has a process group of its own, since Ctrl-C is for the parent. An idle child ends when its input closes. For a
    busy one, a shell in the same group waits on a pipe that closes however the parent ends, and then kills the group.
    """

    def __init__(self, command: Sequence[str | PathLike[str]], env: Mapping[str, str]) -> None:
        environment = {**environ, **env}
        self.process = subprocess.Popen(command, stdin=PIPE, stdout=PIPE, env=environment, process_group=0)
        assert self.process.stdin and self.process.stdout
        self.requests = self.process.stdin
        self.replies = self.process.stdout
        self._group = [self.process]
        if SHELL.exists():
            guard = [str(SHELL), "-c", "read _; kill -9 0"]
            self._group.append(subprocess.Popen(guard, stdin=PIPE, process_group=self.process.pid))

    def send(self, request: bytes) -> None:
        """Raises `BrokenPipeError` if the child is dead, on every system."""
        with closed_pipe_as_broken():
            self.requests.write(request)
            self.requests.flush()

    def stop(self) -> None:
        while self._group:
            process = self._group.pop()
            process.kill()
            process.communicate()
