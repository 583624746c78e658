# Model-written word lists and processes: science.
- name: plant genome sequencing
  nodes: [Leaf Tissue, Sample Sheet, Bead Mill, Lysis Buffer, Spin Column, Genomic DNA, Fluorometer, Sonicator,
    Fragments, End Repair, Adapters, Ligase, Index Primers, Thermal Cycler, Magnetic Beads, Size Selection,
    Fragment Analyzer, Library Pool, Spike-In Control, Flow Cell, Reagent Cartridge, Sequencer, Clusters, Base Caller,
    Demultiplexer, FASTQ Files, Quality Scores, Read Trimmer, K-mer Spectrum, Assembler, Contigs, Scaffolds,
    Reference Genome, Aligner, BAM File, Coverage Plot, Variant Caller, VCF, Repeat Mask, Gene Models, Genome Browser,
    Sequence Archive, LIMS]
  edges: [ground in, lysed with, binds to, eluted as, quantified by, sheared by, blunts, ligated to, barcodes,
    amplified in, cleaned with, sized on, pooled into, spiked with, loaded on, imaged by, calls bases, splits by index,
    raw reads, scored by, trims, counts, assembles, ordered into, aligned to, sorted into, read depth, variants, masks,
    annotates, viewed in, deposited in, tracked by, if degraded, if low yield, normalizes, denatures, polishes,
    filters, paired reads, run metrics, resequences, estimates size]
  groups: [Extraction, Library Prep, Quality Control, Instrument Run, Primary Analysis, Assembly, Annotation,
    Data Release]
  process:
    - phase: DNA Extraction
      summary: Extract the DNA
      by: Lab Technician
      steps:
        - Collect young leaves
        - Grind them in liquid nitrogen
        - Isolate the DNA
        - {question: "Enough DNA?", then: retry, back_to: Collect young leaves}
        - {question: "Pure enough?", if_no: [Clean it on a column]}
        - {input: Enter the sample ID, data: Sample ID, optional: true}
    - phase: Library Preparation
      summary: Prepare the library
      by: Lab Technician
      steps:
        - phase: Fragmenting
          summary: Fragment the DNA
          steps:
            - Choose the platform
            - {question: "Which reads?", branches: {Short: Shear the DNA finely,
                Long: Shear it gently, Ultra-long: Leave it whole}}
        - Repair the ends
        - Attach the adapters
        - {question: "Free of adapter dimers?", if_no: [Clean up with beads]}
    - phase: Sequencing
      summary: Sequence the library
      by: Sequencing Core
      steps:
        - Check the flow cell
        - {question: "Flow cell good?", if_no: [Take a new one]}
        - Load the library
        - Run the sequencer
        - {question: "Coverage sufficient?", then: retry, back_to: Load the library}
        - {output: Export the reads, data: Reads}
    - phase: Assembly
      summary: Assemble the genome
      by: Bioinformatician
      steps:
        - Trim the reads
        - {question: "Free of contamination?", if_no: [Filter out the foreign reads]}
        - Build the contigs
        - {question: "Contigs long enough?", if_no: [Tune the assembler], then: retry, back_to: Build the contigs}
        - {step: Polish the sequence, optional: true}
        - {question: "Genetic map available?", if_yes: [Order the contigs into chromosomes]}
    - phase: Annotation
      summary: Annotate the genome
      by: Bioinformatician
      steps:
        - Mask the repeats
        - together: [Predict the genes, Find the RNA genes]
        - Merge the annotations
        - {output: Submit the genome to the archive, data: Genome, optional: true}

