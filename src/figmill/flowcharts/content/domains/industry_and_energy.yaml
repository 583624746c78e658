# Model-written word lists and processes: industry and energy.
- name: electric arc steelmaking
  nodes: [Scrap Yard, Radiation Portal, Magnet Crane, Charge Bucket, Shredder, Pig Iron, Lime Silo, Arc Furnace,
    Graphite Electrodes, Transformer, Oxygen Lance, Carbon Injector, Slag Door, Slag Pot, Taphole, Ladle, Preheater,
    Transfer Car, Alloy Bins, Wire Feeder, Argon Plug, Vacuum Degasser, Spectrometer, Thermocouple, Turret, Slide Gate,
    Tundish, Copper Mold, Oscillator, Dummy Bar, Spray Chamber, Straightener, Torch Cutter, Billet, Cooling Bed, Baghouse,
    Fume Duct, Refractory Lining, Control Pulpit, Heat Record, Scale Pit, Mill Test Certificate, Rolling Mill]
  edges: [charges, melts, taps into, pours into, lifts, stirs, deoxidizes, alloys with, preheats, skims, injects, powers,
    cools, solidifies in, withdraws, cuts to length, stamps, samples, lines, erodes, foams, vents to, screens, liquid steel,
    hot slag, heavy scrap, off-gas, flue dust, burnt lime, ferroalloys, spray water, heat number, bath temperature,
    carbon content, casting speed, mold powder, if too cold, if off grade, on breakout, after tapping, crop ends,
    arc current, returns empty]
  groups: [Raw Materials, Melt Shop, Secondary Metallurgy, Continuous Caster, Fume Treatment, Chemistry Lab, Finishing Bay,
    Power Supply]
  process:
    - phase: Scrap Preparation
      summary: Prepare the scrap
      by: Scrap Yard
      steps:
        - Scan the scrap for radiation
        - {question: "Scrap clean?", if_no: [Quarantine the load], then: stop, optional: false}
        - {question: "Pieces small enough?", if_no: [Shear them]}
        - Fill the basket
        - {input: Enter the charge weight, data: Charge weight, optional: true}
    - phase: Melting
      summary: Melt the scrap
      by: Furnace Crew
      steps:
        - Charge the furnace
        - Strike the arc
        - together: [Inject oxygen, Add lime]
        - Measure the bath temperature
        - {question: "Hot enough?", if_no: [Keep the power on], then: retry, back_to: Measure the bath temperature}
        - {step: Pour off the slag, optional: true}
        - Tap into the ladle
    - phase: Ladle Refining
      summary: Refine the steel
      by: Ladle Crew
      steps:
        - phase: Alloying
          summary: Add the alloys
          steps:
            - Read the order
            - {question: "Which grade?", branches: {Rebar: Add manganese, Spring steel: Add silicon,
                Tool steel: Add chromium}}
        - Stir with argon
        - Analyze a sample
        - {question: "Chemistry on target?", if_no: [Add trim alloys], then: retry, back_to: Stir with argon}
        - {question: "Low hydrogen required?", if_yes: [Degas under vacuum]}
    - phase: Casting
      summary: Cast the billets
      by: Caster Crew
      steps:
        - Lift the ladle onto the caster
        - Pour into the mold
        - {question: "Mold level steady?", if_no: [Adjust the flow]}
        - Spray-cool the strand
        - Cut it into billets
    - phase: Billet Inspection
      summary: Inspect the billets
      by: Caster Crew
      steps:
        - Let the billets cool
        - Examine the surfaces
        - {question: "Free of cracks?", if_no: [Grind out the cracks]}
        - Stamp the heat number
        - {output: Issue the mill certificate, data: Mill certificate, optional: true}

