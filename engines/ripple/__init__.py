"""The ripple mode: of the replies that would do, the one that suits the mood and the subject."""
