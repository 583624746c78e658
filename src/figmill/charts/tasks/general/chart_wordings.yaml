# Model-written wordings for each general kind of question. A family keeps those of its own kinds in its module.
# None depends on whether a measure's name is singular or plural.
# {lead} says which values are meant ("For Asia, "), and is empty where the chart has only the one run.
value:
  - "What is the {short}?"
  - "Read off the {cell}."
  - "What does the chart give as the {short}?"
  - "According to the chart, what is the {short}?"
  - "Give the {cell}."
top_tick:
  - "What is the highest number labelled on the {axis} axis?"
  - "Which value does the largest tick label of the {axis} axis stand for?"
  - "Up to what value do the tick labels of the {axis} axis run?"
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
  - "{lead}which {noun} has {an_amount} of {value}?"
  - "Looking at {what}, which {noun} stands at {value}?"
  - "{lead}name the {noun} whose {amount} is {value}."
extreme:
  - "{lead}which {noun} has the {end} {amount}?"
  - "Which {noun} ranks {end} by {what}?"
  - "{lead}name the {noun} with the {end} {amount}."
  - "Looking at {what}, which {noun} comes out {end}?"
runner_up:
  - "{lead}which {noun} has the {end} {amount}?"
  - "Ranked by {what}, which {noun} is {end}?"
  - "{lead}name the {noun} with the {end} {amount}."
extreme_value:
  - "{lead}what is the {end} {amount} shown?"
  - "{lead}give the {end} {amount}."
  - "Looking at {what}, what is the {end} value?"
rank:
  - "Ranked by {what} from highest (1) to lowest, what place does {a} take?"
  - "{lead}what is the rank of {a}, if the highest {amount} ranks 1?"
  - "Sort the {nouns} by {what}, largest first. In which position is {a}?"
top_few:
  - "{lead}which {number} {nouns} have the {end} {amounts}?"
  - "List the {number} {nouns} that rank {end} by {what}."
  - "{lead}name the {number} {nouns} with the {end} {amounts}."
is_higher:
  - "{lead}is the {amount} {than} {at_a} than {at_b}?"
  - "{lead}does {a} have a {than} {amount} than {b}?"
  - "Does {a} rank {than} than {b} by {what}?"
which_of_two:
  - "{lead}which has the {than} {amount}, {a} or {b}?"
  - "Which ranks {than} by {what}, {a} or {b}?"
  - "{lead}compare {a} with {b}. Which has the {than} {amount}?"
is_extreme:
  - "{lead}does {a} have the {end} {amount}?"
  - "{lead}is {a} the {noun} with the {end} {amount}?"
  - "Does {a} rank {end} of all by {what}?"
passes_threshold:
  - "Is the {short} {side} {line}?"
  - "Does the chart put the {cell} {side} {line}?"
  - "According to the chart, is the {short} {side} {line}?"
count_beyond:
  - "{lead}how many {nouns} have {an_amount} {side} {line}?"
  - "Looking at {what}, how many of the values lie {side} {line}?"
  - "{lead}count the {nouns} with {an_amount} {side} {line}."
list_beyond:
  - "{lead}list every {noun} with {an_amount} {side} {line}."
  - "{lead}which {nouns} have {an_amount} {side} {line}?"
  - "Looking at {what}, name each {noun} whose value is {side} {line}."
count_beyond_average:
  - "{lead}how many {nouns} have {an_amount} {side} the average of those shown?"
  - "{lead}take the mean of the {amounts}. How many lie {side} it?"
  - "Looking at {what}, count the values that are {side} their average."
difference:
  - "{lead}how large is the gap between the {amounts} {at_a} and {at_b}?"
  - "What is the absolute difference in {what} between {a} and {b}?"
  - "{lead}by how much do the {amounts} {at_a} and {at_b} differ?"
ratio:
  - "{lead}what is the ratio of the {amount} {at_a} to that {at_b}, as a decimal number?"
  - "{lead}divide the {amount} {at_a} by the one {at_b}. What do you get?"
  - "{lead}the {amount} {at_a} is how many times as large as the one {at_b}?"
spread:
  - "{lead}what is the gap between the highest and lowest {amounts}?"
  - "{lead}subtract the smallest {amount} from the largest."
  - "Looking at {what}, how far is the highest value above the lowest?"
sum_of_two:
  - "{lead}what do the {amounts} {at_a} and {at_b} add up to?"
  - "{lead}what is the combined {amount} of {a} and {b}?"
  - "{lead}add the {amount} {at_a} to the one {at_b}."
sum_of_all:
  - "{lead}what do all the {amounts} add up to?"
  - "{lead}what is the sum of the {amounts} over all the {nouns} shown?"
  - "Add up the {what} over all the {nouns} in the chart."
average:
  - "{lead}what is the simple average of the {amounts}?"
  - "{lead}give the mean of the {amounts} over all the {nouns} shown."
  - "Average the {what} over all the {nouns} in the chart."