- name: circuit board assembly
  nodes: [Bare Board, Gerber Files, BOM, Component Reel, Dry Cabinet, Feeder Cart, Magazine Loader, Laser Marker, Stencil,
    Solder Paste, Squeegee, Screen Printer, SPI, Fiducial Camera, Chip Shooter, Vacuum Nozzle, Fine Pitch Placer, Conveyor,
    Reflow Oven, Thermal Profiler, Nitrogen Supply, AOI, X-Ray Cabinet, BGA, Insertion Bench, Fluxer, Wave Solder Pot,
    Aqueous Washer, Depaneling Router, Flying Probe, ICT Fixture, Boundary Scan, Firmware Image, Burn-In Rack,
    Rework Station, Microscope, Conformal Coater, UV Lamp, ESD Bag, Traveler, MES, Golden Sample, Scrap Bin]
  edges: [prints onto, aligns, picks from, places on, reflows, solders, wets, inspects, probes, flashes, coats, cures,
    rinses, bakes, splices, indexes to, marks, separates, compares with, flags, touches up, traces, shields, panel,
    paste volume, centroid data, zone settings, serial number, test vectors, defect image, void ratio, netlist,
    placement offset, if bridged, if tombstoned, reel empty, false call, second side, first article, board ready,
    after cooling, retest, beyond repair]
  groups: [Kitting, Paste Printing, SMT Line, Through-Hole Cell, Optical Inspection, Electrical Test, Repair Area, Packout]
  process:
    - phase: Paste Printing
      summary: Print the solder paste
      by: Line Operator
      steps:
        - {input: Scan the work order, data: Work order, optional: true}
        - Load the bare board
        - Print paste through the stencil
        - {step: Inspect the paste, by: Inspector}
        - {question: "Deposits even?", if_no: [Wash the board], then: retry, back_to: Print paste through the stencil}
    - phase: Placement
      summary: Place the components
      by: Line Operator
      steps:
        - Load the reels
        - {question: "Correct parts loaded?", if_no: [Swap the wrong reels]}
        - Align the board
        - Place the parts
        - {question: "All parts in position?", if_no: [Nudge them into place]}
    - phase: Soldering
      summary: Solder the board
      by: Line Operator
      steps:
        - phase: Oven Setup
          summary: Select the oven profile
          steps:
            - Read the paste label
            - {question: "Which alloy?",
                branches: {Lead-free: Select the hot profile, Tin-lead: Select the standard profile,
                Bismuth: Select the cool profile}}
        - Run the board through the oven
        - {question: "Any through-hole parts?", if_yes: [Solder them by hand]}
        - {step: Wash off the flux, optional: true}
    - phase: Inspection
      summary: Inspect the joints
      by: Inspector
      steps:
        - Mount the board in the fixture
        - together: [Photograph the joints, X-ray the hidden joints]
        - Review the images
        - {question: "All joints good?", if_no: [Rework and image the bad joints], then: retry,
            back_to: Review the images}
        - {question: "Board undamaged?", if_no: [Scrap the board], then: stop}
    - phase: Final Test
      summary: Test the board
      by: Test Technician
      steps:
        - Load the firmware
        - Run the functional test
        - {question: "Test passed?", if_no: [Replace the faulty part], then: retry, back_to: Run the functional test}
        - {question: "For outdoor use?", if_yes: [Apply a protective coating]}
        - {output: Print the serial label, data: Serial label, optional: true}
        - Pack it in an antistatic bag

