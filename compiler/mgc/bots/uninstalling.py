"""The end of a run in which the op uninstalls the games in mid-play, while some bots are offline."""

from collections.abc import Callable

from mgc.bots.bot import Bot
from mgc.bots.driver import SECOND, Driver
from mgc.bots.invariants import SETTLING, Broken, Invariants

_NO_PACK = {"pack.mcmeta": b'{"pack": {"description": "", "min_format": 1, "max_format": 999}}'}


def uninstall(driver: Driver, invariants: Invariants, note: Callable[[str], None]) -> None:
    server, op, first = driver.server, driver.op, driver.scripts[0]
    invariants.expect_uninstalling()
    absent = [bot for bot in driver.bots if first.chance(0.3)]
    within_reach = [bot for bot in driver.bots if bot not in absent or driver.holder(bot)]
    for bot in absent:
        note(f"{bot.name} logs out")
        bot.leave()
    for script in driver.scripts:
        note(f"the op uninstalls {script.namespace}")
        script.call("uninstall")
    server.tick(first.random.choice((1, SECOND, 3 * SECOND)))
    for bot in absent:
        note(f"{bot.name} logs in")
        invariants.log_in(bot)
    patience = max(script.patience for script in driver.scripts)
    for _ in range(patience // SECOND):
        if not any(game.is_installed for game in server.games):
            break
        invariants.make_room()
        for bot in (bot for bot in (*driver.bots, op) if not bot.alive):
            bot.respawn()
        server.tick(SECOND)
    else:
        raise Broken(f"uninstalling has not ended after {patience} ticks. The op last read: {op.chat[-1:]}")
    note("the packs are deleted")
    server.reload(_NO_PACK)
    server.tick(SETTLING)
    invariants.let_everyone_be_served()
    invariants.check_at_rest()
    if left := _traces(driver, within_reach):
        raise Broken(f"uninstalling has left {', '.join(left)}")


def _traces(driver: Driver, bots: list[Bot]) -> list[str]:
    """A game does not wait for someone who is offline and is owed nothing, so their tags stay."""
    world = driver.server.world
    ours = ("mgc.", "mgc:", *(f"{script.namespace}{mark}" for script in driver.scripts for mark in ".:"))
    return [
        *(f"the objective {name}" for name in world.scoreboard.objectives if name.startswith(ours)),
        *(f"{sorted(data)} in {name}" for name, data in world.storage.items() if data and name.startswith(ours)),
        *(f"the tag {tag} on {bot.name}" for bot in bots for tag in bot.entity.tags if tag.startswith(ours)),
    ]
