# Model-written word lists and processes: finance.
- name: mortgage origination
  nodes: [Borrower, Co-Signer, Mortgage Broker, Loan Application, Credit Bureau, Credit Score, Pay Stubs, Tax Returns,
    Bank Statements, Gift Letter, Pre-Approval, Purchase Contract, Down Payment, DTI Ratio, LTV Ratio, Pricing Engine,
    Rate Lock, Discount Points, Loan Estimate, Appraisal, Comparable Sales, Flood Certificate, Title Search, Lien,
    Survey, Hazard Insurance, Automated Underwriting, Conditions List, Commitment Letter, Clear to Close,
    Closing Disclosure, Promissory Note, Deed of Trust, Notary, Escrow Account, Earnest Money, Warehouse Line,
    Funding Wire, County Recorder, Servicer, Amortization Schedule, Secondary Market, Seller, PMI]
  edges: [applies for, co-signs, pulls credit, scores, proves income, qualifies for, prices, locks, buys down,
    discloses, appraises, compared with, insures, secures, encumbers, underwrites, conditions, clears, commits to,
    notarizes, funds, wired to, recorded at, sold to, serviced by, amortizes, held in escrow, pays off, refers,
    verifies, if low value, if lock expires, if self-employed, "over 80% ltv", cash to close, monthly payment,
    signed note, credit report, market value, origination fee, draws on, waives, counteroffer, denied]
  groups: [Pre-Qualification, Income and Assets, Collateral, Credit Decision, Title Work, Closing Table, Post-Closing,
    Lock Desk]
  process:
    - phase: Application
      summary: Take the application
      by: Loan Officer
      steps:
        - Meet the borrower
        - {input: Enter the loan application, data: Loan application}
        - Pull the credit report
        - {question: "Score high enough?", if_no: [Decline the application], then: stop, optional: false}
        - phase: Product Choice
          summary: Quote a rate
          steps:
            - Explain the loan types
            - {question: "Which rate?", branches: {Fixed: Quote a fixed rate, Variable: Quote a tracker rate,
                Mixed: Quote a five-year fix}}
    - phase: Processing
      summary: Assemble the loan file
      by: Processor
      steps:
        - Collect pay slips and statements
        - {question: "Documents complete?", if_no: [Tell the borrower what is missing], then: retry,
            back_to: Collect pay slips and statements}
        - {question: "Self-employed?", if_yes: [Obtain two years of tax returns]}
        - Open the loan file
        - together: [Order the appraisal, Order the title search]
        - Pass the file to underwriting
    - phase: Underwriting
      summary: Underwrite the loan
      by: Underwriter
      steps:
        - Compute the debt ratio
        - {question: "Affordable?", if_no: [Send a denial notice], then: stop, optional: false}
        - Review the appraisal
        - {question: "Value covers the loan?", if_no: [Reduce the loan amount]}
        - {question: "Deposit under 20%?", if_yes: [Require mortgage insurance]}
        - Approve the loan
    - phase: Closing
      summary: Close the loan
      by: Closing Agent
      steps:
        - {output: Send the closing statement, data: Closing statement, optional: true}
        - {step: Walk through the fees, optional: true}
        - Have the papers signed
        - {question: "Every page signed?", if_no: [Flag the missed pages], then: retry, back_to: Have the papers signed}
        - Collect the deposit
    - phase: Funding
      summary: Fund the loan
      by: Closing Agent
      steps:
        - Wire the funds
        - Record the mortgage
        - {step: Hand the loan to servicing, optional: true}

