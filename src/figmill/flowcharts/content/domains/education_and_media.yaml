# Model-written word lists and processes: education and media.
- name: university admissions
  nodes: [Prospect, Open Day, Prospectus, Campus Tour, School Counselor, Application Portal, Application Fee,
    Fee Waiver, Transcript, Personal Essay, Reference Letter, Test Scores, Portfolio, Language Certificate,
    Credential Evaluation, Applicant File, CRM, GPA, Entry Requirements, First Reader, Scoring Rubric, Interview,
    Audition, Selection Committee, Intake Target, Conditional Offer, Waitlist, Rejection Letter, Appeal, Deferral,
    Scholarship, Aid Package, Reply Deadline, Deposit, Final Grades, Visa Letter, Housing Office, Student Record,
    Orientation, Matriculation, Yield Forecast, Transfer Credit, Academic Adviser]
  edges: [attends, inquires about, advises, applies through, pays, waives, uploads, recommends, attached to, verifies,
    converts to, tracked in, checked against, read by, scored with, shortlisted for, invited to, ranks, caps, offers,
    waitlists, declines, appeals to, defers, awards, accepts by, secures, satisfies, sponsors, allocates room, creates,
    enrolls at, predicts, credits, assigned to, if incomplete, if borderline, if international, if places remain,
    reminder, decision, withdraws, nominates]
  groups: [Recruitment, Submission, Document Checks, Academic Review, Decisions, Student Finance, Confirmation,
    Enrollment]
  process:
    - phase: Application
      summary: Apply for a place
      by: Applicant
      steps:
        - {step: Attend an open day, optional: true}
        - Choose a program
        - together: [Write a personal statement, Ask for references]
        - Fill in the form
        - {question: "Fee waiver granted?", if_no: [Pay the application fee]}
        - {output: Submit the application, data: Application}
    - phase: Screening
      summary: Screen the application
      by: Admissions Office
      steps:
        - Go through the documents
        - {question: "File complete?", if_no: [Obtain the missing papers], then: retry,
            back_to: Go through the documents}
        - {question: "Foreign qualifications?", if_yes: [Convert the grades]}
        - Compare the grades with the minimum
        - {question: "Minimum met?", if_no: [Send a rejection letter], then: stop, optional: false}
    - phase: Assessment
      summary: Assess the applicant
      by: Faculty Panel
      steps:
        - Read the file
        - phase: Subject Test
          summary: Hold the entrance test
          steps:
            - Invite the applicant to campus
            - {question: "Which subject?", branches: {Music: Hear an audition, Art: Review a portfolio,
                Science: Set a written test}}
        - Score the applicant
        - {question: "Above the cutoff?", if_no: [Put them on the waiting list], then: stop, optional: false}
    - phase: Offer
      summary: Offer a place
      by: Admissions Office
      steps:
        - {question: "Eligible for a scholarship?", if_yes: [Add the award]}
        - {output: Send the offer letter, data: Offer letter}
        - {question: "Reply received?", if_no: [Send a reminder], then: wait}
        - {question: "Offer accepted?", if_no: [Release the place], then: stop}
        - Collect the deposit
    - phase: Enrollment
      summary: Enroll the student
      by: Admissions Office
      steps:
        - Create the student record
        - {step: Register for courses, by: Applicant}
        - {step: Allocate a room, optional: true}
        - Issue the student card

