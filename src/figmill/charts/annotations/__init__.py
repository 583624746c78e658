"""What is drawn on a chart besides its data: one module for each kind, with its writers, its proof and its words."""