- name: telescope observing run
  nodes: [Observing Proposal, Allocation Committee, Target List, Ephemeris, Night Queue, Weather Mast, All-Sky Camera,
    Seeing Monitor, Dome, Shutter, Equatorial Mount, Pointing Model, Primary Mirror, Secondary Mirror, Focuser,
    Guide Star, Autoguider, Wavefront Sensor, Deformable Mirror, Filter Wheel, Spectrograph, Slit, Grating, Arc Lamp,
    CCD, Cryostat, Readout Electronics, Bias Frame, Dark Frame, Flat Field, Science Exposure, Standard Star,
    FITS Header, Reduction Pipeline, Cosmic Ray Mask, Plate Solver, Stacked Image, Photometry, Light Curve,
    Source Catalog, Night Log, Data Archive, Transient Alert]
  edges: [ranked by, awards time, schedules, predicts, if clear, if humid, closes, slews to, tracks, corrects,
    reflects to, focuses, locks onto, guide pulses, senses, reshapes, filters, disperses, illuminates, photons, cools,
    reads out, subtracted from, divides, calibrates, stamps, reduced by, masks, solves, co-added into, measures flux,
    plotted as, matched to, noted in, archived in, interrupts, wind speed, airmass, at twilight, dithers, raw frames,
    coordinates, if saturated]
  groups: [Planning, Site Monitoring, Optics, Instrument, Calibration, Night Operations, Data Reduction, Publication]
  process:
    - phase: Proposal
      summary: Win telescope time
      by: Astronomer
      steps:
        - Choose the targets
        - Estimate the exposure times
        - {output: Submit the proposal, data: Proposal}
        - {question: "Time awarded?", if_no: [Shelve the project], then: stop, optional: false}
        - {step: Prepare finder charts, optional: true}
    - phase: Evening Setup
      summary: Set up the telescope
      by: Telescope Operator
      steps:
        - Start the systems
        - together: [Cool the camera, Take calibration frames]
        - Check the weather
        - {question: "Dry and calm?", if_no: [Cancel the night], then: stop}
        - Open the dome
        - {question: "Dark enough?", if_no: [Wait for twilight to end], then: wait}
    - phase: Target Acquisition
      summary: Acquire the target
      by: Telescope Operator
      steps:
        - Slew to the target
        - {question: "Target centered?", if_no: [Nudge the pointing]}
        - Measure the star images
        - {question: "In focus?", if_no: [Move the focuser], then: retry, back_to: Measure the star images}
        - Lock onto a guide star
    - phase: Observing
      summary: Take the exposures
      by: Astronomer
      steps:
        - phase: Filter Choice
          summary: Select a filter
          steps:
            - Consult the plan
            - {question: "What is the target?", branches: {Nebula: Select a narrow filter,
                Galaxy: Select the red filter, Hot star: Select the blue filter}}
        - {step: Take an exposure, unrolled: Take a series of exposures}
        - {question: "Free of saturation?", if_no: [Drop it and shorten the time]}
        - {question: "Enough signal collected?", then: retry, back_to: Take an exposure}
        - {step: Close the dome, by: Telescope Operator}
    - phase: Data Reduction
      summary: Reduce the data
      by: Data Pipeline
      steps:
        - {input: Load the raw frames, data: Raw frames}
        - Apply the calibrations
        - {question: "Satellite trails?", if_yes: [Mask them]}
        - Stack the frames
        - {step: Measure the brightness, optional: true}
        - {output: Archive the final image, data: Final image, optional: true}

