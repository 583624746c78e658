# Model-written wordings for each kind of question. {a}, {b} and {c} are nodes, and {g} is a group.
successors:
  - Which nodes does "{a}" point to directly?
  - List every node that is one arrow on from "{a}".
  - What comes straight after "{a}"? Name all such nodes.
predecessors:
  - Which nodes point directly to "{a}"?
  - List every node with an arrow that ends at "{a}".
  - What comes straight before "{a}"? Name all such nodes.
out_degree:
  - How many nodes does "{a}" point to directly?
  - What is the out-degree of "{a}"?
  - Count the nodes that come straight after "{a}".
in_degree:
  - How many nodes point directly to "{a}"?
  - What is the in-degree of "{a}"?
  - Count the nodes that come straight before "{a}".
neighbour_count:
  - How many other nodes share an arrow with "{a}", in either direction?
  - Ignoring the direction of the arrows, how many other nodes are directly joined to "{a}"?
  - How many different neighbours does "{a}" have, counting arrows both in and out but not "{a}" itself?
most_outgoing:
  - Which node points directly to the most nodes? If several tie, name one.
  - Name a node with the highest out-degree.
  - Which node has the most direct successors? In a tie, any one will do.
most_incoming:
  - Which node is pointed to by the most nodes? If several tie, name one.
  - Name a node with the highest in-degree.
  - Which node has the most direct predecessors? In a tie, any one will do.
sources:
  - Which nodes have no incoming arrow?
  - List every node that no arrow points to.
  - 'Name all the starting points: the nodes with no arrow coming in.'
sinks:
  - Which nodes have no outgoing arrow?
  - List every node that no arrow leaves.
  - 'Name all the end points: the nodes with no arrow going out.'
direct_arrow:
  - Is there an arrow from "{a}" straight to "{b}"?
  - Does "{a}" point directly to "{b}"?
  - Can you get from "{a}" to "{b}" by following just one arrow?
arrow_label:
  - What is written on the arrow from "{a}" to "{b}"?
  - An arrow leads from "{a}" to "{b}". What is its label?
  - What does the arrow from "{a}" to "{b}" say?
arrow_target:
  - Which node does the arrow labelled "{label}" point to?
  - Where does the "{label}" arrow end?
  - Follow the arrow that reads "{label}". Which node do you arrive at?
shared_targets:
  - Which nodes do both "{a}" and "{b}" point to directly?
  - List the direct successors that "{a}" and "{b}" have in common.
  - Name every node that has an arrow from "{a}" and an arrow from "{b}".
node_count:
  - How many labelled nodes are there, not counting boxes or lanes that hold other nodes?
  - Count the labelled nodes. A box or lane around nodes is not one.
  - Leaving out the titles of groups, how many labelled nodes does this flowchart have?
arrow_count:
  - How many arrows are there in all?
  - Count the arrows of this flowchart.
  - What is the total number of arrows in the picture?
label_count:
  - How many arrows have a label?
  - Count the arrows that carry text.
  - How many of the arrows have text on or beside them?
group_members:
  - Which nodes lie anywhere inside "{g}"? Leave out the titles of boxes.
  - List all the nodes within the border of "{g}", without the titles of boxes.
  - Name every node that "{g}" encloses. A box's title is not a node.
group_size:
  - How many labelled nodes lie anywhere inside "{g}"? A box around nodes is not one.
  - Count the labelled nodes within the border of "{g}", those in any inner box too.
  - How many labelled nodes does "{g}" enclose, at any depth?
group_of:
  - What is the title of the innermost box or lane that holds "{a}"?
  - Which box or lane is "{a}" directly in?
  - Name the smallest titled area around "{a}".
in_group:
  - Is "{a}" inside "{g}"?
  - Does the border of "{g}" enclose "{a}"?
  - Does "{a}" lie anywhere within "{g}"?
