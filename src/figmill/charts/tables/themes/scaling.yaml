# Model-written. `of` gives what lies along the axis with its range, what is plotted with the range of a curve's smallest
# value, and the range of the exponents. `split` names the series.
solver_time: {for: Sparse linear solvers, of: Problem size (unknowns) 100..100000; Run time (ms) 2.00..40.00; Exponent 0.8..1.7, split: "Solver | Direct, Multigrid, Conjugate gradient, Relaxation", from: Benchmark runs}
index_memory: {for: Search indexes, of: Collection size (documents) 1000..1000000; Memory use (MB) 2.00..30.00; Exponent 0.4..1.2, split: "Index | Hash table, Tree, Graph, Inverted list", from: Benchmark runs}
mesh_convergence: {for: Mesh convergence, of: Resolution (cells) 10..1000; Relative error (ppm) 2.00..60.00; Exponent -2.2..-0.8, split: "Scheme | Scheme A, Scheme B, Scheme C, Scheme D", from: Simulation study}
metabolic_rate: {for: Animal metabolism, of: Body mass (g) 10..100000; Metabolic rate (mW) 12.00..160.00; Exponent 0.6..0.95, split: "Habitat | Desert, Forest, Grassland, Wetland", from: Comparative survey}
island_species: {for: Island biodiversity, of: Island area (km²) 10..100000; Species count 4..30; Exponent 0.2..0.55, split: "Group | Beetles, Birds, Ferns, Land snails", from: Island surveys}
word_frequency: {for: Word use, of: Frequency rank 10..10000; Word count 4..90; Exponent -1.4..-0.7, split: "Corpus | News, Novels, Forums, Subtitles", from: Text corpora}
network_degrees: {for: Network structure, of: Degree (links) 10..1000; Node count 3..40; Exponent -2.7..-1.4, split: "Network | Citations, Web pages, Friendships, Proteins", from: Network archive}
fatigue_cracks: {for: Fatigue crack growth, of: Stress intensity (MPa√m) 5.0..100.0; Growth rate (nm per cycle) 2.00..20.00; Exponent 1.9..3.6, split: "Alloy | Steel, Aluminium, Titanium, Nickel", from: Materials lab}
polymer_viscosity: {for: Polymer melts, of: Shear rate (per second) 10..10000; Viscosity (Pa·s) 8.00..120.00; Exponent -0.95..-0.3, split: "Blend | Blend A, Blend B, Blend C, Blend D", from: Rheometer readings}
river_discharge: {for: River basins, of: Drainage area (km²) 10..10000; Peak discharge (m³/s) 3.00..30.00; Exponent 0.4..1.05, split: "Region | Uplands, Plains, Coast, Foothills", from: Gauging stations}
particle_diffusion: {for: Particle tracking, of: Lag time (ms) 10..10000; Mean squared displacement (nm²) 20.0..300.0; Exponent 0.4..1.5, split: "Medium | Gel, Cytoplasm, Mucus, Membrane", from: Microscopy study}
