"""The options of every command that asks a model."""

from argparse import SUPPRESS, ArgumentParser
from functools import partial
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from figmill.models import Model

OWN = ("base_url", "api_key_env", "adapter")  # a second model may have its own
SHARED = ("ocr", "max_new_tokens", "max_pixels", "batch_size", "concurrency", "timeout", "retries")


def add_model_options(parser: ArgumentParser, *others: str, sees: bool = True) -> None:
    """`others` are the options that name further models, such as `judge`. A model that `sees` is shown pictures."""
    option = partial(parser.add_argument_group("models").add_argument, default=SUPPRESS)
    option("--base-url", metavar="URL", help="an OpenAI-compatible server, such as http://localhost:8000/v1")
    option("--api-key-env", metavar="NAME", help="the variable that holds its key, if any (default OPENAI_API_KEY)")
    option("--adapter", metavar="LORA", help="a LoRA adapter for a local model")
    option("--max-new-tokens", type=int, metavar="N", help="the longest reply (default 4096)")
    if sees:
        option("--ocr", metavar="MODEL", help="reads the text for the built-in reader: PP-OCR, by hub name or folder")
        option("--max-pixels", type=int, metavar="N", help="show the model at most this many (default: its own)")
    option("--batch-size", type=int, metavar="N", help="requests that a local model takes at once (default 8)")
    option("--concurrency", type=int, metavar="N", help="requests in flight to a server (default 16)")
    option("--timeout", type=float, metavar="SECONDS", help="how long a server may stay silent (default 600)")
    option("--retries", type=int, metavar="N", help="further tries of a failed request (default 4)")
    for other in others:
        option(f"--{other}-base-url", metavar="URL", help=f"the {other}'s server, or `local` (default: --base-url)")
        option(f"--{other}-api-key-env", metavar="NAME", help=f"the variable that holds the {other}'s key")


def take_model(options: dict[str, Any], role: str = "model") -> "Model | None":
    """Opens the model that `--<role>` names, if any, and takes its options out. Take `model` last: it takes all."""
    from figmill.models import Settings, open_model

    if role == "model":
        settings = {name: options.pop(name) for name in OWN + SHARED if name in options}
    else:
        keys = {name: f"{role}_{name}" for name in OWN}
        own = {name: options.pop(key) for name, key in keys.items() if key in options}
        # A key that was named for one server is never sent to another.
        inherited = SHARED if "base_url" in own else (*SHARED, "base_url", "api_key_env")
        settings = {name: options[name] for name in inherited if name in options} | own
        if role == "judge":  # a cap that suits a short answer would cut its reasoning before the grade
            settings.pop("max_new_tokens", None)
        if settings.get("base_url") == "local":
            del settings["base_url"]
    name = options.pop(role, None)
    return open_model(name, Settings(**settings)) if name else None
