"""Which events of a sync are new to the bot: gaps are filled in, and history is left out."""

from collections.abc import Callable

from fate_matrix.api import Api, Json, MatrixError, as_dict, path

_PAGE = 500
_MAX_PAGES = 2000


def is_join_of(event: Json, user: str) -> bool:
    """A real join. A change of display name looks the same but for its earlier content."""
    if event.get("type") != "m.room.member" or event.get("state_key") != user:
        return False
    before = as_dict(as_dict(event.get("unsigned")).get("prev_content")).get("membership")
    return as_dict(event.get("content")).get("membership") == "join" and before != "join"


async def new_events(
    api: Api, room_id: str, timeline: Json, since: str, is_handled: Callable[[Json], bool]
) -> list[Json]:
    """Oldest first, from the bot's latest join on. An empty `since` is a position that the server has forgotten."""

    def is_start(event: Json) -> bool:
        return is_join_of(event, api.client.user_id) or (not since and is_handled(event))

    events: list[Json] = timeline.get("events", [])
    if timeline.get("limited") and not any(map(is_start, events)):
        try:
            if since:
                gap = await _pages(api, room_id, "f", since, timeline.get("prev_batch"), lambda _: False)
            else:
                gap = (await _pages(api, room_id, "b", timeline["prev_batch"], None, is_start))[::-1]
        except MatrixError as error:
            if not error.permanent:
                raise
            gap = []  # the bot was thrown out meanwhile
        events = gap + events
    starts = [index for index, event in enumerate(events) if is_start(event)]
    return events[starts[-1] :] if starts else events


async def _pages(
    api: Api, room_id: str, direction: str, start: str, stop: str | None, is_last: Callable[[Json], bool]
) -> list[Json]:
    events: list[Json] = []
    for _ in range(_MAX_PAGES):
        page = await api.call(
            "GET", path("rooms", room_id, "messages", dir=direction, from_=start, to=stop, limit=_PAGE)
        )
        events += page.get("chunk", [])
        if page.get("end") in (None, start) or any(map(is_last, page.get("chunk", []))):
            break
        start = page["end"]
    return events
