import subprocess
import sys

import pytest

from figmill import UsageError
from figmill.readers.sources import read_diagram, read_file, read_source


def uml(body):
    return f"@startuml\n{body}\n@enduml"


def names(letter, count, between=" "):
    return between.join(f"{letter}{number}" for number in range(count))


def stated(source):
    triples = read_source(source).triples()
    return sorted(f"{a}>{b}" if how == "connectedTo" else f"{a} {how} {b}" for a, how, b in triples)


@pytest.mark.parametrize(
    ("source", "triples"),
    [
        ("graph TD; A & B --> C & D", "A>C, A>D, B>C, B>D"),
        ("flowchart\nA <--> B\nB --- C\nC ~~~ D\nD --x D\nA -. x .-> B", "A>B, B>A, B>C, D>D, A x B"),
        ('flowchart\nA["a<br/>b #quot;#9829; &lt;"] -->|<b>x</b>y| B["`**c**d *e*`"]', 'a b "♥ < xy cd e'),
        (f"flowchart\nA[{'x' * 200}] --> B[{'x-' * 99}x]", f"{'x' * 200}>{'x-' * 99}x"),
        ("flowchart\nS@{shape: start} --> A -->|x| F@{shape: fork} --> B & C --> E[ ]", "A x B, A x C"),
        ("flowchart\nsubgraph P\nsubgraph q[Q]\nA\nend\nend\nB --> P", "A partOf Q, Q partOf P, B>P"),
        ("flowchart\nA[x] --> B[x]\nA --> B", "x>x, x>x"),
        ("---\nconfig:\n  layout: elk\n  look: handDrawn\n---\n%% note\nflowchart LR\nA --> B", "A>B"),
        (
            "digraph { a -> b [dir=back]; b -> c [dir=both]; c -> d [dir=none]; d -> a [style=invis] }",
            "b>a, b>c, c>b, c>d",
        ),
        ("digraph { subgraph cluster1 { label=P; a } subgraph cluster2 { label=Q; a } a -> b }", "a partOf P, a>b"),
        ("/* graph */ strict graph G { a -- { b c }; a -- b; c -- c [xlabel=x] }", "a>b, a>c, c x c"),
        (r'digraph G { a [label="\N of\l\G &amp; co\r"]; a -> b [label="\T\n\H"] }', "a of G & co a b b"),
        ('digraph { a [label=<<b>x</b>y<br/>&lt;z>]; b [shape=record, label="<p> u|{v|w}"]; a -> b:p }', "xy <z>u v w"),
        ("digraph { a [label=<<table><tr><td>x</td><td>y</td></tr></table>>]; a -> b }", "x y>b"),
        (
            'digraph { j [shape=point]; k [label=""]; k -> a; a -> j [arrowhead=none]; j -> b [label=x]; j -> c }',
            "a x b, a>c",
        ),
        (
            'digraph { subgraph cluster_p { label=P; { a }; subgraph cluster_q { label=""; b } } }',
            "a partOf P, b partOf P",
        ),
        ("digraph { compound=true; subgraph cluster_p { label=P; a } b -> a [lhead=cluster_p] }", "b>P, a partOf P"),
        (
            "digraph { subgraph cluster_p { label=P; a } subgraph cluster_q { label=Q; a -> b } }",
            "a>b, a partOf P, b partOf Q",
        ),
        (
            "digraph { subgraph p { cluster=true; label=P; a } layout=neato; concentrate=true; a -> b -> a }",
            "a>b, b>a, a partOf P",
        ),
        (
            uml("[a] <-- [b] : x\n[b] <--> [c]\n[c] -- [d]\n[d] -[hidden]-> [a]\n[d] -up-> [d]"),
            "b x a, b>c, c>b, c>d, d>d",
        ),
        (uml("[a] -up-> [b]\n[c] <-left- [b]\n[c] *--> [d] : x >\n[d] ..|> [e]"), "a>b, b>c, c x d, d>e"),
        (uml('actor a <<s>>\nnote "n" as N\nN .. a\nfile "**x**y" as f\na --> f\nnote on link: m'), "a>xy"),
        (uml("package P {\nnode Q {\n[a]\n}\n}\n[b] --> P"), "a partOf Q, Q partOf P, b>P"),
        (uml("class a\na --> b"), "a>b"),
        (uml("state c <<choice>>\n[*] --> a\na --> c\nc --> b : x\nc --> [*]"), "a x b"),
        (uml("!procedure $to($a, $b)\n[$a] --> [$b]\n!endprocedure\n$to(x, y)"), "x>y"),
        (
            'flowchart\nA -->|yes| J((" "))\nJ -->|fast| B\nJ -->|slow| C\nD --> J',
            "A yes / fast B, A yes / slow C, D fast B, D slow C",
        ),
        ("flowchart\nA -->|x| J[ ] -->|y| K[ ] -->|z| B\nK --> J", "A x / y / z B"),
        ("digraph { j [shape=point]; a -> j [label=x]; j -> b [label=x]; j -> c [label=y] }", "a x b, a x / y c"),
        ("digraph { a -> b [taillabel=1, label=owns, headlabel=many] }", "a 1 / owns / many b"),
        (uml("state c <<choice>>\na --> c : go\nc --> b : x\nc --> d : y"), "a go / x b, a go / y d"),
        (uml("state a {\n[*] --> b\nb --> c : x\n}\na --> d"), "b x c, a>d, b partOf a, c partOf a"),
        ("flowchart\na[fa:fa-user Customer] -->|fa:fa-check ok| b[Repo fab:fa-github]", "Customer ok Repo"),
        ("flowchart\nsubgraph s[fas:fa-cloud Sky]\na[\"<img src='x.png'/> Bird\"]\nend", "Bird partOf Sky"),
        ('flowchart\na[fa:fa-user] --> b@{icon: "fa:car"} --> c@{img: "art/map.png"}', "user>car, car>map"),
        ('digraph { b [label="", image="art/map.png"]; a -> b -> c }', "a>map, map>c"),
        (uml("sprite $f [2x2/16] {\nFF\nFF\n}\n[<$f> a] --> [<&heart>] : <:smile:> x"), "a x heart"),
        ("flowchart TB \nsubgraph p[P] \nA --> B\t\nend \nclick A callback ", "A>B, A partOf P, B partOf P"),
        (
            "graph { layout=fdp; subgraph cluster_p { label=P; a -- b } c -- cluster_p }",
            "a>b, c>P, a partOf P, b partOf P",
        ),
        (
            "graph { cluster_p -- cluster_q; subgraph cluster_p { label=P; a } subgraph cluster_q { label=Q; b } }",
            "P>Q, a partOf P, b partOf Q",
        ),
        ("digraph { layout=sfdp; overlap=prism; a -> b [label=layout] }", "a layout b"),
        (
            'digraph { graph ["layout"=nop, concentrate=true]; a -> b [label=x]; b -> a [label="layout=y"] }',
            "a x b, b layout=y a",
        ),
        ('digraph { charset=latin1; "é" -> b }', "é>b"),
    ],
)
def test_triples(source, triples):
    assert stated(source) == sorted(triples.split(", "))