- name: school exam marking
  nodes: [Syllabus, Item Bank, Question Paper, Mark Scheme, Secure Printer, Sealed Packet, Exam Hall, Seating Plan,
    Invigilator, Candidate Number, Extra Time, Attendance Register, Answer Booklet, Bubble Sheet, Courier,
    Scanning Center, Optical Mark Reader, Script Images, Marking Portal, Standardization Meeting, Practice Scripts,
    Seed Script, Tolerance, Team Leader, Double Marking, Coursework, Moderation, Raw Marks, Component Weighting,
    Item Statistics, Mark Distribution, Grade Descriptors, Awarding Panel, Grade Boundaries, Special Consideration,
    Malpractice Report, Results Database, Embargo, Results Slip, Review Request, Resit, Certificate, Script Archive]
  edges: [specifies, drawn from, accompanies, printed by, sealed in, opened in, seats, supervises, identifies,
    granted to, signs, collected by, scanned at, auto-marks, anonymizes, allocated via, calibrates, qualifies on,
    seeded into, if too lenient, if too harsh, spot-checks, re-marks, moderates, totals, weights, summarized in,
    informs, sets, adjusts, flags, stored in, withholds, released as, challenges, if absent, retakes, certifies,
    retained in, sample scripts, item scores, escalates to, upholds]
  groups: [Paper Setting, Exam Day, Script Handling, Examiner Training, Live Marking, Awarding, Results Day, Appeals]
  process:
    - phase: Script Intake
      summary: Take in the scripts
      by: Exam Officer
      steps:
        - Collect the scripts
        - Count them against the register
        - {question: "All accounted for?", if_no: [Search the exam hall], then: retry,
            back_to: Count them against the register}
        - Hide the candidates' names
        - {step: Scan the pages, optional: true}
    - phase: Standardization
      summary: Standardize the markers
      by: Senior Examiner
      steps:
        - {input: Read the mark scheme, data: Mark scheme}
        - {step: Mark the practice scripts, by: Marker}
        - Compare with the agreed marks
        - {question: "Within tolerance?", if_no: [Coach the marker], then: retry, back_to: Mark the practice scripts}
        - Clear the marker to start
    - phase: Marking
      summary: Mark the scripts
      by: Marker
      steps:
        - {step: Open the next script, unrolled: Open each script in turn}
        - {question: "Handwriting legible?", if_no: [Decipher it with a colleague]}
        - Mark each answer
        - Add up the marks
        - {question: "All scripts marked?", then: retry, back_to: Open the next script}
        - {input: Enter the totals, data: Totals, optional: true}
    - phase: Moderation
      summary: Moderate the marks
      by: Senior Examiner
      steps:
        - Pick a sample
        - together: [Mark the sample again, Check the additions]
        - Compare the two sets of marks
        - phase: Adjustment
          summary: Adjust the marks if needed
          steps:
            - Measure the average gap
            - {question: "How was the marker?", branches: {Fair: Leave the marks, Harsh: Scale them up,
                Lenient: Scale them down}}
        - {question: "Any illness claims?", if_yes: [Add the allowance]}
    - phase: Results
      summary: Issue the results
      by: Exam Officer
      steps:
        - {step: Set the grade boundaries, by: Senior Examiner}
        - Convert marks to grades
        - {question: "Any borderline cases?", if_yes: [{step: Review them once more, by: Senior Examiner}]}
        - {output: Publish the results, data: Results}
        - {step: Archive the scripts, optional: true}

