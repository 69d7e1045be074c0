"""The ripple mode: of the replies that would do, the one that suits the mood and the subject."""

KIND = "ripple"
VERSION = 1
"""Of the files that `govorun train ripple` writes."""