- name: radiocarbon dating
  nodes: [Excavation Context, Charcoal, Bone Fragment, Shell, Peat Core, Submission Form, Microscope, Rootlets,
    Ultrasonic Bath, Acid Wash, Alkali Wash, Humic Acids, Collagen, Ultrafilter, Freeze Dryer, Microbalance,
    Tin Capsule, Elemental Analyzer, Carbon Dioxide, Vacuum Line, Cold Trap, Iron Catalyst, Graphite, Target Press,
    Sample Wheel, Ion Source, Tandem Accelerator, Stripper Gas, Analyzing Magnet, Faraday Cup, Particle Detector,
    Isotope Ratio, Oxalic Acid Standard, Process Blank, Fractionation Correction, Fraction Modern, Conventional Age,
    Calibration Curve, Tree Rings, Reservoir Offset, Bayesian Model, Calendar Range, Dating Certificate]
  edges: [recovered from, described on, inspected under, picked out of, cleaned in, dissolves, leaches, extracted from,
    retained by, dried in, weighed on, wrapped in, combusted in, releases, frozen in, reduced to, catalyzes,
    pressed by, mounted in, sputtered by, accelerates, strips, deflects, counts, beam current, normalized to,
    subtracted from, corrects, converted to, calibrated with, anchors, shifts, constrains, reported on, if marine,
    if too small, contaminates, ion beam, uncertainty, replicates, layer order, purifies, yields]
  groups: [Sample Receipt, Pretreatment, Combustion, Graphitization, Mass Spectrometry, Reference Materials,
    Age Calculation, Reporting]
  process:
    - phase: Sampling
      summary: Take the sample
      by: Archaeologist
      steps:
        - Excavate the find
        - {question: "Is it organic?", if_no: [Choose another dating method], then: stop}
        - {step: Photograph it in place, optional: true}
        - Wrap it in foil
        - {output: Send the submission form, data: Submission form}
    - phase: Pretreatment
      summary: Clean the sample
      by: Chemist
      steps:
        - Inspect it under the microscope
        - {question: "Free of rootlets?", if_no: [Pick them out]}
        - phase: Chemical Cleaning
          summary: Remove the contaminants chemically
          steps:
            - Identify the material
            - {question: "Which material?", branches: {Charcoal: Wash in acid and alkali, Bone: Extract the collagen,
                Wood: Extract the cellulose}}
        - Rinse in pure water
        - {question: "Rinse water neutral?", then: retry, back_to: Rinse in pure water}
        - Dry the sample
    - phase: Graphite Making
      summary: Turn it into graphite
      by: Chemist
      steps:
        - Burn it to carbon dioxide
        - {question: "Enough carbon?", if_no: [Report the sample as too small], then: stop}
        - Reduce the gas to graphite
        - Press it into a target
    - phase: Measurement
      summary: Measure the isotopes
      by: Accelerator Lab
      steps:
        - Load the wheel
        - together: [Measure the standards, Measure the blanks]
        - Check the machine's readings
        - {question: "Standards as expected?", if_no: [Retune the beam]}
        - Count the carbon-14 atoms
        - {question: "Precise enough?", then: retry, back_to: Count the carbon-14 atoms}
    - phase: Calibration
      summary: Work out the date
      by: Accelerator Lab
      steps:
        - Subtract the background
        - Compute the radiocarbon age
        - {question: "Marine diet or origin?", if_yes: [Apply the reservoir correction]}
        - Convert it to calendar years
        - {output: Issue the dating certificate, data: Dating certificate, optional: true}

- name: protein crystallography
  nodes: [Purified Protein, Affinity Column, Gel Filtration, Concentrator, Ligand, Screening Kit, Precipitant,
    Dispensing Robot, Sitting Drop, Reservoir, Incubator, Plate Imager, Seed Stock, Crystal, Nylon Loop,
    Cryoprotectant, Liquid Nitrogen, Puck, Dry Shipper, Synchrotron, Beamline, Monochromator, Sample Changer,
    Goniometer, Beamstop, Pixel Detector, Diffraction Pattern, Unit Cell, Space Group, Reflections, Scaling,
    Resolution Cutoff, Search Model, Molecular Replacement, Phases, Electron Density, Atomic Model, Refinement, R-Free,
    Ramachandran Plot, Water Molecules, Validation Report, Structure Database]
  edges: [eluted from, polished by, concentrated in, soaked with, screened against, dispenses, equilibrates, stored in,
    photographs, nucleates, grows into, fished with, protects, plunged in, packed in, shipped to, x-rays,
    selects energy, mounts, rotates, blocks, diffracts onto, indexed as, integrated into, merges, truncates, placed by,
    phases from, computes, traced into, refines, cross-validates, checks geometry, added to, deposited in, if twinned,
    if clear drop, if icy, intensities, difference map, rebuilds, binds, optimizes]
  groups: [Purification, Crystallization, Harvesting, Data Collection, Data Processing, Phasing, Model Building,
    Deposition]
  process:
    - phase: Expression
      summary: Produce the protein
      by: Biochemist
      steps:
        - Clone the gene
        - Grow the cells
        - Induce expression
        - {question: "Protein soluble?", if_no: [Lower the temperature], then: retry, back_to: Grow the cells}
        - Harvest the cells
    - phase: Purification
      summary: Purify the protein
      by: Biochemist
      steps:
        - Break the cells open
        - Run the affinity column
        - {step: Cut off the tag, optional: true}
        - {question: "Pure on the gel?", if_no: [Run a sizing column]}
        - Concentrate the protein
        - {input: Record the concentration, data: Concentration, optional: true}
    - phase: Crystallization
      summary: Grow crystals
      by: Biochemist
      steps:
        - Set up the drops
        - Inspect them after a week
        - {question: "Any crystals?", if_no: [Change the conditions], then: retry, back_to: Set up the drops}
        - {question: "Large enough?", if_no: [Grow larger ones from seeds]}
        - Freeze a crystal
    - phase: Data Collection
      summary: Collect diffraction data
      by: Beamline Scientist
      steps:
        - Mount the crystal
        - {question: "Centered in the beam?", if_no: [Realign it]}
        - Take a test image
        - {question: "Diffracts well?", if_no: [End the session], then: stop, optional: false}
        - Record a full rotation
        - Integrate the spots
    - phase: Structure Solution
      summary: Solve the structure
      by: Crystallographer
      steps:
        - phase: Phasing
          summary: Determine the phases
          steps:
            - Search for related structures
            - {question: "What is available?", branches: {Close relative: Use it as a search model,
                Prediction only: Use the predicted model, Heavy atom signal: Phase from that signal}}
        - Build the model
        - Refine it
        - {question: "Fits the density?", if_no: [Rebuild the poor regions], then: retry, back_to: Refine it}
        - {question: "Ligand bound?", if_yes: [Fit the ligand]}
        - {output: Deposit the coordinates, data: Coordinates, optional: true}

