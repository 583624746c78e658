"""The nodes and arrows of a process, from the phases that a figure tells."""

from collections.abc import Sequence

from figmill.flowcharts.content.drawn_words import Terminals, YesNo
from figmill.flowcharts.content.flow import GraphDraft, Loose
from figmill.flowcharts.content.procedure import Block, Choice, Decision, Phase, Step, Together


class _ProcedureDrawer:
    """Each method takes the loose arrows so far and the role in charge, and gives the arrows that lead on."""

    def __init__(self, answers: YesNo, fan: int) -> None:
        self.draft = GraphDraft()
        self.answers = answers
        self.fan = fan
        self.exits: Loose = []  # arrows that go straight to the end
        self.ids: dict[str, str] = {}  # by label

    def phase(self, loose: Loose, phase: Phase, role: str) -> Loose:
        role = phase.by or role
        last_role = role  # a question is asked by whoever took the step before it
        start = len(self.draft.nodes)
        for place, block in enumerate(phase.steps):
            match block:
                case Phase():
                    loose = self.phase(loose, block, role)
                case Step():
                    loose = self._main_steps(loose, [block], role)
                    last_role = block.by or role
                case Together() if _lies_between_steps(phase.steps, place):
                    loose = self._fork(loose, block.together, role)
                case Together():
                    loose = self._main_steps(loose, block.together, role)
                case Decision():
                    loose = self._decision(loose, block, role, asker=block.by or last_role)
                case Choice():
                    loose = self._choice(loose, block, block.by or role)
        self.draft.entitle(phase.phase, start)
        return loose

    def _add(self, loose: Loose, label: str, part: str, role: str) -> str:
        id = self.draft.add(loose, label, part)
        self.ids[label] = id
        if role:
            self.draft.roles[id] = role
        return id

    def _step(self, loose: Loose, step: Step, role: str) -> Loose:
        part = "step" if step.kind == "step" else "data"
        id = self._add(loose, step.label, part, step.by or role)
        if step.kind == "input":
            self.draft.inputs[id] = step.data or step.label
        elif step.kind == "output":
            self.draft.outputs[id] = step.data or step.label
        return [(id, "")]

    def _steps(self, loose: Loose, steps: Sequence[Step], role: str) -> Loose:
        for step in steps:
            loose = self._step(loose, step, role)
        return loose

    def _main_steps(self, loose: Loose, steps: Sequence[Step], role: str) -> Loose:
        for step in steps:
            self.draft.main_line.append(self.draft.next_id())
            loose = self._step(loose, step, role)
        return loose

    def _fork(self, loose: Loose, steps: Sequence[Step], role: str) -> Loose:
        """Steps beyond the widest fork allowed come after the join."""
        fork = self.draft.junction(loose, "split")
        ends = []
        for step in steps[: self.fan]:
            ends += self._step(fork, step, role)
        join = self.draft.junction(ends, "merge")
        return self._main_steps(join, steps[self.fan :], role)

    def _decision(self, loose: Loose, decision: Decision, role: str, asker: str) -> Loose:
        id = self._add(loose, decision.question, "decision", asker)
        self.draft.main_line.append(id)
        after_no = self._steps([(id, self.answers.no)], decision.if_no, role)
        after_yes = self._steps([(id, self.answers.yes)], decision.if_yes, role)
        if decision.loops:
            self.draft.tie(after_no, self.ids[decision.back_to or decision.question])
        elif decision.then == "stop":
            self.exits += after_no
        else:
            return after_no + after_yes
        return after_yes

    def _choice(self, loose: Loose, choice: Choice, role: str) -> Loose:
        id = self._add(loose, choice.question, "decision", role)
        self.draft.main_line.append(id)
        ends = []
        for answer, label in choice.branches.items():
            ends += self._step([(id, answer)], Step(label), role)
        return ends


def _lies_between_steps(blocks: Sequence[Block], place: int) -> bool:
    """A fork needs one step before it and one after, so that no label is ever on a junction's trunk."""
    if place in (0, len(blocks) - 1):
        return False
    return isinstance(blocks[place - 1], Step) and isinstance(blocks[place + 1], Step)


def draft_of(phases: Sequence[Phase], fan: int, answers: YesNo, terminals: Terminals) -> GraphDraft:
    drawer = _ProcedureDrawer(answers, fan)
    draft = drawer.draft
    start = draft.add([], terminals.start, "terminal")
    loose = [(start, "")]
    for phase in phases:
        loose = drawer.phase(loose, phase, "")
    end = draft.add(loose + drawer.exits, terminals.end, "terminal")
    draft.main_line = [start, *draft.main_line, end]
    roles = draft.roles
    if len(roles) < len(draft.nodes) - 2:  # roles are for all of the nodes, or for none
        roles.clear()
        return draft
    last, _ = loose[-1]
    roles[start] = roles[draft.nodes[1].id]
    roles[end] = roles[last]
    return draft
