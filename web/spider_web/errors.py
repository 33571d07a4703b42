"""The one kind of failure that the bundler reports to people."""


class BuildError(Exception):
    """Something that the user can put right. The message is one line: cause, then remedy."""


class UsageError(BuildError):
    """The fault is in the command line, or in a file or folder that it names."""