arrows_leaving_group:
  - How many arrows go from a node inside "{g}" to a node outside it?
  - Count the arrows that start at a node within "{g}" and end at a node beyond its border.
  - How many arrows lead out of "{g}" to nodes outside it?
reachable:
  - Can "{b}" be reached from "{a}" by following the arrows?
  - Is there a directed route from "{a}" to "{b}"?
  - If you start at "{a}" and follow the arrows, can you get to "{b}"?
distance:
  - How many arrows are on the shortest route from "{a}" to "{b}"?
  - What is the smallest number of arrows needed to get from "{a}" to "{b}"?
  - Take the shortest way from "{a}" to "{b}". How many arrows do you follow?
shortest_route:
  - Give a shortest route from "{a}" to "{b}".
  - Which route leads from "{a}" to "{b}" by the fewest arrows?
  - Trace a path with as few arrows as possible that starts at "{a}" and ends at "{b}".
two_steps:
  - Which nodes can you arrive at by following exactly two arrows from "{a}"?
  - List every node that a route of exactly two arrows from "{a}" can end at.
  - Follow one arrow from "{a}", and then one more. Where could you be? Name every such node.
reach_count:
  - How many other nodes can be reached from "{a}" by following arrows?
  - Count the nodes downstream of "{a}", leaving out "{a}" itself.
  - Starting from "{a}" and following the arrows, how many other nodes can you get to?
comes_first:
  - 'Following the arrows, which comes first: "{a}" or "{b}"?'
  - Of "{a}" and "{b}", which one leads to the other?
  - Which is earlier in the flow, "{a}" or "{b}"?
must_pass:
  - Does every route from "{a}" to "{b}" pass through "{c}"?
  - If "{c}" were removed, would "{b}" be cut off from "{a}"?
  - Must every path along the arrows from "{a}" to "{b}" include "{c}"?
has_loop:
  - Does this flowchart have a loop?
  - Can following the arrows bring you back to a node that you have already visited?
  - Is there a directed cycle anywhere in the picture?
on_loop:
  - Is "{a}" part of a loop?
  - Can the arrows lead from "{a}" back to "{a}"?
  - Does a directed cycle pass through "{a}"?
loop_length:
  - How many arrows are in the shortest loop through "{a}"?
  - What is the smallest number of arrows needed to get from "{a}" back to "{a}"?
  - Take the shortest round trip from "{a}". How many arrows do you follow?
branch_taken:
  - At "{a}" the answer is "{label}". Which node comes next?
  - Where does the "{label}" branch of "{a}" lead?
  - If "{a}" is answered with "{label}", which node is next?
walk:
  - Start at "{a}" and follow {n} arrows, answering {given}. Which node do you arrive at?
  - Suppose that you answer {given}. Which node is {n} arrows on from "{a}"?
  - Follow {n} arrows from "{a}", with the answer {given}. Where do you end up?
printed:
  - What is printed for {given}?
  - Run the program with {given}. Which number does it output?
  - If the input is {given}, which number does the program print?
times_run:
  - For {given}, how many times is "{a}" executed?
  - Run the program with {given}. How often does it pass through "{a}"?
  - With the input {given}, how many times does the run reach "{a}"?
shape:
  - 'Which shape does the node "{a}" have: {options}?'
  - 'Which of these is the shape of "{a}": {options}?'
  - 'Look at the outline of "{a}". Which shape is it: {options}?'
shape_count:
  - How many nodes are drawn as a {shape}?
  - Count the {shape}-shaped nodes.
  - How many {shape}s with text in them does the flowchart have?
colour:
  - 'Which colour is the node "{a}" filled with: {options}?'
  - 'What is the background colour of the node "{a}": {options}?'
  - 'Is the node "{a}" filled with {options}?'
beyond_the_picture:
  - How many times was the label of "{a}" edited?
  - On what date was "{a}" added to this flowchart?
  - What did "{a}" cost last year?
  - Who added "{a}" to this flowchart?