- name: ocean water column survey
  nodes: [Cruise Plan, Research Vessel, Station List, GPS, Echo Sounder, Dynamic Positioning, Winch, A-Frame,
    Sea Cable, Rosette, CTD, Sampling Bottles, Altimeter, Thermistor, Conductivity Cell, Pressure Sensor, Oxygen Probe,
    Fluorometer, Transmissometer, ADCP, Deck Unit, Downcast, Upcast, Mixed Layer, Thermocline, Chlorophyll Maximum,
    Bottom Water, Wet Lab, Winkler Titration, Salinometer, Standard Seawater, Nutrient Analyzer, Filtration Rig,
    Sample Freezer, Plankton Net, Alkalinity, Cast Log, Density Profile, Quality Flags, T-S Diagram, Section Plot,
    Profiling Float, Data Center]
  edges: [steams to, lists, fixes position, sounds, holds station, pays out, hauls in, swings out, suspends, carries,
    fires, warns of seabed, measures, streams to, descends through, stops at, drawn from, titrated by, standardizes,
    analyzed in, filtered on, frozen in, towed behind, logged in, derives, flags, plotted on, gridded into, deploys,
    submitted to, calibrates, if rough seas, if leaking, wire tension, depth, salinity, current speed, despikes, bins,
    rinses, overlies, drifts from, raw scans]
  groups: [Navigation, Deck Gear, Sensor Package, Water Masses, Bottle Sampling, Shipboard Chemistry, Processing,
    Data Products]
  process:
    - phase: Station Arrival
      summary: Take up the station
      by: Bridge Officer
      steps:
        - {input: Enter the station position, data: Station position, optional: true}
        - Steam to the station
        - Assess the sea
        - {question: "Calm enough to work?", if_no: [Skip the station], then: stop}
        - Hold the ship in place
        - Sound the depth
    - phase: Instrument Preparation
      summary: Prepare the sampler
      by: Deck Crew
      steps:
        - Unlash the frame
        - together: [Cock the bottles, Uncap the sensors]
        - Test the data link
        - {question: "Signal good?", if_no: [Reseat the connectors], then: retry, back_to: Test the data link}
        - {question: "Oxygen sensor due for a check?", if_yes: [{step: Calibrate it, by: Scientist}]}
    - phase: The Cast
      summary: Make the cast
      by: Deck Crew
      steps:
        - Lower the frame into the water
        - {question: "Readings stable?", if_no: [Let it soak], then: wait}
        - Lower it to near the bottom
        - {question: "Wire vertical?", if_no: [{step: Reposition the ship, by: Bridge Officer}]}
        - {step: Raise it to the next depth, unrolled: Raise it to the sampling depth}
        - {step: Close a bottle, by: Scientist}
        - {question: "All depths sampled?", then: retry, back_to: Raise it to the next depth}
        - Lift the frame on deck
    - phase: Water Sampling
      summary: Draw the water samples
      by: Scientist
      steps:
        - Inspect the bottles
        - {question: "All sealed?", if_no: [Flag the leaking ones]}
        - Fill the sample flasks
        - phase: Preservation
          summary: Preserve the samples
          steps:
            - Sort the flasks
            - {question: "Which analysis?", branches: {Oxygen: Add the fixing reagents, Nutrients: Freeze the flask,
                Chlorophyll: Filter the water}}
    - phase: Data Processing
      summary: Process the profile
      by: Scientist
      steps:
        - Download the sensor data
        - {question: "Free of spikes?", if_no: [Remove them]}
        - Average by depth
        - {step: Plot the profile, optional: true}
        - {output: Send the station report ashore, data: Station report, optional: true}

