"""What players see, through a real Synapse."""

import io
import json
import re
import threading

import pytest
from nio.crypto.attachments import decrypt_attachment
from pypdfium2 import PdfDocument

from fate_matrix.api import path
from tests.e2e.world import eventually
from tests.support import THURSDAY

CARD = r"(?:10|[2-9JQKA])[♠♥♦♣]"


def hands_shown(person, bot):
    return [each for each in person.heard if each.sender == bot.id and "'s hand:" in each.body]


async def download(person, content):
    secret = content.get("file")
    data = (await person.client.download((secret or content)["url"])).body
    return decrypt_attachment(data, secret["key"]["k"], secret["hashes"]["sha256"], secret["iv"]) if secret else data


async def upload(person, room, name, data):
    encrypted = person.client.rooms[room].encrypted
    response, keys = await person.client.upload(io.BytesIO(data), filename=name, encrypt=encrypted, filesize=len(data))
    where = {"file": keys | {"url": response.content_uri}} if encrypted else {"url": response.content_uri}
    return await person.send(room, name, msgtype="m.file", **where)


def reply_to(event_id):
    return {"m.relates_to": {"m.in_reply_to": {"event_id": event_id}}}


@pytest.mark.parametrize("encrypted", [False, True])
async def test_manners(world, encrypted):
    bot, ana = await world.bot(), await world.person("Ana")
    room = await world.room(bot, ana, encrypted=encrypted)
    assert len(ana.heard[0].body.splitlines()) == 3

    asked = await ana.send(room, "!fate likely roll=42 Is <b>@room</b> locked?")
    answer = await ana.answer_to(asked)
    assert answer.encrypted == encrypted and answer.body.startswith("Is <b>@room</b> locked?\nYes · rolled 42")
    assert answer.content.items() >= {"msgtype": "m.notice", "m.mentions": {}, **reply_to(asked)}.items()
    assert "&lt;b&gt;@room" in answer.content["formatted_body"]

    threaded = await ana.ask(room, "!odds", **{"m.relates_to": {"rel_type": "m.thread", "event_id": asked}})
    assert threaded.content["m.relates_to"].items() >= {"rel_type": "m.thread", "event_id": asked}.items()

    edit = {"m.relates_to": {"rel_type": "m.replace", "event_id": asked}, "m.new_content": {"body": "!chaos 9"}}
    await ana.send(room, "!chaos 9", **edit)
    await ana.send(room, "!chaos 9", msgtype="m.notice")
    await ana.send(room, "!weather")
    await ana.ask(room, "!prefix ?")
    await ana.send(room, "!chaos 9")
    assert "Chaos Factor 5" in (await ana.ask(room, "?chaos")).body
    assert "?fate" in (await ana.ask(room, f"{bot.id}: help")).body
    assert len(ana.heard) == 6

    for _ in range(12):
        await ana.ask(room, "?note " + "ü" * 1900)
    asked = await ana.send(room, "?journal 12")
    await ana.ask(room, "?chaos")
    pages = ana.answers_to(asked)
    assert len(pages) > 1 and sum(page.body.count("ü") for page in pages) == 12 * 1900


async def test_a_gm_and_two_players_play_a_session_with_a_restart_and_each_sees_only_their_own_hand(world):
    bot = await world.bot("--verbose")
    people = gm, ana, bo = [await world.person(name) for name in ("Gus", "Ana", "Bo")]
    room = await world.room(bot, *people, name="Thursday")
    for person, text in ((gm, "!gm take"), (ana, "!join Kira"), (bo, "!join")):
        await person.ask(room, text)
    await bo.client.set_displayname("Gus")
    assert "Only the GM" in (await bo.ask(room, "!session start")).body
    await bo.client.set_displayname("Bo")

    dealt = await gm.ask(room, "!session start")
    assert "DM invite is waiting" in dealt.body and not re.search(CARD, dealt.body)
    for person in people:
        await person.until(lambda person=person: hands_shown(person, bot))
    await ana.ask(room, "!flip 2 vs Bo")

    await bot.stop(kill=True)
    await bot.start()
    assert "leads" in (await bo.ask(room, "!flip 2")).body
    first_card = re.findall(CARD, hands_shown(ana, bot)[0].body)[0]
    assert f"plays {first_card}" in (await ana.ask(room, "!swap #1")).body
    await ana.until(lambda: len(re.findall(CARD, hands_shown(ana, bot)[-1].body)) == 2)
    formatted = f'!chip award <a href="https://matrix.to/#/{ana.id}">Ana</a> blue'
    assert "Kira" in (await gm.ask(room, "!chip award Ana blue", formatted_body=formatted)).body
    for person, text, says in (
        (ana, "!chip spend reflip", "leads"),
        (gm, "!encounter end", "ends"),
        (bo, "!redraw", "exchanges"),
    ):
        assert says in (await person.ask(room, text)).body
    await bo.until(lambda: len(hands_shown(bo, bot)) > 1)
    assert "session ends" in (await gm.ask(room, "!session end")).body

    for person, character in zip(people, ("GM", "Kira", "Bo"), strict=True):
        shown = hands_shown(person, bot)
        assert len({each.room for each in shown} - {room}) == 1 == len(person.client.rooms) - 1
        assert all(each.encrypted and each.room != room and each.body.startswith("Thursday") for each in shown)
        assert {name for each in shown for name in re.findall(r"(\w+)'s hand", each.body)} == {character}
    assert not re.search(CARD, bot.log) and "!swap from" in bot.log


