# Model-written word lists and processes: health.
- name: emergency department visit
  nodes: [Ambulance Bay, Walk-In Entrance, Triage Desk, Acuity Score, Waiting Room, Resuscitation Bay, Fast Track,
    Vital Signs, ECG, Wristband, Chief Complaint, Trauma Team, Crash Cart, CT Scanner, Portable X-Ray,
    Blood Gas Analyzer, Troponin, Sepsis Alert, Stroke Pathway, Isolation Room, Tracking Board, Bed Manager,
    Observation Unit, ICU, Cath Lab, Suture Tray, Splint, IV Fluids, Analgesia, Allergy List, Paramedic Report,
    Stretcher, Cardiac Monitor, On-Call Surgeon, Social Worker, Interpreter, Discharge Lounge, Inpatient Ward,
    Pain Scale, Bedside Ultrasound, Next of Kin, Oxygen, Decontamination Shower]
  edges: [arrives at, triaged to, pre-alerts, hands over, pages, wheeled to, if unstable, if ambulatory, stat order,
    vitals, reassessed by, escalates to, admitted to, discharged via, stabilizes, monitors, flags, rules out, confirms,
    consults, bed request, waits in, if febrile, chest pain, critical result, scanned in, treated with, relieves,
    isolates, notifies, scores, identifies, boards in, referred to, blood sample, activates, stocks, if worsening,
    cleared by, translates for, immobilizes, infuses, prioritizes]
  groups: [Arrival, Initial Assessment, Majors, Minors, Diagnostics, Critical Care, Disposition, Patient Flow]
  process:
    - phase: Arrival
      summary: Register the patient
      by: Receptionist
      steps:
        - Greet the patient
        - {question: "Breathing and conscious?", if_no: [Rush them to the resuscitation room], then: stop}
        - {input: Enter the patient's details, data: Patient's details}
        - {question: "Already on file?", if_no: [Create a record]}
        - Fit a wristband
    - phase: Triage
      summary: Triage the patient
      by: Nurse
      steps:
        - Take the vital signs
        - {question: "In pain?", if_yes: [Give pain relief]}
        - phase: Priority
          summary: Queue the patient by urgency
          steps:
            - Rate the urgency
            - {question: "How urgent?", branches: {High: Put them first in line, Medium: Put them in the main queue,
                Low: Put them in the minor injuries queue}}
        - {question: "Cubicle free?", if_no: [Keep watching the patient], then: wait}
        - Take them to a cubicle
    - phase: Diagnosis
      summary: Diagnose the problem
      by: Doctor
      steps:
        - Examine the patient
        - together: [Run blood tests, Take an X-ray]
        - Review the results
        - {question: "Cause clear?", if_no: [Run a further test], then: retry, back_to: Review the results}
        - Explain the diagnosis
    - phase: Treatment
      summary: Treat the patient
      by: Doctor
      steps:
        - Check for allergies
        - {question: "Usual drug safe?", if_no: [Choose an alternative]}
        - {step: Give the treatment, by: Nurse}
        - Reassess the patient
        - {question: "Responding?", if_no: [Adjust the dose], then: retry, back_to: Give the treatment}
        - {question: "Well enough to go home?", if_no: [Admit them to a ward], then: stop}
    - phase: Discharge
      summary: Discharge the patient
      by: Nurse
      steps:
        - Explain the home care
        - {question: "Follow-up needed?", if_yes: [Book a clinic visit]}
        - {output: Print the discharge letter, data: Discharge letter, optional: true}
        - Send the patient home
        - {step: Clean the cubicle, optional: true}

