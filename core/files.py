"""Reading the text files that people bring."""


def decode(content: bytes, declared: str = "utf-8") -> str:
    """Go by the byte order mark, else UTF-8, else what is declared, else Russian Windows."""
    from bs4 import UnicodeDammit

    encodings = ["utf-8", declared, "windows-1251"]
    return UnicodeDammit(content, user_encodings=encodings).unicode_markup or ""
