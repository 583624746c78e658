# Model-written. How sentences speak of the themes' measures and headings. Whatever is missing here gets neutral words.

# A measure as a singular phrase that can follow "the". A name that already is one, such as "Rainfall", needs no entry.
measures:
  Electricity generated: amount of electricity generated
  Greenhouse gas emissions: level of greenhouse gas emissions
  Sunshine: amount of sunshine
  Nitrogen dioxide: nitrogen dioxide level
  Recycling collected: amount of recycling collected
  Water withdrawn: volume of water withdrawn
  Area burned: area burned
  Fish landed: weight of fish landed
  Livestock: number of livestock
  Honey harvested: amount of honey harvested
  Wine produced: volume of wine produced
  Supermarket sales: value of supermarket sales
  Ice cream sales: volume of ice cream sold
  New car sales: number of new cars sold
  On-time deliveries: on-time delivery rate
  Goods exports: value of goods exports
  Donations: value of donations
  Cloud costs: cloud spend
  Daily internet use: rate of daily internet use
  Storage used: amount of storage used
  Box office takings: box office revenue
  Games revenue: games revenue
  Energy burned: rate of energy burned
  Tax receipts: tax revenue
  Adults who smoke: share of adults who smoke
  Public trust: level of public trust
  Rail travel: volume of rail travel
  New lending: value of new lending
  Sugar: sugar content
  Time spent: time spent
  Train delays: total delay to trains
  Cargo handled: weight of cargo handled
  Weekly sales: value of weekly sales
  Nitrogen applied: amount of nitrogen applied
  League points: number of league points
  Phosphorus: phosphorus level
  Weekly exercise: amount of weekly exercise
  Heat supplied: amount of heat supplied
  Favourable answers: share of favourable answers
  Cash held: amount of cash held
  Company emissions: level of company emissions
  Online banking use: rate of online banking use
  Gross value added: gross value added
  Club membership: number of club members
  Staff turnover: staff turnover rate
  Hotel occupancy: hotel occupancy rate
  Vaccination coverage: vaccination coverage rate
  Time from start: time from the start
  Share still subscribed: share still subscribed

# Measures that count things, so that they are "the number of" their name.
counts: [
  Litter items found, Trees planted, Butterflies recorded, Papers published, Hot drinks sold, Employees,
  Online orders, Support tickets, Home insurance claims, Payments, Appliances built, Defects found, Businesses registered,
  Diners served, Units in stock, Website visits, Active users, Bugs reported, Active repositories, Security incidents,
  Music streams, Books sold, Podcast downloads, Tickets sold, Goals scored, Medals won, Class bookings, Lift passes sold,
  Loaves baked, Takeaway orders, Library loans, Recorded offences, Fire service call-outs, Survey responses, Residents,
  Homes completed, Visas granted, Cases filed, Students enrolled, Apprenticeship starts, Pupils, Courses completed,
  Hospital admissions, Influenza cases, Blood donations, Prescriptions, Sports injuries treated, Passenger journeys,
  Airport passengers, Road casualties, Cyclists counted, Public charging points, Museum visits, Overnight stays,
  Volunteer hours, Animals rehomed, Staff, Classes attended, Homes sold, Leads, Reviews, Shop visits, Calls received,
  Departures, Parts made, Applications, Shoppers, Candidates, Accounts, Patients, Users, Prospective students,
  Applicants, Proposals,
]

# The last words of measures that prose uses without "the".
uncounted: [
  accuracy, consumption, debt, demand, downtime, expectancy, funding, humidity, inflation, latency, migration,
  output, production, profit, rainfall, revenue, spending, throughput, unemployment, use,
]

# For `Measure/Heading` of the series, the words that tie a series to the measure itself.
qualifiers:
  Share of respondents/Answer: 'who answered "{}"'

