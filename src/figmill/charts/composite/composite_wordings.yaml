# Model-written wordings for the questions about a whole composite.
count_panels:
  - "How many panels does the figure have?"
  - "How many separate charts are in this figure?"
  - "Count the subplots."
count_legends:
  - "How many of the panels have a legend?"
  - "In how many subplots is there a legend?"
  - "Count the panels that have a legend."
panel_of_type:
  - "Which panel is {a_chart}?"
  - "One of the panels is {a_chart}. Which?"
  - "Which subplot is drawn as {a_chart}?"
panel_showing:
  - 'Which panel has data for "{name}"?'
  - 'In which panel does "{name}" appear?'
  - 'Which subplot would you read to learn about "{name}"?'
panel_title:
  - "What is the title of {panel}?"
  - "What heading does {panel} have?"
  - "Give the title shown above {panel}."
panel_with_title:
  - 'Which panel is titled "{title}"?'
  - 'Which panel has the heading "{title}"?'
  - 'Give the letter of the panel headed "{title}".'
shared_legend_entry:
  - "Which entry comes {ordinal} in the legend that the panels share?"
  - "In the figure's common legend, what is the {ordinal} label?"
  - "Name the {ordinal} entry of the shared legend."
gap_between_panels:
  - "What is the absolute difference between the {one} and the {other}?"
  - "How far apart are the {one} and the {other}?"
  - "Take the {one} and the {other}. By how much do they differ?"
ratio_between_panels:
  - "What is the ratio of the {one} to the {other}?"
  - "Divide the {one} by the {other}. What is the result?"
  - "Take the {one} and the {other}. What is the first divided by the second?"
compare_between_panels:
  - "Compare the {one} with the {other}. Is the first {than}?"
  - "Take the {one} and the {other}. Is the former {than} than the latter?"
  - "Read the {one}, and then the {other}. Is the first reading the {than} one?"
panel_by_cell:
  - "Which panel shows the {end} {cell}?"
  - "Look at the {cell} in every panel. Which panel has the {end} reading?"
  - "Compare the {cell} across the panels. In which panel is it {end}?"
count_panels_beyond:
  - "How many panels show a {than} {cell} than {panel} does?"
  - "Read the {cell} in {panel}. In how many panels is that reading {than}?"
  - "Count the panels that give a {than} reading than {panel} for the {cell}."
panel_with_peak:
  - "Which panel holds the {end} single value of the whole figure?"
  - "Across all the panels, in which is the {end} value found?"
  - "Which subplot reaches the {end} value?"
panel_by_curve_end:
  - "In which panel does {curve} end at the {end} value?"
  - "Compare the last value of {curve} across the panels. Which panel has the {end}?"
  - "In which subplot is the final value of {curve} {end}?"
compare_curve_ends:
  - "Does {curve} end at a {than} value in {first} than in {second}?"
  - "Is the final value of {curve} {than} in {first} than in {second}?"
  - "Read the last value of {curve} in {first}, and then in {second}. Is the first reading the {than} one?"
extreme_then_other_panel:
  - "Find the {noun} with the {end} {what} in {first}. For that {noun}, what does {second} give as the {then}?"
  - "In {first}, find the {noun} with the {end} {what}. Read off the {then} in {second} for the same {noun}."
  - "Using {first}, take the {noun} with the {end} {what}. Now give the {then} for that {noun} from {second}."
largest_gap_between_panels:
  - "For which {noun} do {first} and {second} differ most?"
  - "Compare {first} with {second}. Which {noun} shows the largest absolute difference?"
  - "Which {noun} has the widest gap between its value in {first} and that in {second}?"
headline_value:
  - 'What number does the headline card give for "{measure}", "{detail}"?'
  - 'Read off the headline figure labelled "{measure}", "{detail}".'
  - 'One card at the top reads "{measure}", "{detail}". What is its figure?'
