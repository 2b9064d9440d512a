"""A real disk that is small enough to fill, and real damage to a database."""

import shutil
import sqlite3
import subprocess
from contextlib import closing, suppress


class SmallDisk:
    def __init__(self, folder, megabytes=64):
        folder.mkdir(exist_ok=True)
        self.folder, self._ballast = folder, folder / "ballast"
        command = ["mount", "-t", "tmpfs", "-o", f"size={megabytes}m", "tmpfs", folder]
        self.mounted = bool(shutil.which("mount")) and subprocess.run(command, capture_output=True).returncode == 0

    def fill(self, leaving=0):
        with suppress(OSError), self._ballast.open("ab", buffering=0) as stream:
            while (free := shutil.disk_usage(self.folder).free) > leaving:
                stream.write(bytes(min(free - leaving, 2**20)))

    def free(self):
        self._ballast.unlink(missing_ok=True)

    def close(self):
        if self.mounted:
            subprocess.run(["umount", "--lazy", self.folder], check=True)


def damage_page(database, marker):
    """Overwrites the head of every page that holds the marker."""
    with closing(sqlite3.connect(database)) as db:
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        (size,) = db.execute("PRAGMA page_size").fetchone()
    content = bytearray(database.read_bytes())
    pages = [start for start in range(0, len(content), size) if marker.encode() in content[start : start + size]]
    assert pages
    for start in pages:
        content[start : start + size] = b"\xff" * size
    database.write_bytes(content)
