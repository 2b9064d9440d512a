"""`make narrator-trial`: one scene through a real model, served on loopback unless FATE_NARRATOR_URL names a server."""

import json
import os
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from fate_matrix.local import processes
from tests.support import FATE

MODEL = os.environ.get("FATE_NARRATOR_MODEL", "HuggingFaceTB/SmolLM2-135M-Instruct")
SCENE = [
    "!join Kira",
    "!narrator on",
    "!scene Kira reaches the abandoned mill at dusk",
    "!fate Is the door locked?",
    "!fate unlikely Is anyone inside?",
    "!narrate I force the door",
    "!scene end chaotic",
    "!scene roll=2 Inside the mill",
]


def serve(stack, folder, program):
    port = processes.free_port()
    command = [program, "serve", MODEL, "--host", processes.LOOPBACK, "--port", str(port), "--device", "cpu"]
    server = processes.spawn(command, folder / "model.log")
    stack.callback(processes.stop, server)
    for _ in range(600):
        with socket.socket() as probe:
            if probe.connect_ex((processes.LOOPBACK, port)) == 0:
                return f"http://{processes.LOOPBACK}:{port}/v1"
        if server.poll() is not None:
            break
        time.sleep(1)
    sys.exit(f"The model server did not start: {processes.last_line(folder / 'model.log')}")


if __name__ == "__main__":
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        url = os.environ.get("FATE_NARRATOR_URL") or serve(stack, folder, sys.argv[1])
        options = [
            "--data",
            folder,
            "--json",
            "--narrator-url",
            url,
            "--narrator-model",
            MODEL,
            "--narrator-timeout",
            "120",
        ]
        played = subprocess.run(
            [*FATE, "play", *options], input="\n".join(SCENE), stdout=subprocess.PIPE, text=True, check=True
        )
    replies = [json.loads(line) for line in played.stdout.splitlines()]
    for typed, reply in zip(SCENE, replies, strict=True):
        print(f"> {typed}\n{reply['text']}\n")
    if not (all(reply["ok"] for reply in replies) and any(reply["data"].get("narration") for reply in replies)):
        sys.exit("The model narrated nothing.")
