"""The error that stops a server from starting."""


class CannotStart(Exception):
    """Its message is one line that names the fix."""
