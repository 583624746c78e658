# Model-written wordings for each general kind of question. A family keeps those of its own kinds in its module.
# {amount} is the measure, in the singular; {what} adds whose it is; {cell} is one value. Each follows "the".
# {lead} says which values are meant ("For Asia, "), and is empty where the chart has only the one run.
# {per} is the preposition for "which year" or "which product".
value:
  - "What is the {cell}?"
  - "Read off the {cell}."
  - "What does the chart give as the {cell}?"
  - "According to the chart, what is the {cell}?"
  - "Give the {cell}."
top_tick:
  - "What is the highest number labelled on the {axis} axis?"
  - "What value does the largest tick label on the {axis} axis show?"
  - "What is the largest value marked on the {axis} axis?"
tick_step:
  - "How far apart are neighbouring tick labels on the {axis} axis?"
  - "What is the step between the labelled ticks of the {axis} axis?"
  - "By how much do the numbers on the {axis} axis go up from one tick to the next?"
legend_entry:
  - "Which entry comes {ordinal} in the legend?"
  - "What is the {ordinal} label of the legend?"
  - "Reading the legend in order, name its {ordinal} entry."
count_lines:
  - "How many lines of data are plotted?"
  - "Count the data lines, leaving out any grid, reference or fitted line."
  - "How many separate data lines does the chart draw?"
name_of_value:
  - "{lead}{per} which {noun} is the {amount} {value}?"
  - "{lead}the {amount} is {value} {per} one {noun}. Which one?"
  - "{lead}name the {noun} {per} which the {amount} is {value}."
extreme:
  - "{lead}which {noun} has the {end} {amount}?"
  - "{lead}{per} which {noun} is the {amount} {end}?"
  - "{lead}name the {noun} with the {end} {amount}."
runner_up:
  - "{lead}which {noun} has the {end} {amount}?"
  - "{lead}{per} which {noun} is the {amount} {end}?"
  - "{lead}name the {noun} with the {end} {amount}."
extreme_value:
  - "{lead}what is the {end} {amount} shown?"
  - "{lead}give the {end} {amount}."
  - "{lead}what is the {end} {amount} of all those shown?"
rank:
  - "If the {nouns} are ranked by the {what}, from highest to lowest, in which place is {a}?"
  - "{lead}what is the rank of {a}, if the {noun} with the highest {amount} ranks first?"
  - "Sort the {nouns} by the {what}, largest first. In which position is {a}?"
top_few:
  - "{lead}which {number} {nouns} have the {end} {amount}?"
  - "List the {number} {nouns} with the {end} {what}."
  - "{lead}name the {number} {nouns} {per} which the {amount} is {end}."
is_higher:
  - "{lead}is the {amount} {than} {at_a} than {at_b}?"
  - "{lead}does the chart show a {than} {amount} {at_a} than {at_b}?"
  - "{lead}is the {amount} {at_a} {than} than it is {at_b}?"
which_of_two:
  - "{lead}which {noun} has the {than} {amount}, {a} or {b}?"
  - "{lead}is the {amount} {than} {at_a} or {at_b}?"
  - "{lead}compare {a} with {b}. Which has the {than} {amount}?"
is_extreme:
  - "{lead}is the {amount} at its {end} {at_a}?"
  - "{lead}is {a} the {noun} with the {end} {amount}?"
  - "{lead}does the chart show the {end} {amount} {at_a}?"
passes_threshold:
  - "Is the {cell} {side} {line}?"
  - "Does the chart put the {cell} {side} {line}?"
  - "According to the chart, is the {cell} {side} {line}?"
count_beyond:
  - "{lead}{per} how many {nouns} is the {amount} {side} {line}?"
  - "Look at the {what}. How many of the values are {side} {line}?"
  - "{lead}count the {nouns} {per} which the {amount} is {side} {line}."
list_beyond:
  - "{lead}list every {noun} {per} which the {amount} is {side} {line}."
  - "{lead}{per} which {nouns} is the {amount} {side} {line}?"
  - "Look at the {what}. Which {nouns} have a value {side} {line}?"
count_beyond_average:
  - "{lead}{per} how many {nouns} is the {amount} {side} the average of all those shown?"
  - "{lead}take the mean of the {amounts}. How many of them are {side} it?"
  - "Look at the {what}. How many of the values are {side} their average?"
difference:
  - "{lead}how large is the gap between the {amount} {at_a} and that {at_b}?"
  - "{lead}what is the absolute difference in the {amount} between {a} and {b}?"
  - "{lead}by how much does the {amount} {at_a} differ from that {at_b}?"
ratio:
  - "{lead}what is the ratio of the {amount} {at_a} to that {at_b}, as a decimal number?"
  - "{lead}divide the {amount} {at_a} by that {at_b}. What do you get?"
  - "{lead}what is the {amount} {at_a} divided by that {at_b}?"
spread:
  - "{lead}what is the gap between the highest and the lowest {amount}?"
  - "{lead}subtract the lowest {amount} from the highest."
  - "Look at the {what}. How far is the highest value above the lowest?"
sum_of_two:
  - "{lead}what do the {amounts} {at_a} and {at_b} add up to?"
  - "{lead}what is the combined {amount} for {a} and {b}?"
  - "{lead}add the {amount} {at_a} to that {at_b}."
sum_of_all:
  - "{lead}what is the combined {amount} across all the {nouns}?"
  - "{lead}what is the sum of the {amounts} over all the {nouns} shown?"
  - "Add up the {what} over all the {nouns} in the chart."
average:
  - "Look at the {what}. What is the simple average of the values?"
  - "{lead}give the mean of the {amounts} over all the {nouns} shown."
  - "What is the {what}, averaged over all the {nouns} in the chart?"
