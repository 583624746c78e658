# Model-written sentences for summaries and descriptions. Labels arrive in quotes, and counts with their nouns.
summary:
  process:
    - The flowchart shows a process whose main line runs from {first} to {last}.
    - This is a process with {decisions}, and its main line leads from {first} to {last}.
    - The main line of this process opens with {first} and closes with {last}.
  short_process:
    - The flowchart shows a short process with {decisions}.
    - This is a brief process that has {decisions}.
  milestones:
    - On the way it passes through {steps}.
    - In between come {steps}.
    - The steps along it include {steps}.
  early_end:
    - If the answer to {question} is {answer}, it ends early after {step}.
    - The answer {answer} at {question} cuts it short, by way of {step}.
    - It can stop early, with {step}, when {question} is answered {answer}.
  loop_back:
    - The answer {answer} at {question} sends it back to {step}.
    - It returns to {step} whenever {question} is answered {answer}.
  wait:
    - It asks {question} again for as long as the answer is {answer}.
    - The check {question} is repeated after each {answer}.
  choice:
    - At {question} it branches into {answers}.
    - The decision {question} has a branch for each of {answers}.
  fork:
    - The steps {steps} run side by side.
    - After {step}, the work forks into {steps}.
  lanes:
    - The work is divided among {titles}.
    - Its steps are shared among {titles}.
  pools:
    - "It is a BPMN model with {pools}: {titles}."
    - "The model has {pools}, titled {titles}."
  boxes:
    - Parts of it are grouped under {titles}.
    - Some nodes are set apart under {titles}.
  program:
    - The flowchart shows a small program that reads {inputs} and prints {output}.
    - This program takes {inputs} as input and outputs {output}.
    - It is a short algorithm, which computes {output} from {inputs}.
  program_loops:
    - It repeats some statements while {tests} holds.
    - A loop runs for as long as {tests} is true.
  program_several_loops:
    - Its loops are governed by {tests}.
    - It repeats statements under the conditions {tests}.
  program_branches:
    - What it computes also depends on {tests}.
    - It branches on {tests}.
  program_straight:
    - Its statements run once each, in order.
    - It has no branch and no loop.
  graph:
    - The diagram connects {nodes} with {arrows}.
    - This flowchart has {nodes}, joined by {arrows}.
    - It is a directed graph of {nodes} and {arrows}.
  sources:
    - The flow starts at {nodes}.
    - The routes through it begin at {nodes}.
  sinks:
    - It ends at {nodes}.
    - The arrows come to an end at {nodes}.
  hub:
    - The busiest node is {node}, with {ins} in and {outs} out.
    - "{node} has the most connections: {ins} in and {outs} out."
  cycle:
    - There is a cycle through {node}.
    - Following the arrows from {node} can lead back to it.
  acyclic:
    - It has no cycle.
    - No route comes back to a node that it has left.

description:
  opening:
    - A flowchart of {nodes} and {arrows}.
    - The picture is a flowchart with {nodes} and {arrows}.
    - This diagram has {nodes}, connected by {arrows}.
  direction:
    - It reads mainly {way}.
    - Most arrows lead {way}.
  one_shape:
    - The nodes are drawn as {shape}.
    - Its nodes are all {shape}.
  shapes:
    - The nodes are drawn as {shapes}.
    - Its shapes are {shapes}.
  arrow:
    - "{source} leads to {targets}."
    - "{source} points to {targets}."
    - From {source} the flow goes to {targets}.
  run:
    - "{source} is followed in turn by {targets}."
    - From {source} the flow runs on to {targets}, in that order.
  decision:
    - At {source}, {branches}.
    - From the decision {source}, {branches}.
  branch: ["{label} leads to {target}", "{label} goes to {target}"]
  labelled: ["{target} (labelled {label})", "{target} (on an arrow that reads {label})"]
  alone:
    - The picture also shows {nodes}, with no arrows.
  group:
    - The area titled {title} holds {members}.
    - "{title} encloses {members}."
    - Under the title {title} the figure groups {members}.

ways: {down: from top to bottom, up: from bottom to top, right: from left to right, left: from right to left}
# Where a shape is not called by its own name.
shapes:
  rounded: rounded box
  stadium: pill
  start_event: start event
  end_event: end event
  message_event: message event
  timer_event: timer event
  intermediate_event: intermediate event
  exclusive_gateway: named gateway
  parallel_gateway: parallel gateway
  inclusive_gateway: inclusive gateway
  data_object: data object
  data_store: data store
