"""`make pictures`: the pictures in the README and the manual, from a fresh build."""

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


STORY = (
    "!scene We reach the ferry at dusk",
    "!fate likely Is the ferryman awake?",
    "!fate Does he know me? Unlikely",
    "!fate Will he take us across?",
)
APP = (
    ("", "light", ("adventure new The Salt Road", "track start Find Tam", "npc add Mara", *STORY[:3])),
    ("Lists", "light", ("track progress 4", "note Mara pushes off without a word.", "event")),
    ("Cards", "dark", ("join Kira", "session start", "chip award Kira red", "flip 3 +2 vs 12 leap ashore")),
)


async def room_in_hydrogen(folder):
    """A phone in an encrypted room. The dice are seeded, so the picture stays the same."""
    with Synapse(folder / "synapse") as synapse:
        world = World(synapse, folder)
        try:
            seeded = patched("fate_runtime.rooms.games", SystemRandom="lambda: module.Random(3)")
            bot, ana = await world.bot(command=seeded), await world.person("Ana", synapse.register("ana", PASSWORD))
            await eventually(lambda: bot.query("SELECT 1 FROM marks WHERE key LIKE 'profile%'"))
            async with hydrogen(shutil.which("chromium"), folder / "phone", synapse.url, ana.id, "light") as client:
                await client.open(await world.room(bot, ana, name="The Salt Road"))
                for typed in STORY:
                    await client.ask(typed)
                await client.page.wait_for_timeout(1000)
                return Image.open(io.BytesIO(await client.page.screenshot()))
        finally:
            await world.close(show_logs=False)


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
            page.get_by_role("textbox", name="Command").scroll_into_view_if_needed()
            page.wait_for_timeout(1000)
            shots.append(Image.open(io.BytesIO(page.screenshot())))
    return shots


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        room = asyncio.run(room_in_hydrogen(Path(scratch)))
    with sync_playwright() as playwright:
        app = app_on_three_phones(playwright.chromium.launch(executable_path=shutil.which("chromium")))
    height = app[0].height
    side_by_side([*app, room.resize((room.width * height // room.height, height))], "play.png")
    sheets = [
        PdfDocument(BUILD / f"handouts/{name}-a4.pdf") for name in ("fate-chart", "player-aid", "adventure-sheet")
    ]
    side_by_side([pdf[0].render(scale=1).to_pil() for pdf in sheets], "handouts.png")
