"""What the panel says that an action will do, and to whom, before a controller agrees."""

from clocks import server_clock
from commands import names_of
from config import settings
from event import doorman
from match import contestants, everyone, living, ready, teamless

from mgc import Text

guests = everyone.where(doorman.has)


def build_lobby() -> Text:
    return (
        t"This builds the lobby above {settings.center_x}, {settings.center_z}. It puts away the things of everyone "
        t"who is online or logs in, and brings them there. Online now: {names_of(everyone)}."
    )


def destroy_lobby() -> Text:
    return t"This removes the lobby and the teams, and sends these home with their own things: {names_of(guests)}."


def team_up() -> Text:
    if settings.choose_teams:
        return t"This keeps the chosen teams, and deals these into teams of {settings.team_size}: {names_of(teamless)}."
    return t"This replaces all teams, and deals these into teams of {settings.team_size}: {names_of(contestants)}."


def begin() -> Text:
    others = everyone.where(lambda p: p not in ready)
    return (
        t"This scatters the teams inside a border of {settings.border_start} blocks around {settings.center_x}, "
        t"{settings.center_z}. What they mine, build, and take from chests or put in them is not undone.\n"
        t"Playing: {names_of(ready)}.\nWatching or waiting: {names_of(others)}."
    )


def abort() -> Text:
    return (
        t"This ends the match for good, clears what was gathered in it, and brings these back to the lobby: "
        t"{names_of(guests)}.\nStill alive: {names_of(living)}."
    )


def set_utc() -> Text:
    if server_clock.minutes is None:
        return "This sets the time that every player is told. Type 1430 for 14:30."
    return "This sets the offset of the server's clock, so that every player is told this time. Type 1430 for 14:30."


CONFIRMATIONS = {
    **{text.__name__: text for text in (build_lobby, destroy_lobby, team_up, begin, abort, set_utc)},
    "spectators": lambda: "This tells you who is a spectator, and changes nothing.",
    "refresh": lambda: "This lets in everyone online who was left out and can now play, and tells you who has no team.",
    "show_settings": lambda: "This shows you the settings as text for mgc.toml, and changes nothing.",
    "keep_team": lambda: "This lets the members of a team of the server's play, and puts them back in it afterwards.",
}