async def test_a_hand_waits_for_its_owner_to_join_the_dm_even_over_a_restart(world):
    bot, ana = await world.bot(), await world.person("Ana")
    room = await world.room(bot, ana, encrypted=False)
    ana.accepts_invites = False
    await ana.ask(room, "!session start")
    (dm,) = await ana.until(lambda: list(ana.client.invited_rooms))
    assert "invite is waiting" in (await ana.ask(room, "!hand")).body
    await eventually(lambda: not bot.query("SELECT 1 FROM outbox"))
    await bot.stop()
    await ana.do(dm, "join")
    await bot.start()
    (shown,) = await ana.until(lambda: hands_shown(ana, bot))
    assert (shown.room, shown.encrypted) == (dm, True) and not ana.client.invited_rooms
    owner = await world.person("Owner", bot.id)
    assert await owner.api.call("GET", path("user", bot.id, "account_data", "m.direct")) == {ana.id: [dm]}


async def test_a_dm_names_each_game_and_is_dropped_once_a_third_person_enters(world):
    bot, ana, eve = await world.bot(), await world.person("Ana"), await world.person("Eve")
    rooms = [await world.room(bot, ana, name=name) for name in ("North", "South")]
    for room in rooms:
        await ana.ask(room, "!session start")
    await ana.until(lambda: {each.body[:5] for each in hands_shown(ana, bot)} == {"North", "South"})
    (dm,) = {each.room for each in hands_shown(ana, bot)}
    assert "only for your cards" in (await ana.ask(dm, "!flip")).body

    await ana.do(dm, "invite", user_id=eve.id)
    await eve.enter(dm)
    await ana.ask(rooms[0], "!hand")
    await ana.until(lambda: hands_shown(ana, bot)[-1].room != dm)
    assert "no cards here" in (await eve.ask(dm, "!hand")).body
    assert not hands_shown(eve, bot)


@pytest.mark.parametrize("encrypted", [False, True])
async def test_files_in_and_out(world, encrypted):
    bot, ana = await world.bot(), await world.person("Ana")
    room, other = await world.room(bot, ana, encrypted=encrypted), await world.room(bot, ana, encrypted=not encrypted)
    broken = await upload(ana, room, "../rules.yaml", b"hand: {size: many}")
    assert "rules.yaml:1:14" in (await ana.ask(room, "!house load", **reply_to(broken))).body
    await ana.send(room, "!house load", **reply_to(await upload(ana, room, "thursday.yaml", THURSDAY.read_bytes())))
    assert "Long Shot" in (await ana.ask(room, "!odds")).body
    assert "Long Shot" not in (await ana.ask(other, "!odds")).body

    picture, handout = await ana.ask(room, "!chart"), await ana.ask(room, "!handout")
    assert picture.content["msgtype"] == "m.image" and (await download(ana, picture.content)).startswith(b"\x89PNG")
    assert "Long Shot" in PdfDocument(await download(ana, handout.content))[0].get_textpage().get_text_range()

    await ana.ask(room, "!chaos 8")
    export = await ana.ask(room, "!export json")
    data = await download(ana, export.content)
    assert ("file" in export.content) == encrypted and json.loads(data)["table"]["chaos"] == 8
    assert "Imported" in (await ana.ask(room, "!import", **reply_to(export.id))).body
    assert "reply" in (await ana.ask(other, f"!import {THURSDAY}")).body
    await ana.send(other, "!import", **reply_to(await upload(ana, other, "game.json", data)))
    assert "Chaos Factor 8" in (await ana.ask(other, "!status")).body


