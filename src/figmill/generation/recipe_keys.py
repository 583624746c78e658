"""The mappings of a recipe file, each key with its line, so that any mistake can be pointed at."""

import difflib
import os
import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import NoReturn

from yaml import MappingNode, Node, ScalarNode, SequenceNode

from figmill.core.errors import UsageError
from figmill.core.yaml_files import MAX_DEPTH

FILES = ("font", "domains", "tables")  # keys whose values are paths
NUMBER = re.compile(r"(\d{1,3}([,_ ]\d{3}){1,5}|\d{1,18})(\.\d{1,18})?|\.\d{1,18}", re.ASCII)


@dataclass(frozen=True)
class RecipeEntry:
    """One key of the file, and its value."""

    file: Path
    key: str
    line: int
    node: Node

    def refuse(self, cause: object) -> NoReturn:
        raise UsageError(f"{self.file}, line {self.line}, `{self.key}`: {cause}") from None

    def entries(self, example: str) -> list["RecipeEntry"]:
        if not isinstance(self.node, MappingNode) or not self.node.value:
            self.refuse(f"must hold keys with values, such as {example}")
        entries = []
        for key, value in self.node.value:
            at_key = self._at(key)
            entries.append(RecipeEntry(self.file, at_key.text(), at_key.line, value))
        return entries

    def keys(self, example: str, depth: int = 0) -> dict[str, "RecipeEntry"]:
        """Keys in any case, and with or without the dashes that they have as options of a command.

        YAML's `<<: *anchor` brings in the keys of another mapping, and this one's own win.
        """
        found: dict[str, RecipeEntry] = {}
        for entry in self.entries(example):
            name = entry.key.lower().strip("-").replace("-", "_")
            if name in found:
                entry.refuse("comes twice; keep one")
            found[name] = entry
        merged = found.pop("<<", None)
        if not merged:
            return found
        if depth == MAX_DEPTH:
            merged.refuse(f"merges are nested deeper than the limit of {MAX_DEPTH}")
        return merged.keys("those of one anchor: `<<: *name`", depth + 1) | found

    def items(self) -> list["RecipeEntry"]:
        """The items of a list, or else the one value."""
        if not isinstance(self.node, SequenceNode):
            return [self]
        if not self.node.value:
            self.refuse("is an empty list; fill it, or leave the key out")
        return [self._at(item) for item in self.node.value]

    def text(self) -> str:
        if not isinstance(self.node, ScalarNode):
            self.refuse("takes a plain value here, not a list or further keys")
        return str(self.node.value).strip() or self.refuse("has no value; give one, or leave the key out")

    def number(self, suffix: str = "") -> Fraction:
        text = self.text().removesuffix(suffix).strip()
        # A comma that is no thousands separator, as in 0,125, is a decimal comma: neither reading is safe.
        if not NUMBER.fullmatch(text) or text.startswith("0,"):
            self.refuse(f"must be a number that is not negative, such as 1000 or 0.5, not {self.text()!r}")
        return Fraction(re.sub("[,_ ]", "", text))

    def whole(self, least: int) -> int:
        if (number := self.number()) < least or "." in self.text():
            self.refuse(f"must be a whole number, at least {least}, not {self.text()!r}")
        return int(number)

    def flag(self) -> bool:
        text = self.text().lower()
        if text not in ("true", "yes", "false", "no"):
            self.refuse(f"must be true or false, not {self.text()!r}")
        return text in ("true", "yes")

    def paths(self) -> list[Path]:
        """From the recipe's own folder, so that a recipe and its files can move together."""
        return [self.file.parent / os.path.expanduser(item.text()) for item in self.items()]  # noqa: PTH111

    def _at(self, node: Node) -> "RecipeEntry":
        return RecipeEntry(self.file, self.key, node.start_mark.line + 1, node)


def only(keys: dict[str, RecipeEntry], known: Collection[str], owner: str) -> None:
    for key, entry in keys.items():
        if key not in known:
            near = difflib.get_close_matches({"count": "n"}.get(key, key), known, n=1)
            hint = f" Did you mean `{near[0]}`?" if near else ""
            entry.refuse(f"is not a key of {owner}.{hint} The keys are: {', '.join(known)}")


@contextmanager
def blaming(keys: dict[str, RecipeEntry], known: Collection[str], otherwise: RecipeEntry) -> Iterator[None]:
    """Puts a generator's refusal in a recipe's words, at the first given key that it names as an option or a file."""
    try:
        yield
    except UsageError as error:
        options = {f"--{key.replace('_', '-')}": key for key in known}
        option = re.compile(rf"(?<![\w'-])({'|'.join(options)})(?![\w-])")
        text = str(error)
        paths = {key: keys[key].paths() for key in FILES if key in keys}
        named = [key for key in paths if any(str(path) in text for path in paths[key])]
        named += [options[found] for found in option.findall(text)]
        culprit = next((keys[key] for key in named if key in keys), otherwise)
        reworded = option.sub(lambda found: f"`{options[found[0]]}`", text)
        culprit.refuse(reworded.removeprefix(f"`{culprit.key}` "))
