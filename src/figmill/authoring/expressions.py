"""The expression behind an answer. It is parsed and walked, never run, and carries the error of each reading along."""

import ast
import operator
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from figmill.authoring.mentions import without_unit
from figmill.charts.tasks.chart_facts import ChartFacts
from figmill.charts.tasks.seen import Seen, mean, middle, ranked, total
from figmill.core.errors import Rejected
from figmill.core.table import number_text
from figmill.scoring.words import key

LONGEST = 400  # characters, which also bounds the nesting
LARGEST_NUMBER = 1e15
Named = list[tuple[str, Seen]]
Value = Seen | Named | str | bool


def _over(one: Seen, other: Seen) -> Seen:
    if not other.value:
        raise _bad("it divides by zero")
    return one / other


_ARITHMETIC: dict[type, tuple[str, Callable[[Seen, Seen], Seen]]] = {
    ast.Add: ("sum", operator.add),
    ast.Sub: ("-", operator.sub),
    ast.Mult: ("*", operator.mul),
    ast.Div: ("/", _over),
}
_SUMMARIES: dict[str, Callable[[list[Seen]], Seen]] = {
    "sum": total,
    "mean": mean,
    "median": lambda values: mean(middle(values)),
    "min": min,
    "max": max,
}
_ALIASES = {"average": "mean", "avg": "mean", "len": "count"}


@dataclass
class WalkedExpression:
    """An expression's value, and what it took to get there."""

    facts: ChartFacts
    value: Value = ""
    steps: list[str] = field(default_factory=list)  # the functions and operators, the outermost last
    named: set[str] = field(default_factory=set)  # rows and columns, as the expression names them
    touched: set[str] = field(default_factory=set)  # those, and all that a whole column or row brings in
    cells: list[tuple[set[str], Seen]] = field(default_factory=list)  # single values, with their row and column
    constants: set[float] = field(default_factory=set)

    @classmethod
    def of(cls, expression: str, facts: ChartFacts) -> "WalkedExpression":
        if len(expression) > LONGEST:
            raise _bad(f"it has more than {LONGEST} characters")
        done = cls(facts)
        try:
            done.value = done._walk(ast.parse(expression.strip(), mode="eval").body)
        except (SyntaxError, ValueError, RecursionError, MemoryError, OverflowError):
            raise _bad("it cannot be parsed") from None
        if not done.touched:
            raise _bad("it reads nothing from the table")
        return done

    def _walk(self, node: ast.expr) -> Value:
        match node:
            case ast.Constant(int() | float() as constant) if abs(constant) < LARGEST_NUMBER:
                self.constants.add(constant)
                return Seen(constant)
            case ast.UnaryOp(ast.USub(), operand):
                return self._each(operator.sub, Seen(0), self._walk(operand))
            case ast.BinOp(left, op, right) if type(op) in _ARITHMETIC:
                step, function = _ARITHMETIC[type(op)]
                value = self._each(function, self._walk(left), self._walk(right))
            case ast.Compare(left, [ast.Gt() | ast.GtE() | ast.Lt() | ast.LtE() as op], [right]):
                step = ">" if isinstance(op, ast.Gt | ast.GtE) else "<"
                value = self._compare(self._walk(left), self._walk(right), step == ">")
            case ast.List(items) | ast.Tuple(items):
                return self._gather(items)
            case ast.Call(ast.Name(name), arguments, []):
                step = _ALIASES.get(name, name)
                value = self._call(step, arguments)
            case _:
                raise _bad(f"{ast.unparse(node)[:60]!r} is not allowed")
        self.steps.append(step)
        return value

    def _call(self, name: str, arguments: list[ast.expr]) -> Value:
        if name == "value":
            return self._cell(arguments)
        if name == "column":
            return self._column(arguments)
        if name == "row":
            return self._row(arguments)
        if name == "abs" and len(arguments) == 1:
            operand = self._walk(arguments[0])
            return self._each(lambda seen, _: abs(seen), operand, Seen(0))
        if name not in (*_SUMMARIES, "count", "argmax", "argmin") or not arguments:
            raise _bad(f"there is no function {name} with such arguments")
        items = self._gather(arguments)
        if name == "count":
            return Seen(len(items))
        if len(items) < 2:
            raise _bad(f"{name} takes several values, such as a column")
        if name in _SUMMARIES:
            return _SUMMARIES[name]([seen for _, seen in items])
        return _name_of_extreme(name, items)

    def _cell(self, arguments: list[ast.expr]) -> Seen:
        chart = self.facts.chart
        if len(arguments) not in (1, 2):
            raise _bad("value has the wrong number of arguments")
        row = self._place(arguments[0], chart.labels, "row")
        column = self._column_place("value", arguments[1:])
        seen = self.facts.columns[column][row]
        self.cells.append(({chart.labels[row], chart.names[column]}, seen))
        return seen

    def _column(self, arguments: list[ast.expr]) -> Named:
        labels = self.facts.chart.labels
        if len(arguments) > 1:
            raise _bad("column has the wrong number of arguments")
        column = self._column_place("column", arguments)
        self.touched.update(labels)
        return list(zip(labels, self.facts.columns[column], strict=True))

    def _row(self, arguments: list[ast.expr]) -> Named:
        chart = self.facts.chart
        if len(arguments) != 1:
            raise _bad("row has the wrong number of arguments")
        row = self._place(arguments[0], chart.labels, "row")
        self.touched.update(chart.names)
        values = [column[row] for column in self.facts.columns]
        return list(zip(chart.names, values, strict=True))

    def _column_place(self, function: str, arguments: list[ast.expr]) -> int:
        """A table's only column need not be named."""
        names = self.facts.chart.names
        if arguments:
            return self._place(arguments[0], names, "column")
        if len(names) > 1:
            raise _bad(f"{function} needs the name of a column")
        return 0

    def _place(self, node: ast.expr, names: list[str], what: str) -> int:
        wanted: Any = node.value if isinstance(node, ast.Constant) else None
        text = key(number_text(wanted) if type(wanted) in (int, float) else str(wanted))
        found = [name for name in names if text in (key(name), key(without_unit(name)))]
        if wanted is None or len(found) != 1:
            raise _bad(f"{ast.unparse(node)[:60]} does not name one {what}")
        self.named.update(found)
        self.touched.update(found)
        return names.index(found[0])

    def _gather(self, nodes: list[ast.expr]) -> Named:
        items: Named = []
        for node in nodes:
            value = _numeric(self._walk(node))
            items += value if isinstance(value, list) else [("", value)]
        return items

    def _each(self, function: Callable[[Seen, Seen], Seen], left: Value, right: Value) -> Value:
        pairs = _pairs(left, right)
        results = [(name, function(one, other)) for name, one, other in pairs]
        if isinstance(left, list) or isinstance(right, list):
            return results
        return results[0][1]

    def _compare(self, left: Value, right: Value, greater: bool) -> Value:
        """Of two numbers, a truth. Of a column or row, the part for which it holds."""
        kept = []
        for name, one, other in _pairs(left, right):
            if not one.apart(other):
                raise Rejected("picture cannot tell", "two values are too close to compare")
            if (one > other) == greater:
                kept.append((name, one))
        if isinstance(left, list):
            return kept
        if isinstance(right, list):
            raise _bad("a column is compared from the left")
        return bool(kept)


