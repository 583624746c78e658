"""Practice pages: flowcharts placed as people place them, painted afresh during training and never stored."""
