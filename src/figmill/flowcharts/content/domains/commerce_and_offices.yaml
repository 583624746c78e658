# Model-written word lists and processes: commerce and offices.
- name: online store ordering
  nodes: [Shopper, Storefront, Landing Page, Search Bar, Product Catalog, Product Page, Size Guide, Reviews,
    Recommendations, Wish List, Cart, Promo Code, Gift Card, Guest Checkout, Customer Account, Address Book,
    Tax Calculator, Shipping Rates, Payment Gateway, Fraud Filter, Order Queue, Stock Level, Reservation, Backorder,
    Drop Shipper, Fulfillment Center, Pick List, Packing Bench, Gift Wrap, Packing Slip, Shipping Label, Parcel,
    Carrier, Tracking Number, Pickup Locker, Confirmation Email, Cart Reminder, Loyalty Points, Order History,
    Live Chat, Returns Portal, Refund, Sales Dashboard, Marketplace Feed]
  edges: [browses, searches, filters by, lists, suggests, saves to, adds to, discounts, redeems, signs in, checks out,
    quotes, taxes, charges, screens, reserves, decrements, splits into, routes to, picks, packs, wraps, labels,
    hands to, delivers to, tracks, notifies, earns, rates, returns, cancels, syncs with, if abandoned, if sold out,
    if declined, free shipping, order total, line items, postal code, delivery date, next day, restocks, reorders,
    upsells]
  groups: [Discovery, Checkout, Payments, Order Management, Fulfillment, Delivery, After Sales, Merchandising]
  process:
    - phase: Shopping
      summary: Choose the goods
      by: Customer
      steps:
        - Browse the catalog
        - {step: Read the reviews, optional: true}
        - Open a product page
        - {question: "Right size in stock?", if_no: [Clear the selection], then: retry, back_to: Browse the catalog}
        - Add the item to the cart
    - phase: Checkout
      summary: Check out and pay
      by: Customer
      steps:
        - Open the checkout
        - {question: "Already signed in?", if_no: [Sign in or create an account]}
        - {input: Enter the delivery address, data: Delivery address}
        - phase: Delivery Options
          summary: Choose a delivery speed
          steps:
            - Look at the delivery dates
            - {question: "Which delivery speed?", branches: {Standard: Keep the free rate,
                Express: Add the express fee, Same day: Book a same-day slot}}
        - Submit the card details
        - {question: "Payment authorized?", if_no: [Choose another card], then: retry, back_to: Submit the card details}
    - phase: Order Processing
      summary: Confirm the order
      by: Web Shop
      steps:
        - Screen the order for fraud
        - {question: "Order looks genuine?", if_no: [Cancel the order and void the payment], then: stop,
            optional: false}
        - Accept the order
        - together: [Reserve the stock, Email the confirmation]
        - Release the order to the warehouse
    - phase: Fulfillment
      summary: Pick and pack the order
      by: Warehouse
      steps:
        - {output: Print the pick list, data: Pick list, optional: true}
        - Pick the items
        - {question: "All items undamaged?", if_no: [Swap the damaged ones for good stock]}
        - {question: "Is it a gift?", if_yes: [Wrap it and add a card]}
        - Pack the order in the smallest box that fits
        - Attach the shipping label
    - phase: Delivery
      summary: Deliver the order
      by: Courier
      steps:
        - Collect the parcel
        - {output: Send the tracking link, data: Tracking link, optional: true}
        - Drive to the address
        - {question: "Someone at home?", if_no: [Rebook for the next day], then: retry, back_to: Drive to the address}
        - Hand over the parcel
        - {step: Ask for a review, optional: true, by: Web Shop}

