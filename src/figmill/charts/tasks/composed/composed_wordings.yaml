# Model-written wordings for each step of a composed question. {word} and {words} are "value", "total", "gap" or "change".

# Openings: which values the question is about.
one_series: ["look at the {what}", "consider the {what}"]
added_series:
  - "add the values for {a} and {b} {per} each {noun}"
  - "work out the total of {a} and {b} {per} each {noun}"
series_gap:
  - "work out the absolute gap between {a} and {b} {per} each {noun}"
  - "find the absolute gap between the values for {a} and {b} {per} each {noun}"
changes:
  - "work out the change in the {what} {per} each {noun} from the {noun} before, counting a fall as negative"

# Filters: which rows are kept. {keep} is "take" or the like, and {among} is "from that shorter list, " after another.
period: ["{among}{keep} the {nouns} from {a} to {b} inclusive"]
named: ["{among}{keep} the {words} for {a}, {b} and {c}"]
leading: ["{among}{keep} the {few} {nouns} with the {end} {words}"]
beyond_line: ["{among}{keep} the {nouns} with a {word} {side} {line}"]
beyond_average: ["{among}{keep} the {nouns} whose {word} is {side} the average"]
without_extreme: ["{among}leave out the {noun} with the {end} {word}"]
beside_extreme: ["{among}{keep} the {nouns} that come {when} the one with the {end} {word}"]
ahead_of_series: ["{among}{keep} the {nouns} {per} which it is {than} than the value for {b}"]

# A look-up of the rows that are kept, in another series.
other_series: ["now read the {what} {per} those {nouns}", "then look up the {what} {per} the same {nouns}"]

# Which values a term gathers.
kept_values: ["those {words}"]
remaining_values: ["the remaining {words}"]
all_values: ["the {words} for all the {nouns}"]

# Terms: noun phrases for one number.
sum: ["the sum of {values}"]
average: ["the average of {values}", "the mean of {values}"]
median: ["the median of {values}"]
highest: ["the highest of {values}"]
lowest: ["the lowest of {values}"]
range: ["the gap between the highest and lowest of {values}"]
single: ["the {word} {at_a}"]
difference: ["the absolute difference between {one} and {other}"]
ratio: ["the ratio of {one} to {other}"]
percentage: ["{one} as a percentage of {other}"]

# Suppositions.
scaled: ["the value {at_a} were {percent}% {than}"]
multiplied: ["the value {at_a} were {multiplied}"]
replaced: ["the value {at_a} were {line} instead"]

# Endings, which are the kinds of question. {steps} holds the sentences before.
composed_number:
  - "{steps} What is {term}?"
  - "{steps} Work out {term}."
  - "{steps} Give {term}."
composed_name:
  - "{steps} Which of the {nouns} that you kept has the {end} {word}?"
  - "{steps} Among the {nouns} kept, which has the {end} {word}?"
  - "{steps} Of the {nouns} that you kept, name the one with the {end} {word}."
composed_count:
  - "{steps} How many of {values} are {side} {line}?"
  - "{steps} Count how many of {values} lie {side} {line}."
  - "{steps} Of {values}, how many are {side} {line}?"
what_if:
  - "{steps} If {supposition}, what would {term} be?"
  - "{steps} Suppose that {supposition}. What would {term} be then?"
  - "{steps} Imagine that {supposition}. In that case, what would {term} be?"
claim:
  - "{steps} True or false: {term} is {side} {line}."
  - "{steps} Someone claims that {term} is {side} {line}. Is that true or false?"
  - "{steps} Is it true or false that {term} is {side} {line}?"
