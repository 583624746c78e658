"""A flowchart in prose: a summary, and a description for someone who cannot see it. Both say only what is drawn."""
