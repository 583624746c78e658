"""The ways in which figmill says no."""


class UsageError(ValueError):
    """A user's mistake. The message names the cause and the cure; the command exits with 2."""


class Failure(RuntimeError):
    """Work that could not be finished through no mistake of the user's; the command exits with 1."""


class Rejected(Exception):
    """A drawing that failed its proof. `reason` is a short fixed phrase that redraws are counted by."""

    def __init__(self, reason: str, detail: str = "") -> None:
        super().__init__(reason, detail)
        self.reason, self.detail = reason, detail

    def __str__(self) -> str:
        return f"{self.reason}: {self.detail}" if self.detail else self.reason


class EngineError(Exception):
    """An engine refused a source; the message is the engine's own."""


def in_one_line(error: BaseException) -> str:
    """A library's error, for quoting in a message."""
    return " ".join(str(error).split())