def _name_of_extreme(function: str, items: Named) -> str:
    names = [name for name, _ in items]
    values = [seen for _, seen in items]
    place = ranked(values, 0 if function == "argmax" else -1)
    if place is None:
        raise Rejected("picture cannot tell", "two values are too close to rank")
    name = names[place]
    if not name or names.count(name) > 1:
        raise _bad(f"{function} takes a whole column or row whose names differ")
    return name


def _pairs(left: Value, right: Value) -> list[tuple[str, Seen, Seen]]:
    """The two sides, name by name. A single number goes with every name."""
    sides = _numeric(left), _numeric(right)
    lists = [side for side in sides if isinstance(side, list)]
    namings = {tuple(name for name, _ in side) for side in lists}
    if len(namings) > 1:
        raise _bad("it combines lists of different things")
    names = namings.pop() if namings else ("",)
    ones, others = (_spread(side, len(names)) for side in sides)
    return list(zip(names, ones, others, strict=True))


def _spread(side: Seen | Named, count: int) -> list[Seen]:
    if isinstance(side, list):
        return [seen for _, seen in side]
    return [side for _ in range(count)]


def _numeric(value: Value) -> Seen | Named:
    if isinstance(value, str | bool):
        raise _bad("it computes with a name or a truth")
    return value


def _bad(why: str) -> Rejected:
    return Rejected("bad expression", why)
