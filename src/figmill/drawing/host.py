"""JavaScript engines, each kept warm in a Deno child process that has no permissions."""

import atexit
import json
import os
import threading
from functools import cache
from pathlib import Path
from typing import Any

from deno import find_deno_bin

from figmill.core.children import Child
from figmill.core.errors import EngineError, Failure
from figmill.core.watchdog import Watchdog

BUNDLED = Path(__file__).with_name("bundled")
TIMEOUT_S = 120.0
# Collecting garbage on the main thread alone takes a third off PlantUML's CPU time.
# A heap that grows slowly puts off the time when a warm child must be replaced.
V8_FLAGS = (
    "--v8-flags=--single-threaded-gc,--no-concurrent-array-buffer-sweeping,"
    "--min-semi-space-size=4,--max-semi-space-size=4,--heap-growing-percent=30"
)
# These make much short-lived garbage, and a larger young generation takes a tenth off their CPU time.
MORE_V8_FLAGS = dict.fromkeys(("vega", "plantuml"), ",--min-semi-space-size=16,--max-semi-space-size=16")
# The engines' memory creeps, so a child that has grown past its share of a worker's gigabyte is replaced.
# A script that needs more than this says so in its replies.
MAX_MEMORY_MB = 200
BYTES_A_MB = 1 << 20


class Host:
    """Runs `js/<script>.js`. The child starts on first use, and afresh in a forked process."""

    child: Child | None

    def __init__(self, script: str, *flags: str) -> None:
        self.script = script
        self.flags = flags or (V8_FLAGS + MORE_V8_FLAGS.get(script, ""),)
        self._forget()
        atexit.register(self.stop)
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(after_in_child=self._forget)

    def call(self, verb: str, *, timeout: float = TIMEOUT_S, **arguments: Any) -> Any:
        """The engine's result. Raises `EngineError` where the engine refuses the input."""
        request = json.dumps({"verb": verb, **arguments}).encode() + b"\n"
        with self._lock:
            # A crash or a hang must not change a sample, so the same request goes once more, to a new child.
            line = self._exchange(request, timeout) or self._exchange(request, timeout)
            if not line:
                raise Failure(f"the {self.script} engine crashed or gave no answer within {timeout:g} s, twice")
            reply = json.loads(line)
            limit = reply.get("maxMemoryMb", MAX_MEMORY_MB) * BYTES_A_MB
            if "error" in reply or reply["memory"] > limit:  # an error can leave state behind in the engine
                self.stop()
        if "error" in reply:
            raise EngineError(reply["error"])
        return reply["result"]

    def stop(self) -> None:
        child, self.child = self.child, None
        if child:
            child.stop()

    def _forget(self) -> None:
        self.child = None
        self._lock = threading.Lock()
        self._watchdog = Watchdog(self._kill)

    def _kill(self) -> None:
        if child := self.child:
            child.process.kill()

    def _exchange(self, request: bytes, timeout: float) -> bytes:
        child = self.child = self.child or self._start()
        line = b""
        try:
            with self._watchdog.limit(timeout):
                child.send(request)
                line = child.replies.readline()
        except BrokenPipeError:
            pass
        finally:
            if not line.endswith(b"\n"):  # also after Ctrl-C: a late reply would answer the next request
                self.stop()
        return line if self.child else b""

    def _start(self) -> Child:
        script = Path(__file__).with_name("js") / f"{self.script}.js"
        options = ["--quiet", "--no-prompt", "--no-config", "--no-lock", "--no-remote", "--no-npm"]
        env = {"DENO_NO_UPDATE_CHECK": "1", "DENO_NO_PACKAGE_JSON": "1", "TZ": "UTC"}
        return Child([find_deno_bin(), "run", *options, *self.flags, script], env)


@cache
def host(script: str) -> Host:
    """This process's one host for a script."""
    return Host(script)


def bundled_version(package: str) -> str:
    versions = json.loads((BUNDLED / "versions.json").read_text())
    return str(versions[package])
