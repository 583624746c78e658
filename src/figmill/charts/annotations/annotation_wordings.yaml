# Model-written. {note} is an annotation's label, {point} is "the Tram line in 2016", and {whose} is " for Tram" or empty.
threshold_value:
  - 'At what value is the line labelled "{note}" drawn?'
  - 'What value does the dashed "{note}" line mark?'
  - 'Read off the level of the "{note}" line.'
past_threshold:
  - 'Is the value of {point} {side} the "{note}" line?'
  - 'Does {point} show a value {side} the level marked "{note}"?'
  - 'Look at {point}. Is its value {side} the dashed "{note}" line?'
gap_to_threshold:
  - 'How far is the value of {point} from the "{note}" line?'
  - 'What is the absolute gap between {point} and the level marked "{note}"?'
  - 'By how much does {point} differ from the dashed "{note}" line?'
count_past_threshold:
  - 'How many of the values{whose} are {side} the "{note}" line?'
  - 'Count the values{whose} that are {side} the level marked "{note}".'
  - 'How many values{whose} fall {side} the dashed "{note}" line?'
end_of_range:
  - 'Which is the {which} {noun} in the shaded stretch labelled "{note}"?'
  - 'Name the {which} {noun} that the "{note}" shading covers.'
  - 'The stretch marked "{note}" is shaded. What is its {which} {noun}?'
tick_of_range:
  - 'Near which labelled x-axis tick does the shaded "{note}" stretch {verb}?'
  - 'Which labelled tick on the horizontal axis is nearest to the {verb} of the shading marked "{note}"?'
  - 'Find the {verb} of the "{note}" shading. Which labelled x-axis value is closest?'
extreme_in_range:
  - 'What is the {end} value{whose} within the shaded "{note}" stretch?'
  - 'Looking only at the shading marked "{note}", give the {end} value{whose}.'
  - 'Inside the stretch labelled "{note}", what {end} value is reached{whose}?'
row_of_callout:
  - 'Which {noun} does the note "{note}" point to?'
  - 'For which {noun} is the value marked "{note}"?'
  - 'Follow the line from the text "{note}". At which {noun} does it end?'
tick_of_callout:
  - 'Near which labelled x-axis tick is the point marked "{note}"?'
  - 'Which labelled tick on the horizontal axis is nearest to where the note "{note}" points?'
  - 'Follow the line from the text "{note}". Which labelled x-axis value is closest to its end?'
value_of_callout:
  - 'What value does the note "{note}" point to?'
  - 'Read the value of the point marked "{note}".'
  - 'Follow the line from the text "{note}". At what value on the vertical axis does it end?'
series_of_callout:
  - 'Which series does the note "{note}" point to?'
  - 'To which series does the point marked "{note}" belong?'
  - 'Follow the line from the text "{note}". On which series does it end?'
end_of_fit:
  - "What value does the fitted line{whose} have at its {hand} end?"
  - "Read the height of the {hand} end of the dashed line{whose}."
  - "At its {hand} end, what value does the line of best fit{whose} give?"
past_fit:
  - "Is the value of {point} {side} its fitted line?"
  - "Does {point} show a value {side} its dashed trend line?"
  - "Look at {point}. Is its value {side} what the line of best fit gives there?"
steepest_fit:
  - "Which series has the {steepest} fitted line?"
  - "For which series is the dashed line {steepest}?"
  - "Compare the lines of best fit. Whose is {steepest}?"
edge_of_band:
  - "What is the {edge} limit of the shaded band around {point}?"
  - "Read the {edge} edge of the shading around {point}."
  - "Look at {point}. At what value is the {edge} edge of its band?"
widest_band:
  - "Which series has the {end} shaded band overall?"
  - "Around which series is the shading {end} on average?"
  - "Taken as a whole, whose band is {end}?"
limit_of_inset:
  - "At what value does the {direction} axis of the inset {verb}?"
  - "Where does the inset's {direction} axis {verb}?"
  - "Give the value at the {verb} of the {direction} axis in the small enlarged plot."
extreme_in_inset:
  - "In the inset, what is the {end} value of {curve}?"
  - "Use the inset to read the {end} value that {curve} has there."
  - "Within the enlarged stretch, what {end} value does {curve} reach?"
