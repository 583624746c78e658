"""Asking a model, with each reply saved as it comes, so that a rerun asks only for what is missing."""

import json
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from figmill.core.errors import UsageError
from figmill.core.progress import progress_bar
from figmill.core.sample import unstamped
from figmill.evaluation.cases import Case, digest
from figmill.models import Model, Reply
from figmill.store.files import save

OPENING = b'{"id": "'
Cases = Callable[[bool], Iterable[Case]]  # streams the cases anew; is told whether their pictures are needed
Fault = Callable[[Case, str], str]


class Journal:
    """A JSON Lines file of replies. One that is `exclusive` holds one model's replies about one dataset.

    With `same_server`, the user vouches that replies saved under another address, or under none, are this server's.
    """

    def __init__(self, path: Path, model: Model, *, exclusive: bool = False, same_server: bool = False) -> None:
        self.path = path
        self.model = model
        self.exclusive = exclusive
        identity = model.identity()
        self.limit = identity.pop("max_new_tokens")
        self.settings = digest(json.dumps(identity, sort_keys=True))
        self.rows = _rows(path)
        vouched_for = filter(self._alike, self.rows) if same_server else ()
        self.moved = [row for row in vouched_for if not self._mine(row)]
        for row in self.moved:
            row["server"] = model.address

    def replies(self, cases: Cases, *, progress: bool, fault: Fault | None = None) -> dict[str, Reply]:
        """The reply to each case, by task id. `fault` may give a reason to count a reply as failed."""
        if self.exclusive:
            self._refuse_others()
        kept = [row for row in self.rows if not self._outgrown(row)]
        saved = {_key(row): row for row in filter(self._mine, kept)}
        ids = {unstamped(row["id"]) for row in self.rows}
        stale = set(map(_key, self.rows))
        replies: dict[str, Reply] = {}
        missing = 0
        for case in cases(False):
            key = case.task.id, case.fingerprint
            if row := saved.get(key):
                replies[row["id"]] = _reply(row)
            elif self.exclusive and unstamped(case.task.id) in ids and key not in stale:
                held = "boxes in another frame" if case.frame else "replies to other prompts or pictures"
                raise UsageError(
                    f"{self.path} holds {held}. Nothing was changed; choose another -o, or score that file as it is "
                    "with --predictions."
                )
            else:
                missing += 1
        if missing or self.moved:
            save(self.path, b"".join(map(line, kept)))  # without a line that a crash left half written
        if missing:
            self._ask(cases, replies, missing, progress, fault)
        return replies

    def _refuse_others(self) -> None:
        other = next((row for row in self.rows if not self._mine(row)), None)
        if not other:
            return
        if self._alike(other):
            where = other.get("server") or "a server whose address was not saved"
            raise UsageError(
                f"{self.path} holds the replies of {self.model.name} at {where}, not at {self.model.address}. Nothing "
                "was changed; choose another -o, or add --same-server if it is the same server and model."
            )
        whose = other.get("model", "a predictions file")
        if whose == self.model.name:
            whose += " with other settings or weights"
        raise UsageError(f"{self.path} holds the replies of {whose}. Nothing was changed; choose another -o.")

    def _ask(self, cases: Cases, replies: dict[str, Reply], missing: int, progress: bool, fault: Fault | None) -> None:
        requests = ((case, case.request()) for case in cases(True) if case.task.id not in replies)
        done = len(replies)
        bar = progress_bar(done + missing, done, progress, "replies")
        with self.path.open("ab") as file, bar:
            for case, reply in self.model.replies(requests):
                if not reply.error and fault and (error := fault(case, reply.text)):
                    reply = Reply(error=error)
                replies[case.task.id] = reply
                if not reply.error:
                    file.write(line(self._row(case, reply)))
                    file.flush()
                bar.update()

    def _alike(self, row: dict[str, Any]) -> bool:
        """Whether it is from a model of this name and these settings, on whichever server."""
        return row.get("settings") == self.settings and row["max_new_tokens"] <= self.limit

    def _mine(self, row: dict[str, Any]) -> bool:
        return self._alike(row) and row.get("server") == self.model.address

    def _outgrown(self, row: dict[str, Any]) -> bool:
        """Under a higher token limit, only a reply that was cut can turn out otherwise."""
        return self._mine(row) and row["cut"] and row["max_new_tokens"] < self.limit

    def _row(self, case: Case, reply: Reply) -> dict[str, Any]:
        row: dict[str, Any] = {"id": case.task.id, "reply": reply.text, "cut": reply.cut}
        row["tokens"] = [reply.prompt_tokens, reply.completion_tokens]
        row["fingerprint"] = case.fingerprint
        row |= {"model": self.model.name, "settings": self.settings, "max_new_tokens": self.limit}
        optional = {"server": self.model.address, "dropped": reply.dropped, "picture_limits": case.limits}
        return row | {name: value for name, value in optional.items() if value}


def _key(row: dict[str, Any]) -> tuple[str, str | None]:
    return row["id"], row.get("fingerprint")


def _reply(row: dict[str, Any]) -> Reply:
    prompt_tokens, completion_tokens = row["tokens"]
    dropped = tuple(row.get("dropped", ()))
    return Reply(row["reply"], "", row["cut"], prompt_tokens, completion_tokens, dropped)


def line(row: object) -> bytes:
    return json.dumps(row).encode() + b"\n"


def _rows(path: Path) -> list[dict[str, Any]]:
    if not path.exists():
        return []
    rows = []
    lines = path.read_bytes().splitlines(keepends=True)
    for number, text in enumerate(lines, 1):
        try:
            row = json.loads(text)
            rows.append(row | {"id": row["id"], "reply": row["reply"]})
        except (ValueError, KeyError, TypeError) as error:
            torn = not text.endswith(b"\n") and OPENING.startswith(text[: len(OPENING)])  # by a crash
            if text.strip() and not (torn and isinstance(error, ValueError)):
                raise UsageError(
                    f"line {number} of {path} is not a saved reply; delete it, or choose another -o"
                ) from error
    return rows