median:
  - "{lead}what is the median of the {amounts} shown?"
  - "{lead}sort the {amounts} by size. What is their median?"
  - "Look at the {what}. What is the median over all the {nouns} shown?"
share:
  - "Look at the {what}. What percentage of the total over all the {nouns} is the value {at_a}?"
  - "{lead}give the {amount} {at_a} as a percentage of the sum over all the {nouns}."
  - "{lead}add up the {amounts} over all the {nouns}. What percentage of that sum is the value {at_a}?"
two_against_one:
  - "{lead}is the combined {amount} for {a} and {b} {than} than that for {c}?"
  - "{lead}is the sum of the {amounts} for {a} and {b} {than} than the value for {c}?"
  - "{lead}add the {amounts} for {a} and {b}. Is the result {than} than the value for {c}?"
nearest:
  - "{lead}which other {noun} is closest to {a} in terms of the {amount}?"
  - "Look at the {what}. Which other {noun} comes nearest to {a}?"
  - "{lead}which other {noun} is most similar to {a} in its {amount}?"
direction:
  - "From {a} to {b}, is there an overall {options} in the {what}?"
  - "Did the {what} {options} between {a} and {b}?"
  - "Overall, did the {what} {options} from {a} to {b}?"
did_move:
  - "Did the {what} {move} overall from {a} to {b}?"
  - "Is there a net {move} in the {what} between {a} and {b}?"
  - "Taking only {a} and {b}, does the chart show a {move} in the {what}?"
percent_change:
  - "By what percentage did the {what} change from {a} to {b}? Give a fall as a negative number."
  - "What is the percentage change in the {what} between {a} and {b}? Use a minus sign for a fall."
  - "Give the percentage change in the {what} from {a} to {b}, with its sign."
sharpest_move:
  - "Which {noun} saw the largest {move} in the {what} compared with the {noun} before?"
  - "In absolute terms, {per} which {noun} did the {what} {move} the most from the previous {noun}?"
  - "Compared with the previous {noun}, when did the {what} {move} the most?"
count_moves:
  - "How many times did the {what} {move} from one {noun} to the next?"
  - "Count the {nouns} that show a {move} in the {what} compared with the {noun} before."
  - "How many {nouns} saw a {move} in the {what} from the previous {noun}?"
first_beyond:
  - "{lead}what is the first {noun} {per} which the {amount} is {side} {line}?"
  - "When did the {what} first go {side} {line}?"
  - "{lead}name the earliest {noun} {per} which the {amount} is {side} {line}."
count_rows:
  - "How many {nouns} does the chart show?"
  - "How many different {nouns} are there?"
  - "Count the {nouns} in the chart."
count_series:
  - "How many {nouns} does the chart compare?"
  - "Count the {nouns} in the chart."
  - "How many different {nouns} are shown?"
name_of_colour:
  - "Which {noun} is shown in {colour}?"
  - "What does the colour {colour} stand for?"
  - "Name the {noun} drawn in {colour}."
colour_of_name:
  - "What colour is used for {a}?"
  - "Which basic colour represents {a}?"
  - "Name the colour that stands for {a}."
value_by_colour:
  - "What is the value of the {mark}?"
  - "Read off the value of the {mark}."
  - "Give the value shown by the {mark}."
extreme_by_colour:
  - "{per} which {noun} is the {colour} series at its {end}?"
  - "Look at the marks in {colour}. Which {noun} has the {end} value?"
  - "Name the {noun} where the {colour} series is {end}."
value_by_place:
  - "What value does the {mark} show?"
  - "Give the value of the {mark}."
  - "What is the value of the {mark}?"
count_leads:
  - "{per} how many {nouns} is the value for {a} higher than for {b}?"
  - "How many of the {nouns} show a higher value for {a} than for {b}?"
  - "Count the {nouns} {per} which the value for {a} is above the one for {b}."
widest_gap:
  - "{per} which {noun} is the gap between {a} and {b} {end}?"
  - "Which {noun} shows the {end} absolute gap between {a} and {b}?"
  - "Compare {a} with {b}. Name the {noun} with the {end} gap."
overtakes:
  - "What is the first {noun} {per} which the value for {a} is higher than that for {b}?"
  - "{per} which {noun} did {a} first overtake {b}?"
  - "Name the earliest {noun} with a higher value for {a} than for {b}."
highest_total:
  - "With all the {series} added together, which {noun} has the {end} total?"
  - "Summed over all the {series}, which {noun} has the {end} total?"
  - "Add up the values of all the {series} {per} each {noun}. Which {noun} has the {end} sum?"
value_at_extreme:
  - "Find the {noun} with the {end} {what}. What is the {other} {per} that {noun}?"
  - "First find the {noun} with the {end} {what}. Then give the {other} {per} that {noun}."
  - "Take the {noun} with the {end} {what}, and read off the {other} {per} the same {noun}."
length:
  - "What is the {length} {at}?"
  - "Work out the {length} {at}."
  - "Give the {length} {at} as a single number."
extreme_length:
  - "Which {noun} has the {end} {length}?"
  - "For which {noun} is the {length} {end}?"
  - "Name the {noun} with the {end} {length}."
overlap:
  - "Do the {things} for {a} and {b} overlap?"
  - "Is there any overlap between the {things} for {a} and {b}?"
  - "Compare the {things} for {a} and {b}. Do they overlap?"
missing_name:
  - "{lead}{per} which {noun} does the chart not show the {amount}?"
  - "{per} which {noun} is the {what} missing?"
  - "{lead}name the {noun} for which the chart does not give the {amount}."
count_missing:
  - "{lead}{per} how many {nouns} does the chart not show the {amount}?"
  - "{per} how many {nouns} is the {what} missing?"
  - "{lead}count the {nouns} for which the chart does not give the {amount}."
