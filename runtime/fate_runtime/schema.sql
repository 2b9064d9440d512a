-- Database format 1. A change here needs a migration in store.py.

CREATE TABLE rooms (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL DEFAULT '',
    settings TEXT NOT NULL DEFAULT '{}',
    adventure INTEGER
);

CREATE TABLE adventures (
    id INTEGER PRIMARY KEY,
    room TEXT NOT NULL REFERENCES rooms ON UPDATE CASCADE ON DELETE CASCADE,
    name TEXT NOT NULL,
    state TEXT -- null until play begins, so that it begins under the rules of that day
);
CREATE INDEX adventures_by_room ON adventures (room);

CREATE TABLE journal (
    adventure INTEGER NOT NULL REFERENCES adventures ON DELETE CASCADE,
    number INTEGER NOT NULL,
    entry TEXT NOT NULL,
    PRIMARY KEY (adventure, number)
) WITHOUT ROWID;

-- The table as it was before a journal entry. Apart from the journal because it holds hands.
CREATE TABLE undo (
    adventure INTEGER NOT NULL REFERENCES adventures ON DELETE CASCADE,
    number INTEGER NOT NULL,
    state TEXT NOT NULL,
    settings TEXT, -- only before a change of house rules
    PRIMARY KEY (adventure, number)
);

-- Work that waits for the narrator.
CREATE TABLE cues (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    room TEXT NOT NULL REFERENCES rooms ON UPDATE CASCADE ON DELETE CASCADE,
    task TEXT NOT NULL,
    job TEXT NOT NULL
);

-- The rest is a chat bot's place in the stream of messages, committed together with the games.

CREATE TABLE marks (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

CREATE TABLE handled (event TEXT PRIMARY KEY) WITHOUT ROWID;

CREATE TABLE invites (room TEXT PRIMARY KEY, sender TEXT NOT NULL, accept INTEGER NOT NULL);

CREATE TABLE inbox (id INTEGER PRIMARY KEY AUTOINCREMENT, room TEXT NOT NULL, event TEXT NOT NULL);
CREATE INDEX inbox_by_room ON inbox (room);

CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    queue TEXT NOT NULL, -- a room, or the person that a secret is for
    room TEXT NOT NULL,
    txn TEXT NOT NULL,
    letter TEXT NOT NULL,
    file BLOB
);
CREATE INDEX outbox_by_queue ON outbox (queue);
