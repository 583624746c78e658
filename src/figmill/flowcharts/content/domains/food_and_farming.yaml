# Model-written word lists and processes: food and farming.
- name: coffee roasting
  nodes: [Green Bean Intake, Importer, Jute Sacks, Pallet Rack, Moisture Meter, Sizing Screens, Sample Roaster, Floor Scale,
    Pneumatic Loader, Hopper, Charge Gate, Drum, Gas Burner, Airflow Damper, Bean Probe, Trier, Sight Glass, Roast Profile,
    Logging Software, First Crack, Cooling Tray, Stirring Arms, Chaff Cyclone, Afterburner, Exhaust Stack, Destoner,
    Optical Sorter, Color Meter, Resting Bins, Blender, Burr Grinder, Cupping Table, Score Sheet, Refractometer,
    Weigh Filler, Nitrogen Flush, Valve Bag, Heat Sealer, Date Coder, Capsule Line, Wholesale Orders, Subscription Box, Cafe]
  edges: [feeds, weighed at, drops into, heats, tumbles, cools, stirs, vents to, burns off, destones, sorts, rests in,
    blends with, grinds, cups, scores, seals, flushes, stamps, ships to, follows, logs, samples, batch ticket, green lot,
    roasted beans, chaff, smoke, hot air, gas pressure, rate of rise, turning point, weight loss, development time,
    tasting notes, quakers, grind size, roast date, if scorched, if underdeveloped, after degassing, new harvest, on order]
  groups: [Receiving, Green Storage, Roast Floor, Emission Control, Sensory Lab, Blending Room, Packing Line, Fulfillment]
  process:
    - phase: Green Coffee Intake
      summary: Take in the green coffee
      by: Green Buyer
      steps:
        - Unload the sacks
        - {input: Enter the lot number, data: Lot number, optional: true}
        - Measure the moisture
        - {question: "Moisture under 12%?", if_no: [Return the lot to the importer], then: stop}
        - Store the lot
    - phase: Roast Preparation
      summary: Prepare the batch
      by: Roaster
      steps:
        - Read the day's orders
        - together: [Weigh the beans, Empty the chaff collector]
        - Light the burner
        - {question: "Drum hot enough?", if_no: [Keep preheating], then: wait}
    - phase: Roasting
      summary: Roast the beans
      by: Roaster
      steps:
        - Charge the drum
        - {question: "Following the profile?", if_no: [Adjust the gas]}
        - phase: Development
          summary: Roast to the target level
          steps:
            - Listen for first crack
            - {question: "Which roast level?", branches: {Light: Give it one more minute,
                Medium: Give it two more minutes, Dark: Go on to second crack}}
        - Drop the beans into the cooling tray
        - {step: Run them through the destoner, optional: true}
    - phase: Quality Control
      summary: Check the roast
      by: Cupper
      steps:
        - Rest the beans overnight
        - {step: Measure the color, optional: true}
        - Cup the batch blind against the reference roast
        - {question: "Tastes clean?", if_no: [Discard the batch], then: stop, optional: false}
        - {output: Send the cupping scores to the buyer, data: Cupping scores, optional: true}
    - phase: Packing
      summary: Pack the coffee
      by: Packer
      steps:
        - {question: "Ordered ground?", if_yes: [Grind the beans]}
        - Fill the bags
        - {question: "Weight correct?", if_no: [Top up or take out beans]}
        - Seal the bags
        - {question: "Seals airtight?", if_no: [Reset the sealing jaws], then: retry, back_to: Seal the bags}
        - Box the orders

