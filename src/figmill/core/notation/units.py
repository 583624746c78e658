"""Units as they stand in cells and headings: symbols, currencies, and scales such as `000`."""

import re
import unicodedata
from functools import lru_cache

LONGEST_UNIT = 32  # in characters
_SYMBOLS = """
    % ‰ ° °c °f pp mm cm m km ft mi m2 m3 km2 m² m³ km² ha mg µg μg ug g kg t kt mt lb lbs oz ml l hl ms s sec min h hr
    hrs yr yrs kw mw gw wh kwh mwh gwh twh kj mj gj tj pj kcal hpa kpa ppm ppb mph kb mb gb tb hz db k mn mio mrd bn
    usd eur gbp jpy cny rmb chf cad aud nzd inr brl mxn sek nok dkk pln czk huf rub krw zar kr zł kč r$ us$ руб
    кг км т га шт чел тыс млн млрд 円 元 人 件 万 千 万人 千人 万元 亿元 万円 千円 百万円 원 명
"""
_WORDS = """
    thousand thousands million millions billion billions tausend tsd millionen milliers miles millones migliaia milioni
    euro euros dollar dollars pounds yen tonnes tons tonnen toneladas litres liters liter metres meters hectares hektar
    kilograms years days hours minutes seconds jahre tage stunden années ans jours heures años días horas anni лет
    persons personen personnes personas number anzahl nombre index points units pcs stück
"""
_PERCENT = re.compile(r"(?i)per ?cent(age)?|pct|prozent|procent|pour ?cent|por ?cie?nto|percentuale|процент\w*")
_KNOWN = frozenset((_SYMBOLS + _WORDS).split())
_THOUSANDS = re.compile(r"(?<![\d.,])(?:['’]?000s?|(?:x ?)?1[ ,.]?000)(?![\d.,])")
_BRACKETED = re.compile(r"(.*?) ?(?:\(([^()]+)\)|\[([^\[\]]+)\]|（([^（）]+)）)")


@lru_cache(maxsize=4096)
def is_unit(text: str) -> bool:
    """Whether the text is made of unit symbols and words, as `mg/L`, `£m`, `in Mio. €` and `000 tonnes` are."""
    if not text or len(text) > LONGEST_UNIT or text in ("S", "H", "G", "T"):  # these are more often flags
        return False
    rest = unit_name(text).casefold()
    if "/" in rest:
        return rest.rpartition("/")[2].strip() in _KNOWN
    words = "".join(" $ " if is_currency(character) else character for character in rest).replace(".", " ").split()
    known = [word in _KNOWN or word in ("$", "us", "r") for word in words if word not in ("of", "de", "per")]
    return bool(known) and all(known) and words not in (["us"], ["r"])


def is_currency(text: str) -> bool:
    return any(unicodedata.category(character) == "Sc" for character in text)


def unit_name(text: str) -> str:
    """The unit as a chart gives it: `(000 tonnes)` is `thousand tonnes`, and `Percent` is `%`."""
    text = re.sub(r"^(in|en) ", "", text.strip("()[] "))
    if _PERCENT.fullmatch(text):
        return "%"
    return " ".join(_THOUSANDS.sub(" thousand ", text).split())


def split_unit(heading: str) -> tuple[str, str]:
    """A heading without the unit in its brackets, and that unit. Other brackets stay."""
    if match := _BRACKETED.fullmatch(heading):
        inside = match[2] or match[3] or match[4]
        if match[1] and is_unit(inside):
            return match[1], unit_name(inside)
    return heading, ""
