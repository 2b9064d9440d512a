"""Puts a reply in the outbox: its words for the room, and its secrets for DMs."""

from fate_engine.core.lines import Line, line, strong
from fate_engine.core.reply import Reply, Secret
from fate_engine.core.wording import listed, say
from fate_matrix.client.room_state import RoomState
from fate_matrix.send.content import split
from fate_matrix.send.dms import DirectRooms
from fate_runtime.rooms.games import Games
from fate_runtime.rooms.sender import Sender
from fate_runtime.storage.games import StoredRoom, name_room
from fate_runtime.storage.records import Attachment, Block, Origin, Outgoing


class Replies:
    def __init__(self, games: Games, sender: Sender, rooms: dict[str, RoomState], dms: DirectRooms) -> None:
        self._games, self._sender, self._rooms, self._dms = games, sender, rooms, dms

    def is_private(self, room: RoomState, user: str) -> bool:
        return room is self._dms.find(user)

    def tell(self, room_id: str, lines: list[Line], origin: Origin | None = None, private_to: str = "") -> None:
        for block in split(Block(origin or Origin(), lines, self._games.prefix(room_id))):
            self._sender.add(room_id, Outgoing([block]), private_to=private_to)

    def post(self, room_id: str, origin: Origin, reply: Reply) -> None:
        room = self._rooms.get(room_id) or RoomState(room_id)
        name_room(self._games.store.db, room_id, room.name)
        owners = {each.owner.id: each.owner.name for each in reply.secrets if each.owner.id in room.members}
        for owner in owners:
            self._send_hands(room, owner, [each for each in reply.secrets if each.owner.id == owner])
        if reply.public and (waiting := [name for owner, name in owners.items() if not self._dms.is_ready(owner)]):
            reply.hint(say("A DM invite is waiting for {names}. Accept it to see your cards.", names=listed(waiting)))
        if reply.file:
            self.tell(room_id, reply.notices, origin.alongside)
            attachment = Attachment(reply.file.name, reply.file.media_type)
            self._sender.add(room_id, Outgoing([Block(origin, [])], attachment), reply.file)
        else:
            self.tell(room_id, reply.public, origin)

    def _send_hands(self, room: RoomState, owner: str, secrets: list[Secret]) -> None:
        others = [name for user, name in room.members.items() if user not in (self._dms.bot, owner)]
        where = room.name or (
            say("Your room with {names}", names=listed(others[:3])) if others else say("Your solo room")
        )
        heading = line(strong(where), " · ", StoredRoom(self._games.store.db, room.id).adventure)
        self.tell(room.id, [heading, *(parts for each in secrets for parts in each.lines)], private_to=owner)
