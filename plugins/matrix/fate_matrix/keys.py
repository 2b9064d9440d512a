"""Key upkeep, and encrypting and decrypting room events."""

import asyncio

from nio import AsyncClient, ErrorResponse, Event, KeysQueryResponse, MegolmEvent, Response
from nio.exceptions import EncryptionError

from fate_matrix.api import Api, Json, MatrixError, as_dict, path

_DEVICE_FIELDS = {"user_id", "device_id", "algorithms", "keys", "signatures"}


def checked(response: Response) -> None:
    if isinstance(response, ErrorResponse):
        status = getattr(response.transport_response, "status", 0)
        # Never permanent: a fault in key upkeep must not cost a reply.
        raise MatrixError(
            status if status in (401, 429) else 0,
            {"errcode": response.status_code, "error": response.message},
        )


class Keys:
    def __init__(self, client: AsyncClient) -> None:
        self.client, self._api = client, Api(client)
        self._querying = asyncio.Lock()

    async def upkeep(self) -> None:
        client = self.client
        if client.should_upload_keys:
            await self.upload()
        await self.query()
        if client.should_claim_keys:
            checked(await client.keys_claim(client.get_users_for_key_claiming()))
        await client.send_to_device_messages()

    async def upload(self) -> None:
        olm = self.client.olm
        assert olm is not None
        keys = olm.share_keys()
        olm.mark_keys_as_published()
        olm.save_account()  # first, or a crash would publish keys whose secret halves are lost
        counts = await self._api.call("POST", path("keys", "upload"), keys)
        olm.uploaded_key_count = as_dict(counts.get("one_time_key_counts")).get("signed_curve25519", 0)
        olm.account.shared = True
        olm.save_account()

    async def query(self) -> None:
        """Learns of new devices. A change that is announced meanwhile stays on the list."""
        assert self.client.olm is not None
        pending = self.client.olm.users_for_key_query
        async with self._querying:
            users = set(pending)
            if not users:
                return
            pending -= users
            try:
                answer = await self._api.call(
                    "POST", path("keys", "query"), {"device_keys": {user: [] for user in users}}
                )
            except BaseException:
                pending |= users
                raise
            announced = set(pending)
            # One user's malformed device must not stop nio from reading everyone else's.
            devices = {
                user: {key: each for key, each in as_dict(found).items() if as_dict(each).keys() >= _DEVICE_FIELDS}
                for user, found in as_dict(answer.get("device_keys")).items()
            }
            await self.client.receive_response(KeysQueryResponse(devices, {}))
            pending |= announced

    async def encrypt(self, room_id: str, content: Json) -> Json:
        client, olm = self.client, self.client.olm
        if olm is None:
            raise MatrixError(400, {"error": "the room is encrypted, and this client has no encryption store"})
        room = client.rooms[room_id]
        room.encrypted = True
        if not room.members_synced:
            checked(await client.joined_members(room_id))
        if self._querying.locked() or not olm.users_for_key_query.isdisjoint(room.users):
            await self.query()
        if olm.should_share_group_session(room_id):
            await self._share(room_id)
        encrypted: Json = client.encrypt(room_id, "m.room.message", content)[1]
        return encrypted

    async def _share(self, room_id: str) -> None:
        client, olm = self.client, self.client.olm
        assert olm is not None
        if sharing := client.sharing_session.get(room_id):  # the bot that we are mounted on is at it
            await sharing.wait()
            return
        if missing := client.get_missing_sessions(room_id):
            checked(await client.keys_claim(missing))
        try:
            await client.share_group_session(room_id, ignore_unverified_devices=True)
        finally:
            client.sharing_session.pop(room_id, None)  # nio leaves this behind when it fails early
        # nio calls the key shared even if sending it failed, which would make the reply unreadable.
        session = olm.outbound_group_sessions.get(room_id)
        reachable = {
            (user, device.id)
            for user in client.rooms[room_id].users
            for device in client.device_store.active_user_devices(user)
            if olm.session_store.get(device.curve25519) and not olm.is_device_blacklisted(device)
        }
        if session is None or reachable - session.users_shared_with:
            client.invalidate_outbound_session(room_id)
            olm.outbound_group_sessions.pop(room_id, None)
            raise MatrixError(0, {"error": "the room key did not reach every device"})

    def decrypt(self, room_id: str, event: Json) -> Json | None:
        """The event in the clear, or None while its key is missing."""
        if event.get("type") != "m.room.encrypted":
            return event
        parsed = Event.parse_event(event)
        if not isinstance(parsed, MegolmEvent) or self.client.olm is None:
            return event  # redacted or malformed: no key will help
        parsed.room_id = room_id
        try:
            clear: Json = self.client.decrypt_event(parsed).source
        except EncryptionError:
            return None
        # The relation that the server saw is the one that other clients act on.
        related = {key: value for key, value in event["content"].items() if key == "m.relates_to"}
        envelope = {key: event[key] for key in ("event_id", "sender", "origin_server_ts")}
        return {"type": clear.get("type"), "content": as_dict(clear.get("content")) | related, **envelope}
