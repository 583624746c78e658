from argparse import ArgumentParser
from functools import partial
from typing import Any

from figmill.cli.authoring import add_author
from figmill.cli.generate import add_generator


def add(commands: Any) -> None:
    option = add_generator(commands, "charts", "draw charts into a dataset folder", "Charts")
    option("--engine", metavar="LIST", help="matplotlib, vega-lite (default: both, evenly)")
    option("--type", metavar="LIST", help="bar, line, pie, composite, ... (default: all; a wrong name lists them)")
    option("--theme", metavar="LIST", help="what the tables are about, such as rainfall (default: all)")
    option("--style", metavar="LIST", help="house styles, such as ggplot, plotly or survey_report (default: a mix)")
    option("--trend", metavar="LIST", help="rising, falling, seasonal, spike, plateau, crossing, ...")
    option("--distribution", metavar="LIST", help="normal, right_skewed, left_skewed, bimodal, uniform")
    option("--annotations", metavar="LIST", help="threshold, range, callout, fit, band, inset, or none (default: some)")
    option("--rows", metavar="RANGE", help="rows of the table, such as 6 or 4-12 (default: what suits the type)")
    option("--series", metavar="RANGE", help="series, such as 1-4 (default: what suits the type)")
    option("--tables", metavar="PATH", help="chart your own CSV, TSV and xlsx files: one file or a folder")
    _add_table_options(commands.choices["charts"])
    add_author(commands.choices["charts"])


def _add_table_options(parser: ArgumentParser) -> None:
    option = parser.add_argument_group("how --tables are read").add_argument
    option("--encoding", metavar="NAME", help="of text files with no byte order mark, such as cp1252 (default UTF-8)")
    option("--aggregate", nargs="?", const=True, metavar="HOW", help="also sum, average and pool rows; or sum, or mean")
    option("--decimal-mark", metavar="MARK", help="point or comma, for numbers such as 1,125")
    option("--date-order", metavar="ORDER", help="day-first or month-first, for dates such as 01/02/2024")
    option("--header-rows", type=int, metavar="N", help="each sheet is one table, under a header of N rows")
    option("--all-digits", action="store_true", help="do not round long quotients such as 0.617956656")
    repeated = partial(option, action="append")
    repeated("--label", metavar="HEADING", help="this column names the rows (this and the next six may be repeated)")
    repeated("--measure", metavar="HEADING", help="this column holds amounts")
    repeated("--indicator", metavar="HEADING", help="each label of this column is another quantity")
    repeated("--leave-out", metavar="NAME", help="a column, a sheet, or the rows with this label")
    repeated("--keep", metavar="LABEL", help="this row is no total")
    repeated("--unit", metavar="HEADING=UNIT", help="a column's unit")
    repeated("--rename", metavar="HEADING=NEW", help="another heading for a column")
    parser.set_defaults(verbose=True)
