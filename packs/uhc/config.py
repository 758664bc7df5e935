"""The game, and what can be set."""

from enum import Enum

from mgc import (
    Game,
    State,
    option,
    setting,
)

game = Game("uhc", title="Ultra Hardcore")

TEAM_NAMES = option(
    "team_names",
    "Axolotls, Badgers, Bats, Bees, Camels, Dolphins, Foxes, Frogs, Goats, Llamas, Ocelots, Otters, Pandas, Parrots, "
    "Ravens, Salmon, Squids, Turtles, Wolves, Yaks",
    doc="Names for the teams, with commas between them",
)
CONTROLLERS = option("controllers", "", doc="Players who are controllers from their first login, as in Ann,Bob")
COUNTDOWN = option("countdown", 5, min=0, max=60, doc="Seconds of warning before the teams are scattered")
GLOW = option("glow", 5, min=1, max=60, doc="Seconds that new teams glow")
SCATTER_PERCENT = option("scatter_percent", 90, min=10, max=95, doc="How much of the border's width teams start in")

FAR, WIDE, DAY = 10_000_000, 1_000_000, 24 * 60


class Eternal(Enum):
    OFF = 0
    DAY = 1
    NIGHT = 2


class Settings(State):
    center_x: int = setting(0, min=-FAR, max=FAR, doc="Where the next lobby and match are centred")
    center_z: int = setting(0, min=-FAR, max=FAR, doc="Where the next lobby and match are centred")
    border_start: int = setting(1500, min=64, max=WIDE, doc="The border's diameter at the start")
    border_finish: int = setting(100, min=16, max=WIDE, doc="The border's diameter at the end")
    border_delay: int = setting(30, min=0, max=DAY, doc="Minutes before the border shrinks")
    border_duration: int = setting(60, min=1, max=DAY, doc="Minutes that the border takes to shrink")
    team_size: int = setting(3, min=1, max=24, doc="Players in a team, at the next team-up")
    choose_teams: bool = setting(False, doc="Whether players may choose their teams in the lobby")
    pvp_delay: int = setting(0, min=0, max=DAY, doc="Minutes without PvP at the start")
    marker_interval: int = setting(20, min=0, max=DAY, doc="Minutes between markers, or 0 for none")
    eternal: Eternal = setting(Eternal.DAY, doc="Where the sun stops")
    eternal_delay: int = setting(40, min=0, max=DAY, doc="Minutes before the sun stops")
    name_reveal: int = setting(20, min=0, max=DAY, doc="Minutes that enemy name tags stay hidden")
    forfeit: int = setting(10, min=0, max=DAY, doc="Minutes that a player may be offline, in all")
    utc_offset: int = setting(0, min=-DAY, max=DAY, doc="Minutes that the server's clock is ahead of UTC")


settings = Settings()
