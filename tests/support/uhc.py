"""Drives a game of UHC from the console."""

from support.arenas import POLL, Arenas

SECOND = 20
QUICK = {
    "countdown": 0,
    "tab_list_home": "rank",
    "controllers": "Ref",
    "team_names": ",".join(f"Name{n}" for n in range(19)) + ',"Q" $(x)',
}
"""The one build that the scenarios share."""


class Uhc(Arenas):
    def __init__(self, server):
        super().__init__(server, "uhc")
        self.world = server.world

    @property
    def phase(self):
        number = self.server.score("#event.Event.phase", "uhc.state")
        return ("closed", "building", "lobby", "starting", "match", "over")[number]

    def reach(self, phase):
        """Waits for a phase, and for the players to be placed and the rooms to be cleared away."""
        self.server.tick_until(lambda: self.phase == phase, within=30 * SECOND)
        self.server.tick(POLL + 6)

    def set(self, **settings):
        for name, value in settings.items():
            self.do(f"set/{name}", value=value)

    def lobby(self, count=0, **settings):
        players = self.crowd(count)
        self.set(**settings)
        self.do("build_lobby")
        self.reach("lobby")
        return players

    def begin(self):
        self.do("begin")
        self.reach("match")

    def match(self, count=4, team_size=2, **settings):
        """Gives the teams, each as a list of players."""
        self.lobby(count, team_size=team_size, **settings)
        self.do("team_up")
        self.begin()
        return self.teams()

    def team_of(self, player):
        return self.world.scoreboard.team_of.get(player.name)

    def teams(self):
        found = {}
        for player in self.server.players:
            if (team := self.team_of(player)) and team.options["color"] != "reset":
                found.setdefault(team.name, []).append(player)
        return list(found.values())

    def lag(self, minutes=0, seconds=0):
        """Real time passes in which the server does not tick. Then it runs for a second."""
        for name in self.world.stopwatches:
            self.world.stopwatches[name] -= (minutes * 60 + seconds) * SECOND
        self.server.tick(SECOND)

    def kill(self, *players, respawn=True):
        for player in players:
            self.server.run(f"kill {player.name}")
        self.server.tick()
        if respawn:
            for player in players:
                player.respawn()
            self.server.tick(POLL + 1)

    def ask(self, player, command):
        self.trigger(player, command)
        return player.chat[-1]

    def click(self, player, *buttons, **inputs):
        """The inputs go with the last button."""
        for index, words in enumerate(buttons, 1):
            player.click(words, **(inputs if index == len(buttons) else {}))
            self.server.tick(POLL)
            self.server.tick_until(lambda: not self.score(player, "mgc._Viewer.is_kept_waiting"), within=SECOND)

    def panel(self, player, *buttons, **inputs):
        self.trigger(player, "admin")
        self.server.tick_until(lambda: not self.score(player, "mgc._Viewer.is_kept_waiting"), within=SECOND)
        self.click(player, *buttons, **inputs)

    def border(self, dimension="overworld"):
        return self.world.levels[f"minecraft:{dimension}"].border

    def traces(self):
        """What the game must leave as it found it."""
        levels = self.world.levels.values()
        rules = ("natural_health_regeneration", "locator_bar", "advance_time", "pvp")
        return {
            "rules": [bool(self.world.rules[rule]) for rule in rules],
            "borders": [(lv.border.size, lv.border.ticks_left, tuple(lv.border.options["center"])) for lv in levels],
            "forced": [set(level.forced) for level in levels],
        }


def in_lobby(player, x=0, z=0):
    at = player.position
    return abs(at.x - x) < 10 and abs(at.z - z) < 10 and 281 <= at.y < 287 and player.mode == "adventure"


def in_death_room(player, x=0, z=0):
    at = player.position
    return abs(at.x - x) < 7 and abs(at.z - z) < 7 and at.y == -63 and player.mode == "adventure"