- name: plastic injection molding
  nodes: [Resin Silo, Virgin Pellets, Masterbatch, Regrind, Vacuum Loader, Desiccant Dryer, Gravimetric Blender, Hopper,
    Feed Throat, Barrel, Heater Bands, Screw, Check Ring, Nozzle, Sprue, Hot Runner, Valve Gate, Cavity, Core, Side Action,
    Ejector Pins, Parting Line, Moving Platen, Tie Bars, Toggle Clamp, Hydraulic Pump, Chiller, Water Manifold,
    Pressure Sensor, Press Controller, Take-Out Robot, Degating Jig, Granulator, Reject Chute, Cooling Fixture, CMM,
    Color Booth, Pad Printer, Setup Sheet, Tool Crib, Purge Compound, Shot Counter, Carton]
  edges: [dries, blends, doses, conveys to, plasticizes, heats, injects into, fills, packs, clamps, chills, ejects,
    retracts, grips, trims, regrinds, purges, vents, gauges, decorates, counts, seals against, drives, melt, dry air,
    shot size, back pressure, hold time, clamp force, cushion, dew point, coolant, runner scrap, warm parts, cycle time,
    let-down ratio, if short shot, if warped, on mold open, at switchover, gate frozen, color change, every hour]
  groups: [Material Handling, Injection Unit, Clamping Unit, Mold Tool, Temperature Control, Part Removal, Metrology,
    Scrap Recovery]
  process:
    - phase: Material Preparation
      summary: Prepare the resin
      by: Machine Operator
      steps:
        - {input: Read the job card, data: Job card, optional: true}
        - phase: Drying
          summary: Dry the pellets
          steps:
            - Fetch the pellets
            - {question: "Which resin?", branches: {Nylon: Dry for six hours, ABS: Dry for three hours,
                Polypropylene: Warm briefly}}
        - {question: "Colored part?", if_yes: [Blend in the pigment]}
        - Fill the hopper
    - phase: Machine Setup
      summary: Set up the machine
      by: Setter
      steps:
        - Mount the mold
        - together: [Connect the cooling lines, Enter the settings]
        - Heat the barrel
        - {question: "Up to temperature?", if_no: [Wait five minutes], then: wait}
        - {step: Purge the old resin, optional: true}
    - phase: Trial Shots
      summary: Approve the first part
      by: Setter
      steps:
        - Mold a trial part
        - {question: "Cavity filled?", if_no: [Raise the pressure], then: retry, back_to: Mold a trial part}
        - {question: "Free of flash?", if_no: [Increase the clamp force]}
        - {step: Measure the part, by: Quality Inspector}
        - {question: "Within tolerance?", if_no: [Send the mold for repair], then: stop, optional: false}
        - {step: Sign off the setup, by: Quality Inspector}
    - phase: Production
      summary: Mold the batch
      by: Machine Operator
      steps:
        - Inject the melt
        - Let the part cool
        - Eject the part
        - {question: "Quantity reached?", then: retry, back_to: Inject the melt}
        - Stop the machine
    - phase: Finishing
      summary: Finish and pack the parts
      by: Machine Operator
      steps:
        - Trim the runners
        - {step: Regrind the scrap, optional: true}
        - {step: Inspect the parts, by: Quality Inspector}
        - {question: "All free of marks?", if_no: [{step: Sort out the rejects, by: Quality Inspector}]}
        - Box the parts
        - {output: Print the box labels, data: Box labels, optional: true}

- name: crude oil refining
  nodes: [Tanker Jetty, Crude Tank, Charge Pump, Desalter, Preheat Train, Fired Heater, Atmospheric Column, Reflux Drum,
    Overhead Condenser, Side Stripper, Vacuum Tower, Steam Ejector, Naphtha Splitter, Hydrotreater, Reformer,
    Isomerization Unit, FCC Riser, Regenerator, Hydrocracker, Alkylation Unit, Delayed Coker, Coke Drum, Gas Plant,
    Amine Absorber, Claus Unit, Sulfur Pit, Sour Water Stripper, Hydrogen Plant, Recycle Compressor, Flare, Relief Valve,
    LPG Sphere, Gasoline Blender, Jet Fuel, Diesel Pool, Bitumen, Slop Tank, Octane Analyzer, DCS, Crude Assay, Reboiler,
    API Separator, Loading Rack]
  edges: [distills, cracks, desalts, condenses, refluxes to, strips, reforms, sweetens, scrubs, compresses, blends into,
    relieves to, vaporizes, regenerates, quenches, pumps to, runs down to, analyzes, throttles, light ends, heavy naphtha,
    kerosene cut, gas oil, residue, reformate, alkylate, sour gas, lean amine, spent catalyst, makeup hydrogen, brine,
    stripping steam, bottoms, overhead vapor, fuel gas, molten sulfur, cut point, wash water, if off spec,
    on overpressure, during startup, once certified, pumparound]
  groups: [Tank Farm, Crude Unit, Conversion, Treating, Sulfur Recovery, Utilities, Product Blending, Dispatch Terminal]
  process:
    - phase: Crude Receipt
      summary: Receive the crude
      by: Tank Farm
      steps:
        - {step: Sample the cargo, by: Laboratory}
        - {question: "Meets the contract?", if_no: [Refuse the cargo], then: stop}
        - Pump it into storage
        - {question: "Free of water?", if_no: [Drain the tank bottom]}
        - {input: Record the tank level, data: Tank level, optional: true}
    - phase: Desalting
      summary: Desalt the crude
      by: Process Operator
      steps:
        - Preheat the crude
        - Mix in wash water
        - Separate the brine
        - {question: "Salt low enough?", if_no: [Raise the water rate], then: retry, back_to: Mix in wash water}
    - phase: Distillation
      summary: Distill the crude
      by: Process Operator
      steps:
        - Heat it in the furnace
        - Feed the column
        - {question: "Column pressure normal?", if_no: [Trim the firing]}
        - together: [Draw off naphtha, Draw off diesel, Draw off residue]
        - Cool the fractions
    - phase: Upgrading
      summary: Upgrade the fractions
      by: Process Operator
      steps:
        - phase: Residue Use
          summary: Send the residue for further processing
          steps:
            - Check the market prices
            - {question: "What sells best?", branches: {Gasoline: Crack the residue,
                Asphalt: Send it to the bitumen plant, Ship fuel: Thin it for bunkers}}
        - Treat the fuels with hydrogen
        - {question: "Sulfur low enough?", if_no: [Raise the reactor temperature], then: retry,
            back_to: Treat the fuels with hydrogen}
        - Reform the naphtha
    - phase: Blending
      summary: Blend the gasoline
      by: Tank Farm
      steps:
        - Mix the gasoline components
        - {question: "Winter grade?", if_yes: [Add butane]}
        - {step: Dose the detergent, optional: true}
        - {step: Test the blend, by: Laboratory}
        - {question: "Octane high enough?", if_no: [Add more reformate]}
        - {output: Issue the quality certificate, data: Quality certificate, optional: true, by: Laboratory}
        - Release it to the pipeline

