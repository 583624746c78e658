"""Paths as users give them."""

import os
import re

from figmill.core.errors import UsageError

# `pathlib` drops the second slash of a URL. A scheme has two letters or more, unlike a Windows drive.
_URL = re.compile(r"[a-z][a-z0-9+.-]+:/", re.IGNORECASE)


def refuse_url(path: str | os.PathLike[str]) -> None:
    """A URL would otherwise be taken for a local folder that is named after its scheme, such as `s3:`."""
    if _URL.match(os.fspath(path)):
        raise UsageError(
            f"{path} is a URL, and figmill reads and writes only local files. "
            "Give a local path and copy the files with another tool, or mount the storage"
        )
