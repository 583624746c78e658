"""The language of a figure's words. Every language but English is a folder of data; see docs/languages.md.

Code that draws asks `current_language()`, so that no function between a generator and a word has to pass it on.
"""

import hashlib
import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Any

from babel import Locale, UnknownLocaleError

from figmill.core.errors import UsageError
from figmill.core.yaml_files import read_yaml

BUILT_IN_FOLDER = Path(__file__).parents[1] / "languages"
SETTINGS = "language.yaml"
FINGERPRINT_DIGITS = 16
LanguageName = str | PathLike[str]  # a code, a name or a folder


@dataclass(frozen=True, kw_only=True, eq=False)
class FigureLanguage:
    code: str
    name: str
    own_name: str
    lower_case_in_titles: bool  # whether a heading loses its capital inside a title
    folder: Path | None = None  # English has its words beside the code that uses them
    # A user's folder is read at once, so that a worker on another machine does without it.
    files: dict[str, Any] = field(default_factory=dict, repr=False)
    fingerprint: str = ""  # of a user's folder

    @property
    def is_english(self) -> bool:
        return self.folder is None

    def file(self, name: str) -> Any:
        """What one of its YAML files holds."""
        if name not in self.files:
            assert self.folder
            self.files[name] = read_yaml(self.folder / name)
        return self.files[name]

    def options(self) -> dict[str, str]:
        """What a recipe records of it; nothing, for English."""
        if self.is_english:
            return {}
        return {"language": f"{self.code} {self.fingerprint}".strip()}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, FigureLanguage) and self.options() == other.options()

    def __hash__(self) -> int:
        return hash((self.code, self.fingerprint))


ENGLISH_LANGUAGE = FigureLanguage(code="en", name="English", own_name="English", lower_case_in_titles=True)
_CURRENT = ContextVar("language", default=ENGLISH_LANGUAGE)


def current_language() -> FigureLanguage:
    return _CURRENT.get()


@contextmanager
def using_language(language: FigureLanguage) -> Iterator[None]:
    """Within it, all words and numbers are drawn in this language."""
    token = _CURRENT.set(language)
    try:
        yield
    finally:
        _CURRENT.reset(token)


@cache
def built_in_languages() -> dict[str, FigureLanguage]:
    """By code, English first."""
    others = [_from_folder(path.parent) for path in sorted(BUILT_IN_FOLDER.glob(f"*/{SETTINGS}"))]
    return {language.code: language for language in (ENGLISH_LANGUAGE, *others)}


def language_named(name: LanguageName | None) -> FigureLanguage:
    """By its code, with or without a region, by its English or its own name, or by the path of its folder."""
    if name is None:
        return ENGLISH_LANGUAGE
    typed = str(name).strip().casefold()
    wanted = re.sub(r"^([a-z]{2,3})[-_][a-z]{2}$", r"\1", typed)
    known = built_in_languages().values()
    for language in known:
        if wanted in (language.code, language.name.casefold(), language.own_name.casefold()):
            return language
    if typed and Path(name).is_dir():
        return _users_language(Path(name))
    listing = ", ".join(f"{language.code} ({language.name})" for language in known)
    raise UsageError(f"--language does not know {str(name)!r}. Choose from: {listing}; or name a language's folder")


def _users_language(folder: Path) -> FigureLanguage:
    files = {path.name: read_yaml(path) for path in sorted(folder.glob("*.yaml"))}
    digest = hashlib.sha256(repr(files).encode()).hexdigest()
    return _from_folder(folder, files=files, fingerprint=digest[:FINGERPRINT_DIGITS])


def _from_folder(folder: Path, **more: Any) -> FigureLanguage:
    path = folder / SETTINGS
    match read_yaml(path):
        case {"code": str(code), "name": str(name), "own_name": str(own), "lower_case_in_titles": "yes" | "no" as case}:
            _check_code(path, code)
            lowers = case == "yes"
            return FigureLanguage(
                code=code, name=name, own_name=own, lower_case_in_titles=lowers, folder=folder, **more
            )
    raise UsageError(f"{path} needs `code`, `name`, `own_name`, and `lower_case_in_titles` with yes or no")


def _check_code(path: Path, code: str) -> None:
    try:
        Locale.parse(code)
    except (UnknownLocaleError, ValueError):
        raise UsageError(f"{path}: Babel knows no language {code!r}; use a code such as nl or pt_PT") from None