- name: online course production
  nodes: [Needs Analysis, Learner Persona, Learning Objectives, Course Outline, Storyboard, Lesson Script, Slide Deck,
    Teleprompter, Screencast, Lecture Video, Captions, Transcript, Authoring Tool, Branching Scenario, Worksheet,
    Reading List, Glossary, Question Pool, Quiz, Capstone Project, Rubric, Peer Review, SCORM Package, LMS,
    Media Server, Single Sign-On, Course Catalog, Enrollment Key, Cohort, Prerequisite, Module, Discussion Forum,
    Live Webinar, Office Hours, Gradebook, Progress Tracker, Nudge Email, Badge, Completion Certificate, Exit Survey,
    Analytics Dashboard, Accessibility Audit, Pilot Group]
  edges: [identifies, shapes, aligned with, broken into, scripted as, narrates, recorded as, captioned with,
    embedded in, built in, supplements, defines terms, draws from, assesses, graded with, exported as, uploaded to,
    streams, authenticates, listed in, enrolls, unlocks, posts to, moderates, hosts, reports score, tracks,
    if inactive, if passed, if failed, nudges, earns, surveys, feeds back to, audits, trials, watch time, submissions,
    retakes, released weekly, revises, links to, drop-off rate]
  groups: [Discovery, Course Design, Media Production, Assessment, Platform, Launch, Learner Support, Evaluation]
  process:
    - phase: Course Planning
      summary: Plan the course
      by: Instructor
      steps:
        - Survey possible learners
        - {question: "Enough demand?", if_no: [Drop the course idea], then: stop}
        - Set the learning goals
        - Outline the modules
        - {step: Study competing courses, optional: true}
    - phase: Content Writing
      summary: Write the lessons
      by: Instructor
      steps:
        - Script the lessons
        - together: [Design the slides, Write the quizzes]
        - Have a peer review them
        - {question: "Content accurate?", if_no: [Correct the errors], then: retry, back_to: Have a peer review them}
        - {question: "All images licensed?", if_no: [Replace the unlicensed ones]}
    - phase: Recording
      summary: Record the videos
      by: Video Producer
      steps:
        - phase: Studio Setup
          summary: Set up the studio
          steps:
            - Book the studio
            - {question: "Which format?", branches: {Lecture: Set up the camera, Software demo: Set up screen capture,
                Interview: Set up two microphones}}
        - {step: Record a lesson, unrolled: Record each lesson in turn}
        - {question: "All lessons recorded?", then: retry, back_to: Record a lesson}
        - Back up the footage
    - phase: Editing
      summary: Edit the videos
      by: Video Producer
      steps:
        - Cut the footage
        - {question: "Sound clear?", if_no: [Clean up the audio]}
        - Add captions
        - {step: Add an opening title, optional: true}
        - Export the videos
    - phase: Launch
      summary: Launch the course
      by: Platform Team
      steps:
        - {input: Upload the course files, data: Course files}
        - Try the course as a learner
        - {question: "Everything works?", if_no: [Fix the broken links], then: retry,
            back_to: Try the course as a learner}
        - {question: "Paid course?", if_yes: [Set the price]}
        - Open enrollment
        - {output: Send the launch email, data: Launch email, optional: true}

- name: public library circulation
  nodes: [Purchase Suggestion, Book Vendor, Acquisitions Budget, Donation, MARC Record, ISBN, Subject Heading,
    Call Number, Spine Label, RFID Tag, Online Catalog, Stacks, New Books Display, Reference Desk, Patron,
    Library Card, Borrower Account, Self-Checkout Kiosk, Security Gate, Loan Period, Due Date, Renewal, Hold Queue,
    Pickup Shelf, Interlibrary Loan, Branch Van, Transit Crate, Bookmobile, E-Book License, Book Drop, Conveyor Sorter,
    Shelving Cart, Overdue Notice, Replacement Fee, Lost Item, Mending Bench, Bindery, Shelf Reading, Weeding List,
    Book Sale, Usage Statistics, Periodicals, Closed Storage]
  edges: [suggests, ordered from, funds, donated to, cataloged as, identifies, indexed under, classified by, labels,
    tagged with, searches, shelved in, featured on, asks at, issued to, borrows via, detects, sets, extends, reserves,
    held on, requested from, routed to, packed in, lends, returned to, sorts, reshelves, if overdue, if damaged,
    if on hold, charged to, declared, repaired at, rebinds, finds, withdrawn to, counted in, retrieved from, expires,
    blocks, pickup notice, in transit]
  groups: [Acquisitions, Cataloging, Discovery, Lending, Reservations, Returns, Branch Delivery, Collection Care]
  process:
    - phase: Finding a Book
      summary: Find the book
      by: Reader
      steps:
        - Search the catalog
        - {question: "Title listed?", if_no: [Try other keywords], then: retry, back_to: Search the catalog}
        - {question: "On the shelf here?", if_no: [Have it sent from another branch]}
        - Fetch the book
        - {step: Read the first pages, optional: true}
    - phase: Checkout
      summary: Check the book out
      by: Desk Librarian
      steps:
        - {question: "Has a library card?", if_no: [Register the reader]}
        - {input: Scan the library card, data: Library card}
        - {question: "Account in good standing?", if_no: [Refuse the loan], then: stop}
        - Scan the book
        - phase: Loan Period
          summary: Set the due date
          steps:
            - Look up the loan type
            - {question: "Which type?", branches: {Standard: Allow three weeks, High demand: Allow one week,
                Reference: Allow one night}}
        - {output: Print the due date slip, data: Due date slip, optional: true}
    - phase: Loan
      summary: Read the book at home
      by: Reader
      steps:
        - Take the book home
        - Read it
        - {question: "Finished by the due date?", if_no: [Renew the loan online], then: retry, back_to: Read it}
        - Bring it back
    - phase: Return
      summary: Check the book in
      by: Desk Librarian
      steps:
        - Scan the returned book
        - {question: "Back on time?", if_no: [Charge the late fee]}
        - Inspect its condition
        - {question: "Undamaged?", if_no: [Mend it]}
        - Clear the loan
    - phase: Reshelving
      summary: Reshelve the book
      by: Shelver
      steps:
        - {question: "Free of reservations?", if_no: [Put it on the hold shelf], then: stop}
        - Load the trolley
        - {step: Sort by call number, optional: true}
        - Put the book in its place

