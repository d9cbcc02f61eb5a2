"""The numbers and bullets in front of a list's words, and the quotes around them."""

import re

_BULLET = re.compile(r"(?:[-*+–—>]\s+|[•·▪◦‣●○■□☐☑✓✔➢\uf0b7]\s*)(?:\[[ xX]?\]\s*)?(?=\S)")
_NUMBER = re.compile(
    r"(?:\d{1,5}[.)．）]{1,2}(?!\d)\s*|\d{1,5}(?::|\s[-–])\s+|[(（]\d{1,5}[)）]\s*|[①-⑳]\s*"
    r"|\(?[a-zA-Z]\)\s+|[a-z]\.\s+)(?=\S)"
)
_QUOTED = re.compile("[“„«‘'].+[”“»’']")
_TIGHT_BULLET = re.compile(r"[-*](?=[^\W\d])")


def is_marked(text: str) -> bool:
    return bool(_BULLET.match(text) or _NUMBER.match(text))


def unmarked(texts: list[str]) -> list[str]:
    marks = [_BULLET]
    # Alone in a list, the "1." of "1. FC Köln" and the "-" of "-ism" belong to the word.
    if sum(bool(_NUMBER.match(text)) for text in texts) >= min(2, len(texts)):
        marks.append(_NUMBER)
    if sum(bool(_TIGHT_BULLET.match(text)) for text in texts) > max(1, len(texts) / 2):
        marks.append(_TIGHT_BULLET)
    if len(texts) > 2 and all(text.startswith(f"{n} ") for n, text in enumerate(texts, 1)):
        marks.append(re.compile(r"\d+\s+"))
    if len(texts) > 1 and all(map(_QUOTED.fullmatch, texts)):
        return [text[1:-1] for text in texts]
    return [next((t[m.end() :] for mark in marks if (m := mark.match(t))), t) for t in texts]
