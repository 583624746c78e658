"""Composite figures: several panels about one subject, each drawn and proven by its own family."""