median:
  - "{lead}what is the median of the {amounts}?"
  - "{lead}sort the {amounts} by size. What is their median?"
  - "Looking at {what}, give the median over all the {nouns} shown."
share:
  - "Looking at {what}, what percentage of the total over all the {nouns} belongs to {a}?"
  - "{lead}give the {amount} {at_a} as a percentage of the sum over all the {nouns}."
  - "{lead}add up all the {amounts}. How much of that does {a} account for, in percent?"
two_against_one:
  - "{lead}do the {amounts} of {a} and {b} together come to {than} than that of {c}?"
  - "{lead}is the sum of the {amounts} {at_a} and {at_b} {than} than the {amount} {at_c}?"
  - "{lead}add the {amounts} of {a} and {b}. Is the result {than} than the {amount} {at_c}?"
nearest:
  - "{lead}which other {noun} is closest in {amount} to {a}?"
  - "Which {noun} comes nearest to {a} in terms of {what}?"
  - "{lead}which {noun} has the {amount} most similar to that of {a}?"
direction:
  - "From {a} to {b}, is there an overall {options} in {what}?"
  - "Did {what} {options} between {a} and {b}?"
  - "Comparing {b} with {a}, did {what} {options}?"
did_move:
  - "Did {what} {move} from {a} to {b}?"
  - "Is there a net {move} in {what} between {a} and {b}?"
  - "Comparing {b} with {a}, does the chart show a {move} in {what}?"
percent_change:
  - "By what percentage did {what} change from {a} to {b}? A fall is negative."
  - "What is the percentage change in {what} between {a} and {b}, negative for a fall?"
  - "Relative to {a}, give the signed percentage change in {what} by {b}."
sharpest_move:
  - "Which {noun} saw the largest {move} in {what} from the one before?"
  - "In absolute terms, which {noun} ends the biggest single {move} in {what}?"
  - "Compared with the previous {noun}, when did {what} {move} the most?"
count_moves:
  - "How many times did {what} {move} from one {noun} to the next?"
  - "Count the {nouns} that show a {move} in {what} on the one before."
  - "How many {nouns} saw a {move} in {what} on the previous {noun}?"
first_beyond:
  - "{lead}what is the first {noun} with {an_amount} {side} {line}?"
  - "When did {what} first go {side} {line}?"
  - "{lead}name the earliest {noun} whose {amount} is {side} {line}."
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
  - "In which basic colour is {a} drawn?"
  - "Name the colour that stands for {a}."
value_by_colour:
  - "What is the value of the {mark}?"
  - "Read off the value of the {mark}."
  - "Give the value shown by the {mark}."
extreme_by_colour:
  - "For which {noun} is the {colour} series at its {end}?"
  - "Look at the marks in {colour}. Which {noun} has the {end} value?"
  - "Name the {noun} where the {colour} series is {end}."
value_by_place:
  - "What value does the {mark} show?"
  - "Give the value of the {mark}."
  - "What is the figure for the {mark}?"
count_leads:
  - "For how many {nouns} is the value for {a} higher than for {b}?"
  - "In how many of the {nouns} does {a} have a higher value than {b}?"
  - "Count the {nouns} for which the value for {a} is above the one for {b}."
widest_gap:
  - "For which {noun} is the gap between {a} and {b} {end}?"
  - "Which {noun} shows the {end} absolute gap between {a} and {b}?"
  - "Compare {a} with {b}. Name the {noun} with the {end} gap."
overtakes:
  - "What is the first {noun} in which {a} has a higher value than {b}?"
  - "By which {noun} has {a} first overtaken {b} in value?"
  - "Name the earliest {noun} with a higher value for {a} than for {b}."
highest_total:
  - "With all the {series} added together, which {noun} has the {end} total?"
  - "Summed over all the {series}, which {noun} has the {end} value?"
  - "Add up the {series} for each {noun}. Which {noun} has the {end} sum?"
value_at_extreme:
  - "For the {noun} that ranks {end} by {what}, give the {other}."
  - "Find the {noun} that ranks {end} by {what}, then read off its {other}."
  - "Take the {noun} that is {end} in terms of {what}. What does the chart give as its {other}?"
length:
  - "How {big} is the {length} {at}?"
  - "Measure the {length} {at}."
  - "Give the {length} {at} as a single number."
extreme_length:
  - "Which {noun} has the {end} {length}?"
  - "For which {noun} is the {length} {end}?"
  - "Name the {noun} with the {end} {length}."
overlap:
  - "Do the {things} of {a} and {b} overlap?"
  - "Is there any overlap between the {things} of {a} and {b}?"
  - "Do the {things} of {a} and {b} share part of their range?"
missing_name:
  - "{lead}which {noun} has no value in the chart?"
  - "Looking at {what}, for which {noun} is the figure missing?"
  - "{lead}name the {noun} for which the chart gives no figure."
count_missing:
  - "{lead}how many {nouns} have no value in the chart?"
  - "Looking at {what}, for how many {nouns} is the figure missing?"
  - "{lead}count the {nouns} for which the chart gives no figure."
