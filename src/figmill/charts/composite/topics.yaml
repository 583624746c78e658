# Model-written. Themes that one report would show side by side, with its title and its source line.
# A theme that is in no topic still makes composites, from views of one table or from several samples.
online_shop:
  title: Online shop
  from: Trading report
  themes: online_orders return_rates web_visits checkout_funnel basket visits_conversion page_load ad_spend campaigns support_tickets
software_firm:
  title: Software business
  from: Company accounts
  themes: software_revenue subscription_bridge sales_funnel app_users cloud_costs onboarding_funnel support_tickets revenue_margin headcount
engineering:
  title: Platform engineering
  from: Engineering metrics
  themes: api_latency bugs cloud_costs storage_use page_load query_speed languages app_release cyber_incidents
workforce:
  title: Workforce
  from: Personnel records
  themes: headcount staff_turnover headcount_bridge hiring_funnel staff_survey salaries commute_time
customer_service:
  title: Customer service
  from: Helpdesk export
  themes: support_tickets call_length calls_wait return_rates delivery_times on_time_delivery
factory:
  title: Factory operations
  from: Production log
  themes: factory_output defects downtime output_scrap on_time_delivery suppliers tensile
finance:
  title: Group finances
  from: Annual report
  themes: profit_margins profit_bridge cash_bridge revenue_margin debt_bridge headcount
markets:
  title: Financial markets
  from: Exchange data
  themes: fund_returns stock_index technology_shares bank_shares crude_oil base_metals grain_futures inflation venture_funding
economy:
  title: The economy
  from: Statistics office
  themes: exports inflation unemployment new_businesses salaries tax_receipts household_budget house_prices payment_methods
housing:
  title: Housing
  from: Housing market review
  themes: house_prices rents homes_built home_sales_rates flat_prices mortgage_funnel home_energy
energy:
  title: Energy
  from: Energy statistics
  themes: electricity_mix solar_capacity solar_yield gas_demand home_energy emissions power_cost carbon_bridge heating_temperature wind_speed carbon_permits
weather:
  title: Weather and water
  from: Weather service
  themes: rainfall temperature sunshine river_flow reservoirs wind_speed water_use wildfires
environment:
  title: The environment
  from: Environment agency
  themes: air_quality recycling recycling_rates beach_litter water_use tree_planting emissions land_cover lake_clarity noise
wildlife:
  title: Wildlife and habitats
  from: Field surveys
  themes: garden_birds butterflies trout_length forest_plots land_cover tree_planting lake_clarity
farming:
  title: Farming
  from: Farm survey
  themes: crop_yields fruit_harvest milk_yield livestock honey wine_output field_yields apple_weight harvest_price grain_futures
hospitals:
  title: Hospital care
  from: Health service returns
  themes: admissions waiting_times hospital_stay blood_donations prescriptions flu_cases birth_weight
public_health:
  title: Public health
  from: Health survey
  themes: vaccination smoking life_expectancy flu_cases blood_pressure district_health fitness sleep prescriptions
education:
  title: Education
  from: Education statistics
  themes: enrolment pass_rates class_size apprentices school_travel course_completions exam_marks study_marks admissions_funnel applicants_offers
transport:
  title: Transport
  from: Transport statistics
  themes: bus_riders train_delays road_casualties cycle_counts chargers commute_time traffic_hours airport_traffic port_cargo
cars:
  title: Cars and fuel
  from: Motor trade review
  themes: car_sales fuel_prices chargers fuel_use car_economy tyre_test
tourism:
  title: Tourism
  from: Tourist board
  themes: tourist_nights hotel_occupancy room_rates museum_visits airport_traffic flights_punctuality ski_passes theatre_tickets
city:
  title: City services
  from: City council
  themes: council_budget library_loans recorded_crime fire_callouts homes_built recycling bus_riders museum_visits volunteers
media:
  title: Media and entertainment
  from: Industry tracker
  themes: music_streams box_office book_sales print_circulation news_sources podcasts game_revenue screen_time theatre_tickets
food_service:
  title: Eating out
  from: Hospitality survey
  themes: restaurant_covers takeaways cafe_drinks restaurants delivery_times bakery ice_cream
vision_models:
  title: Computer vision models
  from: Vision lab
  themes: image_classifier_loss image_classifier_accuracy animal_photos segmentation_overlap detector_precision autoencoder_error model_accuracy
language_models:
  title: Language and speech models
  from: Language lab
  themes: language_model_loss language_model_perplexity translation_score speech_error spoken_emotion word_frequency ticket_routing spam_filters
robot_learning:
  title: Robot learning
  from: Robotics lab
  themes: walker_return grasp_success detector_precision
diagnostics:
  title: Diagnostic models
  from: Clinical research unit
  themes: sepsis_warning tumour_markers retina_screening blood_cells sleep_stages hospital_stay
cancer_research:
  title: Cancer research
  from: Trial register
  themes: lung_cancer_trial lymphoma_relapse tumour_markers trial_funnel blood_cells
heart_health:
  title: Heart health
  from: Cardiology audit
  themes: heart_failure_readmission statins_and_stroke blood_pressure runner_pulse fitness smoking
materials:
  title: Materials testing
  from: Materials laboratory
  themes: tensile concrete fatigue_cracks powder_diffraction raman_films polymer_viscosity steel_defects weld_defects
machine_health:
  title: Machine condition
  from: Test rig logs
  themes: bearing_life turbine_vibration gearbox_spectrum fatigue_cracks downtime
rivers:
  title: Rivers and floods
  from: Catchment survey
  themes: storm_flow river_discharge river_flow rainfall landslide_risk reservoirs
credit_risk:
  title: Credit and fraud risk
  from: Risk department
  themes: card_fraud loan_default loan_book mortgage_funnel payment_methods
retention:
  title: Subscriber retention
  from: Product analytics
  themes: subscriber_retention customer_churn_models subscription_bridge onboarding_funnel app_users
systems:
  title: Systems performance
  from: Load tests
  themes: server_latency api_latency query_speed index_memory solver_time page_load
plant_science:
  title: Plant trials
  from: Greenhouse trial
  themes: seedlings seedling_survival leaf_diseases greenhouse_sensors field_yields crop_yields