- name: pharmacy dispensing
  nodes: [E-Prescription, Prescriber, Drop-Off Window, Patient Profile, Formulary, Interaction Checker, Allergy Alert,
    Insurance Claim, Prior Authorization, Copay, Fill Queue, Stock Bottle, Counting Tray, Tablet Counter, Vial,
    Child-Resistant Cap, Label Printer, Auxiliary Sticker, Barcode Scanner, NDC, Lot Number, Expiry Date,
    Controlled Drug Safe, Refrigerator, Compounding Bench, Blister Pack, Generic Substitute, Refill Request,
    Wholesaler, Backorder, Final Check, Will-Call Bin, Counseling Booth, Medication Guide, Signature Pad, Register,
    Courier, Recall Notice, Returns Tote, Dispensing Robot, Days Supply, Near-Miss Log, Drive-Through]
  edges: [prescribes, transmits, screened by, interacts with, substitutes, billed to, adjudicates, if rejected,
    if covered, authorizes, queued in, picked from, counted on, poured into, seals, labels, verified by, locked in,
    chilled in, compounded at, refills, reorders from, delivers, if expired, out of stock, bagged for, held in,
    counsels, signs for, paid at, warns of, dose query, matches, recalls, returned to, logged in, partial fill,
    claim response, packs, dispenses, overrides, renews, ready notice]
  groups: [Intake, Clinical Screening, Billing, Filling, Verification, Pickup, Inventory, Controlled Substances]
  process:
    - phase: Intake
      summary: Take in the prescription
      by: Counter Assistant
      steps:
        - {input: Receive the prescription, data: Prescription}
        - {question: "Signed and in date?", if_no: [Send the patient back to the prescriber], then: stop}
        - {question: "Patient on file?", if_no: [Create a patient record]}
        - Ask about allergies
    - phase: Clinical Check
      summary: Check the prescription
      by: Pharmacist
      steps:
        - Open the medication history
        - together: [Check the dose, Check for interactions]
        - Weigh the findings
        - {question: "Safe as written?", if_no: [Agree a change with the prescriber]}
        - {question: "Generic available?", if_yes: [Substitute the generic]}
    - phase: Filling
      summary: Fill the prescription
      by: Technician
      steps:
        - {question: "In stock?", if_no: [Get it from the wholesaler]}
        - Pick the medicine
        - Scan the barcode
        - {question: "Right product?", if_no: [Put it back], then: retry, back_to: Pick the medicine}
        - phase: Preparation
          summary: Measure out the medicine
          steps:
            - Read the quantity
            - {question: "Which form?", branches: {Tablets: Count them out, Liquid: Measure it into a bottle,
                Cream: Weigh it into a jar}}
        - Attach the label
    - phase: Final Check
      summary: Verify the medicine
      by: Pharmacist
      steps:
        - Compare the label with the prescription
        - {question: "Label correct?", if_no: [{step: Relabel the pack, by: Technician}], then: retry,
            back_to: Compare the label with the prescription}
        - {question: "Controlled drug?", if_yes: [Enter it in the register]}
        - Bag the medicine
    - phase: Handover
      summary: Hand over the medicine
      by: Counter Assistant
      steps:
        - Confirm the patient's name
        - Take the payment
        - {step: Explain how to use it, by: Pharmacist}
        - {output: Print the leaflet, data: Leaflet, optional: true}
        - Give the bag to the patient

- name: blood donation and processing
  nodes: [Donor, Mobile Drive, Health Questionnaire, Hemoglobin Test, Deferral List, Donation Couch, Tourniquet,
    Collection Bag, Diversion Pouch, Anticoagulant, Mixer Scale, Sample Tubes, Tube Sealer, Apheresis Machine,
    Refreshment Table, Transport Cooler, Whole Blood, Centrifuge, Plasma Press, Leukocyte Filter, Red Cells, Platelets,
    Fresh Frozen Plasma, Cryoprecipitate, Buffy Coat, Additive Solution, ABO Typing, Rh Factor, Antibody Screen,
    NAT Panel, Serology, Quarantine Shelf, Blast Freezer, Agitator, Irradiator, Blood Fridge, Unit Label, Crossmatch,
    Hospital Order, Temperature Logger, Biohazard Bin, Lookback File, Rare Type Registry]
  edges: [donates at, completes, screened for, if deferred, if eligible, drawn into, mixed with, weighs, diverts to,
    sealed by, shipped in, spun in, separates into, expressed by, filtered through, pooled with, frozen in, thawed for,
    rocked on, typed by, tested with, if reactive, if negative, quarantined on, released to, irradiated in,
    stored cold in, matched to, issued for, discarded in, traces, recalls, preserves, unit number, test result, yields,
    rests at, invites, cold chain, if outdated, suspended in, reserves, requests]
  groups: [Recruitment, Donor Screening, Collection, Component Lab, Infectious Disease Testing, Cold Storage,
    Distribution, Aftercare]
  process:
    - phase: Donor Screening
      summary: Screen the donor
      by: Donor Nurse
      steps:
        - {input: Take the health questionnaire, data: Health questionnaire}
        - {question: "Eligible to give?", if_no: [Defer the donor], then: stop}
        - Test the hemoglobin
        - {question: "Level high enough?", if_no: [Advise on iron and rebook], then: stop, optional: false}
        - {step: Offer a glass of water, optional: true}
    - phase: Collection
      summary: Collect the blood
      by: Donor Nurse
      steps:
        - Clean the arm
        - Insert the needle
        - {question: "Flowing well?", if_no: [Adjust the needle]}
        - {question: "Bag full?", if_no: [Keep collecting], then: wait}
        - Seal the bag
        - {question: "Donor feeling well?", if_no: [Let them lie down until recovered]}
    - phase: Testing
      summary: Test the blood
      by: Processing Lab
      steps:
        - Scan the sample tubes
        - together: [Determine the blood group, Screen for infections]
        - Review the results
        - {question: "All screens negative?", if_no: [Discard the unit and contact the donor], then: stop,
            optional: false}
    - phase: Separation
      summary: Separate the components
      by: Processing Lab
      steps:
        - {step: Filter out the white cells, optional: true}
        - Spin the bag
        - {question: "Layers distinct?", if_no: [Rebalance the centrifuge], then: retry, back_to: Spin the bag}
        - Press each layer into its own bag
        - {output: Print the component labels, data: Component labels}
    - phase: Storage
      summary: Store the components
      by: Blood Bank
      steps:
        - Book in the bags
        - phase: Shelving
          summary: Put each bag into storage
          steps:
            - Sort the bags
            - {question: "Which component?", branches: {Red cells: Refrigerate them, Plasma: Freeze it,
                Platelets: Keep them on the shaker}}
        - Release them to stock
        - {output: Text a thank-you message to the donor, data: Thank-you message, optional: true}

