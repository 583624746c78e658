"""Writing to a dead child raises EINVAL on Windows, where other systems raise `BrokenPipeError`."""

import errno

import pytest

from figmill.core.children import Child
from figmill.core.workers import in_order
from figmill.drawing.host import Host


class FailingPipe:
    def __init__(self, number):
        self.number = number

    def write(self, _):
        raise OSError(self.number, "the pipe failed")


def kill_the_first_child(monkeypatch, number):
    start, children = Child.__init__, []

    def start_and_kill(child, *arguments):
        start(child, *arguments)
        children.append(child)
        if child is children[0]:
            child.process.kill()
            child.requests = FailingPipe(number)

    monkeypatch.setattr(Child, "__init__", start_and_kill)
    return children


def test_a_dead_worker_is_replaced(monkeypatch):
    children = kill_the_first_child(monkeypatch, errno.EINVAL)
    assert list(in_order(abs, [-1], workers=2)) == [1]
    assert len(children) == 2


def test_a_dead_engine_is_replaced(monkeypatch):
    children = kill_the_first_child(monkeypatch, errno.EINVAL)
    engine = Host("graphviz")
    assert "<svg" in engine.call("render", source="digraph { a -> b }")
    engine.stop()
    assert len(children) == 2


def test_another_error_is_not_taken_for_a_death(monkeypatch):
    kill_the_first_child(monkeypatch, errno.ENOMEM)
    engine = Host("graphviz")
    with pytest.raises(OSError, match="the pipe failed"):
        engine.call("render", source="digraph { a -> b }")
