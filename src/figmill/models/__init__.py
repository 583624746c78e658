"""Model clients: any OpenAI-compatible server, a local transformers model, or the built-in reader."""

from importlib.util import find_spec

from figmill.core.errors import UsageError
from figmill.models.base import Model, Reply, Request, Settings
from figmill.vision.weights import is_reader

__all__ = ["Model", "Reply", "Request", "Settings", "open_model"]


def open_model(name: str, settings: Settings | None = None) -> Model:
    """`name` is a reader's, a served model's if `settings` has a `base_url`, or else a Hugging Face name or folder."""
    settings = settings or Settings()
    if is_reader(name):
        from figmill.models.builtin import BuiltIn

        return BuiltIn(name, settings)
    if settings.base_url:
        from figmill.models.served import Served

        return Served(name, settings)
    if not all(map(find_spec, ("torch", "transformers", "peft"))):
        raise UsageError(
            f"running {name} on this machine needs the local extra: pip install 'figmill[local]'. "
            "For a served model, give --base-url."
        )
    from figmill.models.local import Local

    return Local(name, settings)
