"""Where players start, and where they come back after dying."""

import locator
from core import ALTERNATE, at_home, respawn_pace, world
from travel import Journey, Traveller

from mgc import counted, option, players, saved
from mgc.survival import OVERWORLD, Condition, dimension_of_death, has_respawn_point

IS_HUNGRY = Condition.food_below(option("hungry_below", 10, min=0, max=21, doc="Dying with less food loses the bed"))


class Mortal(Traveller):
    has_started: bool = saved(False)
    deaths: int = counted("deathCount")
    deaths_by_players: int = counted("minecraft.killed_by:minecraft.player")
    was_hungry: bool = saved(False)
    """Respawning fills the food bar before the game can look at it."""


def place_newcomer(player: Mortal) -> None:
    if not player.has_started:
        player.has_started, player.deaths, player.deaths_by_players = True, 0, 0
        if world.random_spawning and world.overworld:
            player.send(Journey.ANYWHERE, OVERWORLD)


def step() -> None:
    for player in at_home(Mortal).where(lambda p: p.alive and p.deaths > 0):
        if respawn_pace.take(200):
            respawn(player)


def note_hunger() -> None:
    for player in players(Mortal).where(lambda p: not p.was_hungry and IS_HUNGRY(p)):
        player.was_hungry = True
    for player in players(Mortal).where(lambda p: p.was_hungry and p.deaths == 0 and not IS_HUNGRY(p)):
        player.was_hungry = False


def respawn(player: Mortal) -> None:
    died_in = dimension_of_death(player)
    loses_the_bed = player.deaths_by_players > 0 or player.was_hungry or not has_respawn_point(player)
    player.deaths, player.deaths_by_players, player.journey = 0, 0, Journey.NONE
    locator.hide(player)  # Dying has undone it.
    player.locate()
    home = ALTERNATE if died_in == ALTERNATE else OVERWORLD
    is_astray = died_in == ALTERNATE and player.dimension != ALTERNATE
    if world.rules(died_in) and world.rules(home):
        if world.random_spawning and (loses_the_bed or is_astray):
            player.send(Journey.ANYWHERE, home)
        elif is_astray:
            player.send(Journey.ONTO_THE_GROUND, home)
