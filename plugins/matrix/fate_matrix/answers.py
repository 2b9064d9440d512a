"""Turns one command into outbox entries. Always called inside a transaction."""

import json
import logging
import time
from collections import defaultdict
from functools import partial

from fate_engine import dispatch
from fate_engine.command import Message, Upload
from fate_engine.reply import Line, Reply, Secret, cmd, line, strong
from fate_engine.words import listed
from fate_matrix import incoming
from fate_matrix.api import Json
from fate_matrix.command import FLOOD_LIMIT
from fate_matrix.dms import DirectRooms
from fate_matrix.letters import Attachment, Block, Letter, Origin
from fate_matrix.outbox import Outbox
from fate_matrix.rooms import RoomState
from fate_runtime.faults import APOLOGY, contained
from fate_runtime.games import Games, Job, timestamp

log = logging.getLogger(__name__)


class Answers:
    def __init__(self, games: Games, outbox: Outbox, rooms: dict[str, RoomState], dms: DirectRooms, bot: str) -> None:
        self._games, self._outbox, self._rooms, self._dms, self._bot = games, outbox, rooms, dms, bot
        self.flood_limit = FLOOD_LIMIT
        self._recent: defaultdict[str, dict[str, float]] = defaultdict(dict)
        self._warned: dict[str, tuple[float, str]] = {}

    def prefix(self, room_id: str) -> str:
        return self._games.prefix(room_id)

    def say(self, room_id: str, lines: list[Line], origin: Origin | None = None) -> None:
        self._outbox.add(room_id, Block(origin or Origin(), lines, self.prefix(room_id)))

    def greet(self, room: RoomState) -> None:
        if not room.hands_of(self._bot):
            self.say(room.id, dispatch.greeting(self._games.room(room.id).rules))

    def command(self, room: RoomState, event: Json, text: str, upload: Upload | None) -> None:
        speaker, command = room.person(event["sender"]), dispatch.split_command(text)[0]
        origin = Origin(event["event_id"], incoming.thread_of(event), speaker.name, command.name if command else "")
        sent = min(max(event["origin_server_ts"] / 1000, 0), time.time())
        if self._is_flooding(room, speaker.id, sent, origin):
            return
        if room.hands_of(self._bot):
            self._in_dm(room, speaker.id, origin)
            return
        members = {user: name for user, name in room.members.items() if user != self._bot}
        message = Message(speaker, text, timestamp(sent), room.is_moderator(speaker.id), members, upload)
        play = partial(self._games.play, room.id, message, json.dumps(origin))
        reply = contained(self._games.store, f"!{origin.command} in {room.id}", play, Reply().say(APOLOGY))
        self._games.name_room(room.id, room.name)
        log.debug("!%s from %s in %s", origin.command, speaker.id, room.id)
        self._post(room.id, origin, reply)

    def narration(self, room_id: str, job: Job, reply: Reply) -> None:
        self._post(room_id, Origin(*json.loads(job.origin)), reply)

    def _is_flooding(self, room: RoomState, user: str, sent: float, origin: Origin) -> bool:
        """By the time of sending and by event, so that neither a backlog nor a sync taken twice is a flood."""
        recent = self._recent[user]
        for event in [event for event, at in recent.items() if abs(at - sent) > 60]:
            del recent[event]
        if origin.event in recent or len(recent) < self.flood_limit:
            recent[origin.event] = sent
            return False
        warned_at, warned_of = self._warned.get(user, (0, ""))
        if sent > warned_at + 60 or warned_of == origin.event:
            warning = f"{origin.asker}, that is over {self.flood_limit} commands in a minute, so I am skipping some."
            self.say(room.id, [line(warning)], origin)
            warned_of = origin.event
        self._warned[user] = (sent, warned_of)
        return True

    def _post(self, room_id: str, origin: Origin, reply: Reply) -> None:
        room = self._rooms.get(room_id, RoomState(room_id))
        owners = {each.owner: each.owner_name for each in reply.secrets if each.owner in room.members}
        for owner in owners:
            self._send_hands(room, owner, [each for each in reply.secrets if each.owner == owner])
        if waiting := [name for owner, name in owners.items() if not self._dms.is_ready(owner)]:
            reply.hint(f"A DM invite is waiting for {listed(waiting)}. Accept it to see your cards.")

        if not (reply.file or reply.handout):
            self.say(room_id, reply.public, origin)
            return
        self.say(room_id, reply.notices, origin._replace(event=""))
        if reply.file:
            attachment = Attachment(reply.file.name, reply.file.media_type)
        else:
            attachment = Attachment(handout=reply.data.get("paper", "chart"), chaos=reply.data.get("chaos", 0))
        self._outbox.add_letter(room_id, Letter([Block(origin, [])], attachment), reply.file and reply.file.content)

    def _send_hands(self, room: RoomState, owner: str, secrets: list[Secret]) -> None:
        others = [name for user, name in room.members.items() if user not in (self._bot, owner)]
        where = room.name or (f"Your room with {listed(others[:3])}" if others else "Your solo room")
        heading = line(strong(where), f" · {self._games.room(room.id).adventure}")
        lines = [heading, *(parts for each in secrets for parts in each.lines)]
        self._outbox.add(room.id, Block(Origin(), lines), private_to=owner)

    def send_all_hands(self, user: str) -> bool:
        games = [room for room in self._rooms.values() if user in room.members and not room.hands_of(self._bot)]
        held = [(room, secrets) for room in games if (secrets := self._games.hands(room.id, user))]
        for room, secrets in held:
            self._send_hands(room, user, secrets)
        return bool(held)

    def _in_dm(self, room: RoomState, user: str, origin: Origin) -> None:
        if room is not self._dms.find(user):
            text = line(
                "Someone else has been in this DM, so I show no cards here. Say ",
                cmd("hand"),
                " in your game.",
            )
        elif origin.command != "hand":
            text = line("This room is only for your cards: say ", cmd("hand"), ". Play in your game's room.")
        elif self.send_all_hands(user):
            return
        else:
            text = line("You have no hand just now.")
        self.say(room.id, [text], origin)