- name: cheddar cheese making
  nodes: [Milk Tanker, Antibiotic Test, Raw Milk Silo, Clarifier, Cream Separator, Standardizer, Balance Tank, Pasteurizer,
    Holding Tube, Divert Valve, Cheese Vat, Steam Jacket, Starter Culture, Rennet, Annatto, Calcium Chloride, Curd Knives,
    Agitator, pH Meter, Drain Table, Curd Slabs, Peg Mill, Salter, Hoops, Cheesecloth, Gang Press, Block Former,
    Vacuum Sealer, Wax Bath, Ripening Cave, Spruce Shelves, Turning Robot, Cheese Iron, Make Sheet, Micro Lab, Wire Cutter,
    Metal Detector, Whey Tank, Fines Saver, Ultrafiltration, Spray Dryer, CIP Station, Cheesemonger]
  edges: [pumps to, skims, pasteurizes, inoculates, acidifies, coagulates, colors, cuts, scalds, stirs, drains into, stacks,
    mills, salts, presses, bandages, waxes, matures in, turns, cores, grades, portions, sanitizes, raw milk, cream,
    sweet whey, soft curd, curd fines, green cheese, fat ratio, acidity, set time, humidity, plug sample, caustic rinse,
    vat number, protein powder, if underheated, if slow, at clean break, overnight, after a year, if moldy]
  groups: [Milk Reception, Heat Treatment, Make Room, Press Room, Maturing Store, Whey Processing, Cut and Wrap, Hygiene]
  process:
    - phase: Milk Preparation
      summary: Prepare the milk
      by: Lab Technician
      steps:
        - Sample the tanker
        - {question: "Free of antibiotics?", if_no: [Reject the tanker], then: stop, optional: false}
        - {question: "Fat content right?", if_no: [Add or skim cream]}
        - {step: Pasteurize the milk, by: Cheesemaker}
        - {question: "Temperature held?", if_no: [{step: Divert it back to the tank, by: Cheesemaker}], then: retry,
            back_to: Pasteurize the milk}
        - {input: Enter the milk volume, data: Milk volume, optional: true}
    - phase: Curd Making
      summary: Make the curd
      by: Cheesemaker
      steps:
        - Add the starter culture
        - {question: "Orange cheddar?", if_yes: [Add annatto]}
        - Stir in the rennet
        - {question: "Curd set firmly?", if_no: [Wait five more minutes], then: wait}
        - Cut the curd
        - Drain the whey
    - phase: Cheddaring
      summary: Cheddar and salt the curd
      by: Cheesemaker
      steps:
        - Stack and turn the slabs
        - Measure the acidity
        - {question: "Acid enough?", then: retry, back_to: Stack and turn the slabs}
        - Mill the slabs
        - Mix in the salt
    - phase: Pressing
      summary: Press the cheese
      by: Cheesemaker
      steps:
        - Pack the curd into hoops
        - Press overnight
        - {question: "Rind closed?", if_no: [Dip in hot water and press again]}
        - Bandage the wheels
        - {output: Print the wheel tags, data: Wheel tags, optional: true}
    - phase: Maturing
      summary: Mature the cheese
      by: Affineur
      steps:
        - Move the wheels to the cave
        - {question: "Humidity right?", if_no: [Adjust the misters]}
        - phase: Aging
          summary: Age the wheels
          steps:
            - Set a turning schedule
            - {question: "Which maturity?", branches: {Mild: Age for three months, Mature: Age for nine months,
                Vintage: Age for two years}}
        - Taste a plug
        - {question: "Makes the grade?", if_no: [Sell it for processing], then: stop}
        - {step: Cut it into wedges, optional: true}

