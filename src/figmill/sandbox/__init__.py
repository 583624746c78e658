"""Running untrusted code under limits that the kernel enforces."""

from figmill.sandbox.client import Sandbox, Stopped
from figmill.sandbox.run_limits import Limits

__all__ = ["Limits", "Sandbox", "Stopped"]