- name: daily newspaper production
  nodes: [Tip Line, Wire Service, Press Release, News Desk, Morning Conference, Story Budget, Assignment, Source,
    Interview Notes, Public Records, Draft, Byline, Fact Check, Right of Reply, Legal Review, Copy Desk, Style Guide,
    Headline, Standfirst, Picture Desk, Caption, Infographic, Editorial, Obituaries, Sports Section, Ad Bookings,
    Flatplan, Page Layout, Front Page, Page Proof, CMS, Homepage, Paywall, Push Alert, Preflight, Platesetter,
    Web Press, Newsprint, Folder, Mailroom, Delivery Trucks, Newsstand, Corrections Column]
  edges: [tips off, alerts, pitched at, listed on, assigns, interviews, quotes, corroborates, files, credits, verifies,
    seeks comment, cleared by, edited by, conforms to, tops, selects, illustrates, reserves space, maps out,
    flows into, leads, proofread on, published via, gates, pushes, checks, burns plates, feeds, folds, bundles,
    loaded on, delivers to, corrects, spikes, if breaking, if too long, off the record, under embargo, raw copy,
    page files, late edition, jumps to]
  groups: [News Gathering, Editorial Planning, Verification, Subediting, Visuals, Digital Edition, Pressroom,
    Distribution]
  process:
    - phase: News Planning
      summary: Plan the edition
      by: Editor
      steps:
        - {input: Read the news wires, data: News wires, optional: true}
        - Hold the morning meeting
        - Pick the story
        - Assign a reporter
        - {question: "Pictures needed?", if_yes: [Book a photographer]}
    - phase: Reporting
      summary: Report the story
      by: Reporter
      steps:
        - Research the background
        - together: [Interview the sources, Request the documents]
        - Verify the facts
        - {question: "Story stands up?", if_no: [Drop the story], then: stop, optional: false}
        - Write the article
    - phase: Editing
      summary: Edit the story
      by: Editor
      steps:
        - Read the copy
        - {question: "Clear and fair?", if_no: [{step: Have the reporter revise it, by: Reporter}], then: retry,
            back_to: Read the copy}
        - {question: "Any legal risk?", if_yes: [Clear it with the lawyer]}
        - Write the headline
    - phase: Layout
      summary: Lay out the pages
      by: Page Designer
      steps:
        - phase: Placement
          summary: Place the story on a page
          steps:
            - Weigh the story's importance
            - {question: "How big is it?", branches: {Major: Give it the front page, Medium: Give it an inside page,
                Minor: Give it a side column}}
        - Flow the text
        - {question: "Does it fit?", if_no: [Trim the last paragraphs]}
        - {step: Add a pull quote, optional: true}
        - {output: Send the page files to the plant, data: Page files}
    - phase: Printing
      summary: Print the paper
      by: Print Plant
      steps:
        - Make the plates
        - Run test copies
        - {question: "Colors in register?", if_no: [Adjust the press], then: retry, back_to: Run test copies}
        - Print the full run
        - Bundle the copies
        - {step: Load the vans, optional: true}

