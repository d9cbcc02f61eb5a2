"""The error that is the user's to mend."""


class BadInput(Exception):
    """A file, setting or request cannot be used. The message is one line that says why.

    `details` let a client say it in other words.
    """

    def __init__(self, message: str, /, **details: str | int) -> None:
        super().__init__(message)
        self.details = details
