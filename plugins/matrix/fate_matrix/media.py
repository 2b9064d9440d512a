"""Files to and from the homeserver, encrypted where the room is."""

import asyncio
import json
import re
import struct

from nio.crypto.attachments import decrypt_attachment, encrypt_attachment
from nio.exceptions import EncryptionError

from fate_engine.command import Upload
from fate_engine.reply import File
from fate_engine.words import shorten, tidy
from fate_matrix import incoming
from fate_matrix.api import Api, Json, MatrixError, as_dict, as_text, path, with_retries
from fate_matrix.keys import Keys

_SECONDS = 300


async def upload(api: Api, file: File, encrypted: bool) -> Json:
    """The fields of an event that carries the file."""
    info: Json = {"mimetype": file.media_type, "size": len(file.content)}
    fields: Json = {"msgtype": "m.file", "body": file.name, "filename": file.name, "info": info}
    if file.media_type == "image/png":
        fields["msgtype"] = "m.image"
        info["w"], info["h"] = struct.unpack(">II", file.content[16:24])
    content, keys = await asyncio.to_thread(encrypt_attachment, file.content) if encrypted else (file.content, None)
    # An encrypted file goes up nameless, since the server can read the name.
    url = path("upload", base="media/v3", filename=None if encrypted else file.name)
    answer = await api.fetch(
        "POST", url, content, "application/octet-stream" if encrypted else file.media_type, _SECONDS
    )
    address = json.loads(answer)["content_uri"]
    return fields | ({"file": keys | {"url": address}} if keys else {"url": address})


async def attached_file(api: Api, keys: Keys, room_id: str, event: Json, limit: int) -> Upload | None:
    """The file that a message carries or replies to. A failure is told in the upload's `problem`."""
    try:
        return await with_retries(lambda: _attached_file(api, keys, room_id, event, limit))
    except Exception as error:  # whatever went wrong, the room's later commands must not wait for ever
        reason = error if isinstance(error, MatrixError) else "its message is malformed"
        return Upload("", problem=f"I could not fetch that file ({reason}). Upload it again.")


async def _attached_file(api: Api, keys: Keys, room_id: str, event: Json, limit: int) -> Upload | None:
    if event["content"].get("msgtype") != "m.file":
        carrier = keys.decrypt(
            room_id, await api.call("GET", path("rooms", room_id, "event", incoming.replied_to(event)))
        )
        if carrier is None:
            return Upload("", problem="I cannot decrypt the message that holds the file. Upload it again.")
        event = carrier
    content = as_dict(event.get("content"))
    secret = as_dict(content.get("file"))
    address = re.fullmatch(r"mxc://([\w:\[\]-][\w.:\[\]-]*)/([\w-]+)", as_text(secret.get("url") or content.get("url")))
    if not address:
        return None
    name = shorten(tidy(as_text(content.get("filename") or content.get("body")))) or "file"
    try:
        url = path("download", *address.groups(), base="client/v1/media")
        data = await api.fetch("GET", url, seconds=_SECONDS, limit=limit)
    except MatrixError as error:
        if error.code != "M_UNRECOGNIZED":
            raise
        url = path("download", *address.groups(), base="media/v3")  # a server older than Matrix 1.11
        data = await api.fetch("GET", url, seconds=_SECONDS, limit=limit)
    if len(data) > limit:
        return Upload(name, problem=f"{name} is over the limit of {limit:,} bytes.")
    try:
        if secret:
            data = decrypt_attachment(data, secret["key"]["k"], secret["hashes"]["sha256"], secret["iv"])
    except (EncryptionError, LookupError, TypeError, ValueError, AttributeError):
        return Upload(name, problem=f"{name} is damaged: it does not decrypt. Upload it again.")
    return Upload(name, data)
