"""PlantUML's activity diagrams: written cases, and random programs checked against their own control flow."""

import itertools
from random import Random

import pytest

from figmill.readers.sources import read_source


def stated(body):
    triples = read_source(f"@startuml\n{body}\n@enduml").triples()
    return sorted(f"{a}>{b}" if how == "connectedTo" else f"{a} {how} {b}" for a, how, b in triples)


@pytest.mark.parametrize(
    ("body", "triples"),
    [
        (
            "title T\nheader H\nstart\n:a;\nnote right: N\n-> go\\non;\n:**b**c;\nend\nlegend\nL\nendlegend",
            "a go on bc",
        ),
        ("start\n:a;\nfloating note left: N\n:b;\ndetach\n:c;\n:d;\nkill", "a>b, c>d"),
        ("#Pink:a;\n:b|\n:c\nd<\n:i > 5}\n:<b>e</b>\nf;", "a>b, b>c d, c d>i > 5, i > 5>e f"),
        (":a; <<input>>\n:b; <<procedure>>\n:c; <<save>>\n:d; <<continuous>>\n:e; <<output>>", "a>b, b>c, c>d, d>e"),
        (":a\n----\nb;\n-[#red,dashed]->\n:c;\n-[#blue,bold]-> d;\n:e;", "a b>c, c d e"),
        (":a <:smile:> <&heart>;\n:* b\n* c;", "a>b c"),
        (":a;\n-[hidden]->\n:b;\n:c;", "b>c"),
        (":a;\nif () then (x)\n:b;\nelse (y)\n:c;\nendif", "a x b, a y c"),
        ("if (p) then (x)\n:a;\n(y) elseif (q) then (z)\n:b;\nelse (w)\n:c;\nendif", "p x a, p y q, q z b, q w c"),
        ("repeat :a;\n:b;\nbackward :c;\nrepeat while (p) is (x) not (y)\n:d;", "a>b, b>p, p x c, c>a, p y d"),
        ("repeat\n:a;\nif (q) then (x)\n:b;\nbreak\nendif\nrepeat while (p)\n:d;", "a>q, q x b, b>d, q>p, p>a, p>d"),
        ("while (p)\n:a;\nif (q) then (x)\n:b;\nbreak\nendif\nendwhile\n:d;", "p>a, a>q, q x b, b>d, q>p, p>d"),
        (":a;\nfork\n:b;\nfork again\n:c;\nend merge\n:d;", "a>b, a>c, b>d, c>d"),
        (":a;\nfork\n:b;\nfork again\n:c;\nend fork {or}\n:d;", "a>b, a>c, b>d, c>d"),
        (
            "|#Pink|L|\n:a;\n|M|\npartition P {\n:b;\n}\n|L|\n:c;",
            "a>b, b>c, a partOf L, c partOf L, b partOf P, P partOf M",
        ),
        (
            "group G\n:a;\npackage P {\n:b;\n}\nend group\ncard C {\n:c;\n}",
            "a>b, b>c, a partOf G, b partOf P, P partOf G, c partOf C",
        ),
        ("!theme toy\nscale 2\nskinparam conditionStyle diamond\nif (p) then (x)\n:a;\nendif\n:b;", "p x a, a>b, p>b"),
        (":a;\nif (p) then (x)\n:b;\nelse (y)\n-[dotted]->\n:c;\nendif\n:d;", "a>p, p x b, p y c, b>d, c>d"),
        ("if (p) then (x)\n-[#red,bold]-> z;\n:a;\nendif\n-> w;\n:b;", "p x / z a, a w b, p w b"),
        (":a;\n-> x\ny;\n:b;\n-->\n:c;", "a x y b, b>c"),
        (
            "repeat\n:a;\nif (p) then (x)\n:b;\nbreak\nelse if (q) then (y)\n:c;\nbreak\nendif\n"
            "repeat while (r) is (z) not (w)\n:d;",
            "a>p, p x b, p>q, q y c, q>r, r z a, r w d, b>d, c>d",
        ),
        ("while (p)\nwhile (q)\n:a;\nbreak\nendwhile\n:b;\nendwhile\n:c;", "p>q, q>a, a>b, q>b, b>p, p>c"),
        ("while (p) is (x)\n:a;\n(i) backward :b; (o)\nend while (y)\n:c;", "p x a, a i b, b o p, p y c"),
        ("#pink:if (x\n> f(1)) then (x)\n#red:if (so) go;\nend if", "x > f(1) x if (so) go"),
        ("if (p) then when x\n:a;\nelse when y\n:b;\nendif", "p x a, p y b"),
        ("' :x;\n:a;\n/'\n:y;\n'/\nnote left #pink\n:z;\nend note\nnote right #pink: n\n:b\\\nc;", "a>bc"),
        (":a;\n(A)\ndetach\n(B)\n* b\n* c", "a>A, B>b, b>c"),
        ("|#pink|l| The lane\n:a;\n|M|\n:b;\n|l|\n:a;", "a>b, b>a, a partOf The lane, a partOf The lane, b partOf M"),
        (
            "!procedure $try($a)\n:$a;\nif ($a ok) then (no)\nstop\nendif\n!endprocedure\n"
            "legend\nL\nendlegend\n$try(a)\n:**b**%n()%upper(c);",
            "a>a ok, a ok>b C",
        ),
        ('(*) --> "a"\nif "p" then\n-->[x] "b"\n--> (*)\nelse\n->[y] "c"\n-up-> "a"\nendif', "a>p, p x b, p y c, c>a"),
        ("(*) --> a\n--> ===S===\n--> b\nnote right: N\n===S=== --> c\n--> (*)", "a>b, a>c"),
        ('partition P {\n(*) --> "a"\n--> "b"\n}\n--> "c"', "a>b, b>c, a partOf P, b partOf P"),
    ],
)
def test_activity(body, triples):
    assert stated(body) == sorted(triples.split(", "))