- name: elective surgery
  nodes: [Referral, Waiting List, Pre-Op Clinic, Consent Form, Fasting Instructions, ASA Grade, Admission Lounge,
    Site Marking, Holding Bay, Safety Checklist, Anesthesia Machine, Induction, Airway Trolley, Ventilator,
    Pulse Oximeter, Operating Table, Scrub Sink, Sterile Field, Drapes, Instrument Tray, Scalpel, Diathermy, Suction,
    Laparoscope, Implant, Swab Count, Specimen Pot, Pathology, Sutures, Wound Drain, Dressing, Warming Blanket,
    Antibiotic Prophylaxis, Time-Out, PACU, Pain Pump, Surgical Ward, Operative Note, Autoclave, Theater Schedule,
    Compression Stockings, Nerve Block, Follow-Up Clinic]
  edges: [listed on, assessed in, consents to, fasts before, marks, grades, waits in, anesthetizes, intubates,
    ventilates, monitors, positioned on, scrubs at, covers, opens, incises, cauterizes, aspirates, visualizes,
    inserted via, counted by, sent to, closes, drains into, warms, given before, confirms, recovers in, hands over to,
    relieves, recorded in, sterilized in, if unfit, if bleeding, when awake, tissue sample, postpones, books, numbs,
    protects, reviewed at, sign-out, used instruments]
  groups: [Preassessment, Admission, Anesthetic Room, Operating Theater, Recovery, Sterile Services,
    Postoperative Care, Scheduling]
  process:
    - phase: Assessment
      summary: Assess the patient
      by: Surgeon
      steps:
        - Examine the patient
        - {input: Review the scans, data: Scans, optional: true}
        - {question: "Would surgery help?", if_no: [Recommend other treatment], then: stop}
        - Explain the risks
        - {question: "Patient consents?", if_no: [Cancel the plan], then: stop}
        - Book the operation
    - phase: Admission
      summary: Admit the patient
      by: Ward Nurse
      steps:
        - Confirm the patient's identity
        - {question: "Has the patient fasted?", if_no: [Postpone the operation], then: stop}
        - Take them to the ward
        - together: [Record the vital signs, {step: Mark the site, by: Surgeon}]
        - Wheel them to the theater
    - phase: Anesthesia
      summary: Anesthetize the patient
      by: Anesthetist
      steps:
        - Attach the monitors
        - phase: Method
          summary: Give the anesthetic
          steps:
            - Review the anesthetic plan
            - {question: "Which kind?", branches: {General: Put the patient to sleep, Spinal: Inject the spinal block,
                Regional: Inject a nerve block}}
        - {question: "Fully effective?", if_no: [Wait a few minutes], then: wait}
        - {question: "Blood pressure steady?", if_no: [Give fluids to restore it]}
    - phase: Operation
      summary: Perform the operation
      by: Surgeon
      steps:
        - Make the incision
        - Carry out the repair
        - {question: "Bleeding controlled?", if_no: [Seal the vessels]}
        - Count the swabs
        - {question: "Count correct?", if_no: [Search for the missing swab], then: retry, back_to: Count the swabs}
        - Close the wound
    - phase: Recovery
      summary: See the patient through recovery
      by: Ward Nurse
      steps:
        - Move the patient to recovery
        - {question: "Comfortable?", if_no: [Give pain relief]}
        - Check the wound and vital signs
        - {question: "Fit to go home?", if_no: [Keep them another night], then: retry,
            back_to: Check the wound and vital signs}
        - Discharge the patient
        - {output: Send the discharge summary, data: Discharge summary, optional: true}

