"""Reading the text files that people bring."""


def decode(content: bytes) -> str:
    """Go by the byte order mark, else UTF-8, else what Russian Windows saves."""
    from bs4 import UnicodeDammit

    return UnicodeDammit(content, user_encodings=["utf-8", "windows-1251"]).unicode_markup or ""
