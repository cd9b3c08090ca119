"""A spreadsheet's number or date as its cell shows it."""

import datetime
import re
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

# Excel names these by number alone. 14 follows the reader's region, so it gets a neutral form.
BUILT_IN = {
    **{1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 5: "$#,##0", 6: "$#,##0", 7: "$#,##0.00"},
    **{8: "$#,##0.00", 9: "0%", 10: "0.00%", 11: "0.00E+00", 12: "# ?/?", 13: "# ??/??"},
    **{14: "d mmmm yyyy", 15: "d-mmm-yy", 16: "d-mmm", 17: "mmm-yy", 18: "h:mm AM/PM"},
    **{19: "h:mm:ss AM/PM", 20: "h:mm", 21: "h:mm:ss", 22: "d mmmm yyyy h:mm", 45: "mm:ss"},
}
_MONTHS = "January February March April May June July August September October November December"
_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
_LITERAL = r'"[^"]*"|\\.|[_*].|\[[^]]*\]'
_DIGITS = re.compile(
    rf"{_LITERAL}|((?:[#0]+ )?[?#0]+/[?#\d]+|[#0?][#0?,]*(?:\.[#0?]*)?(?:[eE][+-]0+)?|General)"
)
_TIME = re.compile(rf"(?i){_LITERAL}|(am/pm|y+|m+|d+|h+|s+)")


def shown(value: object, form: str) -> str:
    """`form` is the cell's number format, or "" if it has none."""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _number(value, form.split(";")[0])
    if isinstance(value, datetime.date | datetime.time) and form:
        return _moment(value, form.split(";")[0])
    return str(value).removesuffix(" 00:00:00") if isinstance(value, datetime.date) else str(value)


def _literal(token: str) -> str:
    if token[0] == "[":  # a colour, a region, or a currency with its region
        return token[2:-1].split("-")[0] if token[1:2] == "$" else ""
    return {'"': token[1:-1], "\\": token[1:]}.get(token[0], "")


def _number(value: float, form: str) -> str:
    plain = f"{value:.15g}"  # 1984, not 1984.0
    patterns = [found[1] for found in _DIGITS.finditer(form) if found[1]]
    if len(patterns) != 1 or abs(value) >= 1e15:
        return plain
    scale = 100 if "%" in re.sub(_LITERAL, "", form) else 1
    digits = _digits(abs(Decimal(plain)) * scale, patterns[0])
    text = _DIGITS.sub(lambda found: digits if found[1] else _literal(found[0]), form).strip()
    return f"-{text}" if value < 0 else text


def _digits(value: Decimal, pattern: str) -> str:
    if pattern == "General":
        return f"{float(value):.15g}"
    if "/" in pattern:
        whole = int(value) if " " in pattern else 0
        below = pattern.split("/")[1]
        part = Fraction(value - whole).limit_denominator(10 ** len(below) - 1)
        over = int(below) if below.isdigit() and int(below) else part.denominator
        count = round((value - whole) * over)
        return " ".join([str(whole)] * bool(whole or not count) + [f"{count}/{over}"] * bool(count))
    before, _, after = re.split("[eE]", pattern)[0].partition(".")
    if "e" in pattern.lower():
        return f"{float(value):.{len(after)}E}"
    rounded = value.quantize(Decimal(10) ** -min(len(after), 12), ROUND_HALF_UP)
    units, _, decimals = f"{rounded:{',' if ',' in before else ''}f}".partition(".")
    decimals = decimals.rstrip("0").ljust(after.count("0"), "0")
    return units.zfill(before.count("0")) + (f".{decimals}" if decimals else "")


def _moment(value: datetime.date | datetime.time, form: str) -> str:
    day = value if isinstance(value, datetime.date) else datetime.date(1900, 1, 1)
    hour, minute, second = (getattr(value, name, 0) for name in ("hour", "minute", "second"))
    letters = "".join(found[1][0].lower() for found in _TIME.finditer(form) if found[1])
    seen: list[str] = []

    def part(found: re.Match[str]) -> str:
        if not found[1]:
            return _literal(found[0])
        letter, count, at = found[1][0].lower(), len(found[1]), len(seen)
        seen.append(letter)
        if letter == "a":
            return "PM" if hour >= 12 else "AM"
        if letter in "md" and count > 2:
            name = _MONTHS.split()[day.month - 1] if letter == "m" else _DAYS.split()[day.weekday()]
            return name if count > 3 else name[:3]
        if letter == "y":
            return str(day.year)[-2 if count <= 2 else 0 :]
        is_minute = letters[at - 1 : at] == "h" or letters[at + 1 : at + 2] == "s"
        numbers = {"d": day.day, "m": minute if is_minute else day.month, "s": second}
        return f"{numbers.get(letter, (hour - 1) % 12 + 1 if 'a' in letters else hour):0{count}}"

    return _TIME.sub(part, form)
