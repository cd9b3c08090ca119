"""A list that is kept as JSON: words, pairs, records, or a map from each word to its meaning."""

import ast
import io
import json
import re
import tokenize
import warnings
from collections.abc import Iterator, KeysView, Sequence
from itertools import pairwise
from statistics import median
from typing import Any

from gridwright.intake.headings import role_of
from gridwright.intake.model import Fields, Findings, Table
from gridwright.intake.text.lines import tidy
from gridwright.messages import GridwrightError, say

_IN_A_PROGRAM = re.compile(r"(?s)(?:[\w ]{1,40}=\s*)?([\[{].*[\]}]);?")
_FENCE = re.compile(r"(?s)```(?:json)?\s{1,9}([\[{][^`]*[\]}])\s{1,9}```")
_LONGEST_PROGRAM = 100_000  # characters


def _of_json(text: str) -> Any:
    """None if the text does not set out to be JSON."""
    if "".join(text[:200].split())[:2] not in ('{"', '["', "[{", "[[") or text[-1] not in "]}":
        return None
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        if error.msg != "Extra data":
            raise
    return [json.loads(line) for line in text.splitlines() if line.strip()]


def _of_a_program(text: str) -> Any:
    """Its list may have a name, single quotation marks, and a comma after the last item."""
    literal = _IN_A_PROGRAM.fullmatch(text) if len(text) < _LONGEST_PROGRAM else None
    if not literal:
        return None
    try:
        with warnings.catch_warnings(action="ignore"):  # of a stray backslash
            value = json.loads(json.dumps(ast.literal_eval(literal[1])))
    except (SyntaxError, ValueError, TypeError, MemoryError):
        return None
    return None if _hides_words(literal[1]) else value


def _hides_words(literal: str) -> bool:
    """Python drops a comment, and joins two texts that lack a comma between them."""
    tokens = tokenize.generate_tokens(io.StringIO(literal, newline=None).readline)
    kinds = [token.type for token in tokens if token.type != tokenize.NL]
    return tokenize.COMMENT in kinds or (tokenize.STRING, tokenize.STRING) in pairwise(kinds)


def _value_of(text: str, as_released: bool) -> Any:
    try:
        return _of_json(text) or (None if as_released else _of_a_program(text))
    except json.JSONDecodeError as error:
        if not as_released and (value := _of_a_program(text)):
            return value
        raise GridwrightError(say("files.broken-json", line=error.lineno)) from None


def _out_of_its_fence(text: str, found: Findings) -> str:
    """A chat puts JSON in one, with a line or two of its own round it."""
    fence = _FENCE.search(text[:_LONGEST_PROGRAM])
    if not fence or len(fence[0]) < len(text) / 2:
        return text
    others = text.replace(fence[0], "\n" * fence[0].count("\n"), 1)
    for number, line in enumerate(others.splitlines(), 1):
        if line.strip():
            found.pass_over(number, line.strip(), say("intake.why-note"))
    return fence[1]


def json_table(text: str, found: Findings, as_released: bool) -> Table | None:
    """Each item counts as a line."""
    found = found.copy()
    if not as_released:
        text = _out_of_its_fence(text, found)
    try:
        value = _value_of(text.strip("\ufeff \n\r\t"), as_released)
        if not value:
            return None
        listed = _list_in(value, as_released)
        items, headings = (listed, {}) if as_released else _out_of_sections(listed)
        records = list(_records(items))
        is_wrapped = isinstance(value, dict) and listed is not value
        unread = _unread_parts(value, records) if is_wrapped else []
    except RecursionError:
        raise GridwrightError(say("files.deep-json")) from None
    if unread:
        found.tell("ambiguous", "warning", say("files.unread-json", names=unread[:10]))
    if is_wrapped:
        names = (value.get(key) for key in ("title", "name"))
        found.title = next((name[:200] for name in names if isinstance(name, str)), None)
    for line, name in headings.items():
        found.pass_over(line, name, say("intake.why-heading"), role="heading")
    found.how["separator"] = say("intake.how-json")
    return Table(records, found, headed=bool(records) and records[0].line == 0)