- name: MRI examination
  nodes: [Imaging Request, RIS, Modality Worklist, Safety Questionnaire, Implant Card, Changing Room, Locker,
    Metal Detector, Control Room, Magnet, Bore, Gradient Coils, RF Amplifier, Head Coil, Faraday Cage,
    Helium Compressor, Chiller, Patient Couch, Earplugs, Call Button, Intercom, Localizer, Shim, T1 Sequence,
    T2 Sequence, FLAIR, Diffusion Map, Gadolinium, Power Injector, Kidney Function, Respiratory Gating, K-Space,
    Reconstruction Server, Motion Artifact, DICOM Series, PACS, Prior Study, Reading Workstation, Dictation,
    Structured Report, Critical Finding, Phantom, Scan Protocol]
  edges: [requests, vetted against, populates, screens, if conditional, changes in, detects, shields, cools, excites,
    encodes, receives signal, slides into, protects, alerts, talks through, plans, shims, acquires, injects, enhances,
    gated by, fills, raw data, reconstructs, degrades, if blurred, repeats, archived in, prefetches, compared with,
    displayed on, dictated into, signs off, escalates, calibrates, slice positions, drives, suppresses, routes to,
    if claustrophobic, accession number, triggers]
  groups: [Booking, Safety Screening, Magnet Room, Equipment Room, Acquisition, Post-Processing, Reporting,
    Quality Assurance]
  process:
    - phase: Booking
      summary: Book the scan
      by: Receptionist
      steps:
        - {input: Receive the referral, data: Referral}
        - {question: "Referral complete?", if_no: [Get the details from the doctor]}
        - Schedule the appointment
        - {output: Send the appointment letter, data: Appointment letter, optional: true}
    - phase: Safety Screening
      summary: Screen the patient
      by: Radiographer
      steps:
        - Go through the safety form
        - {question: "Free of unsafe implants?", if_no: [Cancel the scan], then: stop, optional: false}
        - Sweep with the metal detector
        - {question: "Clear of metal?", if_no: [Remove the item], then: retry, back_to: Sweep with the metal detector}
        - {question: "Claustrophobic?", if_yes: [Give a mild sedative]}
    - phase: Positioning
      summary: Position the patient
      by: Radiographer
      steps:
        - Lay the patient on the table
        - phase: Coil Setup
          summary: Fit the coil
          steps:
            - Read the protocol
            - {question: "Which body part?", branches: {Head: Fit the head coil, Knee: Fit the knee coil,
                Spine: Connect the spine coil}}
        - Hand over earplugs and the call button
        - Slide the table in
    - phase: Scanning
      summary: Scan the patient
      by: Radiographer
      steps:
        - Run the localizer
        - {question: "Contrast requested?", if_yes: [Inject the contrast]}
        - Run the sequences
        - {question: "Images sharp?", if_no: [Ask the patient to keep still], then: retry, back_to: Run the sequences}
        - Help the patient off the table
        - {step: Wipe down the scanner, optional: true}
    - phase: Reporting
      summary: Report on the scan
      by: Radiologist
      steps:
        - Open the study
        - together: [Read the images, Fetch earlier scans]
        - Dictate the findings
        - {question: "Anything urgent?", if_yes: [Phone the referring doctor]}
        - {question: "Transcript correct?", if_no: [Edit it]}
        - {output: Send the report, data: Report}

