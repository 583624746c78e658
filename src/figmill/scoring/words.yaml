# Model-written word lists for reading replies. Each entry is a regular expression, matched without regard to case.

# --- The parts of a reply
pleasantries:
  - 'sure(?: thing)?'
  - certainly
  - of course
  - okay
  - ok
  - alright
  - absolutely
  - (?:great|good) question
  - great
  - thanks
  - thank you.*
  - (?:i )?hope (?:that|this|it) .*
  - let me know .*
  - please let me know .*
  - feel free .*
  - (?:happy|glad) to help.*
  - no problem
  - would you like .*
  - (?:is there )?anything else.*
  - here you go
  - hm+
headings:
  - (?:detailed |brief |short |chart |step-by-step )?(?:analysis|explanation|reasoning|solution|breakdown|calculations?)
  - (?:key )?(?:observations?|findings|steps|values|data)
  - conclusion
  - results?
  - summary
  - working
  - verification
  - why\??
  - step \d+[:.] .*
preambles: ['to (?:find|determine|answer|calculate|work|solve|get)', let, let's, first, step, we need, i need, i will, i'll, starting, 'start (?:at|from)', we start]
conclusions:
  - therefore
  - thus
  - so
  - hence
  - consequently
  - as a result
  - 'in (?:conclusion|summary|short)'
  - '(?:this|that) means(?: that)?'