- name: podcast episode production
  nodes: [Episode Idea, Editorial Calendar, Guest, Research Brief, Pre-Interview, Release Form, Question List,
    Vocal Booth, Microphone, Pop Filter, Preamp, Audio Interface, Headphones, Remote Link, Backup Recorder, Room Tone,
    Raw Tracks, DAW, Transcript, Paper Edit, Rough Cut, Narration, Pickups, Noise Reduction, Equalizer, Compressor,
    De-Esser, Theme Music, Sound Effects, Sponsor Read, Mix Bus, Limiter, Loudness Meter, MP3, Chapter Markers,
    Cover Art, Show Notes, Hosting Platform, RSS Feed, Ad Server, Listening Apps, Audiogram, Download Stats]
  edges: [slotted into, books, briefs, signs, prompts, speaks into, shields, boosts, digitizes, monitored on,
    dials in via, backs up, fills gaps, imported to, transcribed as, marked up in, trimmed to, bridges, patches,
    denoises, shapes tone, evens out, tames, ducks under, layered on, inserted at, summed to, limits, measures,
    bounced as, embedded in, describes, uploaded to, generates, polled by, promotes, counts, if clipping, if too long,
    mid-roll, edit notes, synced with, licensed for]
  groups: [Pre-Production, Signal Chain, Recording Session, Story Edit, Mixing, Mastering, Publishing, Promotion]
  process:
    - phase: Episode Planning
      summary: Plan the episode
      by: Producer
      steps:
        - Choose a topic
        - {step: Invite a guest, unrolled: Book a guest}
        - {question: "Guest agrees?", if_no: [Think of someone else], then: retry, back_to: Invite a guest}
        - Write the questions
        - {step: Send them to the guest, optional: true}
    - phase: Recording
      summary: Record the interview
      by: Host
      steps:
        - phase: Connection
          summary: Connect with the guest
          steps:
            - Confirm the session time
            - {question: "Where is the guest?", branches: {In town: Meet in the studio, Far away: Open a video call,
                On the road: Dial their phone}}
        - Do a sound check
        - {question: "Levels good?", if_no: [Adjust the gain], then: retry, back_to: Do a sound check}
        - Record the conversation
        - {question: "Guest signs the release?", if_no: [Delete the recording], then: stop}
    - phase: Editing
      summary: Edit the episode
      by: Audio Editor
      steps:
        - {input: Import the raw tracks, data: Raw tracks}
        - {question: "Free of hum?", if_no: [Filter out the hum]}
        - Cut the pauses and slips
        - {question: "Under an hour?", if_no: [Cut the weakest segment]}
        - {step: Add the theme music, optional: true}
    - phase: Mastering
      summary: Master the audio
      by: Audio Editor
      steps:
        - {question: "Sponsor booked?", if_yes: [Insert the ad]}
        - Mix the tracks
        - Set the loudness
        - Export the MP3
    - phase: Release
      summary: Release the episode
      by: Producer
      steps:
        - Upload the file
        - together: [Write the show notes, Make the cover art]
        - Publish the episode
        - {output: Post the announcement, data: Announcement, optional: true}
        - {step: Thank the guest, optional: true}

