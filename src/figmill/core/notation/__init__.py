"""How numbers and dates are written. Every number or date that figmill takes from a text is read in this package.

`locales` has each language's marks and names, from Babel. `numerals` reads numbers, and `number_words` those that are
spelled out. `dates` places a date in time, and `period_names` tells when two labels name the same period.
"""
