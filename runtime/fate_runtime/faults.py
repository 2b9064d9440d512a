"""Keeps one bad message, one damaged game or one bug from stopping everyone else's play."""

import logging
import traceback
from collections.abc import Callable
from typing import TypeVar

from fate_runtime.store import DamagedRecord, Store, StoreError

log = logging.getLogger(__name__)
T = TypeVar("T")
U = TypeVar("U")
APOLOGY = "That ran into a fault on my side, which is in my host's log. Nothing was changed."


def contained(store: Store, what: str, step: Callable[[], T], otherwise: U) -> T | U:
    """The step's result. If it fails, it is rolled back and logged, unless the database itself is failing."""
    try:
        with store.transaction():
            return step()
    except StoreError:
        raise
    except DamagedRecord as error:
        log.error("Passed over %s: %s", what, error)
    except Exception as error:
        where = traceback.extract_tb(error.__traceback__)[-1]  # not the error's text, which might name a hand card
        log.error("Passed over %s: %s at %s:%s", what, type(error).__name__, where.filename, where.lineno)
    return otherwise
