"""A spreadsheet's value as its number format shows it, with English names and separators."""

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Decimal, localcontext
from fractions import Fraction

# These stand for the reader's own short date, which the file does not record. ISO's order is never misread.
BY_LOCALE = {"mm-dd-yy": "yyyy-mm-dd", "m/d/yy h:mm": "yyyy-mm-dd hh:mm"}
# openpyxl's table of built-in formats has lost the separators of these two.
MISSPELT = {
    '_("$"* #,##0.00_)_("$"* \\(#,##0.00\\)_("$"* "-"??_)_(@_)': '"$"#,##0.00;"$"(#,##0.00);"$"-',
    "mmss.0": "mm:ss.0",
}
MONTHS = "January February March April May June July August September October November December"
WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
LONGEST_FORMAT = 255
TOKEN = re.compile(
    r'"[^"]*"|\[[^\]]*\]|[\\_*].|general|am/pm|a/p|e[+-]0+|y+|m+|d+|h+|s+|.', re.IGNORECASE | re.DOTALL
)
CONDITION = re.compile(r"\[[<>=]")
FRACTION = re.compile(r"([#0?]+ +)?[#0?]+/(\d+|\?+)")
DIGITS = ("0", "#", "?")


def as_shown(value: object, number_format: str) -> str:
    code = (BY_LOCALE | MISSPELT).get(number_format, number_format)[:LONGEST_FORMAT]
    match value:
        case bool():
            return str(value).upper()
        case int() | float():
            # A spreadsheet keeps 15 digits, so 0.1 + 0.2 is 0.3.
            with localcontext(prec=1000, rounding=ROUND_HALF_UP):
                return _number(Decimal(f"{value:.15g}" if isinstance(value, float) else value), code).strip()
        case date() | time() | timedelta():
            return _moment(value, _sections(code)[0]).strip() if code != "General" else str(value)
    return "" if value is None else str(value)


def _sections(code: str) -> list[list[str]]:
    sections: list[list[str]] = [[]]
    for token in TOKEN.findall(code):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return sections


def _literal(token: str) -> str:
    if token.startswith("[$"):
        return token[2:-1].partition("-")[0]
    # Colours and padding are layout.
    return "" if token[0] in "[_*" else token.strip('"') if token[0] == '"' else token.removeprefix("\\")


def _number(value: Decimal, code: str) -> str:
    if CONDITION.search(code) or not value.is_finite():
        return f"{value:f}"
    sections = _sections(code)
    index = 1 if value < 0 and len(sections) > 1 else 2 if value == 0 and len(sections) > 2 else 0
    tokens, size = sections[index], abs(value)
    places = [at for at, token in enumerate(tokens) if token in DIGITS]
    if fraction := FRACTION.fullmatch("".join(tokens)):
        shown = _fraction(size, fraction[2], mixed=bool(fraction[1]))
    elif places and (size or any(tokens[at] != "?" for at in places)):
        shown = _in_places(size * 100 ** tokens.count("%"), tokens, places)
    else:
        shown = "".join(
            f"{size:f}" if t.lower() in ("general", "@") else _literal(t) for t in tokens if t != "?"
        )
    # A section may mark a negative number by its colour alone, which a text cannot keep.
    unsigned = value < 0 and not (index and re.search(r"[-−(]|[CD]R", shown))
    return f"-{shown}" if unsigned and re.search("[1-9]", shown) else shown


def _in_places(size: Decimal, tokens: list[str], places: list[int]) -> str:
    point = tokens.index(".") if "." in tokens else places[-1] + 1
    whole_places, decimal_places = [at for at in places if at < point], [at for at in places if at > point]
    commas = [at for at, token in enumerate(tokens) if token == "," and at > places[0]]
    grouped = any(at < max(whole_places, default=0) for at in commas)
    size /= 1000 ** sum(at > max(whole_places, default=0) for at in commas)
    shown = ["" if at in commas or at in places else _literal(token) for at, token in enumerate(tokens)]
    for at, token in enumerate(tokens):
        if token[:2].lower() in ("e+", "e-"):
            step = max(len(whole_places), 1)
            power = Decimal(f"{size:.{len(decimal_places)}e}").adjusted() // step * step if size else 0
            size, shown[at] = size.scaleb(-power), f"E{power:+0{len(token) - 1}d}"
    whole, _, decimals = f"{size:.{len(decimal_places)}f}".partition(".")
    needed = sum(tokens[at] == "0" for at in decimal_places)
    decimals = decimals.rstrip("0").ljust(needed, "0")
    for at, digit in zip(decimal_places, decimals, strict=False):
        shown[at] = digit
    if tokens[point : point + 1] == ["."] and not decimals:
        shown[point] = ""
    whole = whole.zfill(sum(tokens[at] == "0" for at in whole_places))
    if grouped:
        whole = f"{Decimal(whole):,f}"
    else:
        for at in reversed(whole_places[1:]):
            whole, shown[at] = whole[:-1], whole[-1:]
    first = min([*whole_places, point])
    shown[first] = whole + shown[first]
    return "".join(shown)


def _fraction(size: Decimal, below: str, *, mixed: bool) -> str:
    if below.isdigit() and int(below):
        above, denominator = round(size * int(below)), int(below)
    else:
        above, denominator = Fraction(size).limit_denominator(10 ** len(below) - 1).as_integer_ratio()
    whole, above = divmod(above, denominator) if mixed else (0, above)
    return f"{whole or ''} {above}/{denominator}".strip() if above else str(whole)


def _moment(value: date | time | timedelta, tokens: list[str]) -> str:
    zero = datetime(1899, 12, 31)
    if isinstance(value, timedelta):
        moment = zero + value
    elif isinstance(value, time):
        moment = datetime.combine(zero, value)
    else:
        moment = value if isinstance(value, datetime) else datetime.combine(value, time())
    codes = [token.lower() for token in tokens]
    hour = (moment.hour % 12 or 12) if {"am/pm", "a/p"} & set(codes) else moment.hour
    numbers = {"d": moment.day, "m": moment.month, "h": hour, "s": moment.second}
    names = {"m": MONTHS.split()[moment.month - 1], "d": WEEKDAYS.split()[moment.weekday()]}
    fields = {
        at: code.strip("[]")[0] for at, code in enumerate(codes) if re.fullmatch(r"\[?[ymdhs]+]?", code)
    }
    order = [" ", *fields.values(), " "]
    shown = [_literal(token) for token in tokens]
    for position, (at, field) in enumerate(fields.items()):
        width = len(codes[at].strip("[]"))
        if codes[at][0] == "[":
            unit = timedelta(seconds={"h": 3600, "m": 60}.get(field, 1))
            shown[at] = f"{(moment - zero) // unit:0{width}d}"
        elif field == "y":
            shown[at] = f"{moment.year:04d}"[-2 if width <= 2 else 0 :]
        elif width > 2 and field in names:
            shown[at] = names[field] if width > 3 else names[field][:3]
        else:
            # An m after hours or before seconds is minutes.
            is_minutes = field == "m" and (order[position] == "h" or order[position + 2] == "s")
            shown[at] = f"{moment.minute if is_minutes else numbers[field]:0{min(width, 2)}d}"
    decimals = iter(f"{moment.microsecond:06d}")
    for at, code in enumerate(codes):
        if code in ("am/pm", "a/p"):
            shown[at] = code.upper().split("/")[moment.hour >= 12]
        elif code == "0":
            shown[at] = next(decimals, "0")
    return "".join(shown)