SOURCES = {
    "mermaid": "---\ntitle: T\n---\nflowchart LR\n  A[é] --> B",
    "dot": 'digraph {\n  rankdir=LR\n  "é" -> B\n}',
    "plantuml": uml("left to right direction\n[é] --> [B]"),
}


@pytest.mark.parametrize("language", SOURCES)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("form", ["{}", "\n\n{}\n\n", "# Notes\n\n```sh\nls\n```\n\n```text\n{}\n```\nMore.\n"])
def test_files_as_people_save_them(tmp_path, language, encoding, form):
    file = tmp_path / "diagram.txt"
    file.write_text(form.format(SOURCES[language]), encoding, newline="\r\n")
    diagram = read_file(file)
    assert (diagram.language, diagram.direction) == (language, "LR")
    assert diagram.graph.triples() == [("é", "connectedTo", "B")]


@pytest.mark.parametrize(
    "source", ["flowchart\nA --> B\nB[x(y)]", "digraph {\na -> b\nb -> ;\n}", uml("start\nif x\n:a;")]
)
def test_a_syntax_error_names_its_line(source):
    for text, line in ((source, 3), (f"Title\n\n```\n{source}\n```", 6), (source, 3)):
        with pytest.raises(UsageError, match=f"^line {line}: "):
            read_source(text)


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (" \n", "empty"),
        ("Hello there", "not Mermaid, DOT or PlantUML"),
        ("flowchart\nA --> B\n" * 6000, "limit of 100,000 characters"),
        ("digraph { {%s} -> {%s} }" % ((" ".join(map(str, range(50))),) * 2), "limit of 2,000"),
        ("digraph {" + "".join(f"subgraph cluster{n} {{" for n in range(60)) + "a" + "}" * 61, "limit of 50 levels"),
        ("digraph {{ {{{}}} -> {{{}}} }}".format(names("a", 7000), names("b", 7000)), "line 1: .*limit of 2,000"),
        ("graph {{ {} -- {} }}".format(names("a", 7000, ","), names("b", 7000, ",")), "line 1: .*limit of 2,000"),
        (
            "digraph {{ subgraph s {{{}}}\nsubgraph s {{}} -> subgraph s {{}} }}".format(names("a", 7000)),
            "line 2: .*limit of 2,000",
        ),
        (f"flowchart\n{names('a', 50, ' & ')} --> J[ ] --> {names('b', 50, ' & ')}", "limit of 2,000"),
        ("digraph { a -> b } digraph { c }", "line 1: a second diagram"),
        (uml(":a;\nif (p) then\nbreak\nendif\n:b;"), "`break` outside a loop"),
        ("flowchart\nA[\0]", "line 2: the character U.0000"),
        ("sequenceDiagram\nA->>B: hi", "only flowcharts"),
        ("digraph { a -> b }\ndigraph { c }", "line 2: a second diagram"),
        ("digraph { a [label=<<b>x>]; a -> b }", "line 1: .*tag"),
        (uml(":a;\n" * 1500), "limit of 1,500 lines"),
        (uml("label l\n:a;\ngoto l"), "line 4: .*goto"),
        (uml("A -> B"), "sequence diagram"),
        ("@startuml\n:a;", "@enduml is missing"),
        (uml(":a;") + "\n" + uml(":b;"), "line 4: a second diagram"),
        (uml("!$i = 0\n!while 1\n!$i = $i + 1\n!endwhile\n:a;"), "(?i)endless loop|infinite loop"),
    ],
    ids=lambda value: value[:20],
)
def test_refusals(source, cause):
    with pytest.raises(UsageError, match=cause):
        read_source(source)


