# Model-written. `of` gives what lies along the axis and what is plotted, each with its range. A theme `walks` as a price
# does, has a `cycle` of so many units along the axis, or has `bursts`; otherwise it drifts. The firms are made up.
daily_share_prices: {for: Listed manufacturers, of: Trading day 0..500; Closing price ($) 40.00..130.00, is: walks, split: "Company | Norvane, Quillon, Brightmoor, Castellan", from: Exchange data}
fund_values: {for: Investment funds, of: Trading day 0..750; Unit price (€) 80.0..150.0, is: walks, split: "Fund | Harbour, Meridian, Summit, Lakeside", from: Fund reports}
bond_yields_daily: {for: Regional bonds, of: Trading day 0..500; Yield (%) 1.50..5.20, is: walks, split: "Issuer | Northshire, Eastmark, Southvale, Westholm", from: Bond market data}
metal_price_index: {for: Industrial metals, of: Trading day 0..500; Price index 70.0..160.0, is: walks, split: "Metal | Copper, Zinc, Nickel, Tin", from: Commodity exchange}
greenhouse_sensors: {for: Greenhouse sensors, of: Time (hours) 0.0..120.0; Air temperature (°C) 12.0..34.0, is: cycle=24, split: "Bay | East bay, West bay, Nursery, Central bay", from: Climate logger}
substation_load: {for: Substation monitoring, of: Time (hours) 0.0..168.0; Load (MW) 18.0..74.0, is: cycle=24, split: "Substation | Millbrook, Dockside, Hillcrest, Fairview", from: Grid operator}
tide_gauges: {for: Tide gauges, of: Time (hours) 0.0..72.0; Water level (m) 0.40..5.60, is: cycle=12.4, split: "Gauge | Outer pier, Estuary, North quay, Lighthouse", from: Harbour authority}
storm_flow: {for: Stream gauges, of: Time (days) 0.0..90.0; Discharge (m³/s) 2.0..85.0, is: bursts, split: "Stream | Alder Beck, Stony Brook, Mill Race, Otter Creek", from: River authority}
server_latency: {for: Service monitoring, of: Time (minutes) 0..720; Response time (ms) 30..620, is: bursts, split: "Service | Search, Checkout, Login, Catalogue", from: Monitoring system}
roadside_particles: {for: Roadside air monitors, of: Time (hours) 0.0..240.0; Particle concentration (µg/m³) 4.0..95.0, is: bursts, split: "Station | Ring road, High street, School gate, Depot", from: Air quality network}
runner_pulse: {for: Treadmill session, of: Time (minutes) 0.0..60.0; Heart rate (bpm) 85..185, split: "Runner | Amara, Jonas, Mei, Tomas", from: Chest strap records}
turbine_vibration: {for: Turbine bearings, of: Time (hours) 0..900; Vibration level (mm/s) 0.80..7.50, split: "Turbine | Unit A, Unit B, Unit C, Unit D", from: Condition monitoring}
mast_wind: {for: Weather masts, of: Time (hours) 0.0..96.0; Wind speed (m/s) 1.0..19.0, split: "Mast | Headland, Moor, Airfield, Harbour", from: Weather stations}
reactor_pressure: {for: Pilot reactors, of: Time (minutes) 0..480; Pressure (kPa) 180..420, split: "Batch | Batch A, Batch B, Batch C, Batch D", from: Process historian}