- name: wind turbine maintenance
  nodes: [Rotor, Blade, Hub, Pitch Bearing, Main Shaft, Gearbox, High-Speed Coupling, Disc Brake, Generator, Slip Ring,
    Converter, Nacelle, Yaw Drive, Anemometer, Wind Vane, Tower, Flange Bolts, Service Lift, Fall Arrest Rail, Foundation,
    Pad Transformer, Array Cable, Switchgear, SCADA, Vibration Sensor, Oil Filter, Particle Counter, Grease Pump,
    Hydraulic Accumulator, Lightning Receptor, Inspection Drone, Borescope, Torque Wrench, Chain Hoist, Rotor Lock,
    Rescue Kit, Work Order, Spares Depot, Weather Window, Alarm Log, Rope Access Team, Crawler Crane, Aviation Light]
  edges: [turns, feathers, yaws, brakes, locks, lubricates, torques, hoists, photographs, monitors, grounds, steps up,
    isolates, supports, couples to, filters, recharges, climbs, resets, dispatches, aligns with, wears, exports to,
    wind speed, fault code, oil sample, pitch angle, bearing heat, gear mesh signal, spare parts, blade images, downtime,
    power curve, metal debris, bolt preload, if iced, on overspeed, if cracked, in calm weather, under warranty,
    twice a year, remote stop, handover]
  groups: [Drivetrain, Rotor Assembly, Tower Base, Condition Monitoring, Electrical System, Safe Access, Service Planning,
    Return to Service]
  process:
    - phase: Fault Detection
      summary: Detect the fault
      by: Control Center
      steps:
        - {input: Receive the turbine alarm, data: Turbine alarm}
        - {step: Study the vibration trend, optional: true}
        - Try a remote reset
        - {question: "Fault still there?", if_no: [Log it and keep running], then: stop, optional: false}
        - Raise a work order
    - phase: Job Planning
      summary: Plan the repair
      by: Planner
      steps:
        - Identify the likely part
        - {question: "Spare in stock?", if_no: [Obtain one from the maker]}
        - Pick a date
        - together: [Book the crew, Issue the work permit]
        - Check the forecast
        - {question: "Wind low enough?", if_no: [Put it off for a day], then: wait}
    - phase: Making Safe
      summary: Make the turbine safe
      by: Technician
      steps:
        - Stop the turbine
        - Lock the rotor
        - Isolate the power
        - {question: "Tested dead?", if_no: [Find the live feed], then: retry, back_to: Isolate the power}
        - {question: "Harness in good order?", if_no: [Take a spare harness]}
        - Climb to the nacelle
    - phase: Repair
      summary: Repair the turbine
      by: Technician
      steps:
        - phase: Fault Repair
          summary: Fix the fault
          steps:
            - Inspect the drive train
            - {question: "What has failed?", branches: {Sensor: Replace the sensor, Oil pump: Replace the pump,
                Brake: Fit new pads}}
        - Torque the bolts
        - {question: "Oil level right?", if_no: [Top up the oil]}
        - {step: Grease the bearings, optional: true}
    - phase: Restart
      summary: Restart the turbine
      by: Technician
      steps:
        - Remove the locks and climb down
        - Restore the power
        - {step: Run a test, by: Control Center}
        - {question: "Running normally?", if_no: [{step: Shut down and call the maker, by: Control Center}],
            then: stop, optional: false}
        - {step: Return it to service, by: Control Center}
        - {output: File the service report, data: Service report, optional: true}

