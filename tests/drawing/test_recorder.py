"""Text is taken down under the artist that drew it."""

from matplotlib.figure import Figure

from figmill.drawing.agg import Recorder
from figmill.drawing.isolated_pyplot import DEJAVU, isolated


def test_each_text_of_several_lines_is_kept_apart():
    with isolated(DEJAVU):
        figure = Figure((4, 3), 100)
        axes = figure.subplots()
        axes.bar(["same\nwords", "other\nwords"], [1, 2], label="same\nwords")
        title, legend = axes.set_title("same\nwords"), axes.legend()
        axes.table([["first\ncell", "second\ncell"]])
        recorder = Recorder(400, 300, figure)
        figure.draw(recorder)
        ticks = axes.get_xticklabels()
    written = {artist: [line.text for line in lines] for artist, lines in recorder.written.items()}
    for artist in (title, *legend.get_texts(), *ticks):
        assert written[artist] == artist.get_text().split("\n")
    assert ["first", "cell"] in written.values() and ["second", "cell"] in written.values()