- name: craft beer brewing
  nodes: [Malt Silo, Specialty Grains, Roller Mill, Grist Case, Auger, Carbon Filter, Brewing Salts, Hot Liquor Tank,
    Mash Tun, Lauter Tun, Rakes, Sparge Arm, Spent Grain Bin, Wort Pump, Kettle, Steam Boiler, Bittering Hops, Aroma Hops,
    Whirlpool, Plate Chiller, Oxygen Stone, Yeast Brink, Fermenter, Glycol Jacket, Blow-Off Arm, Spunding Valve, Hydrometer,
    Sample Cock, Hop Doser, Finings, Centrifuge, Brite Tank, CO2 Supply, Oak Barrel, Keg Washer, Canning Line, Seamer,
    Labeler, Cold Room, Taproom, Brew Sheet, CIP Cart, Excise Return]
  edges: [mills, mashes into, sparges, recirculates, runs off to, boils, bitters, spins, chills, aerates, pitches, ferments,
    dry hops, crashes, clarifies, carbonates, racks to, purges, fills, seams, pours at, sanitizes, harvests, grist,
    strike water, sweet wort, trub, yeast slurry, green beer, spent grain, original gravity, mash pH, cell count,
    dissolved oxygen, head pressure, empty kegs, duty owed, at flameout, if stuck, if hazy, when stable, after two weeks,
    knockout]
  groups: [Grain Store, Brewhouse, Cellar, Yeast Lab, Conditioning, Packaging Hall, Utilities, Sales]
  process:
    - phase: Mashing
      summary: Mash the grain
      by: Brewer
      steps:
        - {input: Read the recipe sheet, data: Recipe sheet, optional: true}
        - Weigh the malt
        - together: [Mill the malt, Heat the water]
        - Mix the mash
        - {question: "Mash pH right?", if_no: [Add brewing salts]}
        - {question: "Starch converted?", if_no: [Rest ten more minutes], then: wait}
    - phase: Boiling
      summary: Boil the wort
      by: Brewer
      steps:
        - Run the wort into the kettle
        - Boil it with the hops
        - {question: "Gravity high enough?", if_no: [Boil it down further]}
        - {step: Whirlpool the wort, optional: true}
        - Chill the wort
    - phase: Fermentation
      summary: Ferment the beer
      by: Cellar Hand
      steps:
        - Fill a clean fermenter
        - phase: Pitching
          summary: Pitch the yeast
          steps:
            - Oxygenate the wort
            - {question: "Which style?", branches: {Ale: Pitch ale yeast, Lager: Pitch lager yeast,
                Wheat beer: Pitch wheat yeast}}
        - {step: Let it ferment for some days, unrolled: Let it ferment to the end}
        - Measure the gravity
        - {question: "Final gravity reached?", then: retry, back_to: Let it ferment for some days}
    - phase: Conditioning
      summary: Condition the beer
      by: Cellar Hand
      steps:
        - {question: "Hoppy style?", if_yes: [Add dry hops]}
        - Cool the tank
        - Taste the beer
        - {question: "Free of off flavors?", if_no: [Dump the batch], then: stop}
        - {question: "Clear enough?", if_no: [Filter it]}
        - Carbonate the beer
    - phase: Packaging
      summary: Package the beer
      by: Packaging Crew
      steps:
        - Sanitize the line
        - Fill and seal the cans
        - {question: "Fill levels right?", if_no: [Pull the short cans]}
        - {output: Print the date codes, data: Date codes, optional: true}
        - Stack the pallets

- name: sourdough bakery production
  nodes: [Flour Silo, Sifter, Rye Flour, Sea Salt, Water Chiller, Mother Starter, Levain, Seed Soaker, Bench Scale,
    Formula Sheet, Spiral Mixer, Bowl Lift, Dough Tub, Probe Thermometer, Bulk Ferment, Divider, Rounder, Shaping Bench,
    Scraper, Banneton, Linen Couche, Loaf Tin, Baguette Molder, Rolling Rack, Retarder, Proof Box, Lame, Peel, Canvas Loader,
    Deck Oven, Steam Generator, Hearth Stone, Damper, Bake Timer, Cooling Rack, Slicer, Paper Bags, Allergen Chart,
    Standing Orders, Bread Crates, Shop Counter, Market Stall, Food Bank]
  edges: [feeds, sifts into, leavens, hydrates, kneads, folds, rests in, rises in, divides, rounds, shapes, dusts, retards,
    proofs, scores, loads, steams, bakes, vents, cools on, slices, bags, delivers to, ripe starter, iced water,
    soaked grains, dough pieces, shaped loaves, warm bread, dough temperature, hydration, piece weight, oven spring,
    bake list, discard, crusts, if slack, if overproofed, when doubled, overnight, before dawn, if unsold, seam side up]
  groups: [Dry Store, Starter Care, Mixing Room, Bench Work, Cold Proof, Oven Station, Packing Area, Front of House]
  process:
    - phase: Starter
      summary: Ready the starter
      by: Mixer
      steps:
        - {input: Read tomorrow's orders, data: Tomorrow's orders, optional: true}
        - Feed the starter
        - Leave it in a warm place
        - {question: "Doubled in size?", if_no: [Wait another hour], then: wait}
    - phase: Mixing
      summary: Mix the dough
      by: Mixer
      steps:
        - phase: Flour Choice
          summary: Weigh the flour
          steps:
            - Pick the day's recipe
            - {question: "Which loaf?", branches: {White: Weigh bread flour, Rye: Weigh rye flour,
                Wholemeal: Weigh whole wheat}}
        - "Mix flour, water, starter and salt"
        - {question: "Dough soft enough?", if_no: [Work in more water]}
        - {question: "Seeded loaf?", if_yes: [Fold in the seeds]}
        - Stretch and fold the dough
        - Let it rise
        - {question: "Light and bubbly?", then: retry, back_to: Stretch and fold the dough}
    - phase: Shaping
      summary: Shape the loaves
      by: Baker
      steps:
        - Divide the dough
        - {question: "Pieces the right weight?", if_no: [Even them out]}
        - {step: Rest them on the bench, optional: true}
        - Shape each piece
        - Proof them overnight in baskets
    - phase: Baking
      summary: Bake the bread
      by: Baker
      steps:
        - Take out the baskets
        - together: [Heat the oven, Score the loaves]
        - Load the oven
        - {step: Inject steam, optional: true}
        - {question: "Crust deep brown?", if_no: [Bake five more minutes], then: wait}
        - Cool the loaves on racks
    - phase: Selling
      summary: Put the bread on sale
      by: Shop Assistant
      steps:
        - Inspect the loaves
        - {question: "All well shaped?", if_no: [Mark down the odd ones]}
        - {question: "Any wholesale orders?", if_yes: [Crate them for the van]}
        - Fill the shelves
        - {output: Print the price labels, data: Price labels, optional: true}

