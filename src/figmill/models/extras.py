"""Whether the packages that run a model on this machine work together."""

from importlib import import_module
from importlib.metadata import version
from importlib.util import find_spec

from figmill.core.errors import UsageError


def check_torchvision() -> None:
    """One that was built for another torch fails deep inside transformers, even for models that do not need it."""
    if not find_spec("torchvision"):
        return
    try:
        import_module("torchvision")
    except (ImportError, OSError, RuntimeError) as error:
        raise UsageError(
            f"torchvision {version('torchvision')} was not built for torch {version('torch')} ({error}). Install the "
            "two together, from one index: pip install --upgrade --force-reinstall torch torchvision"
        ) from error
