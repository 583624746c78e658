"""What the families of curves share. Their rows are places on an axis of numbers, and each series is one line."""