- name: rooftop solar commissioning
  nodes: [PV Module, Junction Box, Bypass Diode, String, Optimizer, Mounting Rail, Roof Hook, End Clamp, Flashing,
    Conduit, Combiner Box, DC Isolator, Surge Arrester, MPPT Input, Hybrid Inverter, Home Battery, BMS, AC Breaker,
    Main Panel, Backup Loads, Transfer Switch, Export Meter, Current Clamp, Utility Grid, Ground Rod, Rapid Shutdown,
    Data Logger, Monitoring Portal, Pyranometer, IV Curve Tracer, Insulation Tester, Thermal Camera, Multimeter,
    Shade Report, Single-Line Diagram, Permit, Interconnection Agreement, Warning Placard, EV Charger, Heat Pump,
    Feed-In Tariff, Warranty Pack, Rafter]
  edges: [clamps to, anchors in, wired in series, inverts, charges, discharges to, tracks, bonds to, protects,
    disconnects, meters, backfeeds, syncs with, curtails, shades, measures, uploads to, authorizes, seals, pairs with,
    supplies, credits, images, direct current, string voltage, irradiance, surplus power, state of charge, daily yield,
    export limit, grid frequency, cell temperature, leakage current, test results, if shaded, on outage, at sunrise,
    after dark, when full, on arc fault, peak rate, self-consumption, sign-off]
  groups: [Roof Array, DC Side, AC Side, Energy Storage, Protection, Verification Tests, Telemetry, Utility Approval]
  process:
    - phase: Site Survey
      summary: Survey the roof
      by: Surveyor
      steps:
        - Measure the roof
        - {question: "Enough sun?", if_no: [Advise against panels], then: stop}
        - {question: "Roof strong enough?", if_no: [Have the rafters reinforced]}
        - {input: Read the electricity bills, data: Electricity bills, optional: true}
        - Design the array
    - phase: Mounting
      summary: Mount the panels
      by: Installer
      steps:
        - Put up the scaffold
        - phase: Fixings
          summary: Fit the roof fixings
          steps:
            - Look at the roof covering
            - {question: "Which covering?", branches: {Tiles: Fit roof hooks, Metal: Fit seam clamps,
                Flat felt: Set ballast trays}}
        - Bolt on the rails
        - Clamp the panels
        - {question: "Roof still watertight?", if_no: [Seal the gaps]}
    - phase: Wiring
      summary: Wire the system
      by: Electrician
      steps:
        - Switch off the supply
        - together: [Run the DC cables, Hang the inverter]
        - Connect the strings
        - {question: "Battery ordered?", if_yes: [Install the battery]}
        - {step: Label the isolators, optional: true}
    - phase: Testing
      summary: Test the system
      by: Electrician
      steps:
        - Measure the string voltages
        - {question: "Polarity correct?", if_no: [Swap the leads], then: retry, back_to: Measure the string voltages}
        - Test the insulation
        - {question: "Insulation sound?", if_no: [Replace the damaged cable], then: retry, back_to: Test the insulation}
        - {output: Sign the test certificate, data: Test certificate}
    - phase: Grid Connection
      summary: Connect to the grid
      by: Utility
      steps:
        - Review the installation
        - {question: "Meter can record export?", if_no: [Fit a new meter]}
        - Grant permission to operate
        - {step: Switch on the inverter, by: Electrician}
        - {step: Show the owner the app, optional: true, by: Installer}

