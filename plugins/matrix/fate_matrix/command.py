"""Where a generated plugin finds this. The path is fixed, since built plugins outlive an upgrade."""

from fate_matrix.app.options import standalone

__all__ = ["standalone"]
