"""Replies as a real graphical client shows them, in an encrypted room."""

from tests.e2e.hydrogen import hydrogen


async def test_a_game_in_hydrogen(world, bot, ana, chromium_path, node_project, tmp_path):
    async with hydrogen(chromium_path, tmp_path / "app", world.synapse.url, ana.id) as client:
        await client.open(await world.room(bot, ana))
        answer = await client.ask("!fate roll=42 Is the <b>door</b> locked? Likely")
        assert (await answer.inner_text()).startswith("✅\xa0Yes · Is the <b>door</b> locked?\nrolled 42")
        assert await answer.locator("blockquote").count() == 0
        both = await client.ask("We set off.\n!thread add Find Tam\n!npc add Mara")
        assert await both.locator("strong").all_inner_texts() == ["Find Tam", "Mara"]
        help_ = await client.ask("!help")
        assert await help_.locator("ul > li").count() == 5
        assert await help_.evaluate("body => body.scrollWidth <= body.clientWidth")
