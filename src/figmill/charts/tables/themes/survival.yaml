# Model-written. `of` gives the time and the share that is left, each with its range. `wear` is above 1 where the risk
# grows with time, and below 1 where it falls. `split` names the groups.
lung_cancer_trial: {for: Advanced lung cancer, of: Time since randomisation (months) 0.0..60.0; Overall survival (%) 0.0..100.0, is: wear=1.2, split: "Arm | Regimen A, Regimen B, Regimen C, Regimen D", from: Trial database}
lymphoma_relapse: {for: Lymphoma after first treatment, of: Follow-up (months) 0.0..96.0; Relapse-free probability 0.000..1.000, is: wear=0.85, split: "Subtype | Cluster A, Cluster B, Cluster C, Cluster D", from: Cancer registry}
kidney_grafts: {for: Kidney transplants, of: Time since transplant (years) 0.0..24.0; Graft survival (%) 0.0..100.0, split: "Centre | Northern, Central, Coastal, Western", from: Transplant register}
bearing_life: {for: Bearing endurance test, of: Running time (hours) 0..8000; Survival probability 0.000..1.000, is: wear=2.2, split: "Lubricant | Mineral oil, Synthetic oil, Lithium grease, Graphite", from: Test rig logs}
fly_lifespan: {for: Lifespan of fruit flies, of: Age (days) 0.0..90.0; Share alive (%) 0.0..100.0, is: wear=3.5, split: "Diet | Yeast-rich, Sugar-rich, Balanced, Restricted", from: Ageing lab}
subscriber_retention: {for: Streaming subscribers, of: Time since sign-up (weeks) 0.0..104.0; Share still subscribed (%) 0.0..100.0, is: wear=0.7, split: "Channel | Search, Referral, Social media, Partner offer", from: Billing records}
seedling_survival: {for: Planted oak seedlings, of: Time since planting (weeks) 0.0..160.0; Survival probability 0.000..1.000, is: wear=0.9, split: "Plot | Ridge, Valley, Forest edge, Clearing", from: Field trial}
battery_cells: {for: Battery cell ageing, of: Use (cycles) 0..2400; Share in service (%) 0.0..100.0, is: wear=3, split: "Supplier | Arden, Borealis, Cobalt Bay, Dunmore", from: Cell testing lab}
heart_failure_readmission: {for: Heart failure after discharge, of: Time since discharge (days) 0..400; Event-free probability 0.000..1.000, is: wear=0.75, split: "Follow-up | Telephone, Home visits, Clinic, Remote monitor", from: Hospital records}
new_firm_survival: {for: Newly founded firms, of: Age of firm (years) 0.0..16.0; Share still trading (%) 0.0..100.0, is: wear=0.9, split: "Sector | Retail, Construction, Software, Transport", from: Business register}
