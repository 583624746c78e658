# Model-written. `of` gives what lies along the axis and what is plotted, each with its range. `peaks` is the most that a
# sample has, and `width` their width as a share of the axis. `split` names the samples.
dye_absorbance: {for: Dye solutions, of: Wavelength (nm) 300.0..800.0; Absorbance 0.000..1.600, is: peaks=3 width=0.05, split: "Solvent | Water, Ethanol, Acetone", from: Spectrophotometer readings}
raman_films: {for: Raman spectra of thin films, of: Wavenumber (per cm) 200.0..1800.0; Intensity (counts) 0..9000, is: peaks=6 width=0.012, split: "Film | As grown, Annealed, Doped", from: Materials lab}
powder_diffraction: {for: Powder diffraction, of: Scattering angle (degrees) 10.0..80.0; Intensity (counts) 0..5200, is: peaks=8 width=0.006, split: "Sample | Milled, Sintered, Quenched", from: Diffractometer scans}
gamma_counts: {for: Gamma rays from soil samples, of: Energy (keV) 100.0..1600.0; Count rate (per minute) 0..840, is: peaks=6 width=0.009, split: "Site | Quarry, Riverbank, Pasture", from: Radiation survey}
tea_chromatogram: {for: Chromatograms of tea extracts, of: Retention time (minutes) 0.0..30.0; Detector response (mAU) 0.0..460.0, is: peaks=8 width=0.007, split: "Tea | Sencha, Oolong, Assam", from: Food chemistry lab}
gearbox_spectrum: {for: Gearbox vibration, of: Frequency (Hz) 0.0..1000.0; Amplitude (mm/s) 0.00..6.40, is: peaks=6 width=0.007, split: "Direction | Axial, Radial, Vertical", from: Condition monitoring}
phosphor_emission: {for: Phosphor emission, of: Wavelength (nm) 380.0..780.0; Relative intensity 0.000..1.000, is: peaks=4 width=0.028, split: "Coating | Coating A, Coating B, Coating C", from: Optics lab}
nebula_lines: {for: Emission lines of a nebula, of: Wavelength (nm) 400.0..700.0; Relative flux 0.00..12.00, is: peaks=7 width=0.006, split: "Region | Core, Rim, Filament", from: Observatory archive}
vowel_formants: {for: Spoken vowels, of: Frequency (Hz) 0..4000; Relative power 0.000..1.000, is: peaks=4 width=0.03, split: "Speaker | Speaker A, Speaker B, Speaker C", from: Phonetics lab}