- name: dairy herd milking
  nodes: [Pasture, Freestall Barn, Feed Bunk, Mixer Wagon, Water Trough, Holding Pen, Crowd Gate, Rotary Platform,
    Milking Robot, RFID Ear Tag, Activity Collar, Herd Software, Strip Cup, Teat Dip, Udder Towels, Cluster, Liner, Claw,
    Pulsator, Vacuum Pump, Regulator, Milk Meter, Conductivity Sensor, Automatic Detacher, Receiver Jar, Filter Sock,
    Plate Cooler, Bulk Tank, Compressor, Dump Bucket, Wash Line, Water Heater, Footbath, Sort Gate, Hospital Pen,
    Fresh Cows, Heifers, Dry Cows, Calf Hutches, Treatment Record, Slurry Lagoon, Collection Tanker, Creamery]
  edges: [grazes, walks to, waits in, identifies, feeds, dips, wipes, strips, attaches to, pulsates, draws from, detaches,
    meters, strains, chills, agitates, drafts to, treats, rinses, scrapes into, collects from, flags, dries off, warm milk,
    colostrum, foremilk, cow number, daily yield, cell count, butterfat, vacuum level, ration, rumination time, acid wash,
    manure, milk payment, if lame, if clotted, in heat, under withdrawal, at low flow, twice daily, after calving]
  groups: [Housing, Collecting Yard, Parlor, Vacuum System, Milk Room, Herd Health, Youngstock, Plant Cleaning]
  process:
    - phase: Gathering
      summary: Bring in the herd
      by: Herder
      steps:
        - Fetch the cows from the pasture
        - Count them
        - {question: "All there?", if_no: [Find the stragglers], then: retry, back_to: Count them}
        - {question: "All walking soundly?", if_no: [Mark the lame ones for the vet]}
        - Move them into the parlor
    - phase: Udder Preparation
      summary: Prepare the udders
      by: Milker
      steps:
        - {input: Scan the ear tags, data: Ear tags, optional: true}
        - Strip the foremilk
        - {question: "All milk normal?", if_no: [Divert the affected cows to a separate line]}
        - Clean the teats
        - {step: Put feed in the troughs, optional: true}
    - phase: Milking
      summary: Milk the cows
      by: Milker
      steps:
        - Attach the clusters
        - {question: "Vacuum steady?", if_no: [Refit the slipping cups]}
        - {question: "Milk flow ended?", if_no: [Leave the clusters on], then: wait}
        - Remove the clusters
        - Dip the teats
        - {output: Record the yields, data: Yields, optional: true}
    - phase: After Milking
      summary: Clean up and cool the milk
      by: Milker
      steps:
        - phase: Turnout
          summary: Turn the cows out
          steps:
            - {step: Open the exit gate, by: Herder}
            - {question: "What is the weather?", branches: {Fine: Send the cows to pasture, Wet: Send them to the barn,
                Hot: Send them to the shaded yard}}
        - Switch off the pump
        - together: [Chill the milk, Wash the lines, Hose the floor]
        - Close the parlor
    - phase: Milk Collection
      summary: Have the milk collected
      by: Tanker Driver
      steps:
        - Read the tank thermometer
        - {question: "Below 4 degrees?", if_no: [Reject the milk], then: stop}
        - Take a sample
        - Pump the milk into the tanker
        - {output: Print the collection ticket, data: Collection ticket, optional: true}