def _list_in(value: Any, as_released: bool) -> Any:
    """The part that holds the words: a map may wrap them, or sort them under headings."""
    if not isinstance(value, dict) or (not as_released and _has_maps_for_sections(value)):
        return value
    parts = [part for part in value.values() if isinstance(part, list | dict)]
    lists = [part for part in parts if isinstance(part, list) and part]
    if lists and all(isinstance(part[0], dict) for part in lists) and len(value) <= 12:
        keys = max(lists, key=len)[0].keys()
        if as_released:
            return [item for part in lists if part[0].keys() == keys for item in part]
        of_words = {key for key in keys if role_of(key) != "number"}
        alike = (part for part in lists if part[0].keys() == keys or of_words & part[0].keys())
        return [_with_keys(keys, item) for part in alike for item in part]
    largest = max(parts, key=len, default=())
    are_two_sections = len(lists) == 2 and not as_released
    is_wrapped = len(parts) in (1, 2) and not are_two_sections and len(largest) >= len(value)
    return _list_in(largest, as_released) if is_wrapped else value


def _with_keys(keys: KeysView[str], item: Any) -> Any:
    """One section may call a "meaning" what the others call a "translation"."""
    if not isinstance(item, dict):
        return item
    missing = {role_of(key): key for key in keys if key not in item and role_of(key)}
    return {key if key in keys else missing.pop(role_of(key), key): x for key, x in item.items()}


def _unread_parts(value: dict[str, Any], records: Sequence[Fields]) -> list[str]:
    """The names of the lists in a map that gave no row, as they are unlike the longest."""
    read = {text for record in records for text in record.filled}

    def is_read(part: Any) -> bool:
        if isinstance(part, dict | list):
            return any(map(is_read, part.values() if isinstance(part, dict) else part))
        return _text(part) in read

    lists = {name: part for name, part in value.items() if part and isinstance(part, list)}
    return [name[:60] for name, part in lists.items() if not is_read(part)]


def _has_maps_for_sections(value: dict[str, Any]) -> bool:
    are_maps = len(value) > 1 and all(isinstance(part, dict) for part in value.values())
    return are_maps and bool(_out_of_sections(value)[1])


def _out_of_sections(value: Any) -> tuple[Any, dict[int, str]]:
    """The items of sections that each have a name and a list, and the names by their lines."""
    if isinstance(value, dict):
        sections = [(name, _items_of(part, value)) for name, part in value.items()]
        # A word may have a few meanings in a list, but then there are more words than that.
        fewest = min(5, max(3, len(value)))
        if median([len(part) for _, part in sections] or [0]) < fewest:
            return value, {}
        sections = [(name, part) for name, part in sections if len(part) >= 3]
    else:
        sections = [section for item in value if (section := _section(item))]
    if len(sections) < len(value) or not sections:
        return value, {}
    items, names = list[Any](), {}
    for name, part in sections:
        names[len(items) + 1] = _text(name)
        items += part
    return items, {line: name for line, name in names.items() if name}


def _items_of(part: Any, whole: dict[str, Any]) -> list[Any]:
    """A map is a section if its keys are words, and not the fields that its neighbours have too."""
    if not isinstance(part, dict):
        return part if isinstance(part, list) else []
    others = (each for each in whole.values() if isinstance(each, dict) and each is not part)
    shared = part.keys() & next(others, part).keys()
    return [] if len(shared) > len(part) / 3 else [list(pair) for pair in part.items()]


def _section(item: Any) -> tuple[str, list[Any]] | None:
    """None for a word, whose own list is of its meanings."""
    fields = item.items() if isinstance(item, dict) else {}.items()
    texts = {key: part for key, part in fields if isinstance(part, str)}
    lists = [(key, part) for key, part in fields if isinstance(part, list) and part]
    if not lists or "answer" in map(role_of, texts):
        return None
    key, part = max(lists, key=lambda each: len(each[1]))
    if role_of(key) != "answer" and not isinstance(part[0], dict):
        return None
    return next((text for key, text in texts.items() if key != "id"), ""), part


def _records(value: Any) -> Iterator[Fields]:
    if isinstance(value, dict):
        value = [
            {"word": key, **part} if isinstance(part, dict) else [key, part]
            for key, part in value.items()
        ]
    if all(isinstance(item, dict) and len(item) == 1 for item in value):
        if len({key for item in value for key in item}) > len(value) / 2:
            value = [pair for item in value for pair in map(list, item.items())]
    keys = list(dict.fromkeys(key for item in value if isinstance(item, dict) for key in item))[:50]
    if len(keys) > 1:
        yield Fields(0, tuple(keys))
    for line, item in enumerate(value, 1):
        parts = [item.get(key) for key in keys] if isinstance(item, dict) else item
        yield Fields(line, tuple(map(_text, parts if isinstance(parts, list) else [parts])))


def _text(value: Any) -> str:
    if isinstance(value, list):
        return "; ".join(filter(None, map(_text, value)))
    if isinstance(value, dict):
        return _text(next(iter(value.values()), None))
    return "" if value is None else tidy(str(value)).encode(errors="replace").decode()