- name: power grid outage restoration
  nodes: [Transmission Line, Substation, Busbar, Power Transformer, Tap Changer, Feeder Breaker, Protection Relay,
    Recloser, Sectionalizer, Tie Switch, Lateral, Fuse Cutout, Pole, Crossarm, Insulator, Conductor, Underground Cable,
    Ring Main Unit, Capacitor Bank, Service Drop, Smart Meter, Fault Indicator, RTU, SCADA Master, OMS, GIS Model,
    Call Center, Outage Map, Storm Room, Switching Order, Clearance Tag, Portable Grounds, Hot Stick, Bucket Truck,
    Line Crew, Tree Crew, Damage Assessor, Mutual Aid, Staging Yard, Mobile Generator, Hospital, Priority Customers,
    Reliability Report]
  edges: [trips, recloses, energizes, isolates, backfeeds, steps down, protects, locates, patrols, splices, grounds, tags,
    dispatches, notifies, polls, pings, predicts, restrings, clears, sheds, transfers load, authorizes, reinforces,
    fault current, last gasp, trouble call, breaker status, crew location, damage photos, restore estimate, spare poles,
    load reading, open command, phase angle, customer count, on lockout, if overloaded, wire down, normally open,
    when safe, cold load, nested outage, all clear]
  groups: [Bulk Supply, Distribution Feeder, Control Room, Fault Location, Field Repair, Customer Contact, Storm Logistics,
    Event Review]
  process:
    - phase: Outage Detection
      summary: Detect the outage
      by: Control Room
      steps:
        - {input: Receive the breaker alarm, data: Breaker alarm}
        - Try to reclose the breaker
        - {question: "Power still off?", if_no: [Log a passing fault], then: stop, optional: false}
        - Map the affected area
        - {output: Text an outage notice, data: Outage notice, optional: true, by: Customer Service}
        - {question: "Hospital affected?", if_yes: [Raise the priority]}
    - phase: Fault Location
      summary: Locate the fault
      by: Line Crew
      steps:
        - {question: "Safe to travel?", if_no: [Wait for the storm to pass], then: wait}
        - Drive to the feeder
        - {step: Patrol a section of line, unrolled: Patrol the line}
        - {question: "Damage found?", if_no: [Move to the next section], then: retry, back_to: Patrol a section of line}
        - Report the location
    - phase: Isolation
      summary: Isolate the fault
      by: Control Room
      steps:
        - Open the switches on both sides
        - {question: "Another feeder nearby?", if_yes: [Supply the healthy sections from it]}
        - {step: Test the line, by: Line Crew}
        - {question: "Line dead?", if_no: [Open the remaining source], then: retry, back_to: Test the line}
        - {step: Attach the earths, by: Line Crew}
    - phase: Repair
      summary: Repair the line
      by: Line Crew
      steps:
        - phase: Damage Repair
          summary: Mend the damage
          steps:
            - Assess the damage
            - {question: "What is it?", branches: {Fallen tree: Cut it clear, Broken pole: Set a new pole,
                Snapped wire: Splice the conductor}}
        - Inspect the work
        - {question: "Insulators intact?", if_no: [Replace them]}
        - Remove the earths
    - phase: Restoration
      summary: Restore the power
      by: Control Room
      steps:
        - Confirm that the crew is clear
        - Close the switches
        - {question: "Voltage normal?", if_no: [Adjust the transformer taps]}
        - Declare the supply restored
        - together: [{step: Inform the customers, by: Customer Service}, Write the fault report]
        - Close the incident

- name: copper ore concentration
  nodes: [Open Pit, Block Model, Drill Rig, Face Shovel, Haul Truck, Waste Dump, ROM Pad, Gyratory Crusher, Rock Breaker,
    Overland Conveyor, Tramp Magnet, Coarse Ore Stockpile, Apron Feeder, Belt Scale, SAG Mill, Trommel, Pebble Crusher,
    Sump, Slurry Pump, Hydrocyclone, Ball Mill, Conditioning Tank, Collector, Frother, Lime Slaker, Air Blower,
    Rougher Cells, Scavenger Bank, Regrind Mill, Cleaner Column, Launder, Froth Camera, XRF Analyzer, Assay Lab, Thickener,
    Flocculant, Filter Press, Concentrate Shed, Tailings Dam, Piezometer, Reclaim Pond, Leach Pad, Smelter]
  edges: [hauls to, tips into, crushes, grinds, screens, classifies, floats, depresses, aerates, conditions, doses,
    skims into, thickens, dewaters, assays, weighs, recirculates, settles in, reclaims, ships to, upgrades, liberates,
    monitors, broken ore, waste rock, oversize, fines, underflow, overflow, slurry, loaded froth, middlings, tails,
    filter cake, process water, steel balls, head grade, pulp density, power draw, below cutoff, if too coarse,
    if oxidized, each shift]
  groups: [Mining, Primary Crushing, Grinding Circuit, Flotation, Reagent Plant, Dewatering, Tailings Storage,
    Metal Accounting]
  process:
    - phase: Crushing
      summary: Crush the ore
      by: Crusher Operator
      steps:
        - {step: Assay the truckload, by: Metallurgist}
        - {question: "Grade high enough?", if_no: [Send it to the waste dump], then: stop, optional: false}
        - {question: "Boulders small enough?", if_no: [Break them with the hammer]}
        - Crush the rock
        - {step: Pull out stray steel with the magnet, optional: true}
        - {input: Read the belt scale, data: Belt scale, optional: true}
    - phase: Grinding
      summary: Grind the ore
      by: Mill Operator
      steps:
        - Add water
        - Grind in the ball mill
        - Classify in the cyclones
        - {question: "Fine enough?", if_no: [Return the coarse sand], then: retry, back_to: Grind in the ball mill}
        - {question: "Slurry density right?", if_no: [Adjust the water]}
    - phase: Flotation
      summary: Float the copper
      by: Metallurgist
      steps:
        - {question: "Slurry alkaline enough?", if_no: [Add lime]}
        - phase: Reagents
          summary: Dose the reagents
          steps:
            - Identify the ore type
            - {question: "Which ore?", branches: {Sulfide: Dose xanthate,
                Oxide: Dose a sulfidizer and collector, Clay-rich: Dose a dispersant and collector}}
        - Blow in air
        - Skim the froth
        - Clean the froth in a further cell
        - {question: "Concentrate rich enough?", if_no: [Regrind it], then: retry,
            back_to: Clean the froth in a further cell}
    - phase: Dewatering
      summary: Dewater the concentrate
      by: Mill Operator
      steps:
        - Collect the concentrate
        - together: [Thicken it, Pump the tailings to the dam]
        - Filter the concentrate
        - {question: "Dry enough to ship?", if_no: [Dry it in the shed]}
    - phase: Shipping
      summary: Ship the concentrate
      by: Metallurgist
      steps:
        - Sample the lot
        - Load the rail cars
        - {output: Send the assay certificate, data: Assay certificate, optional: true}
        - Dispatch the train to the smelter

