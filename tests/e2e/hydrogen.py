"""A player at a real graphical client: Hydrogen, in Chromium, on a phone's screen."""

import shutil
import subprocess
from contextlib import asynccontextmanager
from pathlib import Path
from urllib.parse import quote

from aiohttp import web
from aiohttp.test_utils import TestServer
from playwright.async_api import async_playwright, expect

from tests.e2e.world import PASSWORD

PROJECT = Path(__file__).with_name("js")
PATIENCE_MS = 60_000
PAGE = """<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<link rel="stylesheet" href="assets/theme-element-{theme}.css">
<body class="hydrogen" data-homeserver="{url}"><script type="module" src="app.js"></script>"""


def bundle(folder, homeserver, theme):
    modules = PROJECT / "node_modules"
    shutil.copytree(modules / "hydrogen-view-sdk/asset-build/assets", folder / "assets")
    for file in (modules / "hydrogen-view-sdk/lib-build/sw.js", *modules.glob("@matrix-org/olm/olm*")):
        shutil.copy(file, folder)
    external = [f"--external:{name}" for name in ("fs", "path", "crypto")]
    options = ["--bundle", "--format=esm", "--log-level=error", f"--outfile={folder / 'app.js'}", *external]
    subprocess.run([modules / ".bin/esbuild", "hydrogen.js", *options], cwd=PROJECT, check=True)
    (folder / "index.html").write_text(PAGE.format(url=homeserver, theme=theme))


class Hydrogen:
    def __init__(self, page):
        self.page = page
        self.replies = page.locator(".Timeline_message:not(.own)")

    async def open(self, room):
        session = self.page.url.partition("#/session/")[2].partition("/")[0]
        await self.page.evaluate("hash => { location.hash = hash }", f"#/session/{session}/room/{quote(room, safe='')}")
        await self.page.locator(".MessageComposer textarea").wait_for()

    async def ask(self, typed):
        """The reply, as it is shown."""
        box, before = (
            self.page.locator(".MessageComposer textarea"),
            await self.replies.last.get_attribute("data-event-id"),
        )
        await box.fill(typed)
        await box.press("Enter")
        await expect(self.replies.last).not_to_have_attribute("data-event-id", before, timeout=PATIENCE_MS)
        await expect(self.replies.last).not_to_contain_text("sent us the key", timeout=PATIENCE_MS)
        return self.replies.last.locator(".Timeline_messageBody").first


@asynccontextmanager
async def hydrogen(chromium_path, folder, homeserver, user, theme="light", height=800):
    bundle(folder, homeserver, theme)
    app = web.Application()
    app.router.add_static("/", folder)
    async with TestServer(app, host="127.0.0.1") as server, async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium_path)
        page = await browser.new_page(viewport={"width": 390, "height": height})
        page.set_default_timeout(PATIENCE_MS)
        await page.goto(f"http://127.0.0.1:{server.port}/index.html")
        await page.fill("#username", user)
        await page.fill("#password", PASSWORD)
        await page.press("#password", "Enter")
        await page.locator(".LeftPanel").wait_for()
        yield Hydrogen(page)
        await browser.close()
