"""The characters that the built-in recogniser reads."""

import string

UNKNOWN = "\ufffd"  # what it reads for a run of letters in any other script
ACCENTED = "àáâãäåæçèéêëìíîïñòóôõöøùúûüßÀÁÄÅÇÉÍÑÓÖØÚÜ"
SIGNS = "≤≥≠×÷→€£°¿"
ALPHABET = string.ascii_letters + string.digits + string.punctuation + ACCENTED + SIGNS + UNKNOWN + " "
STRIP_HEIGHT = 32
