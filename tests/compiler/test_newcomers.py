"""A crowd that logs in at once is taken in over several ticks, and no code of the game sees one of them early."""

GAME = """
class Guest(Player):
    points: int = saved(7)
    welcomes: int = 0

class Watch(State):
    without_fields: int = 0
    unwelcomed: int = 0
    ticks: int = 0

watch = Watch()

def look() -> None:
    watch.unwelcomed += len(players(Guest).where(lambda p: p.welcomes == 0))

@game.on_join
def welcome(player: Guest) -> None:
    player.welcomes += 1
    watch.without_fields += len(players()) - len(players(Guest).where(lambda p: p.points == 7))

@game.on_poll
def poll() -> None:
    look()

@game.command
def ask(player: Guest) -> None:
    player.tell(t"{player.name} {player.welcomes}")

@game.function
async def keep_watch() -> None:
    while True:
        look()
        watch.ticks += 1
        await sleep(1)

@game.function
def faults() -> int:
    return watch.without_fields + watch.unwelcomed

@game.function
def ticks() -> int:
    return watch.ticks
"""


def welcomes(demo, crowd):
    return [demo.score(player, "demo.Guest.welcomes") for player in crowd]


def test_a_crowd_waits_its_turn_unseen_and_a_handful_does_not_wait(play):
    demo = play(GAME, players=1)
    (early,) = demo.everyone
    handful = [demo.join(f"Few{number}") for number in range(16)]
    demo.tick(4)
    assert welcomes(demo, handful) == [1] * 16

    for has_a_task in (False, True):
        if has_a_task:
            demo.call("keep_watch")
        crowd = [demo.join(f"Long_name_{has_a_task:d}_{number:04}") for number in range(100)]
        early.run("trigger demo.ask")
        before = demo.call("ticks")
        assert max(demo.tick().budget for _ in range(17)) < (6000 if has_a_task else 4000)
        assert demo.call("ticks") - before == (17 - 6) * has_a_task  # The clock stands still for so many.
        assert welcomes(demo, crowd) == [1] * 100
        assert early.chat.count(f"{early.name} 1") == 1 + has_a_task
        assert demo.call("faults") == 0

    before = demo.call("ticks")
    crowd[-1].run("trigger demo.ask")
    demo.tick(8)
    assert demo.call("ticks") == before + 8
    assert crowd[-1].chat[-1] == "Long_name_1_0099 1"
