"""The bundled PlantUML, whose Java runtime the build changes, against the package as it was fetched."""

import shutil
from pathlib import Path

import pytest

import figmill
from figmill.drawing import host

STOCK_MODULE = Path(__file__).parents[2] / "bundle/node_modules/@plantuml/core/plantuml.js"
FIGURES = 4


@pytest.fixture(scope="module")
def stock_plantuml(tmp_path_factory):
    folder = tmp_path_factory.mktemp("stock")
    shutil.copytree(host.BUNDLED.with_name("js"), folder / "js")
    shutil.copytree(host.BUNDLED / "js", folder / "bundled/js")
    assert STOCK_MODULE.read_bytes() != (folder / "bundled/js/plantuml.js").read_bytes()
    shutil.copyfile(STOCK_MODULE, folder / "bundled/js/plantuml.js")
    stock = host.Host(str(folder / "js/plantuml"))
    yield stock
    stock.stop()


@pytest.mark.parametrize(
    "options",
    [{"difficulty": "hard"}, {"family": "process"}, {"look": "stock"}, {"language": "ja"}, {"language": "ar"}],
    ids=str,
)
def test_it_draws_what_the_stock_package_draws(stock_plantuml, options, monkeypatch):
    bundled = host.host("plantuml")
    call = bundled.call
    pairs = []

    def call_both(verb, **arguments):
        svg = call(verb, **arguments)
        pairs.append((svg, stock_plantuml.call(verb, **arguments)))
        return svg

    monkeypatch.setattr(bundled, "call", call_both)
    list(figmill.Flowcharts(n=FIGURES, engine="plantuml", **options))
    assert len(pairs) >= FIGURES
    for svg, stock_svg in pairs:
        assert svg == stock_svg
