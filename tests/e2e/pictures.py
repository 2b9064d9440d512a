"""`make pictures`: the README's pictures, from a fresh build."""

import io
import shutil
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright
from pypdfium2 import PdfDocument

BUILD, PICTURES = Path("build").resolve(), Path("site/manual/pictures")
GAP = 24


def side_by_side(images, name):
    sheet = Image.new("RGB", (sum(each.width + GAP for each in images) + GAP, images[0].height + 2 * GAP), "#d5cab4")
    left = GAP
    for image in images:
        sheet.paste(image, (left, GAP))
        left += image.width + GAP
    PICTURES.mkdir(exist_ok=True)
    sheet.quantize(200, Image.Quantize.FASTOCTREE).save(PICTURES / name, optimize=True)


def screenshot(browser, width, scheme):
    page = browser.new_page(viewport={"width": width, "height": 850}, color_scheme=scheme)
    page.goto((BUILD / "site/index.html").as_uri())
    page.get_by_role("button", name="65/94, Likely at Chaos 5").click()
    page.get_by_label("Your 1d100").fill("42")
    page.get_by_label("Your 1d100").blur()
    return Image.open(io.BytesIO(page.screenshot()))


if __name__ == "__main__":
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        side_by_side([screenshot(chromium, 1200, "light"), screenshot(chromium, 360, "dark")], "site.png")
    sheets = [
        PdfDocument(BUILD / f"handouts/{name}-a4.pdf") for name in ("fate-chart", "player-aid", "adventure-sheet")
    ]
    side_by_side([pdf[0].render(scale=1).to_pil() for pdf in sheets], "handouts.png")
