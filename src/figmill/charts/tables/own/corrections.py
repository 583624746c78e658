"""What a user says about how to read their tables, where the cells leave a doubt or figmill reads them wrongly."""

from collections.abc import Mapping, Sequence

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


class Corrections:
    """The options of `figmill charts` that bear on `--tables`; see docs/tables.md."""

    def __init__(
        self,
        *,
        encoding: str | None = None,
        decimal_mark: str | None = None,
        date_order: str | None = None,
        header_rows: int | None = None,
        label: Names | None = None,
        measure: Names | None = None,
        indicator: Names | None = None,
        leave_out: Names | None = None,
        keep: Names | None = None,
        unit: Pairs | None = None,
        rename: Pairs | None = None,
        all_digits: bool = False,
        aggregate: bool | str = False,
    ) -> None:
        if decimal_mark is not None and decimal_mark not in DECIMAL_MARKS:
            raise UsageError(f"--decimal-mark takes point or comma, not {decimal_mark!r}")
        if date_order is not None and date_order not in DATE_ORDERS:
            raise UsageError(f"--date-order takes day-first or month-first, not {date_order!r}")
        if str(aggregate).lower() not in AGGREGATES:
            raise UsageError(f"--aggregate takes sum, mean or no value, not {aggregate!r}")
        self.encoding = encoding
        self.decimal_mark = DECIMAL_MARKS[decimal_mark] if decimal_mark else ""
        self.date_order = date_order or ""
        self.header_rows = 0 if header_rows is None else whole("--header-rows", header_rows, 1)
        self.label = Named.names("--label", label)
        self.measure = Named.names("--measure", measure)
        self.indicator = Named.names("--indicator", indicator)
        self.leave_out = Named.names("--leave-out", leave_out)
        self.keep = Named.names("--keep", keep)
        self.unit = Named.pairs("--unit", unit)
        self.rename = Named.pairs("--rename", rename)
        self.all_digits = all_digits
        self.aggregate = AGGREGATES[str(aggregate).lower()]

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


def _listed(given: Names | None) -> list[str]:
    if isinstance(given, str):
        return [given]
    return [str(name) for name in given or ()]


def _folded(name: str) -> str:
    return " ".join(name.casefold().split())