- name: supermarket shelf replenishment
  nodes: [Distribution Center, Local Supplier, Delivery Truck, Receiving Dock, Advance Ship Notice, Roll Cage, Pallet,
    Temperature Probe, Stockroom, Walk-In Chiller, Freezer, Night Crew, Handheld Scanner, Planogram, Aisle, Gondola,
    End Cap, Top Stock, Dairy Case, Produce Table, Facing, Shelf Label, Price File, Weekly Promotion, Gap Scan,
    Cycle Count, Perpetual Inventory, Reorder Point, Safety Stock, Sales Forecast, Weather Feed, Store Order, Case Pack,
    SKU, Checkout Lane, Date Check, Markdown, Clearance Bay, Food Bank, Waste Log, Shrinkage, Cardboard Baler,
    Recall Notice, Overstock]
  edges: [delivers to, unloads, probes, books in, breaks down, chills, stores in, wheels to, stocks, rotates, faces up,
    lays out, prices, promotes, scans, counts, adjusts, depletes, triggers, forecasts, orders from, rounds up to,
    marks down, donates, discards, flattens, withdraws, substitutes, overflows to, sales data, empty cages, full cases,
    on-hand count, if short dated, if damaged, if shelf empty, below minimum, overnight, oldest first, before opening,
    credit claim, seasonal uplift, sells through, audits]
  groups: [Ordering, Back Door, Cold Chain, Sales Floor, Pricing, Stock Accuracy, Waste Control, Fresh Departments]
  process:
    - phase: Ordering
      summary: Order the stock
      by: Stock Planner
      steps:
        - {input: Upload the daily sales, data: Daily sales}
        - Forecast demand
        - {question: "Promotion next week?", if_yes: [Raise the forecast]}
        - {step: Round the quantities up to whole cases, optional: true}
        - Submit the store order
    - phase: Goods In
      summary: Receive the delivery
      by: Receiver
      steps:
        - Meet the truck
        - Probe the chilled load
        - {question: "Cold enough?", if_no: [Refuse the load], then: stop}
        - Count the cages
        - {question: "Count matches the note?", if_no: [Ask a colleague to look for missed cages], then: retry,
            back_to: Count the cages}
        - Book in the delivery
    - phase: Stockroom Work
      summary: Sort the delivery in the stockroom
      by: Receiver
      steps:
        - Break down the cages
        - together: [Move chilled goods to the cooler, Stack dry goods by aisle]
        - Inspect the cases
        - {question: "All cases intact?", if_no: [Set the damaged ones aside for credit]}
        - {step: Bale the wrapping, optional: true}
    - phase: Shelf Filling
      summary: Replenish the shelves
      by: Shelf Stocker
      steps:
        - {step: Wheel a cage to the aisle, unrolled: Wheel the cages to the aisles}
        - Pull older stock forward
        - Put new stock behind it
        - {question: "All gaps filled?", then: retry, back_to: Wheel a cage to the aisle}
        - {question: "Price labels correct?", if_no: [Replace the wrong labels]}
        - {step: Face up the aisle, optional: true}
    - phase: Date Control
      summary: Deal with short-dated stock
      by: Shelf Stocker
      steps:
        - phase: Date Check
          summary: Mark down or remove the items near expiry
          steps:
            - Find the items closest to expiry
            - {question: "How long is left?", branches: {Days: Take a quarter off, Hours: Offer them to charity,
                None: Send them to compost}}
        - Update the stock record
        - {output: Print the waste report, data: Waste report, optional: true}

