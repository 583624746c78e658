"""What a child sends: one byte before any untrusted code has run, which alone can be believed; then the outcome."""

CONFINED = b"+"
REFUSED = b"-"

DONE = b"="
FAILED = b"!"