- name: wheat growing and harvest
  nodes: [Field Map, Soil Test, Crop Rotation, Cover Crop, Lime Spreader, Cultivator, Seedbed, Certified Seed, Seed Drill,
    Ring Roller, Tractor, RTK Guidance, Tramlines, Weather Station, Satellite Imagery, Nitrogen Plan, Fertilizer Spreader,
    Boom Sprayer, Fungicide, Buffer Strip, Aphids, Yellow Rust, Flag Leaf, Combine, Header, Threshing Drum, Sieves,
    Yield Monitor, Grain Cart, Straw Baler, Stubble, Weighbridge, Intake Pit, Pre-Cleaner, Bucket Elevator, Grain Dryer,
    Storage Bin, Aeration Fan, Insect Traps, Protein Analyzer, Forward Contract, Flour Mill, Feed Merchant]
  edges: [samples, limes, tills, sows, rolls, steers, pulls, top-dresses, sprays, scouts, infects, protects, cuts, threshes,
    winnows, unloads into, bales, weighs, dries, elevates to, aerates, sells to, maps, seed rate, soil pH, rainfall,
    growth stage, canopy index, variable rate, wet grain, chaff, straw, screenings, test weight, falling number,
    milling premium, tonnes per hectare, if lodged, above threshold, when ripe, at tillering, before rain, next season]
  groups: [Crop Planning, Establishment, Nutrition, Crop Protection, Harvest, Drying Plant, Grain Storage, Marketing]
  process:
    - phase: Field Preparation
      summary: Prepare the field
      by: Agronomist
      steps:
        - Sample the soil
        - {input: Read the soil report, data: Soil report, optional: true}
        - {question: "Soil pH right?", if_no: [{step: Spread lime, by: Farmer}]}
        - {step: Cultivate the seedbed, by: Farmer}
        - {step: Roll the field, optional: true, by: Farmer}
    - phase: Sowing
      summary: Sow the wheat
      by: Farmer
      steps:
        - phase: Seed Choice
          summary: Buy the seed
          steps:
            - Check the buyer's needs
            - {question: "What is it grown for?", branches: {Bread: Buy a hard variety, Biscuits: Buy a soft variety,
                Feed: Buy a high-yield variety}}
        - {question: "Soil dry enough?", if_no: [Wait a few days], then: wait}
        - Drill the seed
        - Count the seedlings
        - {question: "Even stand?", if_no: [Resow the bare patches]}
    - phase: Crop Care
      summary: Tend the crop
      by: Farmer
      steps:
        - Apply nitrogen
        - {step: Walk the field, by: Agronomist}
        - {question: "Free of weeds?", if_no: [Spray herbicide]}
        - {question: "Free of rust?", if_no: [Spray fungicide]}
        - {question: "Dry spell?", if_yes: [Irrigate]}
    - phase: Harvest
      summary: Harvest the wheat
      by: Farmer
      steps:
        - Test the grain for ripeness
        - {question: "Ripe?", if_no: [Give it three more days], then: retry, back_to: Test the grain for ripeness}
        - Combine the field
        - together: [Cart the grain, Bale the straw]
        - Clear the field
    - phase: Storage
      summary: Store the grain
      by: Grain Store
      steps:
        - Weigh the loads
        - {question: "Moisture under 14%?", if_no: [Dry the grain]}
        - {step: Screen out the chaff, optional: true}
        - Fill the silo
        - {output: Issue the weight ticket, data: Weight ticket, optional: true}

