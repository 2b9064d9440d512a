"""Reading and writing events, without a server."""

import json

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as Server

from fate_engine.core.lines import strong
from fate_generator.problems import Failure
from fate_matrix.client.account import discover
from fate_matrix.client.room_state import RoomState
from fate_matrix.receive.events import command_text
from fate_matrix.receive.invites import is_allowed
from fate_matrix.send.content import content_of, split
from fate_runtime.storage.records import Block, Origin, Outgoing

BOT = "@fate:x"
ROOM = RoomState("!r", members={BOT: "Fate Bot", "@bo:x": "award"})
REPLY = {"m.relates_to": {"m.in_reply_to": {"event_id": "$e"}}}


def pill(user, name):
    return f'<a href="https://matrix.to/#/{user}">{name}</a>'


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ({"body": "！ FATE likely"}, "FATE likely"),
        ({"body": "!weather"}, None),
        ({"body": "!f1 results"}, None),
        ({"body": "fate is cruel"}, None),
        ({"body": "Fate Bot is slow"}, None),
        ({"body": "!fate", "msgtype": "m.notice"}, None),
        ({"body": "!fate", "m.relates_to": {"rel_type": "m.replace"}}, None),
        ({"body": 7, "m.relates_to": 7}, None),
        ({"body": "> <@bo:x> !chaos 9\n> more\n\n!odds", **REPLY}, "odds"),
        ({"body": "Fate Bot: chaos", "formatted_body": f"{pill(BOT, 'Fate Bot')}: chaos"}, "chaos"),
        ({"body": "Fate Bot: !chaos", "m.mentions": {"user_ids": [BOT]}}, "chaos"),
        ({"body": "@fate:x"}, "help"),
        (
            {"body": "!chip award award", "formatted_body": f"!chip award {pill('%40bo:x', 'award')}"},
            "chip award @bo:x",
        ),
        ({"body": "!gm award", "m.mentions": {"user_ids": ["@bo:x"]}}, "gm @bo:x"),
        ({"body": "!fate Is Bo up?", "formatted_body": f"!fate Is {pill('@bo:x', 'Bo')} up?"}, "fate Is Bo up?"),
    ],
)
def test_what_counts_as_a_command(content, expected):
    assert (
        command_text({"type": "m.room.message", "content": {"msgtype": "m.text"} | content}, ROOM, BOT, "!") == expected
    )


@pytest.mark.parametrize("text", ["🎲" * 4000, "&" * 9000, "short"], ids=len)
def test_long_output_is_split_into_events_that_fit(text):
    events = [content_of(Outgoing([each])) for each in split(Block(Origin("$e"), [strong(text)] * 30))]
    assert all(len(json.dumps(event)) < 40_000 for event in events)
    assert "".join(event["body"] for event in events).replace("\n", "") == text * 30


def test_allow_patterns():
    patterns = ["@ana:a.org", "b.org", "*.c.org"]
    users = [
        "@ana:a.org",
        "@bo:b.org",
        "@cy:chat.c.org",
        "@bo:a.org",
        "@b.org:evil.org",
        "@x:notb.org",
        "@x:b.org.evil.org",
    ]
    assert [is_allowed(user, patterns) for user in users] == [True] * 3 + [False] * 4


def test_moderators_come_from_raw_state():
    def room(version, **create):
        state = RoomState("!r")
        for kind, content in (
            ("create", {"room_version": version, **create}),
            ("power_levels", {"users": {"@mod": "50"}}),
        ):
            state.apply({"type": f"m.room.{kind}", "state_key": "", "sender": "@maker", "content": content})
        return state

    people = ["@maker", "@also", "@mod", "@guest"]
    assert list(map(room("12", additional_creators=["@also"]).is_moderator, people)) == [True, True, True, False]
    assert list(map(room("9", additional_creators=["@also"]).is_moderator, people)) == [False, False, True, False]


async def test_the_homeserver_is_found_through_well_known():
    answers = [{"m.homeserver": {"base_url": "https://matrix.example.org/"}}, {"m.homeserver": 5}]

    async def well_known(_):
        return web.json_response(answers.pop(0))

    app = web.Application()
    app.router.add_get("/.well-known/matrix/client", well_known)
    async with Server(app, host="127.0.0.1") as server:
        assert await discover(f"127.0.0.1:{server.port}", "http") == "https://matrix.example.org"
        with pytest.raises(Failure, match="--homeserver"):
            await discover(f"127.0.0.1:{server.port}", "http")
