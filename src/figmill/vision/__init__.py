"""The built-in picture reader: two small networks, and the decoder that makes a graph of what they find."""