- name: earthquake monitoring
  nodes: [Fault, Hypocenter, P Wave, S Wave, Surface Waves, Seismometer, Accelerometer, Borehole Sensor, Vault,
    Digitizer, GNSS Clock, Solar Panel, Battery Bank, Radio Link, Satellite Modem, Ring Buffer, Waveform Archive,
    Bandpass Filter, STA/LTA Trigger, Phase Picker, Arrival Times, Associator, Velocity Model, Locator, Epicenter,
    Focal Depth, Residuals, Instrument Response, Magnitude, Moment Tensor, Shaking Map, Felt Reports, Early Warning,
    Tsunami Center, Civil Protection, Aftershock Forecast, Quarry Blast, Event Catalog, Bulletin, Station Metadata,
    Noise Spectrum, Pager, Helicorder]
  edges: [ruptures at, radiates, arrives at, shakes, housed in, digitized by, timestamps, charges, powers, telemeters,
    buffered in, archived to, filters, triggers, picks, groups, travel times, locates, minimizes, deconvolves, scales,
    inverted for, contours, felt by, warns, notifies, forecasts, mimics, cataloged in, published in, describes, pages,
    drawn on, if offshore, if shallow, if false alarm, revises, ground motion, data packets, amplitudes, first motions,
    precedes, masks]
  groups: [Source, Field Station, Telemetry, Detection, Location, Source Analysis, Alerting, Public Information]
  process:
    - phase: Detection
      summary: Detect the shaking
      by: Seismic Network
      steps:
        - {input: Read the ground motion, data: Ground motion}
        - Filter out the noise
        - {question: "Signal above the trigger?", then: retry, back_to: Read the ground motion}
        - Compare with nearby stations
        - {question: "Seen at four or more?", if_no: [Dismiss it as local noise], then: stop, optional: false}
    - phase: Location
      summary: Locate the earthquake
      by: Seismic Network
      steps:
        - Cut out the waveforms
        - together: [Pick the P waves, Pick the S waves]
        - Compute the hypocenter
        - {question: "Residuals small?", if_no: [Drop the worst pick], then: retry, back_to: Compute the hypocenter}
        - {step: Estimate the uncertainty, optional: true}
    - phase: Magnitude
      summary: Work out the magnitude
      by: Seismic Network
      steps:
        - Measure the amplitudes
        - {question: "All records on scale?", if_no: [Use the strong-motion sensors]}
        - Correct for distance
        - Average over the stations
    - phase: Review
      summary: Review the event
      by: Duty Seismologist
      steps:
        - Inspect the waveforms
        - {question: "Natural earthquake?", if_no: [File it as a blast], then: stop}
        - {question: "Automatic picks right?", if_no: [Correct them and recompute]}
        - Confirm the solution
        - {question: "Large and offshore?", if_yes: [Alert the tsunami center]}
    - phase: Notification
      summary: Publish the event
      by: Alert Service
      steps:
        - phase: Alert Level
          summary: Alert the authorities as needed
          steps:
            - Map the expected shaking
            - {question: "How strong?", branches: {Weak: Post a routine notice, Moderate: Inform the local authorities,
                Severe: Call out the emergency services}}
        - Add it to the catalog
        - {output: Publish the bulletin, data: Bulletin, optional: true}
        - {input: Collect felt reports, data: Felt reports, optional: true}