- name: kraft pulp and paper making
  nodes: [Log Yard, Debarking Drum, Chipper, Chip Screen, Steaming Vessel, Digester, Blow Tank, Knotter,
    Brownstock Washer, Oxygen Reactor, Bleach Tower, Evaporators, Recovery Boiler, Smelt Dissolver, Causticizer, Lime Kiln,
    Bark Boiler, Steam Turbine, Refiner, Machine Chest, Fan Pump, Centrifugal Cleaners, Headbox, Forming Wire, Suction Box,
    Couch Roll, Shoe Press, Felt, Dryer Cans, Size Press, Calender, Scanning Gauge, Jumbo Reel, Winder, Slitter,
    Roll Wrapper, Broke Pulper, Saveall, Starch Kitchen, Filler Tank, Effluent Clarifier, Kappa Analyzer, Sheeter]
  edges: [debarks, chips, cooks, blows to, washes, bleaches, refines, dilutes, drains through, presses, dries, sizes,
    smooths, winds onto, slits, repulps, concentrates, burns, calcines, threads, scans, recovers fiber, wraps,
    white liquor, black liquor, green liquor, lime mud, thick stock, white water, wet web, edge trim, condensate,
    low-pressure steam, basis weight, kappa number, brightness, freeness, retention aid, knots, on sheet break,
    if undercooked, grade change, at turn-up]
  groups: [Wood Handling, Fiber Line, Bleach Plant, Chemical Recovery, Stock Preparation, Wet End, Dry End, Converting]
  process:
    - phase: Wood Preparation
      summary: Chip the wood
      by: Wood Yard
      steps:
        - {input: Record the log weight, data: Log weight, optional: true}
        - Tumble the logs in the drum
        - {question: "Bark removed?", then: retry, back_to: Tumble the logs in the drum}
        - Chip the logs
        - {question: "Chips the right size?", if_no: [Rechip the large ones]}
    - phase: Pulping
      summary: Cook the pulp
      by: Pulp Mill
      steps:
        - Fill the digester with chips and liquor
        - Cook under pressure
        - Test the lignin content
        - {question: "Low enough?", then: retry, back_to: Cook under pressure}
        - Blow the pulp into the tank
        - together: [Wash the pulp, Recover the chemicals]
        - Screen out the knots
    - phase: Stock Preparation
      summary: Prepare the stock
      by: Pulp Mill
      steps:
        - {question: "White paper ordered?", if_yes: [Bleach the pulp]}
        - Refine the fibers
        - phase: Additives
          summary: Mix in the additives
          steps:
            - Read the grade sheet
            - {question: "Which paper?", branches: {Printing: Add filler, Sack: Add starch, Wrapping: Add sizing}}
        - Dilute the stock
    - phase: Sheet Forming
      summary: Form and dry the sheet
      by: Paper Machine Crew
      steps:
        - Spread the stock on the wire
        - Press out the water
        - Dry the sheet
        - {question: "Moisture on target?", if_no: [Adjust the steam]}
        - {question: "Weight even?", if_no: [Adjust the headbox]}
    - phase: Finishing
      summary: Finish the rolls
      by: Paper Machine Crew
      steps:
        - {step: Smooth the sheet in the calender, optional: true}
        - Wind the reel
        - {question: "Strength test passed?", if_no: [Repulp the reel], then: stop}
        - Slit it into rolls
        - {output: Print the roll labels, data: Roll labels, optional: true}