# "how a sentence points at one member | what one member is called". Without an entry these are "for {}" and the heading.
# An entry for `theme/Heading` comes before one for the heading alone.
headings:
  Access: "for {} access | access type"
  Age: "in the {} age group | age group"
  Age group: in the {} age group
  Amount: "in the {} band | payment band"
  Apiary: at the {} apiary
  App type: for {} apps
  Area: "in {} areas | area type"
  downtime/Area: in the {} area
  top_concern/Area: "in the {} group | area type"
  Array: for the {} array
  Attack: "for {} | attack type"
  Beach: at {}
  Blood group: for blood group {}
  Body part: for the {}
  Body weight: at a body weight of {}
  Branch: at the {} branch
  Bread type: "for {} | bread type"
  Building age: "for {} buildings | building age group"
  Building grade: in {} buildings
  Campaign: for the {} campaign
  Campaign goal: in {} campaigns
  Career stage: at the {} career stage
  Carrier type: on {} carriers
  Case type: for {} cases
  Category: in the {} category
  Cause: "for {} | cause"
  Channel: through the {} channel
  Class: in {} classes
  laptops/Class: for {} laptops
  Client region: in the {} region
  Collection: "from {} collections | collection method"
  Component: in the {} component
  Condition: in the {} condition
  Connection: "on {} | connection type"
  Content: "for {} | content type"
  Cost type: under {}
  Counter: at the {} counter
  County: in {}
  Curing time: after {}
  Customer: "for {} | customer group"
  Customer group: in the {} group
  Day: on {}
  Department: in the {} department
  Destination: for {} destinations
  exports/Destination: to {}
  Device: on {} devices
  Direction: for {} traffic
  port_cargo/Direction: for {}
  District: in the {} district
  Division: in the {} division
  Drug class: for {}
  Education level: at the {} education level
  Election: "in {} elections | election type"
  Endpoint: for the {} endpoint
  Environment: in the {} environment
  Estimate: in the {} estimate
  Farm size: on {} farms
  Field: for {}
  Forage: "from {} | forage crop"
  Format: in the {} format
  Fund: for the {} fund
  Garden: "in {} gardens | garden type"
  Gauge: at the {} gauge
  Genre: in the {} genre
  Gestation: "at {} | gestational age"
  Grid region: in the {} region
  Guest: "by {} guests | guest type"
  Habitat: in the {} habitat
  Handset: on the {} handset
  Home area: for {} residents
  Home type: in the {} group
  Hospital: at the {} hospital
  Hotel type: in the {} category
  Housing: "in {} | housing type"
  Incident: "for {} | incident type"
  Income fifth: "in the {} income group | income group"
  Income stream: from {}
  Industry: in the {} industry
  Installation: "for {} | installation type"
  Instrument: on the {}
  Job family: in the {} job family
  Lactation: in the {} lactation
  Lake: for {} Lake
  Land cover: "for {} | land cover type"
  Landowner: "on {} land | landowner type"
  Legal form: in the {} category
  Length of service: "in the {} service band | service band"
  Level: at {} level
  Line: on {}
  train_delays/Line: on the {} route
  Listener age: "in the {} age group | age group"
  Loan type: in the {} category
  Location: in {} locations
  noise/Location: at the {}
  Lodging: "in {} | lodging type"
  Market: for the {} market
  Match day: "at {} matches | match day"
  Medal: "in the {} category | medal type"
  Method: by {}
  Module: in the {} module
  Monitor: at the {} monitor
  Museum: at the {} museum
  Neighbourhood: in the {} neighbourhood
  Network: on {}
  Nights: "on {} | part of the week"
  Origin: from {}
  coffee_cupping/Origin: for {}
  Outlet: at the {} outlet
  fruit_harvest/Outlet: for the {} outlet
  Packaging: "for {} | packaging material"
  Patient age: "in the {} age group | age group"
  Place: in the {}
  Plan: on the {} plan
  Platform: on {}
  podcasts/Player: "through the {} | player"
  Plot: in plot {}
  Police area: in the {} police area
  Port: at {}
  Powertrain: with the {} powertrain
  Product line: from {}
  Programme: for the {} programme
  Property type: in the {} category
  Province: in the {} province
  Queue: in the {} queue
  Region: in the {} region
  Release: in the {} release
  Reservoir: at {}
  Road: on {}
  Road type: on {} roads
  Road user: "among {} | road user group"
  Room type: for the {}
  Round: in {} rounds
  Route group: on {} routes
  Sales channel: through the {} channel
  Sales route: through the {} route
  Sampling: "in the {} samples | sampling time"
  School: at {}
  Screen: "on {} screens | screen type"
  Season: in the {} season
  Seating: "in the {} | seating area"
  Sector: in the {} sector
  Severity: "at {} severity | severity level"
  Sex: "for {} | sex"
  Shelter: at the {} shelter
  Shift: on the {} shift
  Show type: for {}
  Site: at the {} site
  chargers/Site: "in the {} category | site type"
  Sitting: at {}
  Size: "with {} | home size"
  Skier: "for {} skiers | skier group"
  Smoking: "in the {} group | smoking status"
  Source: from {}
  Speed: "with {} charging | charging speed"
  Sport: in {}
  Stage: at the {} stage
  Station: at the {} station
  fuel_prices/Station: "at {} stations | station type"
  Step: at the {} step
  Store: at the {} store
  Store format: in the {} format
  Strain: for strain {}
  Subject: in {}
  Suburb: in {}
  Surface: on the {}
  System: "under {} farming | farming system"
  Team: in the {} team
  Test set: on the {} test set
  Ticket: "on {} tickets | ticket type"
  Tier: in the {} tier
  Time: "at {} times | time of day"
  Time of day: at {}
  fire_callouts/Time of day: in the {} period
  Time slot: in the {} slot
  Title: for the {}
  Traffic source: from {}
  Treatment: in the {} group
  Tutoring: "in the {} group | tutoring group"
  Tyre: for the {} tyre
  Venue: at the {}
  league_goals/Venue: in {} matches
  Visibility: "with {} visibility | visibility level"
  Visitor: "in the {} category | visitor type"
  Volunteer age: "in the {} age group | age group"
  Warehouse: at the {} warehouse
  Water source: from {}
  Way to school: "in the {} group | travel mode"
  Work pattern: with the {} work pattern
  Year group: in {}
  # Members that are whole phrases, or that have a word of their own for the heading.
  Answer: 'for the answer "{}"'
  Obstacle: 'for "{}"'
  Proposal: 'for "{}"'
  Purchase: 'for "{}"'
  Reason given: 'for "{}" | reason'
  Statement: 'for the statement "{}"'
  Step taken: 'for "{}" | step'
  Use: 'for "{}"'
  City: in {}
  Firm size: at {}
  Name: for the name {}
  State: in {}
  abandoned_baskets/Device: among {} users
  baby_names/Area: "in {} | area type"
  city_rents/Location: in the {}
  energy_opinion/Source: for {}
  hotel_ease/Step: 'for "{}"'
  industry_output/Industry: in {}
  liveability/City: for {}
  occupation_pay/Area: "in {} | area type"
  saving_energy/Tenure: "among {} | tenure group"
  street_plans/Plan: 'for "{}"'
