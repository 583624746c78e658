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
    return hashlib.sha256(json.dumps(recipe, sort_keys=True).encode()).hexdigest()[:16]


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
        return cls(
            recipe=json.loads(json.dumps(recipe, sort_keys=True)),
            fingerprint=fingerprint(recipe),
            versions=versions,
            rows=rows,
            shard_rows=max(SHARD_ROWS, math.ceil(rows / MAX_SHARDS)),
        )

    def resized(self, rows: int) -> "Split":
        return Split.plan(self.recipe | {"n": rows}, self.versions, rows)

    def files(self, name: str) -> dict[str, range]:
        """Every shard of the whole split, and the indices that it holds."""
        starts = range(0, self.rows, self.shard_rows)
        return {
            f"data/{name}-{number:05d}-of-{len(starts):05d}.parquet": range(self.rows)[start : start + self.shard_rows]
            for number, start in enumerate(starts)
        }

    def redraws(self) -> Counter[str]:
        return sum((Counter(shard.redraws) for shard in self.shards.values()), Counter())


class Manifest(BaseModel):
    format_version: int = FORMAT_VERSION  # of its newest shard; older ones stay as they were written
    splits: dict[Annotated[str, Field(pattern=r"^\w+$")], Split] = {}

    @model_validator(mode="after")
    def _agrees_with_itself(self) -> Self:
        for name, split in self.splits.items():
            if split.fingerprint != fingerprint(split.recipe) or split.recipe.get("n", split.rows) != split.rows:
                raise ValueError(f"the recipe of split {name!r} does not match its fingerprint or its row count")
            if split.rows > split.shard_rows * MAX_SHARDS or not split.shards.keys() <= split.files(name).keys():
                raise ValueError(f"the shards of split {name!r} do not fit its row count")
        return self