- name: dental crown fitting
  nodes: [Dental Chart, Bitewing X-Ray, Cracked Molar, Pulp Test, Treatment Plan, Local Anesthetic, Rubber Dam,
    Handpiece, Diamond Bur, Core Buildup, Post, Root Canal, Prepared Tooth, Margin, Gingiva, Retraction Cord,
    Impression Tray, Intraoral Scanner, Bite Registration, Shade Guide, Temporary Crown, Lab Prescription, Stone Model,
    Die, Articulator, CAD Design, Milling Unit, Zirconia Block, Sintering Furnace, Porcelain, Gold Alloy, Glaze,
    Try-In, Contact Point, Occlusion, Articulating Paper, Etchant, Resin Cement, Curing Light, Floss, Polishing Wheel,
    Night Guard, Recall Visit]
  edges: [charted on, reveals, tests, numbs, isolates, drives, reduces, rebuilds, anchors, retracts, exposes, captures,
    scanned by, poured as, mounted on, shade match, covers, specifies, designed in, milled from, sintered in,
    layered with, cast in, glazes, seats on, marks, if too high, if loose, adjusts, etches, bonds, cures, cleans,
    polishes, protects, reviewed at, remake, scan file, bites against, if decayed, trimmed to, returned for, seals]
  groups: [Diagnosis, Tooth Preparation, Impressions, Provisional Stage, Dental Laboratory, Cementation, Finishing,
    Maintenance]
  process:
    - phase: Examination
      summary: Examine the tooth
      by: Dentist
      steps:
        - Look at the tooth
        - {step: Take an X-ray, by: Dental Assistant}
        - {question: "Can it be saved?", if_no: [Plan an extraction instead], then: stop}
        - {question: "Root healthy?", if_no: [Treat the root canal]}
        - {output: Print the cost estimate, data: Cost estimate, optional: true}
    - phase: Tooth Preparation
      summary: Prepare the tooth
      by: Dentist
      steps:
        - Inject the anesthetic
        - {question: "Tooth numb?", then: retry, back_to: Inject the anesthetic}
        - Remove the decay
        - {question: "Enough tooth left?", if_no: [Build up a core]}
        - Shape the tooth
    - phase: Impression
      summary: Take the impression
      by: Dental Assistant
      steps:
        - Scan the teeth
        - {question: "Margins captured?", if_no: [Dry the tooth], then: retry, back_to: Scan the teeth}
        - {step: Match the shade, optional: true}
        - {output: Send the scan to the lab, data: Scan}
        - {step: Fit a temporary crown, by: Dentist}
    - phase: Crown Making
      summary: Make the crown
      by: Dental Lab
      steps:
        - Design the crown
        - phase: Material
          summary: Load a blank into the mill
          steps:
            - Read the prescription
            - {question: "Which material?", branches: {Zirconia: Load a zirconia block, Ceramic: Load a ceramic block,
                Gold: Load a gold alloy disc}}
        - Mill the crown
        - Polish it
        - {question: "Fits the model?", if_no: [Refine the margins]}
    - phase: Fitting
      summary: Fit the crown
      by: Dentist
      steps:
        - Seat the patient again
        - together: [Clean the prepared tooth, {step: Disinfect the crown, by: Dental Assistant}]
        - Try in the crown
        - {question: "Bite even?", if_no: [Grind the high spot], then: retry, back_to: Try in the crown}
        - Cement the crown
        - {question: "Grinds teeth at night?", if_yes: [Order a night guard]}
        - {step: Book a checkup, optional: true, by: Dental Assistant}