- name: greenhouse tomato growing
  nodes: [Nursery, Rootstock, Grafted Seedling, Rockwool Slab, Hanging Gutter, Dripper, Rainwater Basin, Sand Filter,
    UV Sterilizer, Stock Tanks, Acid Doser, Mixing Unit, EC Sensor, Drain Pit, Slab Scale, Climate Computer, Weather Mast,
    Roof Vents, Energy Screen, Fogging Line, Heating Pipes, CHP Engine, Heat Buffer, CO2 Manifold, Grow Lights, High Wire,
    Twine Hook, Side Shoots, Truss, Bumblebee Hive, Sticky Traps, Whitefly, Parasitic Wasps, Gray Mold, Hygiene Lock,
    Scissor Trolley, Picking Cart, Brix Meter, Color Grader, Punnet Line, Dispatch Cooler, Compost Heap, Supermarket]
  edges: [grafted onto, roots in, drips into, doses, disinfects, recirculates, drains to, warms, shades, ventilates, mists,
    lights, enriches, pollinates, preys on, infests, traps, winds round, lowers, prunes, picks, grades, packs,
    nutrient feed, runoff, radiation sum, leaf temperature, humidity deficit, slab weight, flue gas, stored heat,
    pest count, old leaves, ripe fruit, sugar level, harvest forecast, if too humid, if split, at sunrise, after dusk,
    every week, at color break, end of season]
  groups: [Propagation, Fertigation, Climate Control, Energy Center, Crop Work, Biological Control, Packhouse, Water Recycling]
  process:
    - phase: Propagation
      summary: Raise the seedlings
      by: Nursery Hand
      steps:
        - Sow the seeds
        - Keep the trays warm
        - {question: "Enough germinated?", if_no: [Order fresh seed], then: retry, back_to: Sow the seeds}
        - {question: "Grafted crop?", if_yes: [Graft onto rootstock]}
        - Pot up the seedlings
    - phase: Planting
      summary: Plant the greenhouse
      by: Grower
      steps:
        - Disinfect the greenhouse
        - together: [Lay the growing slabs, Hang the support strings]
        - Set out the plants
        - Test the drippers
        - {question: "All dripping?", if_no: [Flush the blocked ones], then: retry, back_to: Test the drippers}
    - phase: Crop Care
      summary: Tend the plants
      by: Grower
      steps:
        - phase: Climate Control
          summary: Regulate the climate
          steps:
            - Check the sensors
            - {question: "How is the air?", branches: {Too hot: Open the vents, Too cold: Turn up the heating,
                Just right: Keep the settings}}
        - Feed and water daily
        - Pinch out the side shoots
        - {question: "Free of whitefly?", if_no: [Release parasitic wasps]}
        - {step: Bring in bumblebees, optional: true}
    - phase: Picking
      summary: Pick the tomatoes
      by: Grower
      steps:
        - Inspect the trusses
        - {question: "Fruit red?", if_no: [Wait two days], then: wait}
        - Cut the ripe trusses
        - {input: Enter the crate weights, data: Crate weights, optional: true}
    - phase: Packing
      summary: Pack the tomatoes
      by: Packhouse
      steps:
        - Grade by size
        - {question: "All unblemished?", if_no: [Set the marked ones aside for sauce]}
        - Fill the trays
        - {question: "Trays up to weight?", if_no: [Add a tomato]}
        - {output: Print the labels, data: Labels, optional: true}
        - Load the truck

