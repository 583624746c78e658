# What the author is asked. $name is filled in.

correction: |-

  Your last reply was:
  $reply

  It was rejected. $fault. $hint
  Give the whole reply again, corrected.

table: |
  Make up a realistic data table for a $noun. This example, on another theme, shows the form of the reply:
  $example

  Theme: $theme. Choose a specific subject within it.
  Size: $rows rows. Each row is a short label and then $numbers.
  $rules
  Reply with one JSON object alone, with a title, two sentences of background, the measure, its unit, the columns and the $rows rows.

rows:
  periods: The labels are consecutive periods, earliest first, such as years or quarters.
  categories: The labels are the names of different things, not dates.
  groups: The label is the name of the row's group. There are $series groups, with several rows each.

trends:
  rising: rise from the first period to the last
  falling: fall from the first period to the last
  plateau: rise and then level off
  peak: rise to a peak in the middle and then fall
  valley: fall to a low in the middle and then recover
  spike: stay level but for one sharp spike in the middle
  dip: stay level but for one sharp dip in the middle
  jump: jump once to a higher level and stay there
  stable: stay nearly level
  volatile: swing up and down with no direction
  seasonal: follow the seasons
  crossing: of the first two columns cross each other

figure: |
  $documentation$examples
  Write a Python script that draws this table as a $noun with matplotlib.

  Title: $title
  Measure: $measure

  $table

  $marks
  Show the title exactly as given, and name the measure. Use the table's own labels and numbers, in its order, and add no other words.
  $legend
  Text must be at least $points points, and must neither overlap nor be cut off. Choose the colours and the style yourself.
  Import only matplotlib, numpy and math, and read no file. Reply with the script alone, in one code block.

documentation: |+
  From the documentation of matplotlib $version:

  $entries

example: |+
  This script draws another table as a $noun:

  ```$fence
  $source
  ```

legend: Name the series in a legend that covers no data.

instructions: |
  This code draws a $noun titled "$title". $background

  ```
  $source
  ```

  Its table ($measure):

  $table

  Write tasks that someone who sees only the chart can do. $language
  - "questions": $count different questions. Each has the "expression" that computes its answer from the table, and that "answer". For another chart, one might be {"question": "How much higher is Oslo than Lima?", "expression": "value('Oslo') - value('Lima')", "answer": "12"}. Expressions use + - * / > < and these:
    $value is one number; $column is a column; sum, mean, median, min, max, abs and count take them; argmax($column) and argmin($column) give a row's name.$rows
  - "summary": two or three sentences on the main findings, using only numbers that the table gives.
  - "description": the chart's type, axes, colours and course, for someone who cannot see it.
  - "request": what a user would type to have this chart drawn from the table, without its numbers.
  - "edit": an "instruction" to change the chart's look but not its data, with one line of the code to "find" and what to "replace" it with.

  Reply with one JSON object alone, in this form:
  {"questions": [{"question": "...", "expression": "...", "answer": "..."}], "summary": "...", "description": "...", "request": "...", "edit": {"instruction": "...", "find": "...", "replace": "..."}}

words: |
  I draw flowcharts about this field: $topic.
  List $count different $what. Use the field's own terms.$language
  Reply with one JSON object alone, in this form: {"items": ["...", "..."]}

lists:
  nodes: things, people, systems and documents that could label a box, each a noun phrase of one to three words
  edges: labels for the arrows between boxes, each a verb phrase of one to three words
  steps: steps of one typical process, in the order in which they happen, each a command of two to eight words
  checks: checks in that process, each a short yes-or-no question where yes is good, then " | ", then what to do on a no
  groups: phases or departments that could head a group of boxes, in their usual order, each of one to three words
  roles: job titles of the people who do the work

# What a retry is told after the fault itself.
hints:
  reply cut off: Keep it shorter.
  not JSON: Reply with valid JSON alone.
  mark differs from table: Every mark must lie at exactly the table's value.
  label differs from table: A printed number must be the table's value for the mark beside it, unrounded.
  axis misleads: Use plain numbers on the value axis, with no offset or exponent.
  rows not named: Give each row its exact label.
  series not named: Use each series' exact name.
  title missing: Set exactly this title.
  value cannot be read: Extend the value axis so that a labelled tick lies beyond the largest and the smallest value, or print the values.
  measure not named: Title the value axis with the measure and its unit, exactly as given.
  stray mark: Draw nothing that the table does not hold.
  stray text: Write only the title, the measure, and the table's headings, labels and values.
  wrong unit: Put no sign or unit on the numbers that the measure lacks.
  text overlaps text: Make the figure larger, or rotate or wrap the labels.
  text clipped: Make the figure larger, and call plt.tight_layout().
  text too small: Use a larger font size.
  low contrast: Use dark text on light colours and white text on dark ones.
  legend covers data: Move the legend outside the axes.
  text covers data: Move that text clear of the marks.
  colours too alike: Choose colours that differ more, from each other and from the background.
  too many pixels: Lower figsize or dpi.
  no question passed: Write each expression with the table's exact names in quotes, and work out its answer.
