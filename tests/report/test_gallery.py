import base64
import io
from dataclasses import replace

import numpy as np
import pytest
from fake_figures import Fake, sparse
from PIL import Image
from playwright.sync_api import expect

import figmill
from figmill.report.facets import MOST_WORDS, OTHER, Facet
from figmill.report.gallery import write_gallery
from figmill.report.html_page import picture_uri

MARKUP = '</script><!-- <img src=x onerror="document.title=1"> <b>&amp;\u2028売上'


@pytest.fixture
def view(browser, tmp_path):
    """Opens the gallery of some splits. The test fails on any script error or request."""
    page, trouble = browser.new_page(viewport={"width": 1280, "height": 800}), []
    page.on("pageerror", lambda error: trouble.append(error))
    page.on("console", lambda message: trouble.append(message.text))
    page.on("request", lambda request: request.url.endswith("/gallery.html") or trouble.append(request.url))

    def view(*splits, limit=20):
        for figures in splits:
            figmill.write(figures, tmp_path, workers=1)
        page.goto(write_gallery(tmp_path, limit=limit, workers=1).as_uri())
        return page

    yield view
    page.close()
    assert trouble == []


def shown(page):
    return page.locator(".tile:visible b").all_text_contents()


def bars(page, knob):
    return page.locator(f"[data-knob={knob}] .bar").evaluate_all("bars => bars.map(bar => bar.title)")


def test_pictures_are_an_even_sample_and_distributions_count_every_row(view):
    page = view(Fake(750), Fake(2, split="imported", change=sparse), limit=12)
    assert shown(page) == [f"train-{75 * step:07d}" for step in range(10)] + ["imported-0000000", "imported-0000001"]
    assert bars(page, "nodes") == [f"{nodes}: 150" for nodes in range(2, 7)]
    assert bars(page, "tilt") == [f"{low / 2:g} to under {low / 2 + 0.5:g}: 50" for low in range(15)]
    assert bars(page, "redraws") == ["too long: 375"]
    page.click("[data-key='engine=ink']")
    assert bars(page, "lanes") == ["no: 250", "yes: 125"]
    assert shown(page) == [f"train-{index:07d}" for index in (75, 225, 375, 525, 675)]
    page.click("[data-key='tilt=2 to under 2.5']")
    assert shown(page) == ["train-0000225"]
    page.click("text=engine: ink ×")
    page.click("text=tilt: 2 to under 2.5 ×")
    page.click("text=imported-0000001")
    for tab in ("Truth", "Params", "Source"):
        page.click(f"[data-key={tab}]")
    expect(page.locator("#panel")).to_have_text("This figure has no source.")


def test_the_keyboard_searches_opens_and_steps(view):
    page = view(Fake(6))
    page.keyboard.press("/")
    page.keyboard.type(Fake()[4].truth["nodes"][0]["label"].upper())
    assert shown(page) == ["train-0000004"]
    page.fill("input", "")
    for key in ("Tab", "ArrowRight", "Enter", "ArrowRight", "ArrowRight", "ArrowLeft"):
        page.keyboard.press(key)
    expect(page.locator("dialog h2")).to_have_text("train-0000002")
    expect(page.locator("#panel article").nth(1)).to_contain_text("One arrow leaves it.")
    page.keyboard.press("Escape")
    expect(page.locator(".tile:focus b")).to_have_text("train-0000002")


@pytest.mark.parametrize("width", [1280, 340])
def test_overlays_lie_on_the_picture_and_switch_by_role(view, width):
    page = view(Fake(3))
    page.set_viewport_size({"width": width, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    page.click(".tile")
    assert page.locator("dialog").evaluate("dialog => dialog.scrollWidth <= dialog.clientWidth")
    picture, box = (page.locator(part).bounding_box() for part in (".frame img", "[data-role=edge] rect"))
    scale = picture["width"] / 40
    drawn = [box["x"] - picture["x"], box["y"] - picture["y"], box["width"], box["height"], picture["height"]]
    assert [length / scale for length in drawn] == pytest.approx([10, 7, 20, 15, 30], abs=0.4)
    page.click("[data-key=node]")
    assert page.locator("svg rect").count() == 1
    page.keyboard.press("b")
    assert (page.locator("svg rect").count(), page.locator("svg polyline").count()) == (0, 1)


def test_markup_stays_text(view):
    def marked(sample, _):
        tasks = (replace(sample.tasks[1], prompt=MARKUP, answer=MARKUP),)
        return replace(sample, id=MARKUP, source=MARKUP, truth={"title": MARKUP}, params={MARKUP: MARKUP}, tasks=tasks)

    page = view(Fake(1, change=marked))
    assert shown(page) == [MARKUP]
    page.click(".tile")
    for tab in ("Tasks", "Truth", "Source", "Params"):
        page.click(f"[data-key={tab}]")
        assert MARKUP in page.text_content("#panel")
        assert page.locator("img").count() == 2


@pytest.mark.usefixtures("small_shards")
def test_an_unfinished_folder_says_so(view, tmp_path):
    figmill.write(Fake(), tmp_path, workers=1)
    (tmp_path / "data/train-00001-of-00003.parquet").unlink()
    expect(view().locator("#unfinished")).to_contain_text("10 figures are missing")


def test_a_knob_with_endless_values_stays_small():
    facet = Facet()
    for number in range(3000):
        facet.add(f"file {number}", {("train",): 1})
    counts = dict(facet.to_json([("train",)])["bars"])
    assert (len(counts), counts[OTHER]) == (MOST_WORDS + 1, [3000 - MOST_WORDS])


def test_a_large_picture_shrinks_and_a_clear_one_lies_on_white():
    pixels = np.random.default_rng(0).integers(0, 255, (400, 800, 4), np.uint8)
    pixels[:200] = 0
    file = io.BytesIO()
    Image.fromarray(pixels).save(file, "PNG")
    small = base64.b64decode(picture_uri(file.getvalue(), 10_000).split(",")[1])
    image = Image.open(io.BytesIO(small))
    assert len(small) < 15_000 and image.width / image.height == pytest.approx(2, 0.02)
    assert min(image.getpixel((5, 5))) > 250