- name: purchasing and invoice approval
  nodes: [Requester, Requisition, Supplier Catalog, Specification, Cost Center, Budget, Approval Matrix, Spend Limit,
    Request for Quotation, Bid Comparison, Preferred Supplier, Vendor Master, Bank Details, Tax Form,
    Framework Agreement, Payment Terms, Purchase Order, Blanket Order, Change Order, Order Acknowledgment,
    Delivery Note, Goods Receipt, Service Entry Sheet, Inspection, Return to Vendor, Invoice, Invoice Inbox, OCR,
    Duplicate Check, Three-Way Match, Price Tolerance, Exception Queue, Credit Note, Account Coding, Payables Ledger,
    Early Payment Discount, Payment Run, Bank File, Remittance Advice, Supplier Statement, Purchasing Card,
    Spend Analysis, Vendor Scorecard, Supplier Portal]
  edges: [requests, specifies, charged to, commits, approves, delegates to, invites, bids, shortlists, negotiates,
    awards, onboards, raises, acknowledges, amends, expedites, delivers, receives, inspects, bills, extracts, codes,
    matches, blocks, disputes, credits, posts to, schedules, pays, remits, reconciles, scores, if over limit,
    if price differs, if short shipped, net 30, three quotes, order number, unit price, due date, lead time, calls off,
    renews, rejects]
  groups: [Requisitioning, Sourcing, Ordering, Receiving, Invoice Capture, Matching, Disbursement, Supplier Management]
  process:
    - phase: Requisition
      summary: Get the purchase approved
      by: Requester
      steps:
        - Describe what is needed
        - {step: Look up last year's price, optional: true}
        - Submit the requisition
        - {question: "Details complete?", if_no: [Add the missing details], then: retry,
            back_to: Submit the requisition}
        - {question: "Within budget?", if_no: [Decline the request], then: stop}
        - Obtain the manager's approval
    - phase: Sourcing
      summary: Choose a supplier and order
      by: Buyer
      steps:
        - Request quotes
        - {input: Receive the supplier quotes, data: Supplier quotes}
        - {question: "Any quote acceptable?", if_no: [Widen the supplier list], then: retry, back_to: Request quotes}
        - Select the best offer
        - {question: "Supplier already registered?", if_no: [Set up the supplier record]}
        - Issue the purchase order
    - phase: Receiving
      summary: Take delivery of the goods
      by: Requester
      steps:
        - Accept the delivery
        - Inspect the goods
        - {question: "Goods as ordered?", if_no: [Have the wrong items exchanged]}
        - Post the goods receipt
    - phase: Invoice Matching
      summary: Verify the invoice
      by: Accounts Payable
      steps:
        - {input: Receive the invoice, data: Invoice}
        - together: [Compare it with the order, Compare it with the goods receipt]
        - Total any differences
        - {question: "Amounts agree?", if_no: [Obtain a corrected invoice]}
        - Approve the invoice
    - phase: Payment
      summary: Pay the supplier
      by: Accounts Payable
      steps:
        - phase: Payment Terms
          summary: Schedule the payment
          steps:
            - Read the payment terms
            - {question: "When is it due?", branches: {On receipt: Put it in today's run,
                In 30 days: Put it in next month's run, In 60 days: Diary it for the later run}}
        - Release the payment
        - {output: Send the remittance advice, data: Remittance advice, optional: true}
        - {step: Archive the documents, optional: true}

- name: recruitment and onboarding
  nodes: [Vacancy, Headcount Plan, Job Requisition, Job Description, Salary Band, Careers Page, Job Board, Agency,
    Employee Referral, Talent Pool, Candidate, Resume, Cover Letter, Portfolio, ATS, Screening Questions, Phone Screen,
    Shortlist, Skills Test, Interview Panel, Scorecard, Debrief, References, Background Check, Right to Work,
    Offer Letter, Counteroffer, Rejection Email, Employment Contract, Notice Period, Start Date, HRIS, Payroll Record,
    Benefits Enrollment, Laptop, ID Badge, User Account, Welcome Pack, Orientation, Handbook, Buddy, Training Plan,
    Probation Review, Org Chart]
  edges: [opens, budgets for, describes, posted on, sources, refers, applies to, submits, parses, screens, ranks,
    shortlists, invites, assesses, interviews, scores, recommends, vouches for, verifies, offers, negotiates, accepts,
    declines, withdraws, signs, enrolls in, provisions, issues, welcomes, mentors, trains, reports to, confirms,
    feedback, salary range, availability, if qualified, if unsuccessful, runner-up, on day one, after 90 days,
    placement fee, bank details, kept on file]
  groups: [Workforce Planning, Sourcing, Screening, Selection, Offer Stage, Pre-Boarding, First Week, Probation]
  process:
    - phase: Vacancy
      summary: Open the vacancy
      by: Hiring Manager
      steps:
        - Define the role
        - Request the headcount
        - {question: "Headcount approved?", if_no: [Shelve the vacancy], then: stop, optional: false}
        - Write the job description
        - {step: Benchmark the salary, optional: true}
    - phase: Candidate Search
      summary: Find candidates
      by: Recruiter
      steps:
        - Advertise the job
        - {input: Collect the applications, data: Applications}
        - Screen the resumes
        - {question: "Enough good candidates?", if_no: [Reword the advert], then: retry, back_to: Advertise the job}
        - Draw up a shortlist
    - phase: Selection
      summary: Select the best candidate
      by: Hiring Manager
      steps:
        - Interview the shortlist
        - phase: Skills Test
          summary: Give a practical test
          steps:
            - Plan a practical task
            - {question: "Which kind of role?", branches: {Technical: Run a coding exercise, Sales: Run a mock pitch,
                Office: Run an inbox exercise}}
        - {question: "One clear favorite?", if_no: [Hold a second round to decide]}
        - Pick the candidate
    - phase: Offer
      summary: Agree on the contract
      by: HR Officer
      steps:
        - Take up references
        - {question: "References satisfactory?", if_no: [Turn the candidate down], then: stop}
        - Make an offer
        - {question: "Offer accepted?", if_no: [Improve the terms], then: retry, back_to: Make an offer}
        - Sign the contract
        - {output: Send rejection letters to the others, data: Rejection letters, optional: true}
    - phase: Onboarding
      summary: Onboard the new hire
      by: HR Officer
      steps:
        - Fix the start date
        - together: [Order a laptop, Create the accounts, Add them to payroll]
        - Welcome the new hire
        - {question: "Working remotely?", if_yes: [Arrange a virtual tour]}
        - {step: Assign a buddy, optional: true, by: Hiring Manager}

- name: payroll processing
  nodes: [Employee, Time Clock, Timesheet, Shift Roster, Leave Request, Sick Pay, Overtime, Shift Premium, Commission,
    Bonus, Base Salary, Hourly Rate, Starters and Leavers, Employee Master File, Pay Calendar, Payroll Engine, Back Pay,
    Gross Pay, Tax Tables, Withholding Form, Income Tax, Social Insurance, Pension Contribution, Health Premium,
    Garnishment, Union Dues, Salary Advance, Expense Claim, Net Pay, Trial Run, Variance Report, Payroll Register,
    Direct Deposit, Paper Check, Bank, Payslip, Self-Service Portal, Tax Authority, Pension Provider, General Ledger,
    Off-Cycle Payment, Year-End Statement, Leave Balance, Employer Costs]
  edges: [clocks in, records, submits, approves, rosters, accrues, earns, multiplied by, prorates, adds to, backdates,
    calculates, withholds, deducts, matches, garnishes, reimburses, recovers, flags, reruns, signs off, funds, deposits,
    issues, remits to, files with, posts to, updates, publishes, hours worked, tax code, pay rise, account number,
    year to date, over 40 hours, if absent, if underpaid, if returned, before tax, after tax, on payday, every month,
    final pay, queries]
  groups: [Time and Attendance, Earnings, Deductions, Gross to Net, Pre-Payment Checks, Pay Distribution,
    Statutory Filing, Master Data]
  process:
    - phase: Time Collection
      summary: Collect the hours worked
      by: Line Manager
      steps:
        - {input: Gather the timesheets, data: Timesheets}
        - {question: "All timesheets in?", if_no: [Obtain the missing ones]}
        - Review the hours
        - {question: "Any overtime?", if_yes: [Authorize the overtime]}
        - Approve the timesheets
    - phase: Gross Pay
      summary: Work out gross pay
      by: Payroll Clerk
      steps:
        - Import the hours
        - {question: "Any new starters?", if_yes: [Create their pay records]}
        - Multiply hours by rates
        - {step: Add expense refunds, optional: true}
        - Total the gross pay
    - phase: Deductions
      summary: Work out net pay
      by: Payroll Clerk
      steps:
        - Load the tax tables
        - together: [Calculate income tax, Calculate pension contributions]
        - Subtract the deductions
        - {question: "Any court orders?", if_yes: [Withhold the ordered sums]}
        - {output: Print the payroll register, data: Payroll register, optional: true}
    - phase: Approval
      summary: Have the payroll approved
      by: Finance Controller
      steps:
        - Compare the totals with last month
        - {question: "Differences explained?", if_no: [Correct the faulty entries], then: retry,
            back_to: Compare the totals with last month}
        - {question: "Enough cash in the account?", if_no: [Transfer funds from reserves]}
        - Sign off the payroll
    - phase: Pay Day
      summary: Pay the staff
      by: Payroll Clerk
      steps:
        - Create the bank file
        - Send the file to the bank
        - {question: "File accepted?", if_no: [Fix the account details], then: retry,
            back_to: Send the file to the bank}
        - phase: Payslips
          summary: Issue the payslips
          steps:
            - Generate the payslips
            - {question: "How are they delivered?", branches: {Portal: Upload them, Email: Send them encrypted,
                Paper: Print and seal them}}
        - {step: Post the ledger entries, optional: true, by: Finance Controller}

- name: business-to-business sales pipeline
  nodes: [Target Account, Ideal Customer Profile, Trade Show, Webinar, Contact Form, Referral, Cold Call,
    Email Sequence, Lead, Lead Score, Nurture Campaign, CRM, Territory, Discovery Call, Pain Points, Opportunity,
    Champion, Decision Maker, Buying Committee, Competitor, Product Demo, Case Study, Pilot, Business Case, RFP,
    Price Book, Quote, Discount Approval, Deal Desk, Proposal, NDA, Security Questionnaire, Redlines, Master Agreement,
    Order Form, E-Signature, Closed Won, Closed Lost, Forecast, Quota, Commission, Kickoff Meeting, Renewal,
    Channel Partner]
  edges: [attracts, captures, refers, enriches, scores, nurtures, assigned to, calls, follows up, qualifies,
    converts to, uncovers, demos to, sponsors, influences, competes with, evaluates, justifies, responds to, prices,
    discounts, proposes, objects to, negotiates, marks up, signs, books, rolls up to, counts toward, hands off to,
    renews, upsells, logged in, resells, if no reply, if no budget, if stalled, warm intro, meeting notes, close date,
    deal size, verbal yes, loss reason, next quarter]
  groups: [Lead Generation, Qualification, Evaluation, Commercials, Contracting, Customer Success, Sales Operations,
    Buyer Side]
  process:
    - phase: Lead Generation
      summary: Generate a lead
      by: Marketing
      steps:
        - Run a campaign
        - {input: Capture the contact details, data: Contact details}
        - {step: Look up the company size, optional: true}
        - Score the lead
        - {question: "Score high enough?", if_no: [Leave the lead on the newsletter list], then: stop, optional: false}
    - phase: Qualification
      summary: Qualify the prospect
      by: Sales Rep
      steps:
        - Call the prospect
        - {question: "Did they answer?", if_no: [Wait two days], then: retry, back_to: Call the prospect}
        - Ask about their needs
        - {question: "Do they have a budget?", if_no: [Close the lead], then: stop}
        - {question: "Talking to the decision maker?", if_no: [Get an introduction to that person]}
        - Open an opportunity
    - phase: Proposal
      summary: Present a proposal
      by: Sales Rep
      steps:
        - phase: Product Demo
          summary: Give a product demo
          steps:
            - Prepare a demo
            - {question: "Who will attend?", branches: {Users: Show the daily workflow, Executives: Show the savings,
                IT: Show the security features}}
        - Price the solution
        - {question: "Discount over 15%?", if_yes: [{step: Obtain the manager's approval, by: Sales Manager}]}
        - {output: Send the proposal, data: Proposal}
    - phase: Negotiation
      summary: Negotiate the contract
      by: Legal
      steps:
        - Draft the contract
        - Discuss the terms with the buyer
        - {question: "Terms agreed?", if_no: [Revise the disputed clauses], then: retry,
            back_to: Discuss the terms with the buyer}
        - Collect the signatures
    - phase: Closing
      summary: Close the deal
      by: Sales Manager
      steps:
        - Mark the deal as won
        - together: [Raise the first invoice, Assign an account manager]
        - Hold the kickoff call
        - {step: Update the sales forecast, optional: true}

- name: customer contact center
  nodes: [Caller, Toll-Free Number, IVR Menu, Call Distributor, Hold Queue, Callback, Voicemail, Web Chat, Chatbot,
    Support Inbox, Social Media, Skills Routing, Priority Line, Overflow Team, Agent Desktop, Softphone, Screen Pop,
    Customer Record, Security Questions, Call Script, Knowledge Base, Canned Reply, Interpreter, Ticket, SLA Timer,
    Warm Transfer, Billing Team, Retention Desk, Escalation, Complaint, Goodwill Credit, Resolution, Wrap-Up Code,
    Call Recording, Transcript, Quality Scorecard, Coaching, CSAT Survey, Handle Time, Abandon Rate, Wallboard,
    Volume Forecast, Shift Schedule, Help Center]
  edges: [dials, greets, prompts, routes to, waits in, overflows to, calls back, answers, deflects, hands over,
    identifies, looks up, guides, consults, translates, logs, prioritizes, transfers to, escalates to, resolves,
    reopens, credits, apologizes to, retains, tags, records, transcribes, evaluates, coaches, surveys, staffs, shown on,
    hangs up, caller id, menu choice, case notes, wait time, star rating, after hours, if busy, if unresolved,
    if overdue, press one, follow-up]
  groups: [Channels, Self-Service, Routing, Front Line, Second Line, Quality Assurance, Workforce Management, Reporting]
  process:
    - phase: Call Routing
      summary: Route the call
      by: Phone System
      steps:
        - Answer with the greeting
        - {question: "Within opening hours?", if_no: [Take a voicemail], then: stop}
        - {input: Read the menu choice, data: Menu choice, optional: true}
        - Put the call in the queue
        - {question: "Agent free?", if_no: [Play hold music], then: wait}
        - Connect the call
    - phase: Identification
      summary: Identify the caller
      by: Agent
      steps:
        - Greet the caller
        - {question: "Account found by phone number?", if_no: [Look it up by name]}
        - Ask the security questions
        - {question: "Identity confirmed?", if_no: [End the call politely], then: stop, optional: false}
        - Open the account
    - phase: Diagnosis
      summary: Find out what is wrong
      by: Agent
      steps:
        - Listen to the problem
        - Repeat it back to the caller
        - {question: "Understood correctly?", then: retry, back_to: Listen to the problem}
        - {step: Read earlier tickets, optional: true}
        - phase: Fact Finding
          summary: Gather the facts of the case
          steps:
            - Classify the problem
            - {question: "What is it about?", branches: {Billing: Pull up the last bill, Delivery: Track the parcel,
                Fault: Run a line test}}
    - phase: Resolution
      summary: Solve the problem
      by: Agent
      steps:
        - Search the knowledge base
        - {question: "Known solution?", if_no: [{step: Get a solution from a specialist, by: Specialist}]}
        - Apply the solution
        - {question: "Problem gone?", if_no: [{step: Work out another solution, by: Specialist}], then: retry,
            back_to: Apply the solution}
        - {question: "Was it our mistake?", if_yes: [Offer a goodwill credit]}
    - phase: Wrap-up
      summary: Wrap up the call
      by: Agent
      steps:
        - Say goodbye
        - together: [Write the call notes, Email a summary]
        - Close the ticket
        - {output: Send a satisfaction survey, data: Satisfaction survey, optional: true, by: Phone System}

- name: office mailroom and records
  nodes: [Postal Carrier, Courier, Reception, Mail Sack, X-Ray Scanner, Sorting Table, Registered Mail, Parcel Log,
    Staff Directory, Pigeonholes, Mail Cart, Parcel Locker, Interoffice Envelope, Letter Opener, Date Stamp,
    Check Register, Prep Station, Separator Sheet, Document Scanner, OCR, Image Check, Index Fields,
    Document Repository, Digital Inbox, Access Rights, Originals, File Plan, Archive Box, Box Barcode, Off-Site Storage,
    Retrieval Request, Retention Schedule, Legal Hold, Shredder, Destruction Certificate, Out Tray, Mail Merge,
    Folder Inserter, Postal Scale, Franking Machine, Postage Account, Addressee, Junk Mail, Recycling Bin]
  edges: [drops off, signs for, screens, sorts into, looks up, logs, opens, stamps, unstaples, separates, scans,
    recognizes, indexes, uploads to, notifies, delivers to, forwards, collects, files in, boxes, stored at, retrieves,
    retains, suspends, shreds, certifies, folds, weighs, franks, charged to, recycles, restricts, if confidential,
    if misaddressed, if blurred, twice daily, after seven years, unopened, page images, tracking number, signature,
    return to sender, first class, rescans]
  groups: [Inbound Mail, Security Screening, Scanning Room, Internal Delivery, Outbound Mail, Archive, Disposal,
    Digital Records]
  process:
    - phase: Mail Intake
      summary: Take in the mail
      by: Mail Clerk
      steps:
        - Receive the mail sacks
        - X-ray the mail
        - {question: "Is it safe?", if_no: [Isolate it and call security], then: stop, optional: false}
        - {question: "Any registered items?", if_yes: [Log them in the register]}
        - Open the envelopes
        - {step: Stamp the date, optional: true}
    - phase: Scanning
      summary: Scan the letters
      by: Scanning Clerk
      steps:
        - Remove the staples
        - {question: "Pages flat and whole?", if_no: [Flatten and tape them]}
        - Feed the pages through the scanner
        - {question: "Images legible?", if_no: [Clean the glass], then: retry,
            back_to: Feed the pages through the scanner}
        - Run text recognition
    - phase: Indexing
      summary: Index the documents
      by: Scanning Clerk
      steps:
        - {input: Enter the sender's name, data: Sender's name, optional: true}
        - Read the subject
        - {question: "Reference number present?", if_no: [Look it up from the sender]}
        - Save the index entry
    - phase: Distribution
      summary: Distribute the documents
      by: Mail Clerk
      steps:
        - phase: Routing
          summary: Address it to the right department
          steps:
            - Identify the document type
            - {question: "Which type?", branches: {Invoice: Address it to accounts, Contract: Address it to legal,
                Complaint: Address it to customer care}}
        - Send the digital copy
        - {question: "Receipt confirmed?", if_no: [Check the recipient's address], then: retry,
            back_to: Send the digital copy}
        - Mark it as delivered
    - phase: Archiving
      summary: Archive the originals
      by: Records Officer
      steps:
        - Box the originals
        - together: [Label the box, Set the retention date]
        - Shelve the box
        - {output: Print the archive list, data: Archive list, optional: true}

- name: business travel and expenses
  nodes: [Employee, Trip Request, Travel Policy, Project Code, Booking Tool, Travel Agency, Corporate Rate, Flight,
    Rail Ticket, Hotel, Rental Car, Itinerary, Passport, Visa, Travel Insurance, Risk Advisory, Emergency Hotline,
    Corporate Card, Cash Advance, Per Diem, Mileage Log, Taxi Fare, Client Dinner, Attendee List, Receipts, Hotel Folio,
    Expense App, Card Feed, Exchange Rate, Expense Report, Spending Cap, Policy Flag, Missing Receipt Form,
    Personal Charge, Approval Queue, Delegate, Audit Sample, VAT Reclaim, Reimbursement, Client Rebill, General Ledger,
    Unused Ticket Credit, Carbon Report, Spend Dashboard]
  edges: [requests, justifies, approves, books, reserves, tickets, rebooks, cancels, insures, warns, advances,
    pays with, incurs, photographs, itemizes, attaches, imports, matches, converts, claims, caps, flags, submits to,
    sends back, audits, disallows, offsets, reimburses, reclaims, rebills, coded to, posts to, lowest fare,
    nightly rate, miles driven, business purpose, out of pocket, if over cap, if abroad, if receipt lost,
    within 30 days, booking reference, daily allowance, repays]
  groups: [Pre-Trip Approval, Booking, Duty of Care, On the Road, Claim Preparation, Compliance Checks, Repayment,
    Analytics]
  process:
    - phase: Travel Request
      summary: Get the trip approved
      by: Employee
      steps:
        - Estimate the cost of the trip
        - Submit the travel request
        - {step: Review the request, by: Manager}
        - {question: "Trip justified?", if_no: [{step: Hold the meeting online instead, by: Manager}], then: stop,
            optional: false}
        - {step: Approve the trip, by: Manager}
    - phase: Booking
      summary: Book the trip
      by: Travel Desk
      steps:
        - {input: Receive the travel dates, data: Travel dates}
        - together: [Reserve the flight, Reserve the hotel]
        - Confirm the bookings
        - {question: "Visa needed?", if_yes: [Obtain the visa]}
        - {step: Add travel insurance, optional: true}
        - {output: Send the itinerary, data: Itinerary, optional: true}
    - phase: The Trip
      summary: Make the trip
      by: Employee
      steps:
        - Fly to the destination
        - phase: Local Transport
          summary: Travel on to the hotel
          steps:
            - Leave the airport
            - {question: "How far is the hotel?", branches: {Close: Take a taxi, Across town: Take the metro,
                Out of town: Rent a car}}
        - Attend the meetings
        - Fly home
    - phase: Expense Claim
      summary: Claim the expenses
      by: Employee
      steps:
        - Gather the receipts
        - {question: "All receipts there?", if_no: [Sign a lost receipt form]}
        - {question: "Paid in foreign currency?", if_yes: [Convert the amounts]}
        - Submit the claim
        - {question: "Claim form complete?", if_no: [Fill in the gaps], then: retry, back_to: Submit the claim}
    - phase: Reimbursement
      summary: Reimburse the employee
      by: Finance
      steps:
        - Audit the claim
        - {question: "Within policy?", if_no: [Strike out the items not allowed], then: retry, back_to: Audit the claim}
        - Pay the claim
        - {step: Charge the cost center, optional: true}

- name: auction house consignment
  nodes: [Consignor, Estate, Valuation Day, Appraisal, Provenance, Authentication, Stolen Art Register, Estimate,
    Reserve Price, Consignment Agreement, Property Receipt, Storeroom, Conservator, Photo Studio, Condition Report,
    Lot Number, Catalog, Press Release, Preview, Collector, Dealer, Bidder Registration, Deposit, Paddle, Absentee Bid,
    Phone Bank, Online Platform, Saleroom, Rostrum, Bid Increment, Underbidder, Hammer Price, Sale Sheet, Unsold Lot,
    Private Sale, "Buyer's Premium", Resale Royalty, Invoice, Client Account, "Seller's Commission",
    Settlement Statement, Export License, Art Shipper, Collection Desk]
  edges: [consigns, appraises, authenticates, attributes, traces, checked against, estimates, sets, insures, stores,
    restores, photographs, describes, listed in, promotes, exhibits, views, registers, bids on, outbids, relays, raises,
    knocks down, sold to, passes, withdraws, reoffers, invoices, pays into, deducts, remits to, crates, ships, releases,
    opening bid, maximum bid, fair warning, net proceeds, below reserve, if unpaid, if exported, after the sale, title,
    records]
  groups: [Intake, Research, Cataloging, Marketing, Bidding Channels, Sale Day, Accounts, Dispatch]
  process:
    - phase: Appraisal
      summary: Appraise the item
      by: Specialist
      steps:
        - Examine the item
        - {question: "Is it authentic?", if_no: [Return it to the owner], then: stop}
        - {step: Research past sale prices, optional: true}
        - Estimate its value
        - {output: Send the valuation, data: Valuation, optional: true}
    - phase: Consignment
      summary: Take the item on consignment
      by: Specialist
      steps:
        - Propose a reserve price
        - {question: "Owner agrees?", if_no: [Discuss the owner's expectations], then: retry,
            back_to: Propose a reserve price}
        - Sign the consignment contract
        - {question: "Worth over 50,000?", if_yes: [Take out extra insurance]}
        - Move the item to the strongroom
    - phase: Cataloguing
      summary: Catalogue the lot
      by: Cataloguer
      steps:
        - Assign a lot number
        - {question: "Presentable as it is?", if_no: [Have it cleaned]}
        - together: [Photograph the lot, Write the description]
        - Publish the catalogue
        - {step: Hold a public viewing, optional: true}
    - phase: Auction
      summary: Auction the lot
      by: Auctioneer
      steps:
        - Open the bidding
        - {step: Take the next bid, unrolled: Take bids until they stop}
        - {question: "Bidding over?", then: retry, back_to: Take the next bid}
        - {question: "Reserve met?", if_no: [Withdraw the lot unsold], then: stop, optional: false}
        - Bring down the hammer
        - {input: Record the paddle number, data: Paddle number, optional: true}
    - phase: Settlement
      summary: Settle the sale
      by: Cashier
      steps:
        - Invoice the buyer
        - {question: "Payment received?", if_no: [Send a reminder], then: wait}
        - phase: Handover
          summary: Get the lot to the buyer
          steps:
            - Release the lot
            - {question: "Where is the buyer?", branches: {Local: Arrange a collection,
                Elsewhere at home: Book a carrier, Abroad: Arrange export shipping}}
        - Pay the seller
