"""The exceptions that the packages share."""


class SetupError(Exception):
    """The command cannot run as requested. This is never a verdict; the exit status is 2."""


class DiskFullError(SetupError):
    """A write to a temporary directory failed."""

    def __init__(self, directory: str, error: OSError) -> None:
        super().__init__(f"cannot write to {directory}: {error.strerror}")


class CancelledError(Exception):
    """The process was killed because its result is no longer needed."""


class UnknownSolutionError(SetupError):
    """name is neither a file nor one of the kit's scripts."""

    def __init__(self, name: str, suggestion: str) -> None:
        super().__init__(f"no file or script named {name}; {suggestion}")
        self.name = name