- name: particle collider data analysis
  nodes: [Proton Bunches, Beam Pipe, Collision Point, Pixel Tracker, Solenoid, Calorimeter, Muon Chambers,
    Front-End Boards, Hardware Trigger, Event Builder, Trigger Farm, Raw Data, Tape Library, Computing Grid,
    Conditions Database, Alignment, Hits, Tracks, Primary Vertex, Jets, Electrons, Missing Energy, Pileup, Luminosity,
    Good Run List, Event Generator, Detector Simulation, Monte Carlo Sample, Ntuple, Selection Cuts, Classifier,
    Signal Region, Control Region, Sideband, Background Estimate, Scale Factors, Systematics, Mass Histogram,
    Likelihood Fit, Cross Section, Exclusion Limit, Internal Note, Preprint]
  edges: [circulate in, collide at, traverses, bends, showers in, read out by, accepts, vetoes, prescales, assembles,
    written to, replicated on, calibrates, aligns, fitted into, points to, clustered into, identified as, balances,
    overlaps, normalizes, certifies, generates, simulates, skimmed to, passes, trains, scores, defines, constrains,
    extrapolates to, reweights, broadens, fills, extracts, if no excess, if blinded, documented in, decays to,
    energy deposits, event weights, unblinds, matched to]
  groups: [Accelerator, Detector, Data Acquisition, Reconstruction, Simulation, Event Selection, Statistical Analysis,
    Collaboration Review]
  process:
    - phase: Data Taking
      summary: Record the collisions
      by: Shift Crew
      steps:
        - {question: "Beams stable?", if_no: [Keep the detector on standby], then: wait}
        - Ramp up the detector
        - Record the triggered events
        - {question: "All subsystems worked?", if_no: [Mark the run as bad], then: stop}
        - {output: Write the run log, data: Run log, optional: true}
    - phase: Reconstruction
      summary: Reconstruct the events
      by: Computing Grid
      steps:
        - {input: Load the calibrations, data: Calibrations, optional: true}
        - Unpack the raw data
        - together: [Fit the tracks, Cluster the energy deposits]
        - Identify the particles
        - {question: "All jobs finished?", if_no: [Rerun the failed ones]}
    - phase: Event Selection
      summary: Select the events
      by: Physicist
      steps:
        - Hide the signal region
        - Set the selection cuts
        - Try them on simulation
        - {question: "Background low enough?", then: retry, back_to: Set the selection cuts}
        - Apply the cuts to the data
        - {question: "Simulation matches the control region?", if_no: [Reweight the simulation]}
    - phase: Statistical Fit
      summary: Fit the signal
      by: Physicist
      steps:
        - Estimate the uncertainties
        - Reveal the signal region
        - Run the fit
        - {question: "Converged?", if_no: [Change the starting values], then: retry, back_to: Run the fit}
        - phase: Interpretation
          summary: Interpret the result
          steps:
            - Compute the significance
            - {question: "How large?", branches: {Over five sigma: Claim a discovery, Three to five: Report evidence,
                Under three: Set a limit}}
    - phase: Publication
      summary: Publish the result
      by: Physicist
      steps:
        - Write the paper
        - Circulate it in the collaboration
        - {question: "Approved?", if_no: [Address the comments], then: retry,
            back_to: Circulate it in the collaboration}
        - Submit it to a journal
        - {step: Present it at a conference, optional: true}
        - {output: Release the data tables, data: Data tables, optional: true}

- name: organic synthesis at the bench
  nodes: [Target Molecule, Retrosynthesis, Lab Notebook, Risk Assessment, Starting Material, Reagent, Catalyst,
    Dry Solvent, Balance, Fume Hood, Schlenk Line, Argon, Round-Bottom Flask, Stir Bar, Dropping Funnel, Ice Bath,
    Heating Block, Reflux Condenser, Reaction Mixture, TLC Plate, UV Lamp, Quench, Separatory Funnel, Organic Layer,
    Aqueous Layer, Brine, Drying Agent, Filter Paper, Rotary Evaporator, Crude Product, Silica Column, Eluent,
    Fractions, Recrystallization, Mother Liquor, Vacuum Oven, NMR Spectrum, LC-MS, Melting Point, Percent Yield,
    Byproduct, Solvent Waste, Sample Vial]
  edges: [disconnects to, recorded in, weighed on, dissolved in, reacts with, catalyzes, purges, evacuates, stirs,
    added dropwise, cools, heats, refluxes under, spotted on, visualizes, quenched by, poured into, partitions,
    washed with, dried over, filtered through, concentrated on, affords, loaded on, elutes, combined into,
    crystallizes, decanted from, confirms, characterized by, if impure, if incomplete, overnight, under vacuum,
    discarded to, stored in, vents, side reaction, aliquot, distillate, extracts, scaled up to, limits]
  groups: [Route Planning, Setup, Reaction, Monitoring, Workup, Purification, Characterization, Waste Handling]
  process:
    - phase: Planning
      summary: Plan the synthesis
      by: Chemist
      steps:
        - {input: Read the published procedure, data: Published procedure, optional: true}
        - Calculate the quantities
        - {step: Assess the hazards, by: Safety Officer}
        - {question: "Risk acceptable?", if_no: [Abandon this route], then: stop, optional: false}
        - {question: "Reagents in stock?", if_no: [Buy the missing ones]}
    - phase: Reaction
      summary: Run the reaction
      by: Chemist
      steps:
        - Clear the fume hood
        - together: [Dry the glassware, Weigh the reagents]
        - Charge the flask
        - {question: "Sensitive to air?", if_yes: [Flush with nitrogen]}
        - {step: Stir for an hour, unrolled: Stir overnight}
        - Run a TLC plate
        - {question: "Starting material gone?", then: retry, back_to: Stir for an hour}
    - phase: Workup
      summary: Work up the mixture
      by: Chemist
      steps:
        - Quench the reaction
        - Extract with solvent
        - {question: "Layers separate?", if_no: [Add brine to part them]}
        - Dry the organic layer
        - Evaporate the solvent
    - phase: Purification
      summary: Purify the product
      by: Chemist
      steps:
        - phase: Method Choice
          summary: Purify the crude product
          steps:
            - Look at the crude product
            - {question: "What is it like?", branches: {Solid: Recrystallize it, Oil: Run a column,
                Thin liquid: Distill it}}
        - Collect the pure material
        - {step: Work out the yield, optional: true}
    - phase: Characterization
      summary: Confirm the product
      by: Analyst
      steps:
        - Record the NMR spectrum
        - {question: "Free of solvent peaks?", if_no: [{step: Dry it under vacuum, by: Chemist}], then: retry,
            back_to: Record the NMR spectrum}
        - {question: "Structure as expected?", if_no: [Record the attempt as failed], then: stop}
        - {step: Measure the mass spectrum, optional: true}
        - {step: Label and store the product, by: Chemist}
        - {output: Write the notebook entry, data: Notebook entry, optional: true, by: Chemist}

