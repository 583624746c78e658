"""A paragraph from which a flowchart could be drawn again: its direction, shapes, every arrow and every group."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from figmill.core.graph import Edge, Graph
from figmill.core.sample import Element
from figmill.flowcharts.narration.narrator import SENTENCES, Narrator, counted, plural
from figmill.flowcharts.questions.flowchart_facts import in_words, quoted

MAIN_WAY_SHARE = 0.7  # of the arrows, for a picture to be said to read their way
LONGEST_RUN = 5  # nodes after the first, in one sentence


def description(graph: Graph, elements: Sequence[Element], process: bool, rng: Random) -> str:
    narrator = Narrator(graph, "description", rng)
    narrator.say_size("opening")
    if way := _main_way(graph, elements):
        narrator.say("direction", way=SENTENCES.text(f"ways.{way}"))
    _shapes(narrator)
    told: set[str] = set()
    for source in _in_flow_order(narrator):
        if source not in told and narrator.leaving[source]:
            _arrows_from(narrator, source, process, told)
    alone = [node.id for node in graph.nodes if not narrator.leaving[node.id] + narrator.arriving[node.id]]
    if alone:
        narrator.say("alone", nodes=narrator.names(alone))
    for group in graph.groups:
        members = [id for id in graph.labels if graph.homes[id] == group.id]
        if members:
            narrator.say("group", title=narrator.name(group.id), members=narrator.names(members))
    return narrator.paragraph()


def _main_way(graph: Graph, elements: Sequence[Element]) -> str | None:
    """The way in which most arrows lead, if there is one. An arrow leads down if its target lies wholly lower."""
    boxes = {element.ref: element.box for element in elements if element.role in ("node", "group")}
    ways: Counter[str] = Counter()
    for source, target, _ in graph.arrows:
        left, top, right, bottom = boxes[source]
        target_left, target_top, target_right, target_bottom = boxes[target]
        ways["down"] += target_top >= bottom
        ways["right"] += target_left >= right
        ways["up"] += target_bottom <= top
        ways["left"] += target_right <= left
    for way, count in ways.most_common(1):
        if count >= MAIN_WAY_SHARE * len(graph.arrows):
            return way
    return None


def _shapes(narrator: Narrator) -> None:
    nouns = SENTENCES.mapping("shapes")
    counts = Counter(nouns.get(node.shape, node.shape) for node in narrator.graph.nodes)
    if len(counts) == 1:
        [noun] = counts
        narrator.say("one_shape", shape=plural(noun))
        return
    shapes = [counted(count, noun) for noun, count in counts.most_common()]
    narrator.say("shapes", shapes=in_words(shapes))


def _in_flow_order(narrator: Narrator) -> Iterator[str]:
    """Each node after those that point to it. Where a loop forbids that, one that has been pointed to comes next."""
    left = list(narrator.graph.labels)
    unmet = {id: len(arrows) for id, arrows in narrator.arriving.items()}
    reached: list[str] = []
    while left:
        waiting = [id for id in reached if id in left]
        ready = (id for id in [*reversed(waiting), *left] if not unmet[id])
        id = next(ready, None) or (waiting or left)[0]
        left.remove(id)
        yield id
        for arrow in narrator.leaving[id]:
            unmet[arrow.target] -= 1
            reached.append(arrow.target)


def _arrows_from(narrator: Narrator, source: str, process: bool, told: set[str]) -> None:
    """Tells the arrows from a node, and those of a plain run of nodes after it. All their sources join `told`."""
    ways = narrator.leaving[source]
    name = narrator.name(source)
    run = _plain_run(narrator, source, told)
    told.update([source, *run[:-1]])
    if len(run) > 1:
        narrator.say("run", source=name, targets=narrator.names(run))
    elif process and all(way.label for way in ways):
        branches = [_with_label(narrator, "branch", way) for way in ways]
        narrator.say("decision", source=name, branches=in_words(branches))
    else:
        targets = [_with_label(narrator, "labelled", way) for way in ways]
        narrator.say("arrow", source=name, targets=in_words(targets))


def _with_label(narrator: Narrator, key: str, way: Edge) -> str:
    target = narrator.name(way.target)
    if not way.label:
        return target
    return narrator.worded(key, target=target, label=quoted(way.label))


def _plain_run(narrator: Narrator, source: str, told: set[str]) -> list[str]:
    """The nodes that follow one another from `source` by lone, unlabelled arrows, up to the first where routes meet."""
    run: list[str] = []
    here = source
    while len(run) < LONGEST_RUN and here not in told:
        ways = narrator.leaving[here]
        if len(ways) != 1 or ways[0].label:
            break
        here = ways[0].target
        run.append(here)
        if here == source or len(narrator.arriving[here]) > 1:
            break
    return run
