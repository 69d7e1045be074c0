"""Reading the text files that people bring."""

import re

# Windows-1251 has these Serbian letters where other encodings keep £, € and common Russian ones.
_FOREIGN = re.compile("[ЂЃЉЊЌЋЏЈЅђѓљњќћџјѕ]")
# "café" from windows-1252 reads as "cafй", and "Вопрос" from KOI8-R as "чПРТПУ".
_ODD = re.compile(r"[a-z][а-я]|[А-я][a-z]|\b[а-я][А-Я]{2,}\b")
_RUSSIAN = re.compile(r"\b[А-ЯЁ]?[а-яё]{2,}\b")


def decode(content: bytes, declared: str = "utf-8") -> str:
    """Go by the byte order mark, else UTF-8, else what is declared, else Russian Windows."""
    from bs4 import UnicodeDammit

    encodings = ["utf-8", declared, "windows-1251"]
    return UnicodeDammit(content, user_encodings=encodings).unicode_markup or ""


def misreading(content: bytes, text: str) -> str:
    """A complaint if `text`, decoded from `content`, is garbled; otherwise nothing."""
    if content.startswith((b"\xff\xfe", b"\xfe\xff")):
        return ""
    try:
        content.decode()
    except UnicodeDecodeError as error:
        odd = sum(1 for _ in _ODD.finditer(text))
        if _FOREIGN.search(text) or (odd and odd > sum(1 for _ in _RUSSIAN.finditer(text))):
            line = len(content[: error.end].splitlines())
            return f"line {line} is not UTF-8, and the file is not windows-1251; save it in UTF-8"
    return ""
