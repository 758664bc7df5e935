"""A mortal round that counts what happens to a crowd."""

from mgc import Game, State, every, forever, saved, sleep, until
from mgc.kit import Arena, Member, has_quit, time_offline

game = Game("throng", title="Throng")


class Fighter(Member):
    quits: int = saved(0)
    missed: int = saved(0)


class Clock(State):
    beats: int = 0
    polls: int = 0
    beats_in_a_sleep: int = 0
    polls_in_a_sleep: int = 0


clock = Clock()


def beat() -> None:
    clock.beats += 1


@game.on_poll
def count_a_poll() -> None:
    clock.polls += 1


@game.on_load
async def keep_time() -> None:
    with every(1, beat):
        await forever()


@game.function
async def measure() -> None:
    beats, polls = clock.beats, clock.polls
    await sleep(20)
    clock.beats_in_a_sleep, clock.polls_in_a_sleep = clock.beats - beats, clock.polls - polls


@game.arena
class Bout(Arena[Fighter]):
    is_over: bool = False

    async def play(self) -> None:
        await until(lambda: self.is_over)

    def reconnected(self, player: Fighter) -> None:
        player.missed = time_offline(player)

    def release(self, player: Fighter) -> None:
        player.quits += has_quit(player)
