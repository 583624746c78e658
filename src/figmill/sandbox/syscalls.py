"""The seccomp filter: the allowed system calls. There is none for sockets, processes, threads or signals."""

import errno
import os
import struct
from typing import NamedTuple

MACHINES = {"x86_64": 0xC000003E, "aarch64": 0xC00000B7}  # AUDIT_ARCH values
_STEP_FORMAT = "HBBI"
STEP_BYTES = struct.calcsize(_STEP_FORMAT)


class _Call(NamedTuple):
    """A system call's number on each machine that has it."""

    x86_64: int
    aarch64: int | None


class _Step(NamedTuple):
    """A `struct sock_filter`. A test skips so many steps when it is true, and so many when it is false."""

    operation: int
    operand: int
    skip_if_true: int = 0
    skip_if_false: int = 0


_ALLOWED = {
    "read": _Call(x86_64=0, aarch64=63),
    "write": _Call(x86_64=1, aarch64=64),
    "readv": _Call(x86_64=19, aarch64=65),
    "writev": _Call(x86_64=20, aarch64=66),
    "pread64": _Call(x86_64=17, aarch64=67),
    "lseek": _Call(x86_64=8, aarch64=62),
    "close": _Call(x86_64=3, aarch64=57),
    "dup": _Call(x86_64=32, aarch64=23),
    "fstat": _Call(x86_64=5, aarch64=80),
    "newfstatat": _Call(x86_64=262, aarch64=79),
    "statx": _Call(x86_64=332, aarch64=291),
    "stat": _Call(x86_64=4, aarch64=None),
    "lstat": _Call(x86_64=6, aarch64=None),
    "access": _Call(x86_64=21, aarch64=None),
    "faccessat": _Call(x86_64=269, aarch64=48),
    "readlink": _Call(x86_64=89, aarch64=None),
    "readlinkat": _Call(x86_64=267, aarch64=78),
    "getdents64": _Call(x86_64=217, aarch64=61),
    "getcwd": _Call(x86_64=79, aarch64=17),
    "mmap": _Call(x86_64=9, aarch64=222),
    "munmap": _Call(x86_64=11, aarch64=215),
    "mremap": _Call(x86_64=25, aarch64=216),
    "mprotect": _Call(x86_64=10, aarch64=226),
    "brk": _Call(x86_64=12, aarch64=214),
    "rt_sigaction": _Call(x86_64=13, aarch64=134),
    "rt_sigprocmask": _Call(x86_64=14, aarch64=135),
    "rt_sigreturn": _Call(x86_64=15, aarch64=139),
    "futex": _Call(x86_64=202, aarch64=98),
    "clock_gettime": _Call(x86_64=228, aarch64=113),
    "clock_getres": _Call(x86_64=229, aarch64=114),
    "gettimeofday": _Call(x86_64=96, aarch64=169),
    "time": _Call(x86_64=201, aarch64=None),
    "clock_nanosleep": _Call(x86_64=230, aarch64=115),
    "sched_yield": _Call(x86_64=24, aarch64=124),
    "sched_getaffinity": _Call(x86_64=204, aarch64=123),
    "getrandom": _Call(x86_64=318, aarch64=278),
    "getpid": _Call(x86_64=39, aarch64=172),
    "gettid": _Call(x86_64=186, aarch64=178),
    "getuid": _Call(x86_64=102, aarch64=174),
    "geteuid": _Call(x86_64=107, aarch64=175),
    "getgid": _Call(x86_64=104, aarch64=176),
    "getegid": _Call(x86_64=108, aarch64=177),
    "uname": _Call(x86_64=63, aarch64=160),
    "sysinfo": _Call(x86_64=99, aarch64=179),
    "exit": _Call(x86_64=60, aarch64=93),
    "exit_group": _Call(x86_64=231, aarch64=94),
}
_OPENAT = _Call(x86_64=257, aarch64=56)
_FCNTL = _Call(x86_64=72, aarch64=25)
# Operations of classic BPF
_LOAD = 0x20
_AND = 0x54
_EQUALS = 0x15
_EXCEEDS = 0x25
_HAS_BITS = 0x45
_RETURN = 0x06
# Offsets in struct seccomp_data
_NUMBER = 0
_ARCH = 4
_SECOND_ARGUMENT = 24
_THIRD_ARGUMENT = 32

_SECCOMP_RET_ALLOW = 0x7FFF0000
_SECCOMP_RET_ERRNO = 0x00050000
_ALLOW = _Step(_RETURN, _SECCOMP_RET_ALLOW)
_DENY = _Step(_RETURN, _SECCOMP_RET_ERRNO | errno.EACCES)
_F_SETFL = 4
_F_DUPFD_CLOEXEC = 1030
_UNNAMED_FILE = 0o20000000


def program(machine: str) -> bytes:
    is_this_machine = _Step(_EQUALS, MACHINES[machine], skip_if_true=1)
    steps = [_Step(_LOAD, _ARCH), is_this_machine, _DENY, _Step(_LOAD, _NUMBER)]
    for call in _ALLOWED.values():
        number = getattr(call, machine)
        if number is not None:
            steps += _for_call(number, [_ALLOW])
    steps += _for_call(getattr(_FCNTL, machine), _fcntl_rule())
    steps += _for_call(getattr(_OPENAT, machine), _openat_rule())
    steps.append(_DENY)
    return b"".join(map(_packed, steps))


def _for_call(number: int, rule: list[_Step]) -> list[_Step]:
    """Any other call skips the rule."""
    return [_Step(_EQUALS, number, skip_if_false=len(rule)), *rule]


def _fcntl_rule() -> list[_Step]:
    """The other commands take locks and leases, and aim signals at other processes."""
    allow_a_copy = _Step(_EQUALS, _F_DUPFD_CLOEXEC, skip_if_true=1)
    deny_later_commands = _Step(_EXCEEDS, _F_SETFL, skip_if_true=1)
    return [_Step(_LOAD, _SECOND_ARGUMENT), allow_a_copy, deny_later_commands, _ALLOW, _DENY]


def _openat_rule() -> list[_Step]:
    """Landlock decides what may be opened. Before Linux 6.2 it lets a file be emptied by opening it for no writing.

    And a file with no name would escape the count of the scratch folder.
    """
    load_flags = _Step(_LOAD, _THIRD_ARGUMENT)
    deny_unnamed = _Step(_HAS_BITS, _UNNAMED_FILE, skip_if_true=4)
    keep_mode = _Step(_AND, os.O_TRUNC | os.O_ACCMODE)
    deny_emptying_to_read = _Step(_EQUALS, os.O_TRUNC | os.O_RDONLY, skip_if_true=2)
    deny_emptying_alone = _Step(_EQUALS, os.O_TRUNC | os.O_ACCMODE, skip_if_true=1)
    return [load_flags, deny_unnamed, keep_mode, deny_emptying_to_read, deny_emptying_alone, _ALLOW, _DENY]


def _packed(step: _Step) -> bytes:
    return struct.pack(_STEP_FORMAT, step.operation, step.skip_if_true, step.skip_if_false, step.operand)
