"""`manifest.json`: what each split of a folder is meant to hold, and which of its shards are done."""

import hashlib
import json
import math
from collections import Counter
from typing import Annotated, Any, Self

from pydantic import BaseModel, Field, model_validator

FORMAT_VERSION = 2
SHARD_ROWS = 500  # about 50 MB, and the most work that an interruption can cost
MAX_SHARDS = 4000  # larger splits get larger shards: the Hugging Face Hub takes 10,000 files a folder


def fingerprint(recipe: dict[str, Any]) -> str:
    text = json.dumps(recipe, sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()[:16]


class Shard(BaseModel):
    rows: int
    sha256: str
    redraws: dict[str, int]


class Split(BaseModel):
    recipe: dict[str, Any]
    fingerprint: str
    versions: dict[str, str]
    rows: int = Field(gt=0)
    shard_rows: int = Field(gt=0)
    shards: dict[str, Shard] = {}  # the finished ones, by path within the folder

    @classmethod
    def plan(cls, recipe: dict[str, Any], versions: dict[str, str], rows: int) -> "Split":
        as_stored = json.loads(json.dumps(recipe, sort_keys=True))
        shard_rows = max(SHARD_ROWS, math.ceil(rows / MAX_SHARDS))
        return cls(
            recipe=as_stored, fingerprint=fingerprint(recipe), versions=versions, rows=rows, shard_rows=shard_rows
        )

    def resized(self, rows: int) -> "Split":
        return Split.plan(self.recipe | {"n": rows}, self.versions, rows)

    def files(self, name: str) -> dict[str, range]:
        """Every shard of the whole split, and the indices that it holds."""
        starts = range(0, self.rows, self.shard_rows)
        files = {}
        for number, start in enumerate(starts):
            file = f"data/{name}-{number:05d}-of-{len(starts):05d}.parquet"
            end = min(start + self.shard_rows, self.rows)
            files[file] = range(start, end)
        return files

    def redraws(self) -> Counter[str]:
        total: Counter[str] = Counter()
        for shard in self.shards.values():
            total += Counter(shard.redraws)
        return total


class Manifest(BaseModel):
    format_version: int = FORMAT_VERSION  # of its newest shard; older ones stay as they were written
    splits: dict[Annotated[str, Field(pattern=r"^\w+$")], Split] = {}

    @model_validator(mode="after")
    def _agrees_with_itself(self) -> Self:
        for name, split in self.splits.items():
            asked_rows = split.recipe.get("n", split.rows)
            if split.fingerprint != fingerprint(split.recipe) or asked_rows != split.rows:
                raise ValueError(f"the recipe of split {name!r} does not match its fingerprint or its row count")
            has_too_many = split.rows > split.shard_rows * MAX_SHARDS
            if has_too_many or not split.shards.keys() <= split.files(name).keys():
                raise ValueError(f"the shards of split {name!r} do not fit its row count")
        return self
