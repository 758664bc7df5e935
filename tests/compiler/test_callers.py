"""Whom `reply` answers, and restarting a task."""


def test_reply_answers_whoever_ran_the_function_in_a_loop_a_call_and_after_a_wait(play):
    demo = play(
        """
def about(player: Player, word: int) -> None:
    if word:
        reply(t"{word} {player}")
@game.function
async def own(player: Player) -> None:
    await sleep(2)
    about(player, 3)
@game.function
async def go() -> None:
    for player in players():
        reply(t"{player}")
        about(player, 1)
    await sleep(3)
    reply("later")
    for player in players():
        start(own(player))
@game.function
def now(*, other: Player) -> None:
    about(other, 2)
""",
        players=2,
    )
    ann, bob = demo.everyone
    demo.call("go", bob)
    demo.call("now", ann, other="P1")
    demo.tick(10)
    assert (ann.chat, bob.chat) == (["2 P1"], ["P0", "1 P0", "P1", "1 P1", "later", "3 P0", "3 P1"])
    ann.chat.clear()
    bob.chat.clear()
    demo.call("go")
    demo.tick(10)
    assert ann.chat == bob.chat == []


def test_reply_answers_the_player_who_clicked_or_typed_and_in_the_tick_the_one_in_hand(play):
    demo = play(
        """
WAND = Item("stick", key="wand", usable=True)
class Runner(Player):
    is_due: bool = False
@game.command
def ask(player: Runner) -> None:
    for other in players(Runner):
        reply(t"typed {other}")
    player.is_due = True
@game.on_poll
def poll() -> None:
    for player in players(Runner).where(lambda p: p.is_due):
        player.is_due = False
        reply("polled")
@game.function
async def listen() -> None:
    players().equip("mainhand", WAND)
    with on.use(WAND, players(), lambda player: reply("clicked")):
        await forever()
""",
        players=2,
    )
    ann, bob = demo.everyone
    demo.call("listen", ann)
    bob.run("trigger demo.ask")
    demo.tick(8)
    bob.use_item()
    demo.tick(3)
    assert (ann.chat, bob.chat[-4:]) == ([], ["typed P0", "typed P1", "polled", "clicked"])


RESTARTS = """
class Block:
    def __enter__(self):
        pass
    def __exit__(self, *_):
        players().tell("closed")
def again(player: Player, round: int, word: str) -> None:
    if round < 2:
        cancel(job, player)
        start(job(player, round + 1, word[1:]))
        if word == "stop":
            cancel(job, player)
@game.function
async def job(player: Player, round: int, word: str) -> None:
    with Block(), every(2, lambda: again(player, round, word)):
        await sleep(5)
        players().tell(t"done {round} {word}")
@game.function
def restart_all() -> None:
    cancel(job)
@game.on_join
def greet(player: Player) -> None:
    if running(job, player):
        start(job(player, 9, "back"))
"""


def test_a_task_that_cancels_and_starts_itself_starts_afresh_with_the_new_arguments(play):
    demo = play(RESTARTS, players=1)
    (ann,) = demo.everyone
    demo.call("job", ann, round=0, word="abcd")
    demo.tick(20)
    assert ann.chat == ["closed", "closed", "done 2 cd", "closed"]
    ann.chat.clear()
    demo.call("job", ann, round=0, word="stop")
    demo.tick(20)
    assert ann.chat == ["closed"]


def test_a_task_that_was_cancelled_while_its_player_was_offline_can_be_started_as_they_return(play):
    demo = play(RESTARTS, players=1)
    (ann,) = demo.everyone
    demo.call("job", ann, round=5, word="old")
    ann.leave()
    demo.tick(2)
    demo.call("restart_all")
    ann.rejoin()
    demo.tick(20)
    assert ann.chat[-3:] == ["closed", "done 9 back", "closed"]