- name: film post-production
  nodes: [Camera Cards, Sound Rolls, Checksum, Shared Storage, Proxies, Dailies, Timecode, Continuity Notes, Bins,
    Assembly Edit, Rough Cut, Temp Score, Test Screening, Reshoots, Picture Lock, EDL, Conform, VFX Plates,
    Rotoscoping, Matchmove, Compositing, Render Farm, Color Grade, LUT, Reference Monitor, Titles, End Credits,
    Spotting Session, Dialogue Edit, ADR, Foley, Ambience, Original Score, Cue Sheet, Dubbing Stage, Stems,
    Surround Mix, Subtitles, QC Report, DCP, Streaming Master, Tape Archive, Distributor]
  edges: [offloaded to, verifies, transcoded to, synced by, annotates, logged in, cut into, trimmed to, underscores,
    previewed at, prompts, locks, exports, relinks, pulled for, mattes, tracks, layered in, rendered on, graded with,
    applied to, viewed on, overlays, spots, cleans, replaces, performed to, recorded for, listed on, mixed at,
    split into, timed to, checked in, packaged as, archived on, delivered to, if rejected, if approved, director notes,
    change list, final shots, turnover, if unsynced]
  groups: [Ingest, Offline Edit, Visual Effects, Online Finishing, Sound Editorial, Music, Mastering, Deliverables]
  process:
    - phase: Ingest
      summary: Ingest the footage
      by: Assistant Editor
      steps:
        - Copy the camera cards
        - {question: "Checksums match?", if_no: [Delete the faulty copy], then: retry, back_to: Copy the camera cards}
        - Sync picture and sound
        - {step: Make proxy files, optional: true}
        - {input: Import the script notes, data: Script notes, optional: true}
    - phase: Picture Edit
      summary: Edit the picture
      by: Editor
      steps:
        - Assemble the scenes
        - {question: "All shots there?", if_no: [Obtain pickup shots]}
        - Screen the cut for the director
        - {question: "Director satisfied?", if_no: [Recut the weak scenes], then: retry,
            back_to: Screen the cut for the director}
        - {step: Hold a test screening, optional: true}
        - Lock the picture
    - phase: Sound
      summary: Finish the sound
      by: Sound Team
      steps:
        - Edit the dialogue
        - {question: "Every line clear?", if_no: [Record the unclear lines again]}
        - Spot the cues
        - together: [Add the sound effects, Record the score]
        - Mix the soundtrack
    - phase: Finishing
      summary: Finish the picture
      by: Colorist
      steps:
        - Conform the full-size footage
        - {question: "Any effects shots?", if_yes: [Drop in the final renders]}
        - Grade the color
        - Add the titles and credits
    - phase: Delivery
      summary: Deliver the film
      by: Assistant Editor
      steps:
        - phase: Mastering
          summary: Choose the delivery format
          steps:
            - Read the delivery terms
            - {question: "Which outlet?", branches: {Cinema: Use the cinema format, Streaming: Use the HDR format,
                Television: Use the broadcast format}}
        - Render the master
        - {question: "Passes quality control?", if_no: [Fix the flagged frames], then: retry,
            back_to: Render the master}
        - {output: Send the master to the distributor, data: Master}

- name: live television newscast
  nodes: [Rundown, Anchor, Teleprompter, Studio Camera, Lighting Grid, Green Screen, Weather Map, Lapel Mic, Earpiece,
    Talkback, Tally Light, Floor Manager, Field Crew, Satellite Truck, Bonded Cellular, Remote Feed,
    Frame Synchronizer, Video Router, Multiviewer, Vision Mixer, Preview Bus, Program Output, Audio Console, Mix-Minus,
    Clip Server, News Package, B-Roll, Graphics Engine, Lower Third, Ticker, Opening Titles, Master Clock,
    Commercial Break, Traffic Log, Master Control, Profanity Delay, Closed Captions, Encoder, Multiplexer, Transmitter,
    Web Stream, Compliance Recorder, Standby Slate]
  edges: [orders, reads from, frames, lights, keyed over, picks up, cues, talks to, signals, uplinks, backhauls,
    retimes, routes, shown on, cuts to, dissolves to, previews, fades up, return audio, plays out, rolls, covers,
    renders, supers, scrolls, opens, times, throws to, schedules, switches, delays, embeds, compresses, multiplexed in,
    broadcasts, simulcasts, records, if feed drops, if overrunning, on air, stands by, countdown, clean feed]
  groups: [Newsroom, Studio Floor, Outside Broadcast, Gallery, Sound Control, Graphics, Playout, Transmission]
  process:
    - phase: Rundown
      summary: Build the rundown
      by: Producer
      steps:
        - {input: Read the overnight reports, data: Overnight reports, optional: true}
        - Select the stories
        - Put them in order
        - {question: "Fits the time slot?", if_no: [Drop the weakest story]}
        - {question: "Breaking news?", if_yes: [Make it the lead]}
    - phase: Story Preparation
      summary: Prepare the stories
      by: Producer
      steps:
        - Assign the stories
        - together: [Write the scripts, Cut the video, Build the graphics]
        - Check the facts
        - {question: "All confirmed?", if_no: [Remove the doubtful claims]}
        - Load the prompter
    - phase: Studio Checks
      summary: Ready the studio
      by: Control Room
      steps:
        - Light the set
        - Test the microphones
        - {question: "Sound clean?", if_no: [Swap the microphone], then: retry, back_to: Test the microphones}
        - {question: "Live guest tonight?", if_yes: [Test the remote link]}
        - {step: Rehearse the opening, optional: true, by: Anchor}
    - phase: On Air
      summary: Broadcast the news
      by: Anchor
      steps:
        - {step: Roll the opening titles, by: Control Room}
        - {step: Read the next story, unrolled: Read each story in turn}
        - {step: Play its video, by: Control Room}
        - {question: "Last story done?", then: retry, back_to: Read the next story}
        - phase: Closing
          summary: Read the closing lines
          steps:
            - Look at the clock
            - {question: "How is the timing?", branches: {On time: Read the usual close, Early: Add a light item,
                Late: Use the short close}}
        - Sign off
    - phase: After the Show
      summary: Wrap up the show
      by: Producer
      steps:
        - Save the recording
        - {output: Post the clips online, data: Clips, optional: true}
        - Hold the debrief
        - {step: Check the ratings, optional: true}

