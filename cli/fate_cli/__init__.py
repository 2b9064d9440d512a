"""The `fate` command."""
