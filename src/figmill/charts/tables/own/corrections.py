"""What a user says about how to read their tables, where the cells leave a doubt or figmill reads them wrongly."""

from collections.abc import Mapping, Sequence
from typing import TypedDict, Unpack

from figmill.core.errors import UsageError
from figmill.core.options import whole

Names = str | Sequence[str]
Pairs = Names | Mapping[str, str]
DECIMAL_MARKS = {"point": ".", "comma": ",", ".": ".", ",": ","}
DATE_ORDERS = ("day-first", "month-first")
AGGREGATES = {"true": "auto", "yes": "auto", "auto": "auto", "sum": "sum", "mean": "mean", "false": "", "no": ""}


class Named:
    """The headings, labels or sheets that one option names. Case and spacing do not matter."""

    def __init__(self, option: str, values: Mapping[str, str]) -> None:
        self.option = option
        self._values = {_folded(name): value for name, value in values.items()}
        self.unmatched = {_folded(name): name for name in values}

    @classmethod
    def names(cls, option: str, given: Names | None) -> "Named":
        return cls(option, {name: name for name in _listed(given)})

    @classmethod
    def pairs(cls, option: str, given: Pairs | None) -> "Named":
        if isinstance(given, Mapping):
            return cls(option, given)
        values = {}
        for pair in _listed(given):
            name, equals, value = pair.rpartition("=")
            if not equals or not value.strip():
                raise UsageError(f"{option} takes HEADING=TEXT, not {pair!r}")
            values[name] = value.strip()
        return cls(option, values)

    def get(self, name: str) -> str:
        """What was given for this name, or nothing."""
        if not self._values:
            return ""
        folded = _folded(name)
        self.unmatched.pop(folded, None)
        return self._values.get(folded, "")

    def __contains__(self, name: str) -> bool:
        return bool(self.get(name))

    def __bool__(self) -> bool:
        return bool(self._values)


class TableOptions(TypedDict, total=False):
    """The options of `figmill charts` that bear on `--tables`; see docs/tables.md."""

    encoding: str | None
    aggregate: bool | str
    decimal_mark: str | None
    date_order: str | None
    header_rows: int | None
    label: Names | None
    measure: Names | None
    indicator: Names | None
    leave_out: Names | None
    keep: Names | None
    unit: Pairs | None
    rename: Pairs | None
    all_digits: bool


class Corrections:
    """The table options, checked and ready for use."""

    def __init__(self, **options: Unpack[TableOptions]) -> None:
        for name in options:
            if name not in TableOptions.__annotations__:
                raise TypeError(f"unexpected keyword argument {name!r}")
        self.encoding = options.get("encoding")
        self.decimal_mark = _decimal_mark(options.get("decimal_mark"))
        self.date_order = _date_order(options.get("date_order"))
        header_rows = options.get("header_rows")
        self.header_rows = 0 if header_rows is None else whole("--header-rows", header_rows, 1)
        self.label = Named.names("--label", options.get("label"))
        self.measure = Named.names("--measure", options.get("measure"))
        self.indicator = Named.names("--indicator", options.get("indicator"))
        self.leave_out = Named.names("--leave-out", options.get("leave_out"))
        self.keep = Named.names("--keep", options.get("keep"))
        self.unit = Named.pairs("--unit", options.get("unit"))
        self.rename = Named.pairs("--rename", options.get("rename"))
        self.all_digits = options.get("all_digits", False)
        self.aggregate = _aggregate(options.get("aggregate", False))

    def require_none(self) -> None:
        """Refuses an option that has no table to act on."""
        for name, value in vars(self).items():
            if value and name != "encoding":  # a recipe gives its encoding to every part
                raise UsageError(f"--{name.replace('_', '-')} says how to read your own tables, so it needs --tables")

    def require_matches(self) -> None:
        """Refuses a name that no table had, once all are read."""
        for named in (self.rename, self.label, self.measure, self.indicator, self.leave_out, self.keep, self.unit):
            for name in named.unmatched.values():
                raise UsageError(
                    f"{named.option} names {name!r}, which no table has. "
                    "Spell it as the file does, and repeat the option for each name"
                )


def _decimal_mark(given: str | None) -> str:
    if given is None:
        return ""
    if given not in DECIMAL_MARKS:
        raise UsageError(f"--decimal-mark takes point or comma, not {given!r}")
    return DECIMAL_MARKS[given]


def _date_order(given: str | None) -> str:
    if given is None:
        return ""
    if given not in DATE_ORDERS:
        raise UsageError(f"--date-order takes day-first or month-first, not {given!r}")
    return given


def _aggregate(given: bool | str) -> str:
    word = str(given).lower()
    if word not in AGGREGATES:
        raise UsageError(f"--aggregate takes sum, mean or no value, not {given!r}")
    return AGGREGATES[word]


def _listed(given: Names | None) -> list[str]:
    if isinstance(given, str):
        return [given]
    return [str(name) for name in given or ()]


def _folded(name: str) -> str:
    return " ".join(name.casefold().split())