async def test_the_bot_follows_edits_and_keeps_the_last_good_rules(world, tmp_path):
    house = tmp_path / "house.yaml"
    house.write_text("")
    bot, ana = await world.bot("--house", house), await world.person("Ana")
    room = await world.room(bot, ana)
    for cell, news in (("70", "now in force"), ("oops", "last good rules")):
        house.write_text(f"chart: {{likely: {{5: {cell}}}}}")
        await eventually(lambda news=news: news in bot.log)
        assert "14/70/95" in (await ana.ask(room, "!fate likely")).body


async def test_a_game_survives_a_kick_and_follows_an_upgrade_but_not_a_false_one(world):
    bot, ana, bo = await world.bot(), await world.person("Ana"), await world.person("Bo")
    room = await world.room(bot, ana, bo, encrypted=False)
    await bo.ask(room, "!gm take")
    await ana.ask(room, "!chaos 8")
    assert "Ana is the GM" in (await ana.ask(room, "!gm take")).body  # a version 12 room's creator
    assert "Only the GM" in (await bo.ask(room, "!gm take")).body

    levels = path("rooms", room, "state", "m.room.power_levels")
    for users, says in (({bo.id: 50}, "Bo is the GM"), ({}, "Only the GM")):
        await ana.api.call("PUT", levels, await ana.api.call("GET", levels) | {"users": users})
        assert says in (await bo.ask(room, "!gm take")).body
        await ana.ask(room, "!gm take")

    await ana.do(room, "kick", user_id=bot.id)
    await ana.send(room, "!chaos 1")
    await ana.do(room, "invite", user_id=bot.id)
    await ana.until(lambda: sum("Hello" in each.body for each in ana.heard) == 2)
    assert "Factor 8" in (await ana.ask(room, "!chaos")).body

    false_heir = await world.room(bot, bo, encrypted=False, creation_content={"predecessor": {"room_id": room}})
    assert "Factor 5" in (await bo.ask(false_heir, "!chaos")).body
    heir = (await ana.do(room, "upgrade", new_version="12"))["replacement_room"]
    await ana.do(heir, "invite", user_id=bot.id)
    await ana.until(lambda: ana.heard_in(heir, bot.id))
    assert "Factor 8" in (await ana.ask(heir, "!chaos")).body


async def test_a_flood_is_cut_off_and_told_once(world):
    bot, ana, bo = await world.bot("--flood-limit", 3), await world.person("Ana"), await world.person("Bo")
    room = await world.room(bot, ana, bo, encrypted=False)
    asked = [await ana.send(room, "!roll d6") for _ in range(7)]
    await ana.answer_to(await bo.send(room, "!chaos"))
    assert [len(ana.answers_to(each)) for each in asked] == [1, 1, 1, 1, 0, 0, 0]
    assert "skipping" in ana.answers_to(asked[3])[0].body


async def test_a_slow_narrator_holds_up_no_other_room_and_a_crash_rolls_nothing_twice(world, model):
    bot, ana = await world.bot(*model.options, "--narrator-timeout", 100), await world.person("Ana")
    room, other = await world.room(bot, ana), await world.room(bot, ana)
    await ana.ask(room, "!narrator on")
    await ana.send(room, "ordinary chat")
    stuck = threading.Event()
    model.script = [stuck, {"odds": "likely", "reason": "Why not."}, "It <b>creaks</b>."]
    asked, after = await ana.send(room, "!fate Is it locked?"), await ana.send(room, "!chaos 9")
    await eventually(lambda: model.requests)
    assert "50/50" in (await ana.ask(other, "!fate Is it?")).body and not ana.answers_to(after)

    await bot.stop(kill=True)
    stuck.set()
    await bot.start()
    await ana.until(lambda: len(ana.answers_to(asked)) == 2 and ana.answers_to(after))
    answer, words = ana.answers_to(asked)
    assert "Likely at Chaos 5" in answer.body and "&lt;b&gt;creaks" in words.content["formatted_body"]
    assert (await ana.ask(room, "!journal")).body.count("Is it locked?") == 1
    assert "ordinary chat" not in str(model.requests)


async def test_a_player_on_a_new_device_can_read_the_answer(world):
    bot, ana = await world.bot(), await world.person("Ana")
    room = await world.room(bot, ana)
    await ana.ask(room, "!chaos 7")
    phone = await world.person("Ana", ana.id)
    await phone.enter(room)
    assert "Factor 7" in (await phone.ask(room, "!chaos")).body
    assert (await phone.api.call("GET", path("account", "whoami")))["device_id"] != ana.client.device_id