# These withdraw all that came before.
retractions:
  - (?:wait|actually|sorry|oops|hm+),? (?:no|scratch that)(?=[,.!:]| -)
  - no,? (?:wait|sorry)
  - (?:(?:wait|actually|sorry|oops|but),? )*(?:i (?:misread|miscounted|miscalculated|was wrong|made (?:a mistake|an error))|my (?:mistake|bad|apologies))
  - (?:wait|actually|sorry|oops),? (?:that|this)(?:'s| is| was) (?:wrong|incorrect|not (?:right|correct))
  - scratch that
  - correction(?=:)
# These withdraw it if another answer follows.
second_thoughts: ['(?:but |oh,? )?wait(?=[,.!:]| -| actually)(?!, then)', actually, 'on (?:second thoughts?|closer \w+|reflection)', 'sorry(?=,)', oops, '(?<=\? )no(?=, \d)', 'no(?=, (?:it is|it''s|the answer))', 'i meant?(?=[, ])']
hedges: [or, either, alternatively, and/or, maybe, perhaps, possibly]
doubts:
  - or
  - maybe
  - perhaps
  - possibly
  - alternatively
  - '(?:it|this|that|the answer) (?:could|might|may|can)(?: also| well)? be'
  - '(?:could|might|may) (?:also )?be'
denials: [not, never, neither, nor, except, cannot, '\w+n''t']
disbelief:
  - (?:not|cannot|\w+n't|unable to) (?:think|believe|say|sure|certain|confirm|know|clear)
  - doubt
  - thought
  - at first
  - initially
  - is wrong
  - is too \w+
  - whether
  - unclear if
abstentions:
  - (?<!not )unanswerable
  - not answerable
  - ^n/a
  - (?:can ?not|can't|unable to|(?:impossible|not possible) to) (?:be )?(?:tell|told|determined?|answer(?:ed)?)
  - (?:not enough|insufficient) (?:data|information)
# What says that the picture lacks something. It is the answer only where the reply gives no other.
absences:
  - no (?:data|information)
  - no (?:such \w+|node (?:is )?(?:labell?ed|named|called))
  - (?:chart|graph|picture|image|flowchart|diagram) (?:does not|doesn't) (?:show|include|contain|provide|give|say|list)
  - (?:is not|isn't) (?:shown|included|present|listed|in the (?:chart|graph|picture|image|flowchart|diagram))

# --- The parts of a sentence
abbreviations: [st, mr, mrs, ms, dr, mt, ft, vs, approx, etc, inc, ltd, co, corp, dept, avg, est, fig, "no", e\.g, i\.e, '(?:[a-z]\.)*(?-i:[A-Z])']
openers: [the, it, it's, its, this, that, that's, there, there's, they, their, these, those, you, '(?-i:I)', i'd, we, in, based, according, from, after, looking, so, thus, therefore, hence, however, here, here's, both, each, only, as, since, because, when, among, of, by, for, to, "on", note, also, but, and, then, well]
# Those that open a sentence and hardly ever a label.
prose_openers: [it, it's, its, this, that, they, these, based, according, looking, so, thus, therefore, hence, however, here, 'note(?=:| that)', but, 'the (?:chart|graph|image|picture|flowchart|diagram)']
# What opens a clause that only gives a reason or a comparison.
reasons: [which, because, since, as, where, whereas, while, although, though, if, with, at, followed by, 'compared (?:to|with)', versus, vs, not, rather than, ahead of, after, behind, unlike, whose, when, from, up from, down from, just, slightly, 'well (?:above|below|ahead)', based on, according to, given, '[a-z]{3,}ing']
# What stands between the start of a sentence and the answer that ends it.
links:
  - "(?:is|are|was|were|be|it's|that's|equals?|reads|says|shows|totals|reach|reached|reaches|prints|outputs|represents|denotes|indicates)(?: (?:called|named|labell?ed|titled|colou?red|followed by|equal to|(?:found |seen |shown |drawn |filled |recorded |observed |reached |located |contained |represented |depicted |displayed )?(?:in|inside|within|as|with|by|for|on|at|to(?= [\"*]))))?"
  - "(?:leads?|points?|goes|go|belongs?|corresponds?|refers?|comes?|flows?|moves?|proceeds?|connects?|amounts?|adds? up|sums?)(?: directly| straight)? to"
  - '(?:ends?(?: up)?|arrives?|stops?|peaks?|peaked|occurs?|occurred|happens|happened|lies|stands|stood) (?:at|in|on)'
  - stands for
  - has the (?:shape|colou?r) of
  - contains the (?:text|label|words?)
  - (?:i|we|you)(?:'d| would)? (?:get|say|count|see|find|choose|pick|obtain)
  - 'gives?(?: us)?'
  - yields
  - has(?= an? \w+ (?:shape|colou?r|fill))
# With the links, what tells a sentence from a label.
verbs: [has, have, had, does, did, will, can, could, may, might, seems, appears, follows, comes, carry, carries, holds, runs, rose, fell, increased, decreased]
superlatives: ['(?:high|low|larg|small|great|bigg|tall|short|long|wid|narrow|clos|near|earli|lat|few|steep|sharp)est', most, least, maximum, minimum, top, best, worst]
comparatives: ['(?:high|low|larg|small|great|bigg|tall|short|long|wid|narrow|clos|near|earli|lat|few)er', more, less]
# What stands before a superlative, in saying where something is at its highest or lowest.
attainings: [is, are, was, were, it's, has, have, had, hits?, 'reach(?:e[sd])?', saw, recorded, stood, rose, fell, grew, dropped, increased, decreased, changed]
# What follows an answer that opens its sentence, besides a verb with a superlative or a comparative.
predicates:
  - '(?:is|was|are|were) the(?! ["*]|(?-i: [A-Z]))'
  - '(?:comes|came|ranks|ranked) (?:first|next|last|before|after|second|third)'
  - is next
  - has an? (?:value|share) of
  - follows
  - leads(?! (?:directly |straight |only )?to)
  - wins
reports: [shows, indicates, suggests, see, means, appears, seems, think, believe, clear, conclude]
scenes: [chart, graph, picture, image, figure, plot, flowchart, diagram, axis, legend, title]
results: [sum, total, difference, gap, average, mean, median, ratio, result, share, percentage, change, range, gives?, yields, together, get, adds? up]
articles: [the, a, an]
things: [node, box, step, label, group, lane, arrow, bar, line, slice, series, category, panel, stage, segment, bin]
aspects: [colour, color, shape, fill, correlation, relationship, slope, trend]
namings: ['labell?ed', titled, named, called]
qualifiers: [clearly, likely, most likely, probably, definitely, therefore, thus, then, actually, indeed, simply]
directions:
  increase: ['increas(?:e|ed|es|ing)', '(?-i:rose)', '(?-i:grew)', went up]
  decrease: ['decreas(?:e|ed|es|ing)', '(?-i:fell)', '(?-i:declined)', '(?-i:dropped)', went down]
"yes": ["yes", "true", correct, yep, ja, sí, sì, oui, sim, да, 是, 是的, はい, 예, 네]
"no": ["no", "false", incorrect, nope, nein, non, não, нет, 否, 不是, いいえ, 아니요, 아니오]
nothing: [none, nothing, 'no nodes?', 'there (?:are|is) none']
missing: [nan, 'n/?a', none, "null", "-+", ""]

# --- Numbers
# What makes the number after it a limit, and no answer.
bounds: [than, 'at (?:least|most)', over, under, above, below, beyond, '(?<!add )(?<!adds )(?<!sums )up to', exceeds?, exceeding, before, after, since, until, prior to]
approximations: [about, approximately, approx\.?, around, roughly, nearly, almost, exactly, only, just, circa, close to, some, probably, maybe, perhaps, likely, actually, a total of]
# What makes the number after it say what a sentence is about.
prepositions: [of, in, for, from, per, between, aged?, with, at, "on", among, across, during, top, all, the, these]
# What stands before and after an ordinal that gives a rank, as the "first" of "the first bar" does not.
ranking: [is, was, it's, ranks?, ranked, comes?, came, takes, placed]
ranked: [place, position, rank, highest, largest, biggest, overall, among, by, (?:out )?of]
