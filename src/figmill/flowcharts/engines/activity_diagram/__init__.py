"""A process as a PlantUML activity diagram: its control flow, its source, and what the picture of that shows."""