- name: book publishing
  nodes: [Query Letter, Literary Agent, Slush Pile, Manuscript, Reader Report, Acquisitions Meeting, Profit Forecast,
    Contract, Advance, Editorial Letter, Revised Draft, Line Edit, Copyedit, Style Sheet, Author Queries, Permissions,
    Illustrations, Typesetter, Page Proofs, Index, Front Matter, ISBN, Cover Design, Blurb, Endorsements,
    Metadata Feed, Seasonal Catalog, Review Copies, Sales Reps, Preorders, Print Run, Paper Stock, Bindery, Hardcover,
    Paperback, EPUB, Audiobook, Warehouse, Bookshops, Launch Event, Translation Rights, Royalty Statement, Backlist]
  edges: [pitches to, represents, lands in, assessed in, championed at, justifies, negotiates, pays, guides,
    rewritten as, tightens, follows, raises, clears, commissioned for, typesets, proofread as, compiled from, precedes,
    identifies, wraps, praises, announces, listed in, mailed to, sells in, sizes, printed on, bound as, reissued as,
    converted to, narrated as, stocked in, ships to, promotes, licenses, earns out, reprints, if declined, if sold out,
    unsold returns, corrections, sales figures]
  groups: [Submissions, Acquisition, Editing, Design, Manufacturing, Publicity, Sales, Rights and Royalties]
  process:
    - phase: Acquisition
      summary: Acquire the book
      by: Editor
      steps:
        - {input: Receive the manuscript, data: Manuscript}
        - Read it
        - {question: "Right for the list?", if_no: [Send a rejection], then: stop, optional: false}
        - {step: Estimate the sales, optional: true}
        - Offer a contract
        - {question: "Author accepts?", if_no: [Improve the advance], then: retry, back_to: Offer a contract}
    - phase: Editing
      summary: Edit the manuscript
      by: Editor
      steps:
        - Write editorial notes
        - {step: Revise the draft, by: Author}
        - {question: "Ready for copyediting?", then: retry, back_to: Write editorial notes}
        - Copyedit the text
        - {question: "Quotes other works?", if_yes: [Clear the permissions]}
    - phase: Design
      summary: Design the book
      by: Production
      steps:
        - Choose the page size
        - together: [Typeset the pages, Design the cover]
        - Proofread the pages
        - {question: "Free of typos?", if_no: [Enter the corrections]}
        - {question: "Nonfiction?", if_yes: [Compile the index]}
    - phase: Printing
      summary: Print the book
      by: Production
      steps:
        - phase: Binding Choice
          summary: Choose the binding
          steps:
            - Cost the print run
            - {question: "Which edition?", branches: {Hardback: Order cloth boards, Paperback: Order card covers,
                Gift: Order slipcases}}
        - {output: Send the print files, data: Print files}
        - Print and bind the copies
        - Inspect the first copies
        - {question: "Quality good?", if_no: [Have the faulty ones reprinted]}
    - phase: Launch
      summary: Launch the book
      by: Sales Team
      steps:
        - {step: Send out review copies, optional: true}
        - Take bookshop orders
        - Ship the books
        - Announce the publication

