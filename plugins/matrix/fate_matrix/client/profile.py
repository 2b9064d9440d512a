"""A name and a face for an account that has none."""

import logging
from pathlib import Path

from fate_engine.core.reply import File
from fate_matrix.client import media
from fate_matrix.client.api import Api, MatrixError, path

log = logging.getLogger(__name__)

NAME = "Fatewright"
AVATAR = Path(__file__).with_name("avatar.png")


async def fill_in_profile(api: Api) -> None:
    user = api.client.user_id
    try:
        try:
            profile = await api.call("GET", path("profile", user))
        except MatrixError as error:
            if error.code != "M_NOT_FOUND":
                raise
            profile = {}
        if profile.get("displayname") in (None, "", user[1:].partition(":")[0]):  # servers make one up from the id
            await api.call("PUT", path("profile", user, "displayname"), {"displayname": NAME})
        if not profile.get("avatar_url"):
            picture = await media.upload(api, File(AVATAR.name, str(AVATAR), "image/png"), encrypted=False)
            await api.call("PUT", path("profile", user, "avatar_url"), {"avatar_url": picture["url"]})
    except MatrixError as error:
        if not error.permanent:
            raise
        log.info("The server does not let the bot set its name or picture: %s", error)
