"""Where a generated plugin finds this. The path is fixed, since built plugins outlive an upgrade."""

from fate_matrix.app.mount import Plugin

__all__ = ["Plugin"]
