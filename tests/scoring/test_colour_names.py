import pytest

from figmill.charts.tasks.colours import candidates
from figmill.scoring.colour_names import true_names


@pytest.mark.parametrize(
    ("colour", "true", "false"),
    [
        ("#000080", ["navy", "dark blue"], ["light blue", "sky blue", "dark red"]),
        ("#0f283e", ["navy", "navy blue", "dark blue"], ["royal blue"]),
        ("#1f77b4", ["steel blue"], ["navy", "baby blue"]),
        ("#56b4e9", ["sky blue", "light blue"], ["navy", "dark blue"]),
        ("#7f062e", ["maroon", "burgundy", "dark red"], ["scarlet", "salmon"]),
        ("#d62728", ["crimson", "bright red"], ["maroon", "light red"]),
        ("#ebb434", ["gold", "mustard"], ["cream", "olive"]),
        ("#949d48", ["olive", "olive green"], ["mint", "emerald"]),
        ("#aeb4ba", ["silver", "light grey", "light gray"], ["charcoal", "dark grey"]),
    ],
)
def test_a_shade_is_named_only_where_it_is_true(colour, true, false):
    names = true_names(colour, candidates(colour))
    assert [name for name in true + false if name in names] == true