- name: bird banding study
  nodes: [Study Site, Banding Permit, Net Lane, Mist Net, Poles, Audio Lure, Net Round, Cloth Bag, Banding Table,
    Field Guide, Species Code, Leg Gauge, Aluminum Band, Color Bands, Pliers, Wing Rule, Calipers, Digital Scale,
    Wing Chord, Tarsus Length, Body Mass, Fat Score, Molt Limit, Plumage, Brood Patch, Age Class, Feather Sample,
    Geolocator, Radio Tag, Receiver Tower, Release Hatch, Recovery Box, Recapture, Resighting, Data Sheet, Net Hours,
    Weather Log, Capture History, Survival Model, Population Trend, Migration Route, Breeding Grounds, Banding Office]
  edges: [authorizes, cleared for, strung between, attracts, caught in, extracted during, carried in, identified with,
    coded as, sizes, fitted with, closes, measures, weighed on, scored for, indicates, aged by, sexed by, sampled for,
    tagged with, detected by, released through, rests in, if banded, if stressed, if raining, seen again as,
    written on, standardizes, compiled into, estimates, reveals, migrates to, reported to, issues, band number,
    at dawn, furls, returns to, light levels, catch rate, verifies, next season]
  groups: [Site Setup, Capture, Marking, Biometrics, Bird Welfare, Tracking, Data Management, Population Analysis]
  process:
    - phase: Net Setup
      summary: Set up the nets
      by: Net Crew
      steps:
        - Check the forecast
        - {question: "Dry and calm?", if_no: [Call off the session], then: stop}
        - Walk to the site
        - together: [Raise the nets, {step: Lay out the banding table, by: Bander}]
        - Note the opening time
        - {question: "Nets free of holes?", if_no: [Mend them]}
    - phase: Capture
      summary: Catch a bird
      by: Net Crew
      steps:
        - {step: Walk the nets, unrolled: Walk the nets until a bird is caught}
        - {question: "Bird caught?", if_no: [Wait twenty minutes], then: retry, back_to: Walk the nets}
        - Untangle the bird
        - {question: "Bird calm?", if_no: [Cover it until it settles]}
        - Carry it back in a cloth bag
    - phase: Banding
      summary: Band the bird
      by: Bander
      steps:
        - Identify the species
        - {question: "A rare species?", if_yes: [Photograph it for the record]}
        - phase: Band Size
          summary: Take a band of the right size
          steps:
            - Gauge the leg
            - {question: "How thick?", branches: {Thin: Take a small band, Medium: Take a middle band,
                Thick: Take a large band}}
        - Close the band with pliers
        - {question: "Closed evenly?", if_no: [Ease it open], then: retry, back_to: Close the band with pliers}
        - {input: Enter the band number, data: Band number, optional: true, by: Data Recorder}
    - phase: Measuring
      summary: Measure and release the bird
      by: Bander
      steps:
        - Measure the wing
        - {step: Score the fat, optional: true}
        - {question: "Molting?", if_yes: [Chart the feathers]}
        - Weigh the bird
        - Release it
    - phase: Closing Up
      summary: Close the session
      by: Data Recorder
      steps:
        - {step: Furl the nets, by: Net Crew}
        - Go through the data sheet
        - {question: "Entries all legible?", if_no: [Clarify them with the bander]}
        - {output: Upload the records, data: Records}
        - {step: Wash the bags, optional: true, by: Net Crew}

