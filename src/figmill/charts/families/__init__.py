"""The built-in chart families, one module each."""

from figmill.charts.families import (
    bars,
    box_plots,
    candlesticks,
    dots,
    dual_axes,
    error_bars,
    funnels,
    gantts,
    heatmaps,
    histograms,
    line_charts,
    panels,
    pies,
    polar_bars,
    radars,
    scatters,
    stacked_areas,
    stacked_bars,
    treemaps,
    violins,
    waterfalls,
)
from figmill.charts.types import register

# Types are dealt to samples in this order, so a new family goes at the end.
BUILT_IN = (
    bars.FAMILY,
    stacked_bars.FAMILY,
    dots.FAMILY,
    line_charts.FAMILY,
    stacked_areas.FAMILY,
    panels.FAMILY,
    dual_axes.FAMILY,
    heatmaps.FAMILY,
    pies.FAMILY,
    treemaps.FAMILY,
    polar_bars.FAMILY,
    radars.FAMILY,
    funnels.FAMILY,
    waterfalls.FAMILY,
    gantts.FAMILY,
    candlesticks.FAMILY,
    scatters.FAMILY,
    histograms.FAMILY,
    box_plots.FAMILY,
    violins.FAMILY,
    error_bars.FAMILY,
)

for family in BUILT_IN:
    register(family)
