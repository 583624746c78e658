"""Locking this process in for good: resource limits, no capabilities, Landlock for files, seccomp for the rest."""

import ctypes
import os
import platform
import resource
import signal
import struct
from collections.abc import Iterable
from pathlib import Path

from figmill.sandbox import syscalls
from figmill.sandbox.run_limits import Limits

_libc = ctypes.CDLL(None, use_errno=True)
# Landlock's system calls, and its rights
_CREATE_RULESET = 444
_ADD_RULE = 445
_RESTRICT_SELF = 446
_RULE_PATH_BENEATH = 1
_WRITE_FILE = 1 << 1
_READ_FILE = 1 << 2
_READ_DIR = 1 << 3
_MAKE_FILE = 1 << 8
_EVERY_RIGHT = (1 << 13) - 1  # of Landlock's first version; seccomp denies the calls that later rights are about
# Options of prctl
_SET_PDEATHSIG = 1
_SET_DUMPABLE = 4
_SET_SECCOMP = 22
_SET_NO_NEW_PRIVS = 38
_SECCOMP_MODE_FILTER = 2
_CAPABILITY_VERSION_3 = 0x20080522
_NO_CAPABILITIES = bytes(24)  # the effective, permitted and inheritable sets, each of two words


def confine(readable: Iterable[Path], scratch: Path, limits: Limits) -> None:
    """Raises `OSError` unless every layer is in force."""
    this_process = struct.pack("Ii", _CAPABILITY_VERSION_3, 0)
    _call("capset", this_process, _NO_CAPABILITIES)
    _call("prctl", _SET_PDEATHSIG, signal.SIGKILL, 0, 0, 0)
    _call("prctl", _SET_NO_NEW_PRIVS, 1, 0, 0, 0)
    _limit(limits)
    _call("prctl", _SET_DUMPABLE, 0, 0, 0, 0)  # a crash hands no core file to the system's collector
    rights = {}
    for path in readable:
        rights[path] = _READ_FILE | _READ_DIR if path.is_dir() else _READ_FILE
    rights[Path(os.devnull)] = _READ_FILE | _WRITE_FILE
    rights[scratch] = _READ_FILE | _READ_DIR | _WRITE_FILE | _MAKE_FILE  # files alone, so that one listing counts all
    _landlock(rights)
    _seccomp(syscalls.program(platform.machine()))


def _seccomp(program: bytes) -> None:
    steps = ctypes.create_string_buffer(program)
    count = len(program) // syscalls.STEP_BYTES
    header = struct.pack("HP", count, ctypes.addressof(steps))
    _call("prctl", _SET_SECCOMP, _SECCOMP_MODE_FILTER, header, 0, 0)


def _limit(limits: Limits) -> None:
    pages, *_ = Path("/proc/self/statm").read_text().split()
    mapped = int(pages) * resource.getpagesize()
    _lower(resource.RLIMIT_CPU, limits.cpu_seconds)
    _lower(resource.RLIMIT_AS, mapped + limits.memory)
    _lower(resource.RLIMIT_FSIZE, limits.output)
    _lower(resource.RLIMIT_NOFILE, limits.files)


def _lower(kind: int, most: int) -> None:
    """Sets the soft and the hard limit, but raises neither above the hard one that there is."""
    _, ceiling = resource.getrlimit(kind)
    if ceiling != resource.RLIM_INFINITY:
        most = min(most, ceiling)
    resource.setrlimit(kind, (most, most))


def _landlock(rights: dict[Path, int]) -> None:
    handled = struct.pack("Q", _EVERY_RIGHT)
    ruleset = _call("syscall", _CREATE_RULESET, handled, len(handled), 0)
    for path, allowed in rights.items():
        handle = os.open(path, os.O_PATH)
        rule = struct.pack("=Qi", allowed, handle)
        _call("syscall", _ADD_RULE, ruleset, _RULE_PATH_BENEATH, rule, 0)
        os.close(handle)
    _call("syscall", _RESTRICT_SELF, ruleset, 0)
    os.close(ruleset)


def _call(function: str, *arguments: int | bytes) -> int:
    values = [ctypes.c_long(value) if isinstance(value, int) else value for value in arguments]
    result = int(getattr(_libc, function)(*values))
    if result < 0:
        what = "Landlock" if function == "syscall" else function
        raise OSError(f"{what}: {os.strerror(ctypes.get_errno())}")
    return result
