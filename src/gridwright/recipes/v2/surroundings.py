"""What surrounds an answer in a vocabulary list: notes, alternatives, signs and articles."""

import re
from os.path import commonprefix

ARTICLES = {
    language: frozenset(words.split())
    for language, words in {
        "en": "the a an to",
        "fr": "le la les l' un une des du",
        "es": "el la los las un una unos unas",
        "de": "der die das ein eine",
        "it": "il lo la i gli le l' un uno una un'",
        "pt": "o a os as um uma",
        "ca": "el la els les l' un una",
        "nl": "de het een",
        "sv": "en ett att",
        "da": "en et at",
        "no": "en ei et å",
        "el": "ο η το οι τα",
        "hu": "a az",
        "cy": "y yr",
    }.items()
}
_ANY_ARTICLE = frozenset().union(*(ARTICLES[tag] for tag in "en fr es de it pt nl el".split()))
_LITTLE = _ANY_ARTICLE | set(
    """he she him her his il elle ils elles on mon ma ton ta son sa ce cette él ella ellos ellas
    este esta ese esa er sie es lui lei ele ela hij zij""".split()
)
_BRACKET = re.compile(r"[(\[{（【][^()\[\]{}（）【】]*(?:[)\]}）】]|$)")
_GRAMMAR = re.compile(
    r"\s\+\s*(?:\w+\.|inf|subj|noun|verb|adj|dat|a[ck][ck]|gen|abl|gerund|nom|sust)\w*.*", re.I
)
_SIGNS = re.compile(r"\.{2,}|[?!¿¡,…\"“”„«»‹›:*®™？！，。、؟،।]")
_PLAIN = re.compile(r"[A-Za-z '-]*")


def bare(answer: str) -> tuple[str, tuple[str, ...]]:
    """The part of an answer that goes in the grid, and the kinds of thing left off it."""
    if _PLAIN.fullmatch(answer):
        return answer, ()
    text, left_off = answer, []
    for kind, step in ("bracket", _without_notes), ("alternative", _first), ("sign", _unsigned):
        if (shorter := step(text)) != text:
            text = shorter
            left_off.append(kind)
    if re.fullmatch(r"-\d+|\d*\.\d+", text):  # its sign or its point gets no square
        left_off.append("sign")
    return text.strip(), tuple(left_off)


def without_article(text: str, language: str) -> tuple[str, str]:
    """Any article that the text starts with, and the rest."""
    found = re.fullmatch(r"(\w+['’]|\w+(?= ))\s*(.{2,})", text)
    known = _ANY_ARTICLE if language == "en" else ARTICLES.get(language, _ANY_ARTICLE)
    if not found or (article := found[1].lower().replace("’", "'")) not in known | {"to"}:
        return "", text
    # Los Angeles is a name. German gives every noun a capital.
    is_name = found[1].istitle() and found[2][0].isupper() and not found[2].isupper()
    return ("", text) if is_name and article not in ARTICLES["de"] else (found[1], found[2])


def _without_notes(text: str) -> str:
    rest = _GRAMMAR.sub("", _BRACKET.sub("", _BRACKET.sub("", text)))
    return rest if any(map(str.isalnum, rest)) else text.strip("()[] ")


def _unsigned(text: str) -> str:
    return _SIGNS.sub(lambda sign: " " * (len(sign[0]) > 1 or sign[0] == "…"), text)


def _first(text: str) -> str:
    text = re.split(r"\s[/|]|/\s|[;；／]", text)[0] or text
    while found := re.search(r"([^\s/]+)/([^\s/]+)", text):
        one, other, rest = found[1], found[2], text[found.end() :]
        if one[-1].isdigit() and other[0].isdigit():
            break  # a fraction, which no square can hold
        little = one.lower() in _LITTLE and other.lower() in _LITTLE
        if not little and found[0].isupper() and max(len(one), len(other)) <= 3:
            text = text[: found.start()] + one + other + rest  # AC/DC
        elif little or other.lower() in ("a", "e", "as", "ne", "in") or other[0] == "-":
            text = text[: found.start()] + one + rest  # le/la professeur, amigo/a mío
        else:
            text = text[: found.end(1)]
    first, comma, second = (part.strip() for part in text.partition(", "))
    return first if comma and first and second and _is_a_form(second, first) else text


def _is_a_form(second: str, first: str) -> bool:
    """Like "sportif, -ive" and "der Hund, die Hunde", and unlike "Curie, Marie"."""
    if second[0] in '-–¨"~' or second.rstrip(".") in {"m", "f", "n", "pl", *_ANY_ARTICLE}:
        return True
    ours, theirs = (re.split(r",? ", text.lower()) for text in (first, second))
    if ours[0] in _ANY_ARTICLE and theirs[0] in _ANY_ARTICLE:
        return True
    alike = len(commonprefix([ours[-1], theirs[0]]))
    return ours[-1] != theirs[0] and alike >= (2 if second[0].islower() else 4)