- name: lithium-ion cell manufacturing
  nodes: [Cathode Powder, Graphite, Binder, Carbon Black, Solvent Tank, Planetary Mixer, Viscometer, Aluminum Foil,
    Copper Foil, Unwinder, Slot Die, Drying Tunnel, NMP Recovery, Thickness Gauge, Calender Rolls, Slitter, Laser Notcher,
    Vacuum Oven, Dehumidifier, Airlock, Separator, Winding Mandrel, Z-Fold Stacker, Jelly Roll, Tab Welder, Hi-Pot Tester,
    Cell Can, Pouch Former, Electrolyte, Dosing Pump, Crimper, Helium Leak Detector, Wetting Rack, Formation Cycler,
    Degassing Chamber, Aging Room, OCV Station, CT Scanner, Grading Sorter, Quarantine Bunker, Cell Tray,
    Traceability Database, Recycler]
  edges: [disperses, dissolves, coats, dries, compacts, slits, notches, winds, stacks, insulates, welds to, inserted in,
    fills, soaks, seals, charges, discharges, degasses, ages in, grades, x-rays, recovers, tensions, anode slurry,
    coated web, daughter rolls, solvent vapor, dry air, coat weight, porosity, dew point, fill weight, capacity,
    impedance, voltage drop, cell ID, foil offcuts, if shorted, if swollen, under vacuum, after two weeks, first charge,
    matched cells]
  groups: [Slurry Mixing, Electrode Coating, Dry Room, Cell Assembly, Filling Line, Formation Hall, End-of-Line Test,
    Material Recovery]
  process:
    - phase: Slurry Mixing
      summary: Mix the slurry
      by: Electrode Shop
      steps:
        - {input: Scan the powder lots, data: Powder lots, optional: true}
        - phase: Cathode Recipe
          summary: Weigh the active powder
          steps:
            - Read the cell design
            - {question: "Which chemistry?", branches: {LFP: Weigh iron phosphate, NMC: Weigh nickel-rich oxide,
                LCO: Weigh cobalt oxide}}
        - Add binder and solvent
        - Mix under vacuum
        - {question: "Viscosity right?", if_no: [Add more solvent], then: retry, back_to: Mix under vacuum}
    - phase: Electrode Making
      summary: Make the electrodes
      by: Electrode Shop
      steps:
        - Unwind the foils
        - together: [Coat the cathode, Coat the anode]
        - Dry the coatings
        - {question: "Coating even?", if_no: [Scrap the roll], then: stop}
        - Press and slit the electrodes
    - phase: Cell Assembly
      summary: Assemble the cell
      by: Assembly Line
      steps:
        - {question: "Room dry enough?", if_no: [Run the dehumidifier], then: wait}
        - Wind the electrodes with the separator
        - {question: "Edges aligned?", if_no: [Rewind the roll]}
        - Weld the tabs
        - Fill the can with electrolyte
        - Seal the can
    - phase: Formation
      summary: Form the cell
      by: Test Lab
      steps:
        - {question: "Seal tight?", if_no: [Scrap the cell], then: stop}
        - {step: Let the electrolyte soak in, optional: true}
        - Give the first slow charge
        - Age the cell for two weeks
        - {question: "Voltage held?", if_no: [Recycle the cell], then: stop}
    - phase: Grading
      summary: Grade and pack the cell
      by: Test Lab
      steps:
        - Measure the capacity
        - {step: Measure the resistance, optional: true}
        - {question: "Charge low enough to ship?", if_no: ["Discharge it to 30%"]}
        - {output: Print the cell code, data: Cell code, optional: true}
        - Pack the cell in a tray