- name: weather balloon sounding
  nodes: [Launch Schedule, Inflation Shed, Helium Cylinder, Regulator, Filling Nozzle, Latex Balloon, Parachute,
    Unwinder, Radiosonde, Battery, Temperature Sensor, Humidity Sensor, Barometer, GNSS Receiver, Transmitter,
    Ozonesonde, Ground Check Unit, Surface Observation, Air Traffic Control, Launch Field, Ascent Rate, Boundary Layer,
    Inversion, Cloud Base, Freezing Level, Jet Stream, Tropopause, Stratosphere, Burst Altitude, Antenna,
    Ground Station, Radiation Correction, Dew Point, Wind Profile, Significant Levels, Skew-T Chart, CAPE, Hodograph,
    BUFR Message, Global Exchange, Data Assimilation, Forecast Model, Climate Record]
  edges: [times, shelters, supplies gas, regulates, inflates, lifts, tied to, pays out, powers, senses, tracks drift,
    transmits to, piggybacks on, baselines, compared with, clears, released from, rises through, caps, enters,
    bursts at, slows descent, receives, decodes, corrects, derives, thinned to, plotted on, encoded as, shared via,
    assimilated by, initializes, archived in, if icing, if signal lost, if early burst, twice daily, telemetry,
    pressure, wind shear, free lift, indicates, carries east]
  groups: [Sonde Preparation, Inflation, Flight Train, Release, Upper Air, Signal Reception, Profile Analysis,
    Dissemination]
  process:
    - phase: Sonde Preparation
      summary: Prepare the radiosonde
      by: Observer
      steps:
        - Unpack a radiosonde
        - Compare it with the reference sensors
        - {question: "Readings agree?", if_no: [Set that sonde aside], then: retry, back_to: Unpack a radiosonde}
        - {question: "Frequency clear?", if_no: [Tune to another]}
        - {question: "GPS locked?", if_no: [Wait a minute], then: wait}
        - {input: Enter the surface readings, data: Surface readings, optional: true}
    - phase: Inflation
      summary: Inflate the balloon
      by: Observer
      steps:
        - Lay out the balloon
        - Let in hydrogen
        - {question: "Enough lift?", then: retry, back_to: Let in hydrogen}
        - {question: "Free of leaks?", if_no: [Fill a new balloon instead]}
        - Tie off the neck
        - {question: "Towns downwind?", if_yes: [Add a parachute]}
        - Attach the sonde
    - phase: Launch
      summary: Launch the balloon
      by: Observer
      steps:
        - Call air traffic control
        - {question: "Launch permitted?", if_no: [Cancel the sounding], then: stop, optional: false}
        - phase: Launch Position
          summary: Carry the balloon outside
          steps:
            - Read the wind speed
            - {question: "How windy?", branches: {Calm: Stand in the open, Breezy: Walk downwind,
                Gale: Use the launch shelter}}
        - Let the balloon go
    - phase: Ascent
      summary: Track the ascent
      by: Ground Station
      steps:
        - {step: Receive the next data frame, unrolled: Receive data until the balloon bursts}
        - together: [Log temperature and humidity, Derive the wind]
        - Extend the profile
        - {question: "Balloon burst?", then: retry, back_to: Receive the next data frame}
        - {question: "Got high enough?", if_no: [Order a second launch], then: stop}
    - phase: Reporting
      summary: Report the sounding
      by: Forecast Center
      steps:
        - Check the profile
        - {question: "Values plausible?", if_no: [Remove the bad levels]}
        - Encode the message
        - {output: Transmit the sounding, data: Sounding}
        - {step: Feed it to the forecast model, optional: true}