- name: salmon farming
  nodes: [Broodstock, Eyed Eggs, Incubation Trays, Alevins, Fry Tank, Parr, Smolt, Drum Filter, Biofilter, Degasser,
    Oxygen Cone, Photoperiod Lights, Vaccination Table, Fish Pump, Grading Machine, Fish Counter, Wellboat, Sea Pen,
    Floating Collar, Mooring Grid, Predator Net, Lice Skirt, Feed Barge, Pellet Silo, Rotor Spreader, Underwater Camera,
    Biomass Estimator, Oxygen Probe, Plankton Sample, Cleaner Fish, Sea Lice, Net Washer, ROV, Mortality Basket,
    Seabed Survey, Sweep Net, Stunner, Chill Tank, Gutting Line, Filleter, Ice Box, Smokehouse, Stock Register]
  edges: [spawns, hatches into, grows into, feeds, oxygenates, filters, vaccinates, grades, counts, pumps to, stocks,
    anchors, encloses, shields, grazes on, watches, inspects, crowds, stuns, chills, fillets, ices, reports to, pellets,
    live fish, fresh water, seawater, sludge, degree days, average weight, lice count, oxygen level, feed ratio, appetite,
    stocking density, gill score, trimmings, if torn, on algal bloom, at harvest size, in spring, after fasting, left fallow]
  groups: [Hatchery, Recirculation Plant, Sea Transfer, Marine Site, Feeding System, Fish Health, Environmental Monitoring,
    Processing Plant]
  process:
    - phase: Hatching
      summary: Hatch the eggs
      by: Hatchery
      steps:
        - Fertilize the eggs
        - Incubate them in cold water
        - {question: "All eggs healthy?", if_no: [Pick out the dead ones]}
        - {question: "Hatched?", if_no: [Wait another day], then: wait}
        - Move the fry to tanks
    - phase: Freshwater Rearing
      summary: Rear the smolts
      by: Hatchery
      steps:
        - Feed the young fish
        - {step: Grade them by size, optional: true}
        - Vaccinate them
        - Test their salt tolerance
        - {question: "Ready for the sea?", if_no: [Rear them two more weeks], then: retry,
            back_to: Test their salt tolerance}
    - phase: Sea Transfer
      summary: Move the fish to sea
      by: Sea Site
      steps:
        - Inspect the nets
        - {question: "Nets whole?", if_no: [Mend the holes]}
        - Ship the smolts to the pens
        - {input: Enter the stock count, data: Stock count, optional: true}
    - phase: Growing
      summary: Grow the salmon
      by: Sea Site
      steps:
        - {step: Feed them for a month, unrolled: Feed them up to market weight}
        - {question: "Oxygen sufficient?", if_no: [Start the aerators]}
        - {question: "Lice count low?", if_no: [Add cleaner fish]}
        - Weigh a sample
        - {question: "Market weight reached?", then: retry, back_to: Feed them for a month}
        - Stop feeding before harvest
    - phase: Harvest
      summary: Harvest and pack the fish
      by: Processing Plant
      steps:
        - Pump the fish ashore
        - Stun and gut them
        - phase: Grading
          summary: Grade and cut the fish
          steps:
            - Inspect each fish
            - {question: "Which grade?", branches: {Superior: Keep it whole, Ordinary: Fillet it,
                Blemished: Trim it for smoking}}
        - Weigh the product
        - together: [Pack it in ice, Prepare the shipping papers]
        - Dispatch the boxes
        - {output: Send the harvest report, data: Harvest report, optional: true}

- name: beekeeping and honey extraction
  nodes: [Apiary, Hive Stand, Bottom Board, Entrance Reducer, Brood Box, Queen Excluder, Honey Super, Crown Board, Frames,
    Wax Foundation, Queen, Nurse Bees, Foragers, Drones, Capped Brood, Swarm Cell, Nucleus Colony, Clover Field, Orchard,
    Pollen Trap, Syrup Feeder, Smoker, Hive Tool, Veil, Varroa Mites, Mite Wash, Hive Scale, Bee Escape, Warming Cabinet,
    Uncapping Knife, Cappings Tray, Radial Extractor, Double Strainer, Settling Tank, Refractometer, Honey Gate, Jars,
    Creaming Machine, Wax Melter, Candle Molds, Record Card, Mouse Guard, Farm Shop]
  edges: [forages on, pollinates, lays in, tends, mates with, swarms to, draws out, stores in, caps, calms, pries open,
    excludes, feeds, infests, treats, requeens, splits into, clears, uncaps, spins, strains into, bottles, renders, nectar,
    pollen, propolis, royal jelly, sugar syrup, full combs, wet frames, raw honey, beeswax, mite count, hive weight,
    water content, pheromone, waggle dance, if queenless, if crowded, when capped, in spring, before winter, sits on]
  groups: [Hive Parts, Colony, Forage, Spring Inspection, Swarm Control, Honey House, Wax Recovery, Winter Preparation]
  process:
    - phase: Spring Inspection
      summary: Inspect the hive
      by: Beekeeper
      steps:
        - Light the smoker
        - Open the hive
        - {question: "Free of foulbrood?", if_no: [Report it and quarantine the hive], then: stop}
        - {question: "Queen laying?", if_no: [Introduce a new queen]}
        - phase: Mite Control
          summary: Keep the mites in check
          steps:
            - Count the mites
            - {question: "How many?", branches: {Few: Note the count, Some: Remove the drone brood,
                Many: Treat the colony}}
    - phase: Honey Flow
      summary: Let the bees store honey
      by: Beekeeper
      steps:
        - Add a honey super
        - {question: "Signs of swarming?", if_yes: [Split the colony]}
        - Let the bees forage
        - Look at the combs
        - {question: "Combs capped?", then: retry, back_to: Let the bees forage}
    - phase: Harvest
      summary: Take off the honey
      by: Beekeeper
      steps:
        - Clear the bees from the super
        - Lift off the super
        - {question: "Enough stores left for the bees?", if_no: [Feed them syrup]}
        - Carry the frames indoors
        - {input: Record the super's weight, data: Super's weight, optional: true}
    - phase: Extraction
      summary: Extract the honey
      by: Honey Room
      steps:
        - Uncap the combs
        - Spin the frames
        - {question: "Combs empty?", if_no: [Turn the frames around], then: retry, back_to: Spin the frames}
        - Strain the honey
        - {question: "Water under 18%?", if_no: [Dry it in a warm room]}
        - {step: Melt down the cappings, optional: true}
    - phase: Bottling
      summary: Bottle the honey
      by: Packer
      steps:
        - Pour the honey into the tank
        - together: [Let it settle, Sterilize the jars]
        - Fill the jars
        - Screw on the lids
        - {output: Print the jar labels, data: Jar labels, optional: true}