- name: card payment processing
  nodes: [Cardholder, Merchant, POS Terminal, EMV Chip, PIN Pad, Mobile Wallet, Checkout Page, Payment Gateway,
    Token Vault, HSM, Acquirer, Card Network, Issuer, BIN Table, Payment Switch, Authorization Request, Approval Code,
    Decline Code, CVV Check, Address Verification, Fraud Score, Velocity Rules, Step-Up Challenge, Stand-In Processing,
    Credit Limit, Funds Hold, Capture, Void, Daily Batch, Clearing File, Interchange Fee, Scheme Fee, Net Settlement,
    Merchant Account, Rolling Reserve, Payout, Refund, Chargeback, Retrieval Request, Representment, Arbitration,
    Receipt, Card Statement, Cryptogram]
  edges: [taps, inserts card, swipes, encrypts, tokenizes, routes to, looks up, authorizes, declines, challenges,
    scores risk, places hold, captures, voids, batched into, clears through, settles with, deducts, pays out, refunds,
    disputes, reverses, retries, falls back to, bills, withholds, pin block, masked pan, auth response, expiry date,
    on timeout, if over limit, if stolen, card present, card not present, net funds, reason code, signed slip,
    tip adjustment, at cutoff, next day, decrypts, posts to, liability shift]
  groups: [Point of Sale, Acquiring Side, Issuing Side, Risk Screening, Clearing, Dispute Handling, Secure Zone,
    Merchant Funding]
  process:
    - phase: Card Capture
      summary: Capture the card
      by: Terminal
      steps:
        - {input: Enter the amount, data: Amount}
        - Read the card
        - {question: "Card readable?", if_no: [Ask for it to be presented again], then: retry, back_to: Read the card}
        - {question: "Over the contactless limit?", if_yes: [Take the PIN]}
        - Encrypt the card data
    - phase: Routing
      summary: Route the request
      by: Acquirer
      steps:
        - Receive the request
        - {question: "Merchant account active?", if_no: [Reject the request], then: stop}
        - phase: Network Choice
          summary: Select the card network
          steps:
            - Read the card prefix
            - {question: "Which card?", branches: {Credit: Select the credit network, Debit: Select the debit network,
                Foreign: Select the international gateway}}
        - Forward it to the issuer
    - phase: Authorization
      summary: Authorize the payment
      by: Issuing Bank
      steps:
        - Look up the account
        - together: [Check the balance, Score the fraud risk]
        - Combine the results
        - {question: "Funds available and risk low?", if_no: [Decline the payment], then: stop, optional: false}
        - Place a hold on the amount
        - Return the approval code
    - phase: Completion
      summary: Complete the sale
      by: Terminal
      steps:
        - {output: Show the approval, data: Approval}
        - {question: "Receipt wanted?", if_yes: [Print the receipt]}
        - Add the sale to the batch
    - phase: Settlement
      summary: Settle the payment
      by: Acquirer
      steps:
        - {step: Upload the day's batch, by: Terminal}
        - {question: "Batch totals agree?", if_no: [Correct the batch], then: retry, back_to: Upload the day's batch}
        - Collect the funds from the issuer
        - {step: Deduct the fees, optional: true}
        - Credit the merchant
        - {output: Send the settlement report, data: Settlement report, optional: true}

- name: equity trade execution and settlement
  nodes: [Investor, Model Portfolio, Order Ticket, OMS, Restricted List, Pre-Trade Check, Trading Desk,
    Executing Broker, FIX Gateway, Smart Order Router, VWAP Algorithm, Limit Order, Market Order, Child Order, Exchange,
    Dark Pool, Market Maker, Order Book, Matching Engine, Closing Auction, Price Feed, Partial Fill, Execution Report,
    Blotter, Block Trade, Allocation, Confirmation, Affirmation, Commission, Central Counterparty, Netting, Margin Call,
    Default Fund, Settlement Instruction, Custodian, Depository, Cash Account, Stock Loan, Failed Trade, Buy-In,
    Position Ledger, Trade Surveillance, Regulator, Contract Note]
  edges: [places, screens, slices into, routes to, quotes, bids on, offers, rests in, matches, fills, cancels, amends,
    crosses with, allocates to, confirms, affirms, novates, nets, calls margin, pledges, instructs, delivers shares,
    pays against, borrows from, recalls, safekeeps, reports to, monitors, books, drop copy, best bid, average price,
    tick data, trade date, next day, if unmatched, if short, if halted, at the close, unfilled balance, collateral,
    rebalances, rejects, charges]
  groups: [Front Office, Middle Office, Back Office, Trading Venues, Clearing House, Custody, Market Data, Oversight]
  process:
    - phase: Order Entry
      summary: Take the order
      by: Broker
      steps:
        - {input: Receive the buy order, data: Buy order}
        - {question: "Details complete?", if_no: [Call the client for the rest]}
        - Check the client's limits
        - {question: "Within limits?", if_no: [Reject the order], then: stop, optional: false}
        - {question: "Very large order?", if_yes: [Split it into slices]}
    - phase: Execution
      summary: Execute the order
      by: Broker
      steps:
        - phase: Venue Choice
          summary: Pick the best venue
          steps:
            - Compare the quotes
            - {question: "Where is the best price?", branches: {Main market: Pick the exchange,
                Other venue: Pick that venue, Dark pool: Pick the pool}}
        - Send the order
        - {step: Match it against sellers, by: Exchange}
        - {question: "Fully filled?", if_no: [{step: Wait for new sellers, by: Exchange}], then: retry,
            back_to: Match it against sellers}
        - {step: Report the fills, by: Exchange}
    - phase: Confirmation
      summary: Confirm the trade
      by: Back Office
      steps:
        - Book the trade
        - together: [Work out the commission, Report to the regulator]
        - Total the cost
        - {output: Send the contract note, data: Contract note, optional: true}
    - phase: Clearing
      summary: Clear the trade
      by: Back Office
      steps:
        - Compare details with the counterparty
        - {question: "Details match?", if_no: [Amend the booking], then: retry,
            back_to: Compare details with the counterparty}
        - Net the day's trades
        - {question: "Margin sufficient?", if_no: [Post more collateral]}
    - phase: Settlement
      summary: Settle the trade
      by: Back Office
      steps:
        - Instruct the custodian
        - {question: "Cash in place?", if_no: [Fund the account]}
        - Exchange cash for shares
        - Update the client's holdings
        - {step: Reconcile the positions, optional: true}

- name: motor insurance claims
  nodes: [Policyholder, Third Party, Witness, Claims Hotline, First Notice of Loss, Claim File, Policy Schedule,
    Endorsement, Exclusion, Deductible, Police Report, Dashcam Footage, Damage Photos, Telematics, Triage, Case Reserve,
    Tow Truck, Storage Yard, Rental Car, Body Shop, Repair Estimate, Parts Supplier, Supplement, Field Inspection,
    Actual Cash Value, Total Loss, Salvage Auction, Lienholder, Fault Assessment, Injury Claim, Medical Bills,
    Fraud Indicators, SIU, Claims History, Settlement Offer, Release Form, Claim Payment, Subrogation, Other Insurer,
    Arbitration Panel, Reinsurer, No-Claims Discount, Denial Letter, Renewal Premium]
  edges: [reports, collides with, witnesses, opens, covers, excludes, assigned to, reserves, tows to, stores, inspects,
    photographs, estimates, authorizes, repairs, supplies parts, values, writes off, auctions, apportions, flags,
    investigates, offers, accepts, signs, reimburses, recovers from, cedes to, denies, appeals, reduces, if drivable,
    if at fault, if injured, if lapsed, hidden damage, labor hours, claim number, final invoice, vehicle title,
    less deductible, demand letter, statement, reopens]
  groups: [Loss Intake, Coverage Review, Evidence, Repair Network, Liability, Special Investigations, Indemnity,
    Recoveries]
  process:
    - phase: First Notice
      summary: Register the claim
      by: Claims Handler
      steps:
        - {input: Take the accident report, data: Accident report}
        - Look up the policy
        - {question: "Policy in force?", if_no: [Deny the claim], then: stop, optional: false}
        - Open a claim file
        - {question: "Car drivable?", if_no: [Send a tow truck]}
    - phase: Investigation
      summary: Investigate the accident
      by: Claims Handler
      steps:
        - Request the evidence
        - together: [Take witness statements, Obtain the police report]
        - Compare the accounts
        - {question: "Claim looks honest?", if_no: [Refer it to the fraud unit], then: stop}
        - phase: Liability
          summary: Settle who is liable
          steps:
            - Establish who was at fault
            - {question: "Who was it?", branches: {Our driver: Apply the deductible,
                Other driver: Notify their insurer, Both: Agree on shares}}
    - phase: Damage Assessment
      summary: Assess the damage
      by: Assessor
      steps:
        - Inspect the car
        - {step: Photograph the damage, optional: true}
        - Estimate the repair cost
        - {question: "Worth repairing?", if_no: [Pay out the car's value], then: stop, optional: false}
        - Authorize the repair
    - phase: Repair
      summary: Repair the car
      by: Repair Shop
      steps:
        - {question: "Courtesy car covered?", if_yes: [Lend a car]}
        - Order the parts
        - {question: "Parts arrived?", if_no: [Chase the supplier], then: wait}
        - Carry out the repair
        - {question: "Passes inspection?", if_no: [List the faults], then: retry, back_to: Carry out the repair}
        - Return the car
    - phase: Claim Closure
      summary: Close the claim
      by: Claims Handler
      steps:
        - {input: Receive the repair invoice, data: Repair invoice, optional: true}
        - Pay the repair shop
        - Close the file
        - {output: Send the closing letter, data: Closing letter, optional: true}

- name: anti-money-laundering monitoring
  nodes: [Customer, Beneficial Owner, Identity Document, Proof of Address, Company Registry, Ownership Chart,
    KYC Profile, Source of Wealth, Sanctions List, PEP List, Adverse Media, Name Screening, Fuzzy Matcher, Country Risk,
    Risk Rating, Enhanced Due Diligence, Expected Activity, Core Banking Feed, Cash Deposits, Wire Transfers,
    Correspondent Bank, Counterparty, Rules Engine, Thresholds, Peer Group, Anomaly Model, Link Analysis, Alert Queue,
    False Positive, Case Manager, Information Request, Case Narrative, MLRO, Suspicious Activity Report,
    Financial Intelligence Unit, Account Freeze, Exit Committee, Watchlist, Periodic Review, Lookback, Audit Trail,
    Model Validation, Supervisor, Record Archive]
  edges: [identifies, owns, controls, verifies, screened against, matches, rates, profiles, streams to, aggregates,
    exceeds, deviates from, triggers, prioritizes, suppresses, dismisses, escalates to, investigates, traces, queries,
    documents, signs off, files with, freezes, exits, refreshes, tunes, back-tests, retains, examines, if high risk,
    if true match, if unexplained, over threshold, daily update, alert score, payment details, case notes, rationale,
    every year, list changes, pays, samples, cleared]
  groups: [Onboarding, Screening, Detection, Alert Handling, Investigation, Regulatory Reporting, Reference Data,
    Assurance]
  process:
    - phase: Screening
      summary: Screen the transactions
      by: Monitoring System
      steps:
        - {input: Load the day's transactions, data: Day's transactions}
        - {question: "Customer data complete?", if_no: [Fill the gaps from the master file]}
        - Group them by customer
        - together: [Match against sanctions lists, Run the pattern rules]
        - Score each customer
        - {question: "Any score over the threshold?", if_no: [Log a clean run], then: stop, optional: false}
    - phase: Alert Triage
      summary: Triage the alert
      by: Analyst
      steps:
        - Open the alert
        - {step: Read earlier alerts, optional: true}
        - Compare with the customer's profile
        - {question: "Activity unusual?", if_no: [Close it as a false alarm], then: stop, optional: false}
        - {question: "Public official involved?", if_yes: [Raise the priority]}
    - phase: Investigation
      summary: Investigate the customer
      by: Analyst
      steps:
        - phase: Pattern Review
          summary: Follow the money
          steps:
            - Trace the funds
            - {question: "Which pattern?", branches: {Cash deposits: Add up the branch visits,
                Foreign wires: Identify the recipients, Shell firms: Find the real owners}}
        - {step: Request supporting papers, unrolled: Obtain supporting papers}
        - {question: "Papers received?", if_no: [Wait five days], then: retry, back_to: Request supporting papers}
        - Write the case summary
    - phase: Case Decision
      summary: Decide the case
      by: Compliance Officer
      steps:
        - Review the case
        - {question: "Evidence complete?", if_no: [{step: Have the analyst dig further, by: Analyst}], then: retry,
            back_to: Review the case}
        - {question: "Still suspicious?", if_no: [Close the case with reasons], then: stop, optional: false}
        - Approve a report
    - phase: Reporting
      summary: Report the suspicion
      by: Compliance Officer
      steps:
        - Draft the report
        - {output: File the suspicious activity report, data: Suspicious activity report}
        - {question: "Freeze ordered?", if_yes: [Block the account]}
        - Raise the customer's risk rating
        - {step: Archive the evidence, optional: true}

- name: month-end accounting close
  nodes: [Close Calendar, Chart of Accounts, General Ledger, Payables Subledger, Receivables Subledger,
    Fixed Asset Register, Inventory Valuation, Payroll Journal, Bank Statement, Cash Book, Bank Reconciliation,
    Outstanding Checks, Suspense Account, Cutoff, Accruals, Prepayments, Deferred Revenue, Depreciation,
    Bad Debt Allowance, Lease Schedule, Journal Entry, Reversing Entry, Cost Center, Overhead Allocation,
    Exchange Rates, FX Revaluation, Intercompany Balances, Subsidiary, Eliminations, Consolidation, Trial Balance,
    Tax Provision, Retained Earnings, Income Statement, Balance Sheet, Cash Flow Statement, Budget, Variance Analysis,
    Workpapers, Board Pack, Period Lock, ERP, CFO, External Auditor]
  edges: [posts to, debits, credits, accrues, defers, amortizes, depreciates, writes down, revalues, translates,
    allocates, reclassifies, reverses, reconciles to, ties to, eliminates, rolls up to, consolidates, adjusts, approves,
    locks, reopens, explains, supports, certifies, samples, carries forward, compared with, closing balance,
    opening balance, closing rate, net income, aging report, unbilled costs, timing difference, if material,
    if unbalanced, if late, by day three, next period, actuals, commentary, clears, maps to]
  groups: [Subledgers, Adjustments, Reconciliations, Group Accounts, Financial Statements, Review and Sign-Off,
    Source Systems, Pre-Close]
  process:
    - phase: Cutoff
      summary: Close the subledgers
      by: Bookkeeper
      steps:
        - {step: Announce the deadline, optional: true}
        - Post the last invoices
        - {question: "All expense claims in?", if_no: [Estimate the missing ones]}
        - Lock payables and receivables
    - phase: Reconciliation
      summary: Reconcile the accounts
      by: Bookkeeper
      steps:
        - {input: Import the bank statement, data: Bank statement}
        - Match it to the cash book
        - {question: "Balances agree?", if_no: [Book the missing entries], then: retry,
            back_to: Match it to the cash book}
        - phase: Old Debts
          summary: Review the unpaid invoices
          steps:
            - Age the unpaid invoices
            - {question: "How old is the oldest?", branches: {One month: Send a reminder,
                Three months: Make a provision, A year: Write it off}}
    - phase: Adjustments
      summary: Post the adjustments
      by: Accountant
      steps:
        - List the adjustments
        - together: [Post the accruals, Post the depreciation, Release the prepayments]
        - Update the ledger
        - {question: "Foreign currency balances?", if_yes: [Revalue them]}
        - {question: "Any subsidiaries?", if_yes: [Eliminate the group's internal sales]}
    - phase: Review
      summary: Review the figures
      by: Controller
      steps:
        - Run the trial balance
        - {question: "Debits equal credits?", if_no: [{step: Correct the faulty journal, by: Accountant}], then: retry,
            back_to: Run the trial balance}
        - Compare with the budget
        - {question: "Variances explained?", if_no: [Obtain explanations from the managers]}
        - Sign off the month
    - phase: Reporting
      summary: Report the results
      by: Accountant
      steps:
        - Prepare the statements
        - {step: Write the commentary, optional: true}
        - {output: Send the management pack, data: Management pack, optional: true}
        - Lock the period

- name: cross-border wire transfers
  nodes: [Originator, Beneficiary, Online Banking, Branch Counter, Payment Order, IBAN, BIC Directory, Purpose Code,
    Dual Approval, Callback, Payment Hub, Format Validator, Repair Queue, Duplicate Check, Sanctions Filter,
    Daily Limit, FX Desk, Spot Rate, Value Date, Cutoff Time, Holiday Calendar, Routing Table, Sending Bank,
    Correspondent, Intermediary Bank, Receiving Bank, Nostro Account, Vostro Account, Intraday Liquidity,
    Messaging Network, Credit Transfer Message, Cover Payment, RTGS, Central Bank, Local Clearing, Lifting Fee,
    Tracking Reference, Status Tracker, Debit Advice, Credit Advice, Recall Request, Returned Funds, Nostro Statement,
    Investigations]
  edges: [initiates, keys in, countersigns, calls back, validates, repairs, enriches, screens, holds, releases,
    converts, quotes, debits, credits, routes via, relays, covers, prefunds, settles in, deducts fee, acknowledges,
    tracks, advises, recalls, returns, reconciles, queues for, forwards, after cutoff, same day, if bad account,
    if name differs, if duplicate, on holiday, remittance info, agreed rate, net amount, status update, shared charges,
    euros, dollars, final funds, rejects, amends]
  groups: [Customer Channels, Validation, Currency Conversion, Correspondent Chain, Settlement, Destination Country,
    Exceptions, Treasury]
  process:
    - phase: Payment Order
      summary: Order the transfer
      by: Customer
      steps:
        - {input: Enter the recipient's details, data: Recipient's details}
        - {question: "Account number valid?", if_no: [Look it up again], then: retry,
            back_to: Enter the recipient's details}
        - Enter the amount
        - {step: Add a reference, optional: true}
        - Confirm with a one-time code
    - phase: Compliance Checks
      summary: Vet the transfer
      by: Sending Bank
      steps:
        - Record the order
        - together: [Screen for sanctions, Score the fraud risk]
        - Review the results
        - {question: "All clear?", if_no: [Block the transfer], then: stop, optional: false}
        - {question: "Above the reporting limit?", if_yes: [Notify the regulator]}
    - phase: Funding
      summary: Fund the transfer
      by: Sending Bank
      steps:
        - Quote the exchange rate
        - phase: Charges
          summary: Apply the fees
          steps:
            - Work out the fees
            - {question: "Who pays them?", branches: {Sender: Add them to the debit,
                Recipient: Take them from the amount, Shared: Split them}}
        - {question: "Balance sufficient?", if_no: [Cancel the order], then: stop}
        - Debit the account
        - Convert the currency
    - phase: Transmission
      summary: Transmit the payment
      by: Correspondent Bank
      steps:
        - {question: "Before the cutoff?", if_no: [{step: Hold it until the next business day, by: Sending Bank}]}
        - {step: Send the payment message, by: Sending Bank}
        - {question: "Message acknowledged?", if_no: [{step: Repair its format, by: Sending Bank}], then: retry,
            back_to: Send the payment message}
        - Move the funds between the banks
    - phase: Crediting
      summary: Credit the recipient
      by: Receiving Bank
      steps:
        - Find the recipient's account
        - {question: "Name matches?", if_no: [Return the funds], then: stop}
        - Credit the account
        - {output: Send the credit advice, data: Credit advice, optional: true}
        - {step: Confirm to the sending bank, optional: true}

- name: ATM cash management
  nodes: [ATM, Cash Recycler, Dispenser, Cassette, Reject Bin, Deposit Module, Safe, One-Time Lock, Electronic Journal,
    Low Cash Sensor, Monitoring Console, Withdrawal History, Demand Forecast, Payday Calendar, Cash Order,
    Denomination Mix, Insurance Limit, Central Bank, Cash Center, Vault, Note Sorter, Counterfeit Detector, Unfit Notes,
    Strapping Machine, Tamper-Evident Bag, Seal Log, Manifest, Loading Bay, Armored Van, Route Plan, Dispatch, Crew,
    Test Dispense, Residual Cash, Counter Slip, Host Totals, Overage, Shortage, Customer Claim, Cash Ledger,
    Carrying Cost, Service Ticket, Retained Cards, CCTV]
  edges: [forecasts, orders, supplies, counts, sorts, authenticates, straps, packs into, seals, signs for, loads,
    carries, escorts, unlocks, swaps, replenishes, dispenses, diverts to, recycles, retains, returns to, recounts,
    balances with, logs, alerts, dispatches, caps, films, shreds, fit notes, twenties, fifties, seal number,
    access code, fill level, if jammed, if empty, if short, before holidays, twice weekly, dual custody, writes off,
    refunds, polls]
  groups: [Forecasting, Vault Operations, Cash in Transit, On Site, Balancing, Machine Hardware, Physical Security,
    Fleet Monitoring]
  process:
    - phase: Forecasting
      summary: Plan the refill
      by: Cash Planner
      steps:
        - {input: Read the cash levels, data: Cash levels}
        - Forecast the withdrawals
        - {question: "Holiday coming?", if_yes: [Raise the forecast]}
        - {question: "Refill needed?", if_no: [Skip this machine today], then: stop, optional: false}
        - Order the cash
    - phase: Cassette Packing
      summary: Pack the cassettes
      by: Vault Staff
      steps:
        - Draw the notes
        - {question: "All notes fit for use?", if_no: [Swap the worn ones]}
        - Count the notes
        - {question: "Count matches the order?", if_no: [Add or remove notes], then: retry, back_to: Count the notes}
        - Fill and seal the cassettes
    - phase: Transport
      summary: Carry the cash to the machine
      by: Security Crew
      steps:
        - Sign for the cassettes
        - {step: Vary the route, optional: true}
        - Drive to the site
        - {question: "Site safe?", if_no: [Abort the visit], then: stop}
    - phase: Refill
      summary: Refill the machine
      by: Security Crew
      steps:
        - Open the safe
        - together: [Swap the cassettes, Empty the reject bin]
        - Lock the safe
        - {question: "Enough receipt paper?", if_no: [Fit a new roll]}
        - Run a test withdrawal
        - {question: "Notes dispensed?", if_no: [Clear the jam], then: retry, back_to: Run a test withdrawal}
        - {output: Print the counter slip, data: Counter slip, optional: true}
    - phase: Balancing
      summary: Balance the machine
      by: Vault Staff
      steps:
        - Count the returned cash
        - phase: Differences
          summary: Resolve any difference
          steps:
            - Compare it with the journal
            - {question: "What is the result?", branches: {Balanced: Sign the sheet, Short: Open an inquiry,
                Over: Book the surplus}}
        - Update the cash ledger
        - {step: File the paperwork, optional: true}

- name: investment fund valuation
  nodes: [Fund, Share Class, Unitholder, Prospectus, Transfer Agent, Subscriptions, Redemptions, Dealing Cutoff,
    Valuation Point, Trade File, Holdings, Security Master, Custodian, Cash Balance, Pricing Vendor, Closing Prices,
    Broker Quote, Stale Price Report, Fair Value Committee, FX Fixing, Corporate Actions, Dividends, Accrued Interest,
    Withholding Tax, Derivatives, Unrealized Gains, Management Fee, Performance Fee, High-Water Mark, Expense Cap,
    Gross Assets, Liabilities, Net Asset Value, Units in Issue, Unit Price, Swing Factor, Benchmark, Tolerance Check,
    Shadow NAV, Depositary, Distribution, Fact Sheet, Error Log, Share Register]
  edges: [subscribes to, redeems from, holds, books, prices, marks to market, converts, accrues, withholds, deducts,
    sums to, divided by, apportions, swings, tracks, challenges, overrides, reconciles, strikes, approves, publishes,
    issues units, cancels units, distributes, reinvests, oversees, caps, restates, compensates, mid price, ex-date,
    coupon, net flows, daily return, if stale, if suspended, above hurdle, out of tolerance, at noon, class ratio,
    stock split, second source, governs, registers]
  groups: [Trade Capture, Asset Pricing, Income, Fees and Expenses, NAV Calculation, Investor Dealing, Controls,
    Publication]
  process:
    - phase: Position Keeping
      summary: Update the positions
      by: Fund Accountant
      steps:
        - {input: Load the day's trades, data: Day's trades}
        - Book the trades
        - {question: "Any stock splits?", if_yes: [Adjust the share counts]}
        - Compare holdings with the custodian
        - {question: "Holdings agree?", if_no: [Correct the booking], then: retry,
            back_to: Compare holdings with the custodian}
    - phase: Pricing
      summary: Price the holdings
      by: Pricing Team
      steps:
        - {question: "Markets closed?", if_no: [Wait for the close], then: wait}
        - Fetch the closing prices
        - {question: "Every holding priced?", if_no: [Get broker quotes for the rest]}
        - {question: "Price moves plausible?", if_no: [Replace outliers from a second source]}
        - {question: "Foreign holdings?", if_yes: [Apply the exchange rates]}
        - Value each holding
    - phase: Accruals
      summary: Accrue income and fees
      by: Fund Accountant
      steps:
        - Open the day's ledger
        - together: [Accrue the interest, Accrue the dividends, Accrue the fees]
        - Post the accruals
    - phase: Unit Price
      summary: Calculate the unit price
      by: Fund Accountant
      steps:
        - Total the net assets
        - Divide by the units in issue
        - phase: Swing Pricing
          summary: Adjust for the day's flows
          steps:
            - Net the day's orders
            - {question: "Which way is the flow?", branches: {Large inflow: Swing the price up,
                Large outflow: Swing the price down, Small: Leave the price}}
    - phase: Publication
      summary: Publish the price
      by: Supervisor
      steps:
        - Compare the move with the benchmark
        - {question: "Within tolerance?", if_no: [{step: Find and fix the cause, by: Fund Accountant}], then: retry,
            back_to: Compare the move with the benchmark}
        - Approve the price
        - {output: Release the unit price, data: Unit price}
        - {step: Archive the workings, optional: true}

- name: documentary letters of credit
  nodes: [Importer, Exporter, Sales Contract, Pro Forma Invoice, Credit Application, Trade Facility, Cash Margin,
    Issuing Bank, Advising Bank, Confirming Bank, Reimbursing Bank, Letter of Credit, Amendment, Expiry Date,
    Latest Shipment Date, Delivery Terms, Freight Forwarder, Carrier, Port of Loading, Cargo, Bill of Lading,
    Commercial Invoice, Packing List, Certificate of Origin, Insurance Certificate, Inspection Report, Bill of Exchange,
    Presentation, Courier, Document Check, Vessel Screening, Discrepancy, Refusal Notice, Waiver, Acceptance,
    Sight Payment, Deferred Payment, Discounting, Maturity, Trust Receipt, Shipping Guarantee, Customs Broker,
    Bank Charges, Proceeds]
  edges: [contracts with, applies to, earmarks, issues, advises, confirms, amends, stipulates, ships, insures,
    certifies, draws on, presents, couriers, examines, complies with, refuses, waives, accepts, honors, negotiates,
    discounts, reimburses, debits, endorses, releases, surrenders, guarantees, expires on, remits, at sight,
    after 90 days, if discrepant, if late shipment, clean on board, full set, title to goods, draft terms,
    within five days, commission, in favor of, consigned to, extends, collects]
  groups: [Issuance, Advising, Shipment, Trade Documents, Examination, Reimbursement, "Buyer's Country",
    "Seller's Country"]
  process:
    - phase: Application
      summary: Apply for the credit
      by: Importer
      steps:
        - Agree the sales contract
        - {step: Obtain a pro forma invoice, optional: true}
        - {output: Submit the credit application, data: Credit application}
        - {step: Assess the importer, by: Issuing Bank}
        - {question: "Creditworthy?", if_no: [{step: Refuse the application, by: Issuing Bank}], then: stop,
            optional: false}
    - phase: Issuance
      summary: Issue the credit
      by: Issuing Bank
      steps:
        - {question: "Credit line large enough?", if_no: [Take a cash deposit]}
        - Draft the letter of credit
        - Send it to the exporter
        - {question: "Terms acceptable?", if_no: [Amend the terms], then: retry, back_to: Send it to the exporter}
        - {question: "Risky country?", if_yes: [Have a second bank confirm it]}
    - phase: Shipment
      summary: Ship the goods
      by: Exporter
      steps:
        - Pack the goods
        - Load them on the ship
        - together: [Obtain the bill of lading, Obtain the insurance certificate, Write the invoice]
        - Assemble the documents
    - phase: Examination
      summary: Examine the documents
      by: Issuing Bank
      steps:
        - {input: Receive the shipping documents, data: Shipping documents}
        - {question: "Presented before expiry?", if_no: [Refuse payment], then: stop}
        - Compare them with the credit
        - {question: "Do they comply?", if_no: [{step: Have the exporter correct them, by: Exporter}], then: retry,
            back_to: Compare them with the credit}
        - Accept the documents
    - phase: Settlement
      summary: Settle the credit
      by: Issuing Bank
      steps:
        - phase: Payment Terms
          summary: Honor the credit on its terms
          steps:
            - Read the payment clause
            - {question: "When is it due?", branches: {At sight: Pay the exporter now,
                Deferred: Promise payment at maturity, By draft: Accept the draft}}
        - Charge the importer
        - Release the documents
        - {step: Collect the goods, optional: true, by: Importer}
