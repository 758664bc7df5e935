import pytest

from mgc.sim import Server
from support.packs import pack


class Lab(Server):
    """A server with the objective `s`, and the chunks around the origin loaded."""

    def do(self, *commands):
        """Runs commands that must succeed, and gives the last one's result."""
        for command in commands:
            result = self.run(command)
            assert result.success, (command, result.messages)
        return result.value

    def fails(self, command):
        return not self.run(command).success

    def s(self, holder):
        return self.score(holder, "s")

    def player(self, name="Ann", **options):
        player = self.join(name, **options)
        self.tick()
        for present in self.players:
            present.chat.clear()
        return player


@pytest.fixture
def lab():
    def start(files=None, *, version="26.3", strict=True, seed=0, options=None, **functions):
        server = Lab(pack(files, version, **functions), strict=strict, seed=seed, **options or {})
        server.do("scoreboard objectives add s dummy", "forceload add -16 -16 16 16")
        server.tick(5)
        return server

    return start