- name: red winemaking
  nodes: [Vineyard Block, Berry Sample, Picking Crew, Harvest Bins, Platform Scale, Sorting Table, Destemmer, Crusher,
    Must Pump, Cold Soak Tank, Open Fermenter, Cooling Jacket, Cultured Yeast, Nutrient, Skin Cap, Punch-Down Tool,
    Density Meter, Basket Press, Free Run, Press Fraction, Pomace, Distillery, Settling Tank, Lees, Malolactic Culture,
    Oak Barrels, Cooperage, Bung, Wine Thief, Topping Keg, Racking Wand, Sulfite Solution, Bench Trial, Blending Tank,
    Fining Agent, Crossflow Filter, Bottle Rinser, Filler, Corker, Capsule Spinner, Bonded Warehouse, Cellar Book,
    Tasting Room]
  edges: [ripens in, picks, tips onto, sorts, destems, crushes, soaks in, inoculates, ferments, punches down, pumps over,
    extracts, presses, settles in, racks to, ages in, tops up, softens, blends with, fines, filters, corks, tastes,
    whole clusters, stems, must, skins and seeds, young wine, sediment, sugar level, total acidity, tannin, free sulfite,
    toast level, barrel sample, inert gas, cased goods, if stuck, if cloudy, when dry, at dawn, twice a day, after a year]
  groups: [Vineyard, Crush Pad, Fermentation Hall, Press Deck, Barrel Cellar, Wine Lab, Bottling Line, Cellar Door]
  process:
    - phase: Harvest
      summary: Harvest the grapes
      by: Vineyard Crew
      steps:
        - Measure the grapes' sugar
        - {question: "Ripe enough?", if_no: [Wait three days], then: retry, back_to: Measure the grapes' sugar}
        - Pick the grapes
        - {question: "All bunches sound?", if_no: [Sort out the moldy ones]}
        - {input: Enter the harvest weight, data: Harvest weight, optional: true}
    - phase: Fermentation
      summary: Ferment the grapes
      by: Winemaker
      steps:
        - Destem and crush
        - {question: "Acidity right?", if_no: [Add tartaric acid]}
        - {step: Cold soak the must, optional: true}
        - Add the yeast
        - Punch down the cap
        - Measure the remaining sugar
        - {question: "Fermented dry?", if_no: [Leave it another day], then: retry, back_to: Punch down the cap}
    - phase: Pressing
      summary: Press the wine
      by: Winemaker
      steps:
        - Open the tank
        - together: [Drain the free-run wine, Ready the press]
        - Press the skins
        - Let the wine settle
    - phase: Aging
      summary: Age the wine
      by: Winemaker
      steps:
        - phase: Vessel Choice
          summary: Move the wine into barrels
          steps:
            - Taste the young wine
            - {question: "Which style?", branches: {Fresh: Fill a steel tank, Classic: Fill used barrels,
                Reserve: Fill new oak barrels}}
        - Let it mature
        - {step: Rack it off the lees, optional: true}
        - Taste it again
        - {question: "Free of faults?", if_no: [Send it for distilling], then: stop}
        - {question: "Is it a blend?", if_yes: [Blend the lots]}
    - phase: Bottling
      summary: Bottle the wine
      by: Bottling Crew
      steps:
        - {question: "Wine clear?", if_no: [Filter it]}
        - Fill the bottles
        - Cork them
        - Apply the labels
        - {output: Record the bottle count, data: Bottle count, optional: true}
