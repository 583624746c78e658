"""Words that are drawn in a picture, kept in a YAML file and not in the code that draws them."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml


@dataclass(frozen=True)
class Catalogue:
    """Texts by key. A key with dots leads through nested mappings, and a text may have `{blanks}` to fill.

    A value is put into its blank as it is, so braces in a user's text stay text.
    """

    path: Path

    def text(self, key: str, /, **values: object) -> str:
        pattern: str = self._entry(key)
        return pattern.format(**values)

    def texts(self, key: str, /, **values: object) -> tuple[str, ...]:
        """Every text of a list, in order."""
        return tuple(pattern.format(**values) for pattern in self._entry(key))

    def mapping(self, key: str, /) -> dict[str, str]:
        return dict(self._entry(key))

    def _entry(self, key: str) -> Any:
        entry = _read(self.path)
        for part in key.split("."):
            if part not in entry:
                raise KeyError(f"{self.path.name} has no entry {key!r}")
            entry = entry[part]
        return entry


@cache
def _read(path: Path) -> Any:
    """Every scalar stays text, so that `No` is a word and not a boolean."""
    return yaml.load(path.read_text("utf-8"), yaml.CBaseLoader)