- name: vaccination clinic
  nodes: [Immunization Registry, Eligibility List, Invitation, Booking Portal, Check-In Desk, Screening Form,
    Contraindication, Consent, Standing Order, Central Depot, Cold Box, Ice Packs, Vaccine Fridge, Data Logger,
    Backup Generator, Multidose Vial, Diluent, Prefilled Syringe, Needle, Vial Monitor, Batch Number,
    Preparation Table, Injection Station, Deltoid, Bandage, Sharps Container, Observation Area, Anaphylaxis Kit,
    Epinephrine, Adverse Event Report, Record Card, Booster, Primary Series, Catch-Up Schedule, Reminder Text,
    Standby List, Wastage Log, Stock Count, Coverage Dashboard, Outreach Van, Guardian, Health Department,
    Information Sheet]
  edges: [invites, books through, checks in at, screens for, consents to, authorizes, ships, packed with, chills, logs,
    powers, reconstitutes, drawn into, fitted to, injected into, covers, disposed in, observed in, if reaction, treats,
    reported to, recorded on, due for, reminds, if no-show, spare doses, wasted doses, counts, updates, visits,
    accompanies, explains, if too warm, if frozen, replenishes, expires, dose history, rules out, after interval,
    allocates, traces, if eligible, uptake figures]
  groups: [Call and Recall, Cold Chain, Reception, Dose Preparation, Administration, Post-Vaccine Care, Records,
    Community Outreach]
  process:
    - phase: Clinic Setup
      summary: Set up the clinic
      by: Clinic Manager
      steps:
        - {input: Read the fridge log, data: Fridge log}
        - {question: "Vaccine kept cold?", if_no: [Cancel the session], then: stop}
        - Open the room
        - together: [Lay out the syringes, Check the emergency kit]
        - Open the doors
    - phase: Check-in
      summary: Check the patient in
      by: Receptionist
      steps:
        - Ask for the patient's name
        - {question: "Has an appointment?", if_no: [Add them as a walk-in]}
        - Hand out the consent form
        - {question: "Form signed?", if_no: [Give them more time], then: wait}
        - {step: Offer a leaflet, optional: true}
    - phase: Screening
      summary: Screen the patient
      by: Nurse
      steps:
        - Ask about their health
        - {question: "Well today?", if_no: [Rebook for another day], then: stop}
        - Ask about allergies
        - {question: "Vaccine safe for them?", if_no: [Refer them to a specialist], then: stop}
    - phase: Vaccination
      summary: Give the vaccine
      by: Nurse
      steps:
        - Take a vial
        - {question: "Within its expiry date?", if_no: [Discard the vial], then: retry, back_to: Take a vial}
        - phase: Dose
          summary: Draw up the dose
          steps:
            - Confirm the age
            - {question: "Which age group?", branches: {Child: Draw up the child dose,
                Adult: Draw up the standard dose, Senior: Draw up the high dose}}
        - Inject into the upper arm
        - Dispose of the needle
    - phase: Aftercare
      summary: Observe and release the patient
      by: Nurse
      steps:
        - {input: Enter the batch number, data: Batch number, optional: true}
        - Observe for fifteen minutes
        - {question: "Feeling fine?", if_no: [Treat the reaction]}
        - {question: "Second dose needed?", if_yes: [{step: Book it, by: Receptionist}]}
        - {output: Print the certificate, data: Certificate, optional: true, by: Receptionist}
        - Let the patient leave

- name: hemodialysis session
  nodes: [AV Fistula, Graft, Central Catheter, Arterial Needle, Venous Needle, Blood Pump, Heparin Syringe, Dialyzer,
    Hollow Fibers, Drip Chamber, Air Detector, Venous Clamp, Pressure Sensor, Blood Leak Detector, Saline Bag,
    Mains Water, Softener, Carbon Filter, Reverse Osmosis, Distribution Loop, Acid Concentrate, Bicarbonate,
    Mixing Chamber, Heater, Conductivity Cell, Dialysate, Bypass Valve, Balancing Chamber, Ultrafiltration Pump,
    Effluent, Drain, Dry Weight, Chair Scale, Fluid Goal, Blood Pressure Cuff, Urea Clearance, Potassium,
    Dialysis Prescription, Alarm Panel, Treatment Sheet, Heat Disinfection, Chlorine Test, Dietitian]
  edges: [cannulated with, draws from, pumps to, anticoagulates, flows through, diffuses into, traps air, clamps,
    senses, primes, softens, dechlorinates, purifies, circulates in, dosed into, mixes, warms, measures, bypasses,
    balances, removes fluid, drains to, weighed on, sets, if hypotensive, if clotted, if air seen, trips,
    returns blood, rinses, disinfects, charted on, advises on, permeate, spent fluid, cleaned blood, counterflow,
    clears, flow rate, samples, limits, silences, supplies]
  groups: [Vascular Access, Blood Circuit, Water Treatment, Dialysate Circuit, Safety Monitors, Pre-Treatment Checks,
    Takeoff, Machine Care]
  process:
    - phase: Machine Setup
      summary: Set up the machine
      by: Technician
      steps:
        - Test the water
        - {question: "Free of chlorine?", if_no: [Cancel the session], then: stop, optional: false}
        - Fit the dialyzer and lines
        - Prime the circuit
        - {question: "All air removed?", if_no: [Tap the dialyzer], then: retry, back_to: Prime the circuit}
        - {step: Run the alarm test, optional: true}
    - phase: Patient Assessment
      summary: Assess the patient
      by: Nurse
      steps:
        - Call the patient in
        - together: [Weigh the patient, Take the blood pressure]
        - Work out the fluid to remove
        - {question: "Goal within safe limits?", if_no: [{step: Lower the goal, by: Nephrologist}]}
        - {input: Read the prescription, data: Prescription, optional: true}
    - phase: Connection
      summary: Connect the patient
      by: Nurse
      steps:
        - phase: Access
          summary: Prepare the access
          steps:
            - Inspect the access site
            - {question: "Which access?", branches: {Fistula: Needle the fistula, Graft: Needle the graft,
                Catheter: Flush the catheter}}
        - Connect the lines
        - {question: "Heparin prescribed?", if_yes: [Give the first dose]}
        - Start the blood pump
    - phase: Dialysis
      summary: Run the dialysis
      by: Nurse
      steps:
        - {step: Dialyze for half an hour, unrolled: Dialyze for four hours}
        - Check the blood pressure
        - {question: "Pressure steady?", if_no: [Give saline]}
        - {question: "Prescribed time reached?", then: retry, back_to: Dialyze for half an hour}
        - Return the blood
    - phase: Disconnection
      summary: End the session
      by: Nurse
      steps:
        - Disconnect the lines
        - Dress the site
        - {question: "Dressing dry?", if_no: [Press until the bleeding stops]}
        - Record the final weight
        - {output: Print the session record, data: Session record, optional: true}
        - {step: Disinfect the machine, optional: true, by: Technician}

