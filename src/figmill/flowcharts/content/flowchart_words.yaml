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
  titles:
    setup: [Setup, Initialization, Preparation]
    loop: ["Loop over {name}", "Repeat with {name}"]
    branch: ["Branch on {name}", "Test of {name}", "Check of {name}"]
    assignments: [Calculation, Update, Arithmetic]

# Between two statements in one box.
between_statements: "; "

# The title of one of several boxes in the same stretch of a process.
numbered_title: "{title} ({number})"

# Planning and sign-off around a phase, for a process that needs more nodes than its domain has.
gates:
  approved: "Go-ahead for {phase}?"
  call_off: Call off {phase}
  schedule: Schedule {phase}
  assign: Name a lead for {phase}
  read: Read the checklist for {phase}
  checklist: "{phase} checklist"
  ready: "All in place for {phase}?"
  prepare: Get what is missing for {phase}
  record: Record the results of {phase}
  on_time: "{phase} done on time?"
  note_delay: Note the delay in {phase}
  signed_off: "{phase} signed off?"
  resolve: Settle the open points of {phase}
  send: Send the report on {phase}
  report: "{phase} report"
  archive: File the records of {phase}

# What a BPMN model has besides its process. These fit any subject.
bpmn:
  pools: [Organisation, Operations, Main process]
  partners: [Client, Requester, Head office, Sponsor, Owner, Contracting party]
  needs: [Need arises, Work is due, Job comes up, Approval given]
  asking: [Send the request, Commission the work, Ask for the work to start, Issue instructions]
  hearing: [Result received, Outcome reported, Reply arrives, Report received]
  endings: [Matter closed, Request settled, Job signed off]
  requests: [request, instructions, go-ahead, brief]
  answers: [result, outcome, report, status update]
  message_event: [Request received, Instructions received, Go-ahead received]
  timer_event: [Agreed time, Scheduled start, Next working day, Due date reached]
  data_object: [Log entry, Work note, Progress record, Checklist, Status report]
  data_store: [Records, Archive, Audit trail, Shared files]
