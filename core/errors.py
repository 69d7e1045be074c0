"""The failures that are expected. Anything else is a bug: logged once, answered with an apology."""


class UserError(Exception):
    """The person in the chat can put this right; the catalogue message says how."""

    def __init__(self, key: str, **arguments: object) -> None:
        super().__init__(key)
        self.key = key
        self.arguments = arguments


class SetupError(Exception):
    """The operator can put this right; the text is one line that says how."""
