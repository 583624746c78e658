from typing import Any

from figmill.cli.generate import add_generator


def add(commands: Any) -> None:
    option = add_generator(commands, "flowcharts", "draw flowcharts into a dataset folder", "Flowcharts")
    option("--engine", metavar="LIST", help="mermaid, graphviz, plantuml, diagrams (default: these, evenly), canvas")
    option("--difficulty", metavar="LIST", help="easy, medium (default), hard; the knobs below override it")
    option("--nodes", metavar="RANGE", help="labelled nodes, such as 15 or 13-20 (at most 200)")
    option("--splits", metavar="RANGE", help="junctions where one line forks")
    option("--merges", metavar="RANGE", help="junctions where several lines join")
    option("--fan", metavar="RANGE", help="most branches at one junction")
    option("--density", metavar="RANGE", help="arrows per node, such as 1.1-1.2")
    option("--unlabeled", metavar="RANGE", help="share of arrows with no label, from 0 to 1")
    option("--groups", metavar="RANGE", help="boxes around connected nodes, or lanes")
    option("--domain", metavar="LIST", help='domains or fields to take words from, such as "coffee roasting",health')
    option("--domains", metavar="FILE", help="your own word lists: a YAML list of {name, nodes, edges}")
    option("--encoding", metavar="NAME", help="of the --domains file, such as cp1252 (default UTF-8)")
    option("--family", metavar="LIST", help="dag (default), network (with cycles), process, bpmn")
    option("--look", metavar="LIST", help="clean (default), sketch, stock (as the engine comes)")
    option("--labels", metavar="LIST", help="domain, sentences, code, random (default: what suits the family)")