class Program:
    """Random nested control flow. `block` takes the loose ends (node, label) that enter, and gives those leaving."""

    def __init__(self, seed):
        self.rng, self.count, self.lines, self.triples = Random(seed), itertools.count(), [], set()
        self.breaks = []  # for each open loop, the loose ends that leave it
        self.lanes = seed % 3 == 0
        self.lines += ["|L|"] * self.lanes + ["start"]
        self.step(self.block(self.step([]), 2))

    def word(self):
        return f"w{next(self.count)}" + self.rng.choice(["", "", " and more", " on\\ntwo lines"])

    def node(self, ends, line):
        name = self.word()
        self.lines.append(line.format(name))
        self.join(ends, name)
        return name

    def join(self, ends, name):
        self.triples |= {(f"{a} {how} {name}" if how else f"{a}>{name}").replace("\\n", " ") for a, how in ends}

    def step(self, ends):
        if self.lanes and self.rng.random() < 0.4:
            self.lines.append(self.rng.choice(["|L|", "|M|", "|N|"]))
        return [(self.node(ends, ":{};"), "")]

    def branch(self, ends, depth):
        if self.rng.random() < 0.3:
            self.lines.append(f"-[{self.rng.choice(['dotted', 'dashed', '#red,bold'])}]->")
        ends = self.step(ends)
        if self.breaks and self.rng.random() < 0.3:
            test = self.node(ends, "if ({}) then (out)")
            self.lines += ["break", "endif"]
            self.breaks[-1].append((test, "out"))
            ends = [(test, "")]
        return self.block(ends, depth - 1) if depth and self.rng.random() < 0.5 else ends

    def block(self, ends, depth):
        kind = self.rng.choice(["if", "if", "elseif", "switch", "while", "repeat", "fork", "split"])
        yes, no, say, out = self.word(), self.word(), self.lines.append, []
        if kind in ("if", "elseif"):
            test = self.node(ends, f"if ({{}}) then ({yes})")
            out = self.branch([(test, yes)], depth)
            if self.rng.random() < 0.2:
                out = say("stop") or []
            if kind == "elseif":
                test = self.node([(test, "")], f"elseif ({{}}) then ({yes})")
                out += self.branch([(test, yes)], depth)
            say(f"else ({no})")
            out += self.branch([(test, no)], depth) if self.rng.random() < 0.7 else [(test, no)]
            say("endif")
        elif kind == "switch":
            test = self.node(ends, "switch ({})")
            for case in [self.word() for _ in range(self.rng.randint(2, 5))]:
                say(f"case ({case})")
                out += self.branch([(test, case)], depth)
            say("endswitch")
        elif kind == "while":
            test = self.node(ends, f"while ({{}}) is ({yes})")
            self.breaks.append([])
            self.join(self.branch([(test, yes)], depth), test)
            say(f"endwhile ({no})")
            out = [(test, no), *self.breaks.pop()]
        elif kind == "repeat":
            say("repeat")
            self.breaks.append([])
            first = self.step(ends)
            test = self.node(self.branch(first, depth), f"repeat while ({{}}) is ({yes}) not ({no})")
            self.join([(test, yes)], first[0][0])
            out = [(test, no), *self.breaks.pop()]
        else:
            for number in range(self.rng.randint(2, 3)):
                say(f"{kind} again" if number else kind)
                out += self.branch(ends, depth)
            say(f"end {kind}")
        return out


@pytest.mark.parametrize("seed", [*range(45), 75, 126])
def test_random_program(seed):
    program = Program(seed)
    assert [triple for triple in stated("\n".join(program.lines)) if " partOf " not in triple] == sorted(
        program.triples
    )