def test_dot_at_the_limit_of_arrows_is_read():
    """Attributes, ports, comments and text make no arrows."""
    ports = " ".join(f'b{number}:n [label="-> {{}}"]' for number in range(50))
    source = f"digraph {{ /* x -> y */ {{ {names('a', 40)} }} -> subgraph s {{ rank=same; {ports} }} [color=red] }}"
    assert len(read_source(source).edges) == 2000


def test_no_other_file_is_read(tmp_path):
    other = tmp_path / "other.json"
    other.write_text('{"a": "private"}')
    for line in (f"!include {other}", f':%load_json("{other}");', ':%getenv("HOME");'):
        with pytest.raises(UsageError, match=r"line 2: .* is not followed"):
            read_source(uml(line))
    assert stated(uml(f"!theme other from {tmp_path}\n:a <img:{other}>;\n:b;"))[0].count("private") == 0
    assert stated(f'digraph {{ a [image="{other}"]; b [shapefile="{other}"]; a -> b }}') == ["a>b"]


def test_a_named_language_is_not_second_guessed():
    assert read_diagram("graph {a -- b}", "DOT").language == "dot"
    with pytest.raises(UsageError):
        read_source("graph {a -- b}", "plantuml")


def test_the_command(tmp_path):
    def read(*options):
        return subprocess.run([sys.executable, "-m", "figmill", "read", file, *options], capture_output=True, text=True)

    file = tmp_path / "pay.mmd"
    file.write_text('flowchart\nA["Pay, then go"] -->|ok| B{Done?}')
    assert read().stdout == '<"Pay, then go", ok, Done?>\n'
    assert 'B [label="Done?", shape=diamond];' in read("--as", "dot").stdout
    file.write_text("flowchart\nA -->")
    done = read()
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.startswith(f"figmill: {file}: line 2: ")
