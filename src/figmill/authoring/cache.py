"""Replies on disk, by everything that shaped them."""

import hashlib
import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Any

from figmill.core.errors import UsageError
from figmill.models import Model, Reply, Request


def identity(model: Model) -> dict[str, Any]:
    """Without the limits: a reply that ended by itself is the same under any other."""
    return {name: value for name, value in model.identity().items() if name not in ("max_new_tokens", "max_pixels")}


class Cache:
    def __init__(self, connection: sqlite3.Connection, model: Model) -> None:
        self._connection = connection
        self._identity = identity(model)
        self._limit = model.settings.max_new_tokens

    def get(self, request: Request) -> Reply | None:
        keys = self._key(request, cut=False), self._key(request, cut=True)
        row = self._connection.execute("SELECT reply FROM replies WHERE key IN (?, ?) ORDER BY rowid", keys).fetchone()
        return Reply(**json.loads(row[0])) if row else None

    def put(self, request: Request, reply: Reply) -> None:
        row = self._key(request, reply.cut), json.dumps(asdict(reply))
        self._connection.execute("INSERT OR IGNORE INTO replies VALUES (?, ?)", row)

    def _key(self, request: Request, cut: bool) -> bytes:
        limit = self._limit if cut else 0
        shaped_by = json.dumps([self._identity, vars(request), limit], sort_keys=True)
        return hashlib.sha256(shaped_by.encode()).digest()


@contextmanager
def open_cache(path: Path, model: Model) -> Iterator[Cache]:
    """Each reply is committed as it arrives, and commands may share the file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with closing(sqlite3.connect(path, timeout=60, isolation_level=None)) as connection:
            connection.execute("CREATE TABLE IF NOT EXISTS replies (key BLOB PRIMARY KEY, reply TEXT)")
            yield Cache(connection, model)
    except sqlite3.DatabaseError as error:
        raise UsageError(f"{path} cannot serve as the reply cache ({error}); name another file with --cache") from None
