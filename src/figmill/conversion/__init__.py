"""`figmill read`: pictures and diagram sources, turned into the form that was asked for."""
