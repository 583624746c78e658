# Model-written. `of` gives the ratio, with the range of its true value, and `for` what was studied. The studies are made up.
exercise_and_falls: {for: Balance training and falls, of: Risk ratio 0.55..0.95, from: Systematic review}
statins_and_stroke: {for: Lipid-lowering drugs and stroke, of: Hazard ratio 0.60..1.00, from: Pooled trials}
night_work_diabetes: {for: Night work and diabetes, of: Odds ratio 1.00..1.80, from: Cohort studies}
reminders_attendance: {for: Text reminders and clinic attendance, of: Odds ratio 1.10..2.10, from: Systematic review}
damp_and_asthma: {for: Damp housing and childhood asthma, of: Odds ratio 1.10..2.00, from: Observational studies}
vitamin_fractures: {for: Vitamin supplements and fractures, of: Risk ratio 0.80..1.15, from: Pooled trials}
mentoring_dropout: {for: Mentoring and school dropout, of: Odds ratio 0.50..1.00, from: Evidence review}
hedgerows_pollinators: {for: Hedgerows and pollinator numbers, of: Response ratio 1.05..2.00, from: Field experiments}
street_lighting: {for: Street lighting and night-time crashes, of: Rate ratio 0.50..0.95, from: Road safety review}
early_mobilisation: {for: Early mobilisation and readmission, of: Hazard ratio 0.65..1.10, from: Surgical trials}