- name: knee injury rehabilitation
  nodes: [Referral Letter, Injury History, Pain Diary, Goniometer, Range of Motion, Swelling, Gait Analysis,
    Dynamometer, Quadriceps, Hamstrings, ACL Graft, Meniscus, Patella, Hinged Brace, Crutches, Ice Pack,
    Compression Sleeve, Manual Therapy, Muscle Stimulator, Heel Slides, Straight Leg Raise, Stationary Bike,
    Hydrotherapy Pool, Resistance Band, Leg Press, Step-Ups, Squats, Wobble Board, Proprioception, Treadmill,
    Agility Ladder, Plyometrics, Hop Test, Force Plate, Limb Symmetry Index, Home Program, Exercise App, Outcome Score,
    Training Load, Flare-Up, Surgical Review, Return to Sport, Discharge Summary]
  edges: [refers for, measures, limits, strengthens, stretches, stabilizes, supports, offloads, reduces, mobilizes,
    activates, progresses to, regresses to, if swollen, if pain-free, loads, challenges, retrains, assessed by,
    compared with, scores, tracks, prescribes, sets and reps, warms up for, cools, provokes, protects, weaned off,
    clears for, restores, flexes, extends, twice daily, after six weeks, adherence, if unstable, peak torque,
    landing force, logged in, builds, reassesses, eases]
  groups: [Assessment, Protection Phase, Mobility Work, Strength Phase, Balance Training, Running Phase, Sport Drills,
    Self-Management]
  process:
    - phase: Assessment
      summary: Assess the knee
      by: Sports Doctor
      steps:
        - {input: Take the injury history, data: Injury history}
        - Examine the knee
        - {question: "Fracture suspected?", if_yes: [Rule it out with an X-ray]}
        - {question: "Treatable without surgery?", if_no: [Refer to a surgeon], then: stop}
        - {step: Set the recovery goals, by: Physiotherapist}
    - phase: Early Care
      summary: Calm the swelling
      by: Patient
      steps:
        - {question: "Able to bear weight?", if_no: [Use crutches for a week]}
        - Rest the leg
        - together: [Apply ice, Wear a compression bandage]
        - Measure the swelling
        - {question: "Swelling down?", then: retry, back_to: Rest the leg}
    - phase: Mobility
      summary: Restore the movement
      by: Physiotherapist
      steps:
        - Teach the stretches
        - {step: Stretch daily for a week, unrolled: Stretch daily for a month, by: Patient}
        - Measure the bend
        - {question: "Full range back?", if_no: [Loosen the joint by hand], then: retry,
            back_to: Stretch daily for a week}
        - {step: Add easy cycling, optional: true, by: Patient}
    - phase: Strength
      summary: Rebuild the strength
      by: Physiotherapist
      steps:
        - {output: Print the exercise plan, data: Exercise plan, optional: true}
        - {step: Do squats and leg presses, by: Patient}
        - {question: "Free of pain?", if_no: [Lighten the load]}
        - Test both legs
        - {question: "Equally strong?", then: retry, back_to: Do squats and leg presses}
        - {step: Add balance work, optional: true}
    - phase: Comeback
      summary: Return to sport
      by: Physiotherapist
      steps:
        - phase: Sport Drills
          summary: Practice the sport's movements
          steps:
            - Plan the comeback
            - {question: "Which sport?", branches: {Running: Build up the distance, Football: Practice quick turns,
                Skiing: Practice jump landings}}
        - Run the hop test
        - {question: "Knee feels stable?", if_no: [Fit a brace]}
        - {step: Clear the patient to play, by: Sports Doctor}
        - {output: Send the discharge note, data: Discharge note, optional: true}

