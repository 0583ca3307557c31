"""The `pisti` command."""
