"""How bots play UHC. The op runs one match after another, and meddles."""

from mgc.bots import Bot, RoundScript

CLOSED, BUILDING, LOBBY, STARTING, MATCH, OVER = range(6)
POLL = 4
"""The ticks within which a pack notices a login, and undoes the mode that the server has forced."""
TIME_TO_COME_IN = 60
LOCALS = "locals"
"""The server's own team in a chaos run."""
SHORT_MATCHES = {"countdown": 1, "border_start": 64, "team_size": 2, "forfeit": 1}
_MEDDLING = ("build_lobby", "destroy_lobby", "team_up", "begin", "abort", "refresh", "show_settings")
_SETTINGS = {
    "center_x": (-40, 0, 100),
    "border_start": (64, 80),
    "border_delay": (0, 30),
    "team_size": (1, 2, 3),
    "eternal": (0, 1, 2),
    "eternal_delay": (0, 40),
    "name_reveal": (0, 20),
    "forfeit": (0, 1),
    "choose_teams": (0, 1),
    "pvp_delay": (0, 0, 5),
}


class Bots(RoundScript):
    settings = SHORT_MATCHES
    ticks = 800
    restores_players = True
    cheats = ("pearls", "tridents", "beds", "ender chest", "fire", "spam")
    changes = ("fire",)
    """Someone who keeps burning is taken in all the same once a match starts, which puts them out."""

    is_meddled_with = False

    @property
    def phase(self) -> int:
        return self.field("event.Event.phase")

    def set_up(self) -> None:
        self.call("grant", player="Op")
        self.ticks_online, self.ticks_outside = dict.fromkeys(self.bots, 0), dict.fromkeys(self.bots, 0)
        self.were_in: set[Bot] = set()
        self.were_alive: set[Bot] = set()
        if self.chance(0.5):  # The op has not listed the server's team, so its members cannot play.
            self.server.run(f'data remove storage mgc:registry teams[{{name:"{LOCALS}"}}]')

    def direct(self) -> None:
        if self.phase == CLOSED:
            self.call("build_lobby")
        elif self.phase == LOBBY:
            self.call("team_up")
            self.call("begin")
        elif self.phase == OVER:
            self.call("abort" if self.chance(0.7) else "destroy_lobby")

    def in_game(self, bot: Bot) -> bool:
        return "uhc.away" in bot.tags

    def in_round(self, bot: Bot) -> bool:
        return self.phase == MATCH and bool(bot.field("is_listed"))

    def play(self, bot: Bot) -> None:
        if "strength" not in bot.effects:
            self.server.run(f"effect give {bot.name} strength 10 1")  # In place of the gear that bots cannot make.
        enemies = [other for other in self.rivals(bot) if other.field("team_number") != bot.field("team_number")]
        bot.attack(bot.nearest(enemies))
        self.try_a_command(bot)

    def wait(self, bot: Bot) -> None:
        self.try_a_command(bot)
        bot.wander()

    def try_a_command(self, bot: Bot) -> None:
        if self.is_meddled_with and self.chance(0.02):
            bot.trigger(self.random.choice(("watch", "choose", "choose", "utc")))
        elif self.is_meddled_with and self.chance(0.3):
            bot.choose(self.random.choice(("Join", "Start a new team")))

    def disturb(self) -> str:
        self.is_meddled_with = True
        first, second = (bot.name for bot in self.random.sample(self.bots, 2))
        name = self.random.choice(list(_SETTINGS))
        deeds: list[tuple[str, dict[str, object]]] = [
            (self.random.choice(_MEDDLING), {}),
            (self.random.choice(_MEDDLING), {}),
            (f"set/{name}", {"value": self.random.choice(_SETTINGS[name])}),
            ("swap", {"first": first, "second": second}),
            ("toggle_spectator", {"player": first}),
        ]
        function, arguments = self.random.choice(deeds)
        self.call(function, **arguments)
        return f"the op runs {function} {arguments or ''}"

    def recover(self) -> None:
        self.is_meddled_with = False
        self.server.tick(POLL)
        for name in ("team_size", "choose_teams", "pvp_delay"):
            self.call(f"reset/{name}")
        self.call("keep_team", name=LOCALS)
        self.call("refresh")
        for bot in self.bots:
            if bot.field("spectator"):
                self.call("toggle_spectator", player=bot.name)

    def wind_down(self) -> None:
        if self.phase in (STARTING, MATCH):
            self.call("abort")
        elif self.phase in (LOBBY, OVER):
            self.call("destroy_lobby")

    def at_rest(self) -> bool:
        return self.phase == CLOSED

    def check(self) -> None:
        self.ticks_online = {bot: ticks + 1 if bot.online else 0 for bot, ticks in self.ticks_online.items()}
        self.check_the_door()
        if self.phase == MATCH:
            assert self.server.run("gamerule natural_health_regeneration").value == 0
            for bot in self.bots:
                is_placed = self.ticks_online[bot] > POLL and bot.alive and not bot.field("_Guest.calls")
                if is_placed and self.in_round(bot) and not bot.field("_Listed.deaths"):
                    assert bot.mode == "survival" and "resistance" not in bot.effects, f"{bot.name} cannot be hurt"

    def check_the_door(self) -> None:
        is_on, present = self.phase == MATCH, {bot for bot in self.bots if bot.online and bot.alive}
        for bot in self.bots:
            is_outside = is_on and bot in present and "mgc.playing" not in bot.tags
            self.ticks_outside[bot] = self.ticks_outside[bot] + 1 if is_outside else 0
            assert self.ticks_outside[bot] < TIME_TO_COME_IN, f"{bot.name} is at large in the match"
            assert self.ticks_outside[bot] < 2 or bot.mode == "spectator", f"{bot.name} can touch the match"
        settled = {bot for bot in present if self.ticks_online[bot] > POLL}
        for bot in settled & self.were_alive if is_on else ():
            assert not bot.field("chose_to_watch"), f"{bot.name} has become a scout for their team"
        for bot in settled & self.were_in:
            assert self.in_game(bot) or bot.fire <= 1, f"{bot.name} is sent home burning"
        self.were_in, self.were_alive = set(filter(self.in_game, settled)), set(filter(self.in_round, settled))

    def check_at_rest(self) -> None:
        for x in _SETTINGS["center_x"]:
            assert [self.server.block(x, y, 0) for y in (-62, -59, 280)] == ["minecraft:stone"] * 2 + ["minecraft:air"]