- name: eye examination and glasses
  nodes: [Case History, Acuity Chart, Occluder, Pinhole, Autorefractor, Lensmeter, Retinoscope, Phoropter, Trial Frame,
    Cross Cylinder, Sphere Power, Astigmatism, Axis, Reading Add, Prism, Cover Test, Slit Lamp, Cornea, Tear Film,
    Tonometer, Eye Pressure, Dilating Drops, Fundus Camera, OCT Scan, Retina, Optic Disc, Macula, Visual Field,
    Color Plates, Cataract, Glaucoma Referral, Spectacle Prescription, Frame Display, Pupillary Distance,
    Fitting Height, Lens Blank, Progressive Lenses, Anti-Reflective Coating, Edger, Frame Warmer, Nose Pads,
    Collection Desk, Recall Letter]
  edges: [reads, covers, estimates, neutralizes, refines, corrects, dials in, rotates to, magnifies, illuminates,
    measures, dilates, photographs, cross-sections, maps, screens for, clouds, if raised, if blurred, refers to,
    written on, chosen from, centers, ground into, coated with, cut by, mounted in, softens, adjusts, verified on,
    collected at, recalls, starting point, left eye, right eye, near vision, distance vision, aligns, wets, detects,
    lens order, if off spec, compared with]
  groups: [Pre-Testing, Refraction, Binocular Vision, Ocular Health, Dispensing, Glazing Lab, Handover, Aftercare]
  process:
    - phase: Eye Health
      summary: Check the health of the eyes
      by: Optometrist
      steps:
        - {input: Take the medical history, data: Medical history}
        - together: [Measure the eye pressure, Photograph the retina]
        - Examine the eyes
        - {question: "Eyes healthy?", if_no: [Refer to an eye hospital], then: stop}
    - phase: Sight Test
      summary: Test the sight
      by: Optometrist
      steps:
        - Have the letter chart read
        - {question: "Correction needed?", if_no: [Book a recall in two years], then: stop, optional: false}
        - Try a lens
        - {question: "Letters sharp?", if_no: [Change the power], then: retry, back_to: Try a lens}
        - {question: "Trouble reading up close?", if_yes: [Add a reading power]}
        - {output: Write the prescription, data: Prescription}
    - phase: Frame Choice
      summary: Choose the glasses
      by: Optician
      steps:
        - Try on a frame
        - {question: "Customer likes it?", then: retry, back_to: Try on a frame}
        - Measure the pupil distance
        - phase: Lens Options
          summary: Choose the lens options
          steps:
            - Ask how they will be used
            - {question: "Main use?", branches: {Screens: Add an anti-glare coating, Outdoors: Add a tint,
                Sport: Choose shatterproof lenses}}
        - Place the order
        - {step: Take a deposit, optional: true}
    - phase: Lens Making
      summary: Make the glasses
      by: Lens Lab
      steps:
        - Grind the lenses
        - {question: "Power within tolerance?", if_no: [Start with new blanks], then: retry, back_to: Grind the lenses}
        - Cut them to shape
        - Mount them in the frame
    - phase: Collection
      summary: Fit the glasses
      by: Optician
      steps:
        - {output: Text the collection notice, data: Collection notice, optional: true}
        - Put the glasses on the customer
        - {question: "Sitting level?", if_no: [Adjust the arms]}
        - Take the payment
        - {step: Explain how to clean them, optional: true}
