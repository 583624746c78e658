"""The expression behind an answer. It is parsed and walked, never run, and carries the error of each reading along."""

import ast
import operator
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from figmill.charts.tasks.chart_facts import ChartFacts
from figmill.charts.tasks.seen import Seen, mean, middle, ranked, total
from figmill.core.errors import Rejected
from figmill.core.table import number_text
from figmill.scoring.words import key

LONGEST = 400  # characters, which also bounds the nesting
Named = list[tuple[str, Seen]]
Value = Seen | Named | str | bool


def _over(one: Seen, other: Seen) -> Seen:
    if not other.value:
        raise _bad("it divides by zero")
    return one / other


_ARITHMETIC: dict[type, tuple[str, Callable[[Seen, Seen], Seen]]] = {
    ast.Add: ("sum", operator.add), ast.Sub: ("-", operator.sub), ast.Mult: ("*", operator.mul),
    ast.Div: ("/", _over),
}  # fmt: skip
_SUMMARIES: dict[str, Callable[[list[Seen]], Seen]] = {
    "sum": total, "mean": mean, "median": lambda values: mean(middle(values)), "min": min, "max": max,
}  # fmt: skip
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
            case ast.Constant(int() | float() as constant) if abs(constant) < 1e15:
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
        if name in ("value", "column", "row"):
            return self._look_up(name, arguments)
        if name == "abs" and len(arguments) == 1:
            return self._each(lambda seen, _: abs(seen), self._walk(arguments[0]), Seen(0))
        if name not in (*_SUMMARIES, "count", "argmax", "argmin") or not arguments:
            raise _bad(f"there is no function {name} with such arguments")
        items = self._gather(arguments)
        values = [seen for _, seen in items]
        if name == "count":
            return Seen(len(items))
        if len(items) < 2:
            raise _bad(f"{name} takes several values, such as a column")
        if name in _SUMMARIES:
            return _SUMMARIES[name](values)
        if (place := ranked(values, 0 if name == "argmax" else -1)) is None:
            raise Rejected("picture cannot tell", "two values are too close to rank")
        if not items[place][0] or sum(label == items[place][0] for label, _ in items) > 1:
            raise _bad(f"{name} takes a whole column or row whose names differ")
        return items[place][0]

    def _look_up(self, name: str, arguments: list[ast.expr]) -> Value:
        chart, columns = self.facts.chart, self.facts.columns
        if len(arguments) > 1 + (name == "value") or (name != "column" and not arguments):
            raise _bad(f"{name} has the wrong number of arguments")
        row = None if name == "column" else self._place(arguments[0], chart.labels, "row")
        if name == "row" and row is not None:
            self.touched.update(chart.names)
            return [(heading, column[row]) for heading, column in zip(chart.names, columns, strict=True)]
        rest = arguments[name == "value" :]
        if not rest and len(columns) > 1:
            raise _bad(f"{name} needs the name of a column")
        place = self._place(rest[0], chart.names, "column") if rest else 0
        column = columns[place]
        if row is not None:
            self.cells.append(({chart.labels[row], chart.names[place]}, column[row]))
            return column[row]
        self.touched.update(chart.labels)
        return list(zip(chart.labels, column, strict=True))

    def _place(self, node: ast.expr, names: list[str], what: str) -> int:
        wanted: Any = node.value if isinstance(node, ast.Constant) else None
        text = key(number_text(wanted) if type(wanted) in (int, float) else str(wanted))
        found = [
            place for place, name in enumerate(names) if text in (key(name), key(name.rpartition(" (")[0] or name))
        ]
        if wanted is None or len(found) != 1:
            raise _bad(f"{ast.unparse(node)[:60]} does not name one {what}")
        self.named.add(names[found[0]])
        self.touched.add(names[found[0]])
        return found[0]

    def _gather(self, nodes: list[ast.expr]) -> Named:
        values = [_numeric(self._walk(node)) for node in nodes]
        return [item for value in values for item in (value if isinstance(value, list) else [("", value)])]

    def _each(self, function: Callable[[Seen, Seen], Seen], left: Value, right: Value) -> Value:
        pairs = _pairs(left, right)
        results = [(name, function(one, other)) for name, one, other in pairs]
        return results if isinstance(left, list) or isinstance(right, list) else results[0][1]

    def _compare(self, left: Value, right: Value, greater: bool) -> Value:
        """Of two numbers, a truth. Of a column or row, the part for which it holds."""
        pairs = _pairs(left, right)
        if not all(one.apart(other) for _, one, other in pairs):
            raise Rejected("picture cannot tell", "two values are too close to compare")
        kept = [(name, one) for name, one, other in pairs if (one > other) == greater]
        if isinstance(right, list) and not isinstance(left, list):
            raise _bad("a column is compared from the left")
        return kept if isinstance(left, list) else bool(kept)


def _pairs(left: Value, right: Value) -> list[tuple[str, Seen, Seen]]:
    sides = _numeric(left), _numeric(right)
    names = {tuple(name for name, _ in side) for side in sides if isinstance(side, list)} or {("",)}
    if len(names) > 1:
        raise _bad("it combines lists of different things")
    labels = names.pop()
    ones, others = ([seen for _, seen in side] if isinstance(side, list) else [side] * len(labels) for side in sides)
    return list(zip(labels, ones, others, strict=True))


def _numeric(value: Value) -> Seen | Named:
    if isinstance(value, str | bool):
        raise _bad("it computes with a name or a truth")
    return value


def _bad(why: str) -> Rejected:
    return Rejected("bad expression", why)
