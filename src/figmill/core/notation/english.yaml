# English words for numbers. The names of months and weekdays come from Babel.
units: [zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen]
tens: [twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety]
ordinals: [first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh, twelfth, thirteenth, fourteenth, fifteenth, sixteenth, seventeenth, eighteenth, nineteenth, twentieth]
other_numbers: {none: 0, once: 1, twice: 2, half: 0.5}
# What each word after a number multiplies it by.
scales: {"%": 0.01, percent: 0.01, per cent: 0.01, k: 1000, thousand: 1000, m: 1000000, mn: 1000000, million: 1000000, b: 1000000000, bn: 1000000000, billion: 1000000000, trillion: 1000000000000}
