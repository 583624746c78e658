"""The domains, themes, fonts and styles that a dataset keeps from training, as `more.yaml` must too."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from typing import Any, NamedTuple

from figmill.core.held_out import RESERVED, WORD_ASPECTS, reserved
from figmill.core.sample import ENGLISH
from figmill.generation.mix import Mix
from figmill.store.manifest import Split
from figmill.store.split_ranks import OTHER_RANK, TRAIN_RANK, rank_of

Recipe = Mapping[str, Any]
Names = dict[str, list[str]]  # by aspect
ASPECTS_OF = {"flowchart": ("domains", "fonts"), "chart": ("themes", "fonts", "styles")}
ANY_LANGUAGE = ""


class Scope(NamedTuple):
    """Where a name means something."""

    aspect: str
    language: str


class UnseenNames:
    """What the folder's tested splits are made of alone, and what its training splits hold out."""

    def __init__(self, splits: Mapping[str, Split], scored: Collection[str]) -> None:
        self._names: defaultdict[Scope, set[str]] = defaultdict(set)
        for name, split in splits.items():
            recipes = list(generator_recipes(split.recipe))
            is_tested = name in scored or rank_of(name) > OTHER_RANK
            if is_tested:
                self._add_only(recipes)
            if not is_tested or rank_of(name) == TRAIN_RANK:
                self._add_held_out(recipes)

    def of_all_parts(self) -> Names:
        """The names that a generator of any language takes."""
        found: defaultdict[str, set[str]] = defaultdict(set)
        for scope, names in self._names.items():
            found[scope.aspect] |= names - _of_one_language(scope, names)
        return {aspect: _shortened(aspect, names) for aspect, names in found.items() if names}

    def of_part(self, kind: str, language: str) -> Names:
        """The further names of one part. A part in another language would refuse them as unknown."""
        found = {}
        for aspect in ASPECTS_OF[kind]:
            scope = Scope(aspect, language)
            if names := _of_one_language(scope, self._names.get(scope, set())):
                found[aspect] = sorted(names)
        return found

    def _add_only(self, recipes: list[Recipe]) -> None:
        for recipe in recipes:
            for scope, names in _scoped(recipe, "only"):
                self._names[scope] |= names

    def _add_held_out(self, recipes: list[Recipe]) -> None:
        """A name is unseen only if every part that could have it holds it out."""
        of_parts: defaultdict[Scope, list[set[str]]] = defaultdict(list)
        for recipe in recipes:
            for scope, names in _scoped(recipe, "hold_out"):
                of_parts[scope].append(names)
        for scope, each in of_parts.items():
            self._names[scope] |= set.intersection(*each)


def generator_recipes(value: object) -> Iterator[Recipe]:
    """Those within a split's recipe: a mix has one for each part, and a selection holds its sources' recipes."""
    if isinstance(value, list):
        for item in value:
            yield from generator_recipes(item)
    elif isinstance(value, dict) and "seed" not in value:
        yield from generator_recipes(list(value.values()))
    elif isinstance(value, dict) and value.get("kind") != Mix.kind:
        yield value
    elif isinstance(value, dict):
        for part in value["parts"]:
            prefix = f"part {part}: "
            yield {key.removeprefix(prefix): own for key, own in value.items() if key.startswith(prefix)}


def _scoped(recipe: Recipe, option: str) -> Iterator[tuple[Scope, set[str]]]:
    """The names in an option, for each aspect that the recipe takes from figmill and not from a user's file."""
    language = recipe.get("language", ENGLISH)  # that of a user's folder has a fingerprint, so no part is in it
    own_files = {"domains": recipe.get("domains"), "themes": recipe.get("tables"), "fonts": recipe.get("font")}
    given = recipe.get(option, {})
    if not isinstance(given, dict):  # the `origin` of a user's samples may hold anything
        return
    for aspect in ASPECTS_OF.get(str(recipe.get("kind")), ()):
        if not own_files.get(aspect):
            scope = Scope(aspect, language if aspect in WORD_ASPECTS else ANY_LANGUAGE)
            yield scope, set(given.get(aspect, ()))


def _of_one_language(scope: Scope, names: set[str]) -> set[str]:
    if scope.language == ANY_LANGUAGE:
        return set()
    return names.difference(reserved()[scope.aspect])


def _shortened(aspect: str, names: set[str]) -> list[str]:
    """With one word for all the reserved names."""
    if not names.issuperset(reserved()[aspect]):
        return sorted(names)
    return [RESERVED, *sorted(names.difference(reserved()[aspect]))]
