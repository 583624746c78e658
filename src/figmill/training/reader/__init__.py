"""Training the built-in picture reader."""
