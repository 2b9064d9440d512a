"""`make pictures`: the README's pictures, from a fresh build."""

import asyncio
import io
import shutil
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright
from pypdfium2 import PdfDocument

from fate_matrix.local.synapse import Synapse
from tests.e2e.hydrogen import hydrogen
from tests.e2e.world import PASSWORD, World, eventually, patched
from tests.support import served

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


STORY = (
    "!scene We reach the ferry at dusk",
    "!fate likely Is the ferryman awake?",
    "!fate Does he know me? Unlikely",
    "!fate Will he take us across?",
)
FIGHT = ("!join Kira\n!session start", "!flip 2 +2 vs 14 leap aboard", "!swap")
APP = (
    ("", "light", ("adventure new The Salt Road", "track start Find Tam", "npc add Mara", *STORY[:3])),
    ("Lists", "light", ("track progress 4", "note Mara pushes off without a word.", "event")),
    ("Cards", "dark", ("join Kira", "session start", "chip award Kira red", "flip 3 +2 vs 12 leap ashore")),
)


async def room_in_hydrogen(folder):
    """Two phones in an encrypted room. The dice are seeded, so the picture stays the same."""
    with Synapse(folder / "synapse") as synapse:
        world, shots = World(synapse, folder), []
        try:
            seeded = patched("fate_runtime.rooms.games", SystemRandom="lambda: module.Random(3)")
            bot, ana = await world.bot(command=seeded), await world.person("Ana", synapse.register("ana", PASSWORD))
            await eventually(lambda: bot.query("SELECT 1 FROM marks WHERE key LIKE 'profile%'"))
            for theme, commands in (("light", STORY), ("dark", FIGHT)):
                async with hydrogen(shutil.which("chromium"), folder / theme, synapse.url, ana.id, theme) as client:
                    await client.open(await world.room(bot, ana, name="The Salt Road"))
                    for typed in commands:
                        await client.ask(typed)
                    await client.page.wait_for_timeout(1000)
                    shots.append(Image.open(io.BytesIO(await client.page.screenshot())))
        finally:
            await world.close(show_logs=False)
    return shots


def app_on_three_phones(browser):
    shots = []
    with served(BUILD / "site") as address:
        page = browser.new_page(viewport={"width": 360, "height": 740})
        page.goto(f"{address}/play.html?seed=3")
        for panel, scheme, commands in APP:
            page.get_by_role("textbox", name="Command").fill("\n".join(commands))
            page.keyboard.press("Enter")
            page.wait_for_selector(".waiting", state="detached", timeout=60_000)
            page.emulate_media(color_scheme=scheme)
            if panel:
                page.locator("nav").get_by_text(panel).click()
            page.evaluate("document.activeElement.blur()")
            page.wait_for_timeout(1000)
            shots.append(Image.open(io.BytesIO(page.screenshot())))
    return shots


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        side_by_side(asyncio.run(room_in_hydrogen(Path(scratch))), "room.png")
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        side_by_side([screenshot(chromium, 1200, "light"), screenshot(chromium, 360, "dark")], "site.png")
        side_by_side(app_on_three_phones(chromium), "app.png")
    sheets = [
        PdfDocument(BUILD / f"handouts/{name}-a4.pdf") for name in ("fate-chart", "player-aid", "adventure-sheet")
    ]
    side_by_side([pdf[0].render(scale=1).to_pil() for pdf in sheets], "handouts.png")
