import pytest

from tests.runtime.chat import Chat


@pytest.fixture
async def open_chat():
    chats = []

    def start(folder, **options):
        chats.append(Chat(folder, **options))
        return chats[-1]

    yield start
    for chat in chats:
        await chat.tasks.stop()
        chat.store.close()


@pytest.fixture
async def chat(open_chat, tmp_path):
    return open_chat(tmp_path)
