# The words that figmill itself puts into a flowchart. An entry that comes twice in a list is chosen twice as often.
# A figure takes the entries at one place of two lists that belong together.
answers:
  "yes": ["Yes", "Yes", "yes", "Y", "YES"]
  "no": ["No", "No", "no", "N", "NO"]
terminals:
  start: [Start, Start, Begin, START, Start, start]
  end: [End, End, End, STOP, Stop, end]

# A process that is made of noun phrases.
nouns:
  check: "{noun} OK?"
  choice: "{noun} level?"
  levels: [low, high, normal, unknown]

program:
  answers:
    "yes": ["True", "true"]
    "no": ["False", "false"]
  read: [Read, Input, input, Get]
  print: [Print, Output, print, Display]
  transfer: "{verb} {value}"
  question: "{test}?"
  sections: ["Block {letter}", "Stage {letter}", "Phase {letter}", "Part {letter}", "Section {letter}", "Routine {letter}"]
