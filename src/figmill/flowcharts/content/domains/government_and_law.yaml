# Model-written word lists and processes: government and law.
- name: passing a bill into law
  nodes: [Constituent, Petition, Policy Paper, Public Consultation, Cabinet, Drafting Office, Draft Bill,
    Explanatory Notes, Fiscal Note, Co-Sponsors, Speaker, Order Paper, First Reading, Second Reading,
    Standing Committee, Subcommittee, Public Hearing, Expert Witness, Advocacy Group, Markup, Amendment,
    Committee Report, Floor Debate, Party Whip, Caucus, Opposition, Quorum, Closure Motion, Roll Call, Third Reading,
    Lower House, Upper House, Conference Committee, Compromise Text, Enrolled Bill, Head of State, Assent, Veto,
    Override Vote, Official Gazette, Statute Book, Commencement Order, Regulations, Sunset Clause]
  edges: [petitions, proposes, consults, instructs, drafts, costs, sponsors, introduces, schedules, refers to,
    testifies at, lobbies, scrutinizes, amends, strikes out, reports to, debates, moves, seconds, whips, opposes,
    votes on, passes, defeats, transmits to, concurs with, insists on, reconciles, signs, vetoes, overrides,
    published in, enacts, repeals, empowers, simple majority, two thirds, if tied, if amended, if session ends,
    written evidence, revised text, adjourns, lapses]
  groups: [Policy Development, Introduction, Committee Stage, Chamber Floor, Second Chamber, Resolving Differences,
    Executive Action, Implementation]
  process:
    - phase: Drafting
      summary: Draft the bill
      by: Sponsor
      steps:
        - Set out the policy
        - {step: Consult the public, optional: true}
        - Write the text
        - {question: "Legally sound?", if_no: [Take counsel's advice], then: retry, back_to: Write the text}
        - {question: "Costs public money?", if_yes: [Attach a cost estimate]}
        - {output: File the bill, data: Bill}
    - phase: Committee Stage
      summary: Examine the bill in committee
      by: Committee
      steps:
        - Schedule the hearings
        - together: [Hear expert witnesses, Collect written evidence]
        - Go through each clause
        - {question: "Wording acceptable?", if_no: [Amend the clauses]}
        - {question: "Committee in favor?", if_no: [Shelve the bill], then: stop}
        - {output: Publish the committee report, data: Committee report, optional: true}
    - phase: Lower House
      summary: Pass the lower house
      by: Legislature
      steps:
        - Debate the bill
        - {question: "Quorum present?", if_no: [Summon the absent members], then: wait}
        - phase: Voting
          summary: Hold the vote on the bill
          steps:
            - Put the question
            - {question: "Which method?", branches: {Voice: Call for ayes and noes, Roll call: Call each name,
                Electronic: Open the voting panels}}
        - {question: "Majority in favor?", if_no: [Declare the bill defeated], then: stop, optional: false}
        - Send it to the upper house
    - phase: Upper House
      summary: Pass the upper house
      by: Legislature
      steps:
        - Hold the second debate
        - Take the final vote
        - {question: "Carried?", if_no: [Let the bill lapse], then: stop, optional: false}
        - {question: "Same text in both houses?", if_no: [Agree a joint text]}
    - phase: Enactment
      summary: Enact the law
      by: Head of State
      steps:
        - Review the bill
        - {question: "Willing to sign?", if_no: [Veto the bill], then: stop}
        - Sign it into law
        - Publish it in the gazette
        - {step: Issue guidance, optional: true}

- name: civil litigation
  nodes: [Plaintiff, Defendant, Retainer, Demand Letter, Limitation Period, Cause of Action, Complaint, Filing Fee,
    Court Registry, Docket, Summons, Process Server, Proof of Service, Answer, Counterclaim, Motion to Dismiss,
    Default Judgment, Case Conference, Scheduling Order, Litigation Hold, Interrogatories, Document Production,
    Privilege Log, Subpoena, Deposition, Court Reporter, Affidavit, Expert Report, Mediator, Settlement,
    Summary Judgment, Pretrial Brief, Exhibits, Witness, Trial, Jury, Verdict, Damages, Injunction, Costs Order,
    Notice of Appeal, Appellate Court, Writ of Execution, Bailiff]
  edges: [retains, demands, sues, alleges, files with, issues, serves, answers, denies, admits, countersues, moves for,
    grants, dismisses, schedules, preserves, discloses, withholds, compels, deposes, swears, transcribes, mediates,
    settles with, testifies at, cross-examines, objects to, finds for, awards, enjoins, appeals to, affirms, remands,
    enforces, stays, within 21 days, if no response, if privileged, if unpaid, under oath, with prejudice, sealed offer,
    legal fees, bars]
  groups: [Pre-Action, Pleadings, Discovery, Motions, Dispute Resolution, Courtroom, Appeal, Enforcement]
  process:
    - phase: Before Action
      summary: Assess the claim
      by: Claimant's Lawyer
      steps:
        - Interview the client
        - {question: "Within the time limit?", if_no: [Advise against suing], then: stop}
        - {step: Estimate the costs, optional: true}
        - {output: Send a demand letter, data: Demand letter}
        - {question: "Demand refused?", if_no: [Collect the payment], then: stop, optional: false}
    - phase: Pleadings
      summary: Exchange the pleadings
      by: Claimant's Lawyer
      steps:
        - phase: Court Choice
          summary: Choose the court
          steps:
            - Value the claim
            - {question: "How large is it?", branches: {Small: Choose the small claims court,
                Medium: Choose the county court, Large: Choose the high court}}
        - File the complaint
        - Serve the defendant
        - {question: "Service successful?", if_no: [Trace the new address], then: retry, back_to: Serve the defendant}
        - {step: File the defense, by: Defense Lawyer}
    - phase: Discovery
      summary: Exchange the evidence
      by: Defense Lawyer
      steps:
        - Agree a timetable
        - together: [Disclose the documents, Take witness statements]
        - Review the evidence
        - {question: "Everything disclosed?", if_no: [Obtain an order for the rest]}
        - {question: "Technical questions?", if_yes: [Commission an expert report]}
    - phase: Trial
      summary: Try the case
      by: Judge
      steps:
        - Open the trial
        - {step: Hear the next witness, unrolled: Hear the witnesses}
        - {question: "All witnesses heard?", then: retry, back_to: Hear the next witness}
        - Hear the closing arguments
        - {question: "Claim proven?", if_no: [Dismiss the claim], then: stop, optional: false}
        - Award damages
    - phase: Enforcement
      summary: Recover the damages
      by: Claimant's Lawyer
      steps:
        - {input: Receive the written judgment, data: Written judgment, optional: true}
        - Demand the sum awarded
        - {question: "Paid on time?", if_no: [Have the bailiffs collect it]}
        - Pay out the client
        - {step: Close the file, optional: true}

- name: election administration
  nodes: [Voter, Registration Form, Electoral Roll, Precinct Map, Candidate, Nomination Papers, Ballot Design,
    Print Contractor, Poll Card, Mail Ballot, Return Envelope, Drop Box, Signature Check, Cure Notice,
    Early Voting Center, Polling Station, Poll Book, ID Check, Ballot Paper, Voting Booth, Accessible Voting Device,
    Provisional Ballot, Spoiled Ballot, Ballot Box, Security Seal, Custody Log, Ballot Account, Count Center,
    Optical Scanner, Tabulator, Accuracy Test, Adjudication Panel, Write-In, Tally Sheet, Party Agent,
    Unofficial Results, Canvass, Risk-Limiting Audit, Recount, Certification, Electoral Commission, Results Website,
    Secure Storage, Turnout]
  edges: [registers with, updates, assigned to, nominates, listed on, proofs, prints, mails, returns, verifies, cures,
    checks in, issues, marks, casts, spoils, seals, transports, signs for, reconciles, unseals, scans, tallies,
    adjudicates, observes, challenges, reports to, audits, recounts, certifies, declares, retains, tests, if not listed,
    if unclear, if margin close, by the deadline, when polls close, precinct totals, unused ballots, seal number,
    random sample, paper trail, accredits]
  groups: [Voter Registration, Nominations, Ballot Preparation, Postal Voting, Polling Day, Chain of Custody, The Count,
    Post-Election Review]
  process:
    - phase: Voter Roll
      summary: Prepare the voter roll
      by: Election Office
      steps:
        - {input: Collect the registrations, data: Registrations}
        - Verify the addresses
        - {question: "Free of duplicates?", if_no: [Merge the duplicate entries]}
        - Close the roll
        - {output: Mail the polling cards, data: Polling cards, optional: true}
    - phase: Ballot Preparation
      summary: Prepare the ballots
      by: Election Office
      steps:
        - Accept the nominations
        - {question: "All nominations valid?", if_no: [Strike out the invalid ones]}
        - Proof the ballot paper
        - {question: "Names correct?", if_no: [Fix the layout], then: retry, back_to: Proof the ballot paper}
        - Approve the design
        - together: [Print the ballots, Train the poll workers]
        - Deliver the supplies
    - phase: Polling Day
      summary: Hold the vote
      by: Poll Workers
      steps:
        - Seal the empty ballot boxes
        - Open the polls
        - Check in the voters and issue ballots
        - {question: "Closing time reached?", if_no: [Keep admitting voters], then: wait}
        - Close the polls
        - {step: Count the unused ballots, optional: true}
    - phase: Counting
      summary: Count the votes
      by: Count Team
      steps:
        - Open the boxes
        - {question: "Any postal votes?", if_yes: [Verify and add them]}
        - phase: Doubtful Ballots
          summary: Rule on the unclear ballots
          steps:
            - Examine the unclear marks
            - {question: "What do they show?", branches: {Clear intent: Admit them, Two choices: Reject them,
                Nothing: Record them as blank}}
        - Tally the votes
        - {question: "Totals match the ballots issued?", if_no: [Sort the piles again], then: retry,
            back_to: Tally the votes}
    - phase: Declaration
      summary: Declare the result
      by: Election Office
      steps:
        - Add up the districts
        - {question: "Very close result?", if_yes: [{step: Hold a recount, by: Count Team}]}
        - Certify the result
        - {output: Announce the winner, data: Winner}
        - {step: Store the ballots, optional: true}

- name: passport issuance
  nodes: [Applicant, Parent or Guardian, Countersignatory, Application Form, Online Portal, Acceptance Office,
    Consulate, Appointment, Photo Booth, Passport Photo, Birth Certificate, Naturalization Record, Name Change Deed,
    Previous Passport, Consent Form, Application Fee, Intake Scanner, Case File, Fingerprints, Facial Comparison,
    Civil Registry, Population Register, Lost and Stolen Database, Watchlist, Court Order, Entitlement Check,
    Identity Interview, Fraud Unit, Approval, Refusal Letter, Priority Queue, Blank Booklets, Vault, Serial Number,
    Laser Engraver, Data Page, Chip Encoder, Signing Certificate, Machine-Readable Zone, Quality Control,
    Secure Courier, Collection Counter, Emergency Travel Document, Status Tracker]
  edges: [applies via, books, vouches for, consents to, submits, pays, uploads, captures, digitizes, proves,
    checked against, compares, flags, interviews, refers to, approves, refuses, expedites, allocates, engraves, encodes,
    signs, laminates, inspects, reprints, destroys, cancels, activates, dispatches, collects, returns, notifies,
    if under 16, if first issue, if lost, if urgent, if name changed, biometrics, original papers, holder details,
    ten years, print order, tracking code, renews]
  groups: [Application Channels, Supporting Evidence, Biometric Enrollment, Identity Checks, Decision, Personalization,
    Delivery, Secure Stock]
  process:
    - phase: Application
      summary: Apply for a passport
      by: Applicant
      steps:
        - Fill in the form
        - Take a photo
        - {question: "Photo meets the rules?", then: retry, back_to: Take a photo}
        - phase: Fees
          summary: Pay the application fee
          steps:
            - Choose a service level
            - {question: "How soon is it needed?", branches: {No hurry: Pay the standard fee,
                Next week: Pay the fast fee, Tomorrow: Pay the urgent fee}}
        - {output: Submit the application, data: Application}
    - phase: Document Check
      summary: Check the documents
      by: Passport Examiner
      steps:
        - Go through the documents
        - {question: "All present?", if_no: [Obtain the missing ones], then: retry, back_to: Go through the documents}
        - {question: "Applicant a child?", if_yes: [Verify the parents' consent]}
        - Confirm the citizenship
        - {question: "Is a citizen?", if_no: [Refuse the application], then: stop, optional: false}
    - phase: Identity Check
      summary: Verify the identity
      by: Passport Examiner
      steps:
        - Open the identity record
        - together: [Compare the face with old photos, Search the watch list]
        - Review the matches
        - {question: "Identity clear?", if_no: [Refer the case to investigators], then: stop, optional: false}
        - {question: "First passport?", if_yes: [Hold an interview]}
        - Approve the application
    - phase: Production
      summary: Produce the passport
      by: Print Center
      steps:
        - Print the data page
        - Write the chip
        - {question: "Passes the reader test?", if_no: [Destroy the faulty booklet], then: retry,
            back_to: Print the data page}
        - {step: Log the serial number, optional: true}
    - phase: Dispatch
      summary: Send out the passport
      by: Print Center
      steps:
        - {question: "Old passport enclosed?", if_yes: [Cancel it]}
        - Seal the envelope
        - Hand it to the courier
        - {output: Text the tracking number, data: Tracking number, optional: true}

- name: building permits and inspections
  nodes: [Property Owner, Architect, General Contractor, Permit Counter, Online Portal, Pre-Application Meeting,
    Permit Application, Site Plan, Construction Drawings, Structural Calculations, Soil Report, Energy Report,
    Parcel Map, Zoning Code, Setbacks, Easement, Floodplain, Variance, Neighbor Notice, Public Hearing, Planning Board,
    Heritage Officer, Fire Marshal, Public Works, Building Code, Plan Check, Correction List, Resubmittal, Impact Fee,
    Contractor License, Bond, Building Permit, Stamped Plans, Job Card, Footing Inspection, Framing Inspection,
    Rough-In, Insulation Check, Stop-Work Order, Final Inspection, Certificate of Occupancy, Appeals Board,
    Tax Assessor, Utility Release]
  edges: [hires, designs, submits, routes to, zoned as, restricts, complies with, encroaches on, notifies, objects to,
    hears, grants, denies, reviews, comments on, revises, stamps, assesses, pays, guarantees, licenses, issues,
    posted at, requests, inspects, passes, fails, cites, halts, signs off, appeals to, extends, expires, reassesses,
    if historic, if flood prone, if over height, before pouring, before covering, redlines, with conditions,
    as-built plans, project value, reinspects]
  groups: [Submission, Zoning Review, Technical Review, Outside Agencies, Fees and Issuance, Site Visits,
    Code Enforcement, Closeout]
  process:
    - phase: Application
      summary: Apply for the permit
      by: Builder
      steps:
        - Draw up the plans
        - {step: Attend an advice meeting, optional: true}
        - {output: Submit the application, data: Application}
        - {question: "Accepted as complete?", if_no: [Add the missing drawings], then: retry,
            back_to: Submit the application}
        - Pay the fee
    - phase: Plan Review
      summary: Review the plans
      by: Permit Office
      steps:
        - Check the zoning
        - {question: "Use allowed on this site?", if_no: [Deny the permit], then: stop, optional: false}
        - Circulate the plans
        - together: [Review the structure, Review fire safety]
        - Collect the comments
        - {question: "Plans meet the code?", if_no: [{step: Have them corrected, by: Builder}], then: retry,
            back_to: Circulate the plans}
    - phase: Permit Issue
      summary: Issue the permit
      by: Permit Office
      steps:
        - {question: "Historic district?", if_yes: [Add heritage conditions]}
        - phase: Permit Term
          summary: Set the permit's term
          steps:
            - Classify the project
            - {question: "How large is it?", branches: {Alteration: Allow six months, House: Allow one year,
                Apartment block: Allow three years}}
        - Sign the permit
        - {output: Send the site notice, data: Site notice, optional: true}
    - phase: Construction
      summary: Build under inspection
      by: Builder
      steps:
        - Lay the foundations
        - {step: Inspect the foundations, by: Inspector}
        - {question: "Foundations sound?", if_no: [Repair the defects], then: retry, back_to: Inspect the foundations}
        - Complete the building
        - {question: "Built as drawn?", if_no: [Have the changes approved]}
    - phase: Final Approval
      summary: Approve the building
      by: Inspector
      steps:
        - Carry out the final inspection
        - {question: "Safe to occupy?", if_no: [{step: Fix the listed faults, by: Builder}], then: retry,
            back_to: Carry out the final inspection}
        - {step: Issue the occupancy certificate, by: Permit Office}
        - {step: Update the property register, optional: true, by: Permit Office}

- name: income tax return processing
  nodes: [Taxpayer, Tax Preparer, Employer, Bank, Taxpayer ID, Wage Statement, Interest Statement, Tax Return,
    Paper Form, E-File Gateway, Data Capture, Validation Rules, Rejection Code, Filing Deadline, Extension,
    Filing Status, Dependents, Gross Income, Deductions, Taxable Income, Tax Brackets, Credits, Withholding,
    Estimated Payments, Third-Party Matching, Identity Filter, Risk Score, Desk Review, Field Audit,
    Information Request, Adjustment, Notice of Assessment, Master File, Refund, Debt Offset, Balance Due, Penalty,
    Interest Charge, Installment Plan, Collections, Objection, Tax Tribunal, Treasury, Amended Return]
  edges: [prepares, files, reports wages, withholds, transmits, keys in, validates, rejects, acknowledges, declares,
    claims, reduces, taxed at, credited to, cross-checks, scores, selects, audits, substantiates, disallows, adjusts,
    assesses, notifies, refunds, offsets, owes, penalizes, accrues on, pays into, collects, waives, objects to,
    appeals to, amends, extends, if overpaid, if underpaid, if late, if mismatched, receipts, prior year,
    direct deposit, monthly, within 30 days]
  groups: [Filing, Data Intake, Tax Computation, Verification, Examination, Refunds and Payments, Debt Recovery,
    Disputes]
  process:
    - phase: Receipt
      summary: Receive the return
      by: Intake Unit
      steps:
        - {input: Receive the tax return, data: Tax return}
        - {question: "Filed online?", if_no: [Scan the paper form]}
        - {question: "Taxpayer number valid?", if_no: [Send the return back], then: stop}
        - {question: "Filed on time?", if_no: [Note a late penalty]}
        - Register the return
    - phase: Validation
      summary: Validate the return
      by: Intake Unit
      steps:
        - Check the required fields
        - {question: "All filled in?", if_no: [Obtain the missing figures], then: retry,
            back_to: Check the required fields}
        - Redo the arithmetic
        - {question: "Sums correct?", if_no: [Correct them]}
    - phase: Cross-checking
      summary: Cross-check the income
      by: Assessment Unit
      steps:
        - Pull the third-party records
        - together: [Match the employer's figures, Match the bank's figures]
        - Score the risk
        - {question: "Risk low?", if_no: [Hand the case to the auditors], then: stop, optional: false}
    - phase: Assessment
      summary: Assess the tax
      by: Assessment Unit
      steps:
        - Total the income
        - Subtract the allowances
        - Apply the tax rates
        - {question: "Any children?", if_yes: [Apply the child credit]}
        - {step: Compare with last year, optional: true}
    - phase: Settlement
      summary: Settle the account
      by: Accounts Unit
      steps:
        - phase: Balance
          summary: Refund or bill the difference
          steps:
            - Deduct the tax already paid
            - {question: "What is left?", branches: {Overpaid: Pay a refund, Underpaid: Raise a bill,
                Nothing: Mark it as settled}}
        - {output: Send the assessment notice, data: Assessment notice}
        - {step: Archive the return, optional: true}

- name: patent examination
  nodes: [Inventor, Assignee, Invention Disclosure, Provisional Application, Priority Date, Specification, Claims,
    Drawings, Abstract, Declaration, Filing Fee, Patent Office, Filing Receipt, Formalities Check, Classification,
    Art Unit, Prior Art, Patent Database, Journal Articles, Search Report, Publication, Third-Party Observations,
    Examination Request, Novelty, Inventive Step, Enablement, Unity of Invention, Office Action, Response,
    Claim Amendment, Examiner Interview, Final Rejection, Appeal Board, Divisional, Continuation, Abandonment,
    Notice of Allowance, Issue Fee, Granted Patent, Patent Register, Opposition, Renewal Fees, Licensee,
    PCT Application]
  edges: [invents, discloses, assigns to, drafts, illustrates, supports, claims priority, files with, dates, classifies,
    docketed to, searches, cites, anticipates, renders obvious, publishes, examines, objects to, rejects, responds to,
    argues, narrows, distinguishes, divides into, appeals to, overturns, allows, grants, recorded in, opposes, revokes,
    maintains, licenses, lapses, withdraws, after 18 months, within 3 months, if no reply, if novel, if new matter,
    closest reference, amended claims, every year, depends on]
  groups: [Drafting, Filing, Formal Review, Search, Substantive Examination, Grant, Post-Grant, International Phase]
  process:
    - phase: Filing
      summary: File the application
      by: Applicant
      steps:
        - Describe the invention
        - together: [Draft the claims, Prepare the drawings]
        - Assemble the application
        - {question: "Filed abroad before?", if_yes: [Claim priority]}
        - {output: Submit the application, data: Application}
        - Pay the filing fee
    - phase: Formalities
      summary: Check the formalities
      by: Formalities Clerk
      steps:
        - Assign a filing date
        - Check the format
        - {question: "In order?", if_no: [{step: Have the defects corrected, by: Applicant}], then: retry,
            back_to: Check the format}
        - phase: Classification
          summary: Assign an examiner
          steps:
            - Identify the field
            - {question: "Which field?", branches: {Mechanical: Assign it to engineering,
                Chemical: Assign it to chemistry, Software: Assign it to computing}}
    - phase: Search
      summary: Search the prior art
      by: Examiner
      steps:
        - Read the claims
        - {question: "Only one invention?", if_no: [Have the others split off]}
        - Search earlier patents
        - {step: Search the journals, optional: true}
        - {output: Send the search report, data: Search report, optional: true}
    - phase: Examination
      summary: Examine the claims
      by: Examiner
      steps:
        - Compare the invention with the prior art
        - {question: "Anything new in it?", if_no: [Refuse the application], then: stop, optional: false}
        - Assess the wording of the claims
        - {question: "Claims allowable?", if_no: [{step: Narrow the claims, by: Applicant}], then: retry,
            back_to: Assess the wording of the claims}
        - Allow the application
    - phase: Grant
      summary: Grant the patent
      by: Formalities Clerk
      steps:
        - Request the grant fee
        - {question: "Fee paid?", if_no: [Treat the application as withdrawn], then: stop, optional: false}
        - Enter the patent in the register
        - Publish the patent
        - {step: Mail the certificate, optional: true}

- name: freedom of information requests
  nodes: [Requester, Journalist, Request Portal, Written Request, Tracking Number, Acknowledgment, Statutory Deadline,
    Clarification, Scope, Fee Estimate, Fee Waiver, Cost Limit, Expedited Track, Other Agency, Search Memo,
    Program Office, Email Archive, Shared Drive, Paper Files, Search Terms, Responsive Records, Deduplication,
    Review Platform, Exemptions, Personal Data, Trade Secrets, Legal Privilege, National Security, Harm Test,
    Public Interest Test, Third-Party Notice, Redaction, Withholding Index, Decision Letter, Full Release,
    Partial Release, Refusal, Time Extension, Internal Review, Information Commissioner, Tribunal, Disclosure Log,
    Reading Room, Annual Report]
  edges: [requests, logs, acknowledges, clarifies, narrows, estimates, waives, transfers to, tasks, searches, locates,
    holds, collects, deduplicates, reviews, exempts, weighs, consults, objects to, redacts, withholds, cites, approves,
    releases, refuses, extends, complains to, upholds, overturns, orders, published in, counted in, starts the clock,
    pauses, 20 working days, if too broad, if not held, if sensitive, if overdue, date range, marked copy, reasons,
    page count, appeal rights]
  groups: [Intake, Scoping, Records Search, Exemption Review, Consultation, Response, Appeals, Proactive Disclosure]
  process:
    - phase: Intake
      summary: Log the request
      by: Information Officer
      steps:
        - {input: Receive the request, data: Request}
        - Read what is asked for
        - {question: "Is it clear?", if_no: [Ask the requester to clarify], then: retry,
            back_to: Read what is asked for}
        - {question: "Held by this agency?", if_no: [Refer it to the right agency], then: stop}
        - Set the deadline
        - {output: Send an acknowledgment, data: Acknowledgment, optional: true}
    - phase: Search
      summary: Find the records
      by: Records Staff
      steps:
        - Estimate the effort
        - {question: "Within the cost limit?", if_no: [Agree a narrower request]}
        - Brief the departments
        - together: [Search the email, Search the paper files]
        - Collect the records
        - {step: Remove duplicates, optional: true}
    - phase: Review
      summary: Review the records
      by: Legal Adviser
      steps:
        - Read each record
        - {question: "Third parties named?", if_yes: [Consult them]}
        - Apply the exemptions
        - {question: "Anything releasable?", if_no: [Send a refusal notice], then: stop}
    - phase: Redaction
      summary: Redact the records
      by: Information Officer
      steps:
        - Black out the exempt passages
        - Have a colleague check them
        - {question: "All exempt text hidden?", then: retry, back_to: Black out the exempt passages}
        - Number the pages
    - phase: Response
      summary: Answer the request
      by: Information Officer
      steps:
        - Write the decision letter
        - phase: Format
          summary: Put the records in the requested format
          steps:
            - Look up the preferred format
            - {question: "Which format?", branches: {Digital: Prepare a PDF, Paper: Print copies,
                Data: Export a spreadsheet}}
        - Send the response
        - {step: Add it to the disclosure log, optional: true}

- name: unemployment benefit claims
  nodes: [Claimant, Former Employer, Job Center, Claims Portal, Phone Line, Initial Claim, Identity Proofing,
    Work Authorization, Separation Notice, Layoff, Severance Pay, Wage Records, Base Period, Monetary Determination,
    Weekly Benefit Amount, Dependent Allowance, Benefit Year, Employer Protest, Fact-Finding Interview,
    Eligibility Decision, Disqualification, Waiting Week, Weekly Certification, Work Search Log, Part-Time Earnings,
    Job Bank, Reemployment Plan, Training Program, Job Offer, Payment System, Direct Deposit, Prepaid Card,
    Tax Withholding, Trust Fund, Employer Contributions, New Hire Registry, Cross-Match, Overpayment, Repayment Plan,
    Hardship Waiver, Appeal Hearing, Hearing Officer, Extended Benefits, Claim Balance]
  edges: [lays off, files, verifies, reports wages, notifies, protests, interviews, calculates, qualifies for,
    determines, disqualifies, delays, certifies, declares, reduces, applies for, refers to, enrolls in, hires,
    authorizes, pays, withholds, funds, charged to, draws down, cross-checks, recovers, waives, appeals to, reverses,
    suspends, reopens, exhausts, every week, for 26 weeks, if resigned, if dismissed, if reemployed, if overpaid,
    last day worked, job contacts, back payment, award letter, good cause]
  groups: [Claim Intake, Wage Assessment, Adjudication, Continuing Eligibility, Payments, Employment Services,
    Program Integrity, Appeals]
  process:
    - phase: Claim
      summary: File the claim
      by: Claimant
      steps:
        - Create an account
        - {input: Enter the work history, data: Work history}
        - Upload proof of identity
        - {question: "Image readable?", if_no: [Take a clearer photo], then: retry, back_to: Upload proof of identity}
        - Submit the claim
    - phase: Verification
      summary: Verify the claim
      by: Claims Officer
      steps:
        - Open the case
        - together: [Fetch the wage records, Contact the last employer]
        - Compare the statements
        - {question: "Do they agree?", if_no: [Settle the facts in an interview]}
        - {question: "Enough weeks worked?", if_no: [Deny the claim], then: stop}
    - phase: Determination
      summary: Decide the claim
      by: Claims Officer
      steps:
        - phase: Reason for Leaving
          summary: Set the first week of benefit
          steps:
            - Establish why the job ended
            - {question: "Why did it end?", branches: {Laid off: Start from the first week,
                Resigned: Apply a waiting period, Dismissed: Apply a longer waiting period}}
        - Calculate the weekly amount
        - {question: "Any dependents?", if_yes: [Add their allowance]}
        - {output: Send the award letter, data: Award letter}
    - phase: Weekly Payments
      summary: Pay the benefit
      by: Payments Team
      steps:
        - {step: Report the week's job search, unrolled: Report the job search every week, by: Claimant}
        - {question: "Any part-time earnings?", if_yes: [Reduce the payment]}
        - Pay the week's benefit
        - {question: "Back in work or out of weeks?", then: retry, back_to: Report the week's job search}
    - phase: Claim Closure
      summary: Close the claim
      by: Claims Officer
      steps:
        - Stop the payments
        - {question: "Amounts paid correct?", if_no: [Settle the difference]}
        - Close the case
        - {output: Send the tax statement, data: Tax statement, optional: true}
        - {step: Archive the file, optional: true}

- name: probate and estate administration
  nodes: [Decedent, Death Certificate, Will, Codicil, Attesting Witnesses, Intestacy Rules, Next of Kin,
    Surviving Spouse, Heirs, Minor Child, Guardian, Probate Court, Petition, Oath, Surety Bond, Caveat, Will Contest,
    Grant of Probate, Letters of Administration, Asset Inventory, Family Home, Bank Accounts, Share Portfolio,
    Personal Effects, Life Insurance, Joint Property, Appraiser, Estate Account, Notice to Creditors, Creditor Claims,
    Funeral Costs, Mortgage, Estate Tax, Final Tax Return, Tax Clearance, Specific Gifts, Residue, Testamentary Trust,
    Charity, Land Registry, Deed of Transfer, Final Accounting, Receipt and Release, Discharge]
  edges: [leaves, names, amends, revokes, witnesses, survives, petitions, swears, proves, contests, appoints,
    authorizes, bonds, lists, values, secures, collects, sells, paid into, notifies, claims against, ranks before,
    settles, rejects, taxed on, clears, bequeaths, inherits, passes to, held for, conveys, distributes, accounts to,
    approves, discharges, renounces, if no will, if insolvent, if under 18, outside probate, equal shares,
    sale proceeds, certified copy, after four months]
  groups: [First Steps, Court Application, Estate Assets, Debts, Taxes, Distribution, Contested Matters, Winding Up]
  process:
    - phase: First Steps
      summary: Secure the estate
      by: Executor
      steps:
        - Register the death
        - Find the will
        - {question: "Will valid?", if_no: [Hand over to a court administrator], then: stop}
        - Secure the property
        - {step: Notify the banks, optional: true}
    - phase: Valuation
      summary: Value the estate
      by: Accountant
      steps:
        - List the assets
        - together: [Have the house appraised, Obtain the account balances]
        - Total the estate
        - {question: "Above the tax threshold?", if_yes: [File an estate tax return]}
        - {output: Send the inventory to the executor, data: Inventory, optional: true}
    - phase: Grant of Probate
      summary: Obtain probate
      by: Probate Court
      steps:
        - {step: Submit the petition, by: Executor}
        - {question: "Papers in order?", if_no: [{step: Correct the petition, by: Executor}], then: retry,
            back_to: Submit the petition}
        - Notify the heirs
        - {question: "Will unchallenged?", if_no: [Send the case to trial], then: stop}
        - {output: Issue the grant, data: Grant}
    - phase: Paying Debts
      summary: Pay the debts
      by: Executor
      steps:
        - Advertise for creditors
        - {question: "Notice period over?", if_no: [Wait for more claims], then: wait}
        - {question: "All claims valid?", if_no: [Reject the unfounded ones]}
        - {question: "Enough cash?", if_no: [Sell some investments]}
        - Pay the creditors
    - phase: Distribution
      summary: Distribute the estate
      by: Executor
      steps:
        - phase: The House
          summary: Deal with the house
          steps:
            - Read what the will says of the house
            - {question: "What happens to it?", branches: {Bequeathed: Transfer the title, To be sold: Sell it,
                Held for a child: Put it in trust}}
        - Pay out the heirs
        - {input: Collect their receipts, data: Receipts, optional: true}
        - {step: Prepare the final accounts, by: Accountant}