- name: driving school lessons
  nodes: [Learner Permit, Eyesight Check, Booking App, Lesson Package, Instructor Diary, Road Code, Traffic Signs,
    Mock Quiz, Hazard Perception, Theory Test, Simulator, Dual-Control Car, Learner Plates, Cockpit Drill, Mirrors,
    Blind Spot, Clutch Control, Gear Changes, Steering, Empty Parking Lot, Quiet Streets, Junctions, Roundabouts,
    Pedestrian Crossings, Hill Start, Parallel Parking, Three-Point Turn, Emergency Stop, Lane Discipline,
    Highway Merging, Night Driving, Private Practice, Supervising Driver, Logbook, Progress Card, Debrief,
    Mock Road Test, Test Center, Test Route, Minor Faults, Serious Fault, Pass Certificate, Full License]
  edges: [required for, books through, prepays, scheduled in, studies, recognizes, revises with, qualifies for,
    simulates, displays, begins with, adjusts, checks, practiced in, progresses to, gives way at, signals before,
    stops for, reverses into, demonstrates, repeats, supervises, hours logged, graded on, discussed in, rehearses,
    starts from, follows, tallies, fails on, earns, exchanged for, if stalled, if confident, if passed, retakes,
    feedback, builds on, anticipates, intervenes in, after dark, weak spots, signs off]
  groups: [Enrollment, Theory Study, Basic Controls, Traffic Skills, Maneuvers, Independent Driving, Test Day,
    Licensing]
  process:
    - phase: Enrollment
      summary: Enroll the learner
      by: School Office
      steps:
        - {input: Take the learner's details, data: Learner's details}
        - {question: "Old enough to drive?", if_no: [Decline the booking], then: stop}
        - {question: "Holds a learner's permit?", if_no: [Help obtain the permit]}
        - phase: Car Choice
          summary: Reserve a car
          steps:
            - Ask about preferences
            - {question: "Which car?", branches: {Manual: Reserve a manual car, Automatic: Reserve an automatic,
                Adapted: Reserve one with hand controls}}
        - Assign an instructor
    - phase: Theory
      summary: Pass the theory test
      by: Learner
      steps:
        - Study the rules of the road
        - {step: Try mock questions, optional: true}
        - Sit the theory test
        - {question: "Theory passed?", then: retry, back_to: Study the rules of the road}
        - Collect the theory certificate
    - phase: Basic Lessons
      summary: Teach the basics
      by: Instructor
      steps:
        - Explain the controls
        - Practice starting and stopping
        - {question: "In control of the car?", if_no: [Demonstrate it again], then: retry,
            back_to: Practice starting and stopping}
        - Drive on quiet streets
        - {question: "Learner nervous?", if_yes: [Add a lesson in an empty lot]}
    - phase: Advanced Lessons
      summary: Teach driving in traffic
      by: Instructor
      steps:
        - Drive in town traffic
        - Practice parking
        - {step: Drive at night, optional: true}
        - Run a mock test
        - {question: "Up to test standard?", if_no: [Work on the weak points until they are]}
    - phase: Road Test
      summary: Take the road test
      by: Examiner
      steps:
        - Check the eyesight
        - {question: "Eyesight adequate?", if_no: [Cancel the test], then: stop, optional: false}
        - Conduct the test drive
        - {question: "Driven safely?", if_no: [Record a fail], then: stop, optional: false}
        - {output: Issue the pass certificate, data: Pass certificate}
        - {step: Explain any minor faults, optional: true}
