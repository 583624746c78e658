"""A quicker start for Arrow, in processes that are figmill's alone."""

import sys
from importlib.abc import MetaPathFinder


class _NoPandas(MetaPathFinder):
    def find_spec(self, name: str, *_: object, **__: object) -> None:
        if name == "pandas":
            raise ModuleNotFoundError(name)


def spare_pandas() -> None:
    """Arrow's first array imports pandas wherever that is installed: 0.25 s and 48 MB. This has it find none, once.

    Arrow then takes no Series or DataFrame for what it is, so a user's own process must never come here.
    """
    import pyarrow as pa

    sys.meta_path.insert(0, finder := _NoPandas())
    pa.array([], pa.null())
    sys.meta_path.remove(finder)
