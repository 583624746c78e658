# Model-written word lists and processes: transport and building.
- name: aircraft turnaround
  nodes: [Inbound Flight, Stand, Docking Guidance, Marshaller, Chocks, Safety Cones, Jet Bridge, Airstairs, Ground Power,
    APU, Air Start Unit, Belt Loader, High Loader, Baggage Cart, ULD, Forward Hold, Cargo Net, Carousel, Fuel Hydrant,
    Bowser, Catering Truck, Galley, Potable Water, Lavatory Truck, Cleaning Team, Cabin, Flight Deck, Tech Log,
    Flight Plan, Loadsheet, Passenger Manifest, Boarding Gate, Apron Bus, Ambulift, Deicing Rig, Towbar, Pushback Tug,
    Wing Walker, Ground Control, Departure Slot, Operations Center, Taxiway, NOTOC]
  edges: [parks at, guides, docks with, powers, unloads, loads into, refuels, restocks, drains, cleans, boards via, tows,
    pushes back, deices, clears, signs, briefs, reconciles, secures, escorts, radios, taxis to, inspects, transfer bags,
    fuel uplift, meal carts, head count, final weights, trim setting, delay code, hand signals, block time,
    gate change, holdover time, mail sacks, defect note, beacon off, doors closed, if frosted, if no-show, on arrival,
    last-minute change, priority tags]
  groups: [Arrival, Ramp Handling, Cabin Services, Fueling, Passenger Boarding, Weight and Balance, Line Maintenance,
    Departure]
  process:
    - phase: Arrival
      summary: Park the aircraft
      by: Ramp Crew
      steps:
        - {question: "Stand clear?", if_no: [Hold on the taxiway], then: wait}
        - Guide the aircraft in
        - Place the chocks
        - {step: Connect ground power, optional: true}
        - phase: Door Access
          summary: Bring stairs or a bridge
          steps:
            - Check the stand type
            - {question: "Which stand?", branches: {At the terminal: Dock the jet bridge,
                Remote: Bring stairs and buses, Walk-in: Bring stairs}}
    - phase: Unloading
      summary: Unload the aircraft
      by: Ramp Crew
      steps:
        - Open the doors
        - together: [{step: Let the passengers off, by: Cabin Crew}, Unload the bags]
        - {step: Search the cabin, by: Cabin Crew}
        - {question: "Nothing left behind?", if_no: [{step: Take it to lost property, by: Cabin Crew}]}
    - phase: Servicing
      summary: Service the aircraft
      by: Ramp Crew
      steps:
        - {input: Read the fuel order, data: Fuel order, optional: true}
        - Position the service trucks
        - together: [Refuel, {step: Clean the cabin, by: Cabin Crew}, Load the meals]
        - {step: Walk around the aircraft, by: Pilots}
        - {question: "Fit to fly?", if_no: [{step: Ground it and call the engineers, by: Pilots}], then: stop,
            optional: false}
        - {step: Refill the water, optional: true}
    - phase: Boarding
      summary: Board the flight
      by: Gate Agent
      steps:
        - {step: Load the new bags, by: Ramp Crew}
        - Scan the boarding passes
        - {question: "Everyone on board?", if_no: [{step: Offload the absent passengers' bags, by: Ramp Crew}]}
        - {step: Count the passengers, by: Cabin Crew}
        - {question: "Count matches the list?", then: retry, back_to: Count the passengers}
        - {output: Print the load sheet, data: Load sheet, optional: true}
    - phase: Departure
      summary: Send the aircraft off
      by: Pilots
      steps:
        - {step: Close the doors, by: Cabin Crew}
        - {step: Request pushback, unrolled: Obtain clearance to push back}
        - {question: "Cleared?", if_no: [Wait at the stand], then: retry, back_to: Request pushback}
        - {step: Push back, by: Ramp Crew}
        - {question: "Ice on the wings?", if_yes: [Have them de-iced]}
        - Taxi to the runway

- name: container terminal operations
  nodes: [Vessel, Pilot Boat, Tugboat, Berth, Bollard, Quay Crane, Spreader, Twistlock, Hatch Cover, Lashing Gang,
    Stowage Plan, Straddle Carrier, Terminal Tractor, AGV, RTG Crane, Reach Stacker, Import Stack, Export Block,
    Reefer Rack, Empty Depot, Hazmat Area, Out-of-Gauge Bay, TOS, EDI Gateway, Manifest, Customs Hold, X-Ray Scanner,
    Inspection Shed, Bolt Seal, Weighbridge, OCR Portal, Gate Kiosk, Truck Appointment, Chassis Pool, Rail Siding,
    Feeder Barge, Shipping Line, Freight Forwarder, Harbor Master, Delivery Order, Repair Shop, Tally Clerk, Demurrage Invoice]
  edges: [moors at, tows, pilots, discharges, lifts, lands on, shuttles to, stacks in, reshuffles, lashes, unlocks,
    plugs into, scans, weighs, releases, holds, books, tallies, allocates, bills, transships to, gates in, sequences,
    bay plan, laden box, empties, yard slot, move order, seal number, verified mass, arrival notice, pickup code,
    dwell time, damage report, set temperature, berth window, duty paid, if overweight, if selected, at high tide,
    before cutoff, free time expired, restow]
  groups: [Marine Services, Quayside, Storage Yard, Landside Gate, Border Control, Rail Terminal, Planning Office,
    Special Cargo]
  process:
    - phase: Berthing
      summary: Berth the ship
      by: Berth Planner
      steps:
        - {input: Receive the stowage plan, data: Stowage plan}
        - Assign a berth
        - {question: "Berth free?", if_no: [Keep the ship at anchor], then: wait}
        - {step: Send out the tugs, optional: true}
        - Moor the ship
    - phase: Discharge
      summary: Discharge the containers
      by: Crane Crew
      steps:
        - {question: "Wind within limits?", if_no: [Pause the cranes], then: wait}
        - Remove the lashings
        - {step: Lift off a container, unrolled: Lift off each container}
        - {question: "Undamaged?", if_no: [Record the damage]}
        - Set it on a yard truck
        - {question: "All discharged?", then: retry, back_to: Lift off a container}
    - phase: Yard Storage
      summary: Store the container
      by: Yard Crew
      steps:
        - Read the container number
        - phase: Slot Choice
          summary: Pick a yard slot
          steps:
            - Look up the cargo
            - {question: "Which cargo?", branches: {Dry: Pick a general stack, Chilled: Pick a slot with power,
                Dangerous: Pick the isolated area}}
        - Stack the container
        - {input: Enter the yard position, data: Yard position, optional: true}
    - phase: Clearance
      summary: Clear the container
      by: Gate Clerk
      steps:
        - Open the release file
        - together: [Check the customs entry, Check the shipping line's release]
        - Review the holds
        - {question: "Picked for inspection?", if_yes: [Scan the container]}
        - {question: "Cleared by customs?", if_no: [Move it to the customs shed], then: stop, optional: false}
        - {question: "Charges paid?", if_no: [Collect the charges]}
    - phase: Gate Out
      summary: Hand the container over
      by: Gate Clerk
      steps:
        - Identify the truck driver
        - {question: "Pickup code valid?", if_no: [Turn the truck away], then: stop}
        - {step: Load the truck, by: Yard Crew}
        - {output: Print the gate receipt, data: Gate receipt, optional: true}
        - Open the barrier

- name: railway signalling and dispatch
  nodes: [Timetable, Train Describer, Route Setting System, Signaller Workstation, Interlocking, Object Controller,
    Relay Room, Track Circuit, Axle Counter, Block Section, Overlap, Home Signal, Distant Signal, Starting Signal,
    Shunt Signal, Route Indicator, Point Machine, Facing Point Lock, Crossover, Junction, Passing Loop, Siding, Buffer Stop,
    Platform, Level Crossing, Barriers, Obstacle Detector, Balise, Radio Block Center, Onboard Computer, Cab Display,
    Odometer, Emergency Brake, Train Radio, Hot Box Detector, Event Recorder, Departure Board, Possession Plan,
    Speed Restriction, Freight Train, Express, Depot, Standby Power]
  edges: [sets, locks, releases, detects, proves, throws, clears, protects, occupies, approaches, passes, diverts to,
    holds at, repeats, lowers, supervises, applies, counts axles, hands over to, cautions, overtakes, logs, regulates,
    route request, movement authority, position report, headcode, green aspect, braking curve, line speed, point position,
    delay minutes, right away, track vacant, if occupied, on overspeed, on failure, after timeout, normal, reverse,
    conflicts with, flank protection, strike-in]
  groups: [Control Center, Trackside Equipment, Train Detection, Onboard Systems, Station Area, Crossing Protection,
    Safety Logic, Traffic Planning]
  process:
    - phase: Path Planning
      summary: Plan the train's path
      by: Dispatcher
      steps:
        - {input: Read the timetable, data: Timetable}
        - Locate the train
        - {question: "Running on time?", if_no: [Find it a later slot]}
        - phase: Track Choice
          summary: Choose a line
          steps:
            - Look up the train type
            - {question: "Which type?", branches: {Express: Choose the fast line, Stopping: Choose the slow line,
                Freight: Choose the goods line}}
        - Request the route
    - phase: Route Setting
      summary: Set the route
      by: Interlocking
      steps:
        - {question: "Track clear?", if_no: [Keep the signal at red], then: wait}
        - Move the points
        - {question: "Points in position?", if_no: [Swing them back], then: retry, back_to: Move the points}
        - Lock the route
        - {question: "Level crossing ahead?", if_yes: [Lower the barriers]}
        - Clear the signal
    - phase: Departure
      summary: Dispatch the train
      by: Train Driver
      steps:
        - Observe the green signal
        - {question: "Cab ready?", if_no: [Finish the cab checks]}
        - Test the brakes
        - {question: "Pressure correct?", if_no: [Recharge the brake pipe], then: retry, back_to: Test the brakes}
        - Pull away
        - {step: Sound the horn, optional: true}
    - phase: Running
      summary: Run through the section
      by: Train Driver
      steps:
        - Accelerate to line speed
        - {question: "Track works ahead?", if_yes: [Slow down past them]}
        - {question: "Line free of obstacles?", if_no: [Stop and call the dispatcher], then: stop}
        - Pass the exit signal
    - phase: Route Release
      summary: Release the route
      by: Interlocking
      steps:
        - Count the axles out
        - {question: "Whole train out?", if_no: [Keep the section blocked], then: stop, optional: false}
        - Unlock the points
        - together: [Update the track display, Log the passing time]
        - Free the section
        - {output: Send the running report, data: Running report, optional: true, by: Dispatcher}

- name: parcel sorting and delivery
  nodes: [Sender, Drop-Off Point, Collection Van, Shipping Label, Inbound Dock, Roll Cage, Telescopic Conveyor, Singulator,
    Scan Tunnel, Dimensioner, Checkweigher, Induction Belt, Cross-Belt Sorter, Diverter, Chute, Recirculation Loop,
    Video Coding, Smalls Bag, Irregulars Lane, Repack Bench, Sort Plan, Linehaul Trailer, Regional Hub, Air Gateway,
    Local Depot, Address Database, Geocoder, Route Optimizer, Van Shelf, Courier, Handheld Scanner, Cargo Bike, Doorstep,
    Recipient, Neighbor, Parcel Locker, Pickup Shop, Calling Card, Proof of Delivery, Tracking Page, Returns Desk,
    Claims Team, Telematics]
  edges: [collects from, drops at, labels, unloads, spaces out, scans, weighs, measures, inducts, diverts to, slides down,
    bags, trunks to, sequences, loads onto, delivers to, signs for, redirects, notifies, geocodes, repacks, returns to,
    refunds, barcode, postcode, tracking event, stop list, time window, door photo, locker code, surcharge, trailer seal,
    van position, mixed parcels, no read, if oversize, if missorted, chute full, nobody home, second attempt, overnight,
    before cutoff, if refused]
  groups: [First Mile, Inbound Bay, Automated Sort, Exception Handling, Linehaul Network, Delivery Station, Last Mile,
    Customer Updates]
  process:
    - phase: Acceptance
      summary: Accept the parcel
      by: Counter Clerk
      steps:
        - Ask about the contents
        - {question: "Allowed in the mail?", if_no: [Refuse the parcel], then: stop, optional: false}
        - {question: "Packed securely?", if_no: [Repack it]}
        - Weigh it
        - Take the postage
        - {output: Print the label, data: Label}
    - phase: Sorting
      summary: Sort the parcel
      by: Sorting Hub
      steps:
        - Unload it at the hub
        - {question: "Fits the belt?", if_no: [Carry it to the manual line]}
        - Scan the barcode
        - {question: "Barcode readable?", if_no: [Key in the address]}
        - Sort it by destination
    - phase: Line Haul
      summary: Carry it to the local depot
      by: Sorting Hub
      steps:
        - phase: Transport Choice
          summary: Book the transport
          steps:
            - Look up the distance
            - {question: "How far?", branches: {Same region: Book it on a van,
                Across the country: Book it on the night truck, An island: Book it on the ferry}}
        - Send it off
        - Receive it at the depot
        - {step: Update the tracking page, optional: true}
    - phase: Van Loading
      summary: Load the van
      by: Delivery Driver
      steps:
        - Collect the round's parcels
        - together: [Plan the route, Stack them in stop order]
        - Scan the load
        - {question: "All on board?", if_no: [Fetch the missing parcel], then: retry, back_to: Scan the load}
        - {output: Text the delivery window, data: Delivery window, optional: true}
    - phase: Delivery
      summary: Deliver the parcel
      by: Delivery Driver
      steps:
        - Drive to the address
        - Ring the bell
        - {question: "Anyone home?", if_no: [Leave a card and return next day], then: retry,
            back_to: Drive to the address}
        - Hand it over
        - {question: "Signature required?", if_yes: [Take the signature]}
        - Mark it as delivered

- name: city bus fleet operations
  nodes: [Garage, Parking Lane, Fuel Island, Depot Charger, Pantograph, Bus Wash, Inspection Pit, Tire Bay, Parts Store,
    Spare Bus, Articulated Bus, Double-Decker, Duty Roster, Vehicle Block, Running Board, Sign-On Desk, Standby Driver,
    Defect Card, Destination Sign, Farebox, Card Validator, Wheelchair Ramp, Passenger Counter, CCTV, GPS Unit, AVL Server,
    Radio Console, Headway Monitor, GTFS Feed, Journey Planner, Countdown Display, Bus Stop, Timing Point, Terminus,
    Interchange, Layover Bay, Relief Point, Bus Lane, Signal Priority, Diversion Notice, Tow Truck, Lost Property,
    Transit Authority]
  edges: [allocates, rosters, pulls out to, calls at, terminates at, lays over, relieves, charges, refuels, washes, repairs,
    tracks, radios, holds, short-turns, diverts via, validates, counts, predicts, publishes to, recovers, replaces,
    interlines with, vehicle position, arrival times, boardings, fare taps, cash vault, battery level, mileage,
    green request, duty number, defect report, service alert, if bunched, if late, on breakdown, road closed, peak hours,
    not in service, last trip, every ten minutes, transfers]
  groups: [Scheduling, Depot Yard, Workshop, Onboard Equipment, Service Control, Street Infrastructure,
    Passenger Information, Night Servicing]
  process:
    - phase: Dispatch
      summary: Assign the bus and driver
      by: Dispatcher
      steps:
        - {input: Read the duty roster, data: Duty roster}
        - {question: "Driver reported in?", if_no: [Call in a standby driver]}
        - phase: Bus Choice
          summary: Assign a bus
          steps:
            - Look at the route
            - {question: "How busy is it?", branches: {Quiet: Assign a minibus, Normal: Assign a standard bus,
                Crowded: Assign an articulated bus}}
        - Hand over the keys
    - phase: Pre-trip Check
      summary: Check the bus
      by: Driver
      steps:
        - Start the bus
        - together: [Test the lights, Test the brakes]
        - Walk around it
        - {question: "Roadworthy?", if_no: [Take a spare bus], then: retry, back_to: Start the bus}
        - Set the destination sign
        - {step: Adjust the mirrors, optional: true}
    - phase: In Service
      summary: Drive the route
      by: Driver
      steps:
        - Leave the depot
        - {step: Drive to the next stop, unrolled: Drive to each stop in turn}
        - {question: "Wheelchair user waiting?", if_yes: [Lower the ramp]}
        - Let passengers off and on
        - {question: "On schedule?", if_no: [Radio the delay]}
        - {question: "Last stop of the shift?", then: retry, back_to: Drive to the next stop}
    - phase: Return
      summary: Return to the depot
      by: Driver
      steps:
        - Drive back empty
        - Walk through the bus
        - {question: "Nothing left behind?", if_no: [Hand in the lost property]}
        - Sign off
        - {output: File the shift report, data: Shift report, optional: true}
    - phase: Night Servicing
      summary: Service the bus
      by: Depot Crew
      steps:
        - Refuel the bus
        - {step: Empty the fare box, optional: true}
        - Wash it
        - {question: "Free of defects?", if_no: [Repair them in the workshop]}
        - Park it for the morning

- name: asphalt road resurfacing
  nodes: [Condition Survey, Pothole, Core Sample, Pavement Design, Road Closure Permit, Detour, Arrow Board, Cone Taper,
    Flagger, Utility Map, Manhole Cover, Storm Drain, Curb, Cold Planer, Millings, Sweeper, Subbase, Binder Course,
    Wearing Course, Tack Coat, Spray Tanker, Asphalt Plant, Aggregate Bins, Bitumen Tank, Drum Mixer, Hot Mix Silo,
    Tipper Truck, Transfer Vehicle, Paver, Auger, Screed, Grade Sensor, Breakdown Roller, Pneumatic Roller, Finish Roller,
    Plate Compactor, Density Gauge, Infrared Thermometer, Straightedge, Longitudinal Joint, Line Marker, Road Studs,
    Loop Detector]
  edges: [surveys, cores, closes, diverts, mills, sweeps, sprays, bonds to, heats, mixes, hauls to, tips into, spreads,
    levels, compacts, kneads, smooths, overlays, rakes, seals, raises, stripes, drains to, hot mix, reclaimed asphalt,
    emulsion, crushed stone, load ticket, mat temperature, layer depth, crossfall, air voids, roller passes, tonnage,
    ride quality, glass beads, if raining, if too cold, once cooled, at night, soft spot, next lane, follows]
  groups: [Assessment, Traffic Management, Planing, Mix Production, Paving Train, Compaction, Acceptance Testing,
    Road Markings]
  process:
    - phase: Site Preparation
      summary: Prepare the site
      by: Site Engineer
      steps:
        - Survey the road
        - {question: "Base still sound?", if_no: [Plan a full rebuild instead], then: stop}
        - {output: Send a notice to residents, data: Notice, optional: true}
        - phase: Traffic Control
          summary: Set up the traffic control
          steps:
            - Count the traffic
            - {question: "How busy?", branches: {Quiet: Close the road, Busy: Close one lane,
                Very busy: Close it at night only}}
        - Mark the buried services
    - phase: Milling
      summary: Mill off the old surface
      by: Milling Crew
      steps:
        - Run the milling machine
        - {question: "Deep enough?", if_no: [Lower the drum], then: retry, back_to: Run the milling machine}
        - Stop the machine
        - together: [Haul away the millings, Sweep the surface]
        - Inspect the base
        - {question: "Free of potholes?", if_no: [Patch them]}
    - phase: Paving
      summary: Lay the asphalt
      by: Paving Crew
      steps:
        - {question: "Surface dry?", if_no: [Wait for it to dry], then: wait}
        - Spray the tack coat
        - Take an asphalt delivery
        - {question: "Mix hot enough?", if_no: [Send the load back], then: retry, back_to: Take an asphalt delivery}
        - {input: Collect the delivery ticket, data: Delivery ticket, optional: true}
        - Spread the asphalt
        - {question: "Thickness right?", if_no: [Adjust the screed]}
    - phase: Compaction
      summary: Compact the asphalt
      by: Paving Crew
      steps:
        - Roll the mat
        - {step: Measure the density, by: Site Engineer}
        - {question: "Dense enough?", then: retry, back_to: Roll the mat}
        - {step: Seal the joints, optional: true}
        - {question: "Manhole covers level?", if_no: [Reset them]}
    - phase: Reopening
      summary: Reopen the road
      by: Site Engineer
      steps:
        - Let the surface cool
        - Paint the lines
        - {question: "Main road?", if_yes: [Fit reflective studs]}
        - Remove the barriers
        - {output: File the completion report, data: Completion report, optional: true}

- name: reinforced concrete construction
  nodes: [Structural Drawings, Bar Schedule, Total Station, Gridline, Falsework, Props, Formwork, Release Agent,
    Rebar Cage, Starter Bars, Stirrups, Tie Wire, Cover Spacers, Anchor Bolts, Pipe Sleeves, Waterstop, Pour Card,
    Batch Plant, Cement Silo, Aggregate, Admixture, Mixer Truck, Boom Pump, Tower Crane, Skip, Slump Cone, Test Cubes,
    Poker Vibrator, Laser Screed, Power Float, Curing Blanket, Maturity Sensor, Compression Tester, Footing, Column, Beam,
    Slab, Shear Wall, Construction Joint, Tendon, Stressing Jack, Washout Pit, Repair Mortar]
  edges: [sets out, props up, ties to, laps with, spaces, embeds in, coats, batches, delivers to, pumps into, lifts,
    vibrates, strikes off, floats, cures, crushes, stresses, bears on, spans, braces, strips, reinforces, approves,
    wet concrete, bent bars, mix design, delivery docket, slump value, cube strength, cover depth, pour rate,
    core temperature, bleed water, wash water, levels, dead load, if honeycombed, in frost, after seven days,
    before initial set, hold point, next floor, reused on]
  groups: [Setting Out, Temporary Works, Steel Fixing, Concrete Supply, Placement, Curing, Site Laboratory, Superstructure]
  process:
    - phase: Formwork
      summary: Build the formwork
      by: Carpenters
      steps:
        - {input: Read the drawings, data: Drawings}
        - Erect the props
        - Fix the panels
        - Check the levels
        - {question: "Forms level?", if_no: [Adjust the props], then: retry, back_to: Check the levels}
        - {step: Oil the panels, optional: true}
    - phase: Reinforcement
      summary: Fix the reinforcement
      by: Steel Fixers
      steps:
        - Cut and bend the bars
        - {question: "Bars free of loose rust?", if_no: [Brush them]}
        - Tie the bars in place
        - {question: "Any pipes to pass through?", if_yes: [Fit the sleeves]}
        - {step: Inspect the steel, by: Site Engineer}
        - {question: "Spacing and cover right?", if_no: [Move the bars], then: retry, back_to: Inspect the steel}
    - phase: Pouring
      summary: Pour the concrete
      by: Concrete Crew
      steps:
        - Receive a mixer truck
        - {step: Test the slump, by: Site Engineer}
        - {question: "Slump in range?", if_no: [Send the truck back], then: retry, back_to: Receive a mixer truck}
        - Accept the load
        - together: [Pump it into the forms, {step: Cast test cubes, by: Site Engineer}]
        - Vibrate the concrete
        - Level the surface
    - phase: Curing
      summary: Cure the concrete
      by: Concrete Crew
      steps:
        - phase: Protection
          summary: Protect the fresh concrete
          steps:
            - Read the forecast
            - {question: "What weather?", branches: {Hot: Keep it wet, Freezing: Lay insulating blankets,
                Mild: Cover it with sheeting}}
        - Let it harden for some days
        - {step: Test its strength, by: Site Engineer}
        - {question: "Strong enough?", then: retry, back_to: Let it harden for some days}
    - phase: Stripping
      summary: Strip the formwork
      by: Carpenters
      steps:
        - Remove the panels
        - {step: Examine the faces, by: Site Engineer}
        - {question: "Free of voids?", if_no: [Fill them with mortar]}
        - Take out the props
        - {step: Clean the panels for reuse, optional: true}
        - {output: Sign the pour record, data: Pour record, optional: true, by: Site Engineer}

- name: building permit review
  nodes: [Applicant, Architect, Online Portal, Application Form, Site Plan, Floor Plans, Elevations, Soil Report,
    Structural Calculations, Energy Model, Title Deed, Fee Schedule, Cashier, Intake Counter, Case File, Parcel Map,
    Zoning Code, Setbacks, Variance, Public Notice, Appeals Board, Heritage Commission, Floodplain Overlay, Fire Marshal,
    Egress Plan, Accessibility Review, Public Works, Sewer Connection, Correction Letter, Resubmittal, Stamped Set,
    Contractor License, Surety Bond, Permit Card, Inspection Calendar, Foundation Inspection, Rough-In, Final Inspection,
    Stop Work Order, Change Request, Certificate of Occupancy, Tax Assessor, Archive]
  edges: [submits, drafts, uploads to, pays, routes to, reviews, marks up, cites, stamps, issues, denies, appeals to,
    waives, notifies, objects to, schedules, inspects, revokes, extends, files in, verifies, amends, complies with,
    drawing set, review comments, revised sheets, plan check fee, project value, occupant load, lot coverage,
    hearing date, conditions, bond release, field notes, if incomplete, if historic, in flood zone, if expired,
    within 30 days, on approval, second cycle, work covered, as-built plans]
  groups: [Pre-Application, Intake, Land Use, Technical Review, Outside Agencies, Issuance, Field Inspections, Closeout]
  process:
    - phase: Intake
      summary: Take in the application
      by: Intake Clerk
      steps:
        - {input: Receive the drawings, data: Drawings}
        - Go through the checklist
        - {question: "Submission complete?", if_no: [Obtain the missing sheets], then: retry,
            back_to: Go through the checklist}
        - {question: "Stamped by a licensed designer?", if_no: [Return the application], then: stop}
        - Collect the review fee
    - phase: Zoning Review
      summary: Review the zoning
      by: Plan Reviewer
      steps:
        - Look up the parcel
        - {question: "Use permitted there?", if_no: [Deny the application], then: stop, optional: false}
        - Measure the setbacks
        - {question: "Far enough from the boundary?", if_no: [Have the building moved on the plan]}
        - {question: "In a flood zone?", if_yes: [Require a raised floor]}
    - phase: Technical Review
      summary: Review the design
      by: Plan Reviewer
      steps:
        - phase: Code Choice
          summary: Select the building code
          steps:
            - Classify the building
            - {question: "Which use?", branches: {House: Apply the residential code, Shop: Apply the commercial code,
                Factory: Apply the industrial code}}
        - Distribute the sheets
        - together: [Check the structure, Check the fire exits, Check the plumbing]
        - Compile the comments
    - phase: Corrections
      summary: Have the plans corrected
      by: Plan Reviewer
      steps:
        - {output: Send the comment letter, data: Comment letter}
        - {step: Meet the designer, optional: true}
        - Receive the revised plans
        - Compare them with the comments
        - {question: "All resolved?", if_no: [List what is still open], then: retry, back_to: Receive the revised plans}
    - phase: Approval
      summary: Approve the permit
      by: Building Official
      steps:
        - Stamp the plans
        - {question: "All fees paid?", if_no: [{step: Collect the balance, by: Intake Clerk}]}
        - Issue the permit
        - {step: Archive a copy, optional: true, by: Intake Clerk}
        - {output: Send the inspection schedule, data: Inspection schedule, optional: true}

- name: HVAC testing and balancing
  nodes: [Outdoor Air Louver, Mixing Box, Economizer, Filter Bank, Heat Wheel, Cooling Coil, Heating Coil, Humidifier,
    Supply Fan, VFD, Silencer, Main Duct, Fire Damper, VAV Box, Reheat Valve, Diffuser, Return Grille, Ceiling Plenum,
    Exhaust Fan, Chiller, Cooling Tower, Boiler, Circulating Pump, Expansion Tank, Strainer, Balancing Valve, Fan Coil Unit,
    Condensate Trap, Thermostat, CO2 Sensor, Static Pressure Probe, Freezestat, Smoke Detector, Actuator, DDC Controller,
    BACnet Router, Operator Workstation, Trend Log, Flow Hood, Pitot Tube, Manometer, Sequence of Operations, Issues List]
  edges: [draws from, blows into, filters, cools, reheats, humidifies, mixes, modulates, throttles, exhausts, circulates,
    rejects heat to, senses, overrides, enables, interlocks with, traverses, calibrates, balances, trends, drains to,
    serves, bypasses, supply air, return air, fresh air, chilled water, hot water, setpoint, duct pressure, fan speed,
    damper position, zone temperature, design flow, measured flow, alarm, when occupied, on smoke, if too warm,
    night setback, free cooling, call for heat, fails closed]
  groups: [Central Plant, Air Handler, Ductwork, Occupied Zone, Hydronic Loop, Building Controls, Test Instruments, Handover]
  process:
    - phase: Readiness Check
      summary: Confirm that the system is ready
      by: Balancing Technician
      steps:
        - {input: Read the design airflows, data: Design airflows}
        - Walk the system
        - {question: "Installation finished?", if_no: [Postpone the visit], then: stop}
        - {question: "Filters clean?", if_no: [{step: Replace them, by: Mechanical Contractor}]}
        - Open all the dampers
    - phase: Fan Test
      summary: Test the fan
      by: Balancing Technician
      steps:
        - Start the fan
        - {question: "Turning the right way?", if_no: [{step: Swap two phases, by: Mechanical Contractor}]}
        - together: [Read the motor current, Read the duct pressure]
        - Measure the total airflow
        - {question: "Near the design flow?", if_no: [Change the fan speed], then: retry,
            back_to: Measure the total airflow}
        - {question: "Ducts airtight?", if_no: [{step: Seal the leaks, by: Mechanical Contractor}]}
    - phase: Air Balancing
      summary: Balance the outlets
      by: Balancing Technician
      steps:
        - Measure each outlet
        - Compare with the design
        - {question: "All within 10%?", if_no: [Trim the dampers], then: retry, back_to: Measure each outlet}
        - Lock the dampers
        - {step: Mark their positions, optional: true}
    - phase: Controls Test
      summary: Test the controls
      by: Commissioning Engineer
      steps:
        - {question: "Sensors accurate?", if_no: [Calibrate them]}
        - phase: Mode Test
          summary: Call for heating or cooling
          steps:
            - Check the season
            - {question: "Which season?", branches: {Winter: Call for heating, Summer: Call for cooling,
                Spring or fall: Call for fresh air}}
        - Watch the system respond
        - {question: "Temperature steady?", if_no: [Tune the controller], then: retry,
            back_to: Watch the system respond}
        - {question: "Smoke dampers fitted?", if_yes: [Trip and reset them]}
    - phase: Handover
      summary: Hand over the system
      by: Commissioning Engineer
      steps:
        - Spot-check the readings
        - {output: Issue the balancing report, data: Balancing report}
        - {step: Train the caretaker, optional: true}
        - Sign the acceptance

- name: elevator inspection and repair
  nodes: [Machine Room, Main Disconnect, Controller, Drive Inverter, Traction Motor, Sheave, Machine Brake, Encoder,
    Hoist Ropes, Counterweight, Overspeed Governor, Safety Gear, Guide Rails, Roller Guides, Car Sling, Cab, Load Weigher,
    Traveling Cable, Car Top Station, Door Operator, Light Curtain, Landing Door, Interlock, Sill, Hall Button,
    Position Indicator, Leveling Sensor, Final Limit Switch, Pit Ladder, Oil Buffer, Compensation Chain, Sump Pump,
    Alarm Bell, Emergency Phone, Rescue Battery, Fire Recall Switch, Test Weights, Rope Gauge, Barricade, Fault Log,
    Logbook, Operating Certificate, Callout Desk]
  edges: [hoists, suspends, counterbalances, runs over, guides, grips, trips, brakes, levels, opens, reopens, latches,
    calls, recalls, cushions, lubricates, tensions, isolates, weighs, dials, certifies, adjusts, barricades, hall call,
    car position, speed feedback, safety circuit, door zone, rope diameter, rated load, brake torque, error code,
    trip count, spare board, service record, on overspeed, if obstructed, if overloaded, on power loss, going up,
    going down, every year, out of service]
  groups: [Drive Equipment, Hoistway, Car Assembly, Door System, Pit, Safety Devices, Landing Fixtures, Compliance]
  process:
    - phase: Preparation
      summary: Take the elevator out of service
      by: Building Manager
      steps:
        - {output: Post a notice for tenants, data: Notice, optional: true}
        - Call the car to the ground floor
        - {question: "Car empty?", if_no: [Let the passengers out], then: wait}
        - Put up the barriers
        - {input: Read the maintenance log, data: Maintenance log, optional: true, by: Inspector}
    - phase: Inspection
      summary: Inspect the elevator
      by: Inspector
      steps:
        - Lock off the power
        - together: [Examine the ropes, Examine the brake, Examine the doors]
        - List the defects
        - {question: "Worth repairing?", if_no: [Condemn the elevator], then: stop, optional: false}
        - {question: "Pit dry?", if_no: [Have it pumped out]}
    - phase: Repair
      summary: Repair the elevator
      by: Mechanic
      steps:
        - {question: "Parts on the van?", if_no: [Fetch them from the depot]}
        - phase: Main Repair
          summary: Repair the worst defect
          steps:
            - Start on the worst defect
            - {question: "What is worn?", branches: {Ropes: Fit new ropes, Brake: Reline the brake,
                Doors: Replace the door rollers}}
        - Fix the minor defects
        - {step: Oil the guide rails, optional: true}
        - Restore the power
    - phase: Safety Tests
      summary: Test the elevator
      by: Inspector
      steps:
        - Load the test weights
        - Test the emergency stop
        - {question: "Stops in time?", if_no: [{step: Adjust the brake, by: Mechanic}], then: retry,
            back_to: Test the emergency stop}
        - Ride to every floor
        - {question: "Level at each?", if_no: [{step: Reset the floor sensors, by: Mechanic}], then: retry,
            back_to: Ride to every floor}
        - {question: "Alarm phone works?", if_no: [{step: Repair the phone, by: Mechanic}]}
        - Unload the weights
    - phase: Return to Service
      summary: Return it to service
      by: Building Manager
      steps:
        - {output: Issue the certificate, data: Certificate, by: Inspector}
        - Remove the barriers
        - Reopen the elevator
        - {step: Book the next inspection, optional: true}
