"""Pens, unsteady lines and handwriting, for sketches and for the reader's practice pages."""
