"""The match itself, from the scattering to the win."""

from dataclasses import field

import rooms
from config import TEAM_NAMES, Eternal, settings

from mgc import (
    GameRules,
    Player,
    Sidebar,
    State,
    Text,
    every,
    minutes,
    players,
    reset,
    saved,
    seconds,
    seen_as,
    sleep,
    until,
)
from mgc.kit import Doorman
from mgc.world import Border, Difficulty, HealthList, Roster, Scatter, Stopwatch, Structure, Sun, Teams


class Contestant(Player):
    spectator: bool = saved(False)
    chose_to_watch: bool = saved(False)
    """Unlike what a controller has decided, they can take that back."""
    kills: int = saved(0)
    in_death_room: bool = False


lobby = Structure("lobby", rooms.LOBBY, rooms.LOBBY_ENTRANCE, rooms.TROPHY)
death_room = Structure("death_room", rooms.DEATH_ROOM, rooms.DEATH_ROOM_ENTRANCE)
teams = Teams([name.strip() for name in TEAM_NAMES.split(",") if name.strip()])
rules = GameRules(natural_health_regeneration=False, locator_bar=False, spectators_generate_chunks=True)
"""A latecomer is a spectator until their chunk has loaded and their things can be put away."""
peace, war = GameRules("peace", pvp=False), GameRules("war", pvp=True)
difficulty, hearts = Difficulty(), HealthList()
roster, world_border, sun, clock, starts = Roster(), Border(), Sun(), Stopwatch("match"), Scatter()

everyone = players(Contestant)
contestants = everyone.where(lambda p: Doorman.has(p) and not Doorman.is_visitor(p) and not p.spectator)
ready = contestants.where(lambda p: p.alive and teams.number_of(p) > 0)
teamless = contestants.where(lambda p: teams.number_of(p) == 0)
living = everyone.where(roster.has)


def allow_pvp(allowed: bool) -> bool:
    """Fails, and changes nothing, while another game needs the rule the other way."""
    peace.close()
    war.close()
    if (war if allowed else peace).claim():
        return True
    (peace if allowed else war).claim()
    return False


class Match(State):
    """It goes by the clock and the settings, which may change meanwhile."""

    minute: int = 0
    is_shrinking: bool = False
    has_pvp: bool = True
    sky: Eternal = Eternal.OFF
    killers: list[Contestant] = field(default_factory=list)
    """Unlike a group, it also has those who have logged out."""

    async def play(self) -> None:
        self.scatter()
        with teams.sidebar, every(seconds(1), self.pass_a_second):
            self.show_the_score(0)
            while roster.sides > 2:
                await sleep(4)
                roster.update(self.died, self.count_kill)
            # Between the last two teams, it matters who died a tick sooner.
            with every(1, lambda: roster.update(self.died, self.count_kill)):
                await until(lambda: roster.sides <= 1)
        if roster.sides == 1 and not living:
            self.announce("Nobody wins", "The last team is offline.")
        elif roster.sides == 1:
            winners = teams.title(roster.last_side)
            self.announce(t"{winners} win!", t"Congratulations, {roster.names(roster.last_side)}!")
        else:
            self.announce("Nobody wins", "The last players went out together.")
        self.list_the_kills()

    def scatter(self) -> None:
        reset(Contestant)
        reset(Contestant, "kills")
        for p in ready:
            roster.add(p, teams.number_of(p))
        for number in range(1, teams.count + 1):
            starts.send(teams.members(number), number)
        living.clear_effect()
        living.set_mode("survival")
        everyone.title(t"{'Go!':bold gold}", "Wounds do not heal by themselves")
        everyone.sound("event.raid.horn")
        sun.move_to("noon")
        teams.hide_names(settings.name_reveal > 0)
        clock.restart()
        self.move_the_border(0)
        self.keep_the_peace()

    def pass_a_second(self) -> None:
        elapsed = clock.seconds
        self.mark(elapsed // 60)
        self.move_the_border(elapsed)
        self.stop_the_sun()
        self.keep_the_peace()
        if difficulty.keep_hostile():
            everyone.tell(t"{'The match does not run on Peaceful, which comes back afterwards.':red}")
        if teams.hides_names != (self.minute < settings.name_reveal):
            teams.hide_names(not teams.hides_names)
            everyone.tell("Enemy name tags are hidden." if teams.hides_names else "Enemy name tags are now visible.")
        roster.strike_absent(minutes(settings.forfeit), self.forfeited)
        death_room.keep_in(everyone.where(lambda p: p.in_death_room))
        self.show_the_score(elapsed)

    def show_the_score(self, elapsed: int) -> None:
        time = t"Time: {t'{elapsed // 60}:{elapsed % 60:02}':gold}"
        border, teams_left = t"Border: {world_border.diameter:gold}", t"Teams left: {roster.sides:gold}"
        with Sidebar(t"{'Ultra Hardcore':gold}", teams.sidebar) as board:
            for line in (time, border, teams_left):
                board.line(line)
        # Only a team can be given a sidebar without taking the server's own away.
        if watchers := everyone.where(lambda p: Doorman.has(p) and teams.number_of(p) == 0):
            watchers.actionbar(t"{time}   {border}   {teams_left}")

    def keep_the_peace(self) -> None:
        is_due = self.minute >= settings.pvp_delay
        if is_due != self.has_pvp and allow_pvp(is_due):
            self.has_pvp = is_due
            everyone.tell(t"{'PvP is now on.':red}" if is_due else t"PvP is off until minute {settings.pvp_delay}.")

    def mark(self, minute: int) -> None:
        interval = settings.marker_interval
        if minute > self.minute and interval > 0 and minute // interval > self.minute // interval:
            everyone.tell(t"{t'Minute marker: {minute - minute % interval} minutes':gold}")
            everyone.sound("block.note_block.bell")
        self.minute = minute

    def move_the_border(self, elapsed: int) -> None:
        was_shrinking, self.is_shrinking = self.is_shrinking, self.minute >= settings.border_delay
        if elapsed == 0 or not self.is_shrinking:
            world_border.resize(settings.border_start)
        if self.is_shrinking:
            end = (settings.border_delay + settings.border_duration) * 60
            world_border.resize(settings.border_finish, end - elapsed)
            if not was_shrinking:
                everyone.tell(t"{t'The border is closing to {settings.border_finish} blocks.':red}")

    def stop_the_sun(self) -> None:
        due = settings.eternal if self.minute >= settings.eternal_delay else Eternal.OFF
        if due is not self.sky:
            self.sky = due
            if due is Eternal.OFF:
                sun.close()
            elif sun.stop_at("noon" if due is Eternal.DAY else "midnight"):
                everyone.tell("Eternal day has begun." if due is Eternal.DAY else "Eternal night has begun.")

    def count_kill(self, victim: Player, by: Player) -> None:
        killer = seen_as(Contestant, by)
        if teams.number_of(killer) not in (0, teams.number_of(victim)):
            killer.kills += 1
            if killer.kills == 1:
                self.killers.append(killer)

    def list_the_kills(self) -> None:
        everyone.tell(t"{'Kills':bold}" if self.killers else "There were no kills.")
        for killer in sorted(self.killers, key=lambda p: p.kills, reverse=True):
            everyone.tell(t"{killer.name}: {killer.kills:gold}")

    def died(self, name: str, team: int) -> None:
        self.report(t"{name:yellow} is out.", team)

    def forfeited(self, name: str, team: int) -> None:
        self.report(t"{name:yellow} has forfeited.", team)

    def report(self, news: Text, team: int) -> None:
        everyone.tell(t"{news} Players left: {roster.size:gold}")
        everyone.sound("entity.wither.hurt")
        if roster.left_on(team) == 0:
            everyone.tell(t"{teams.title(team)} are eliminated.")

    def announce(self, outcome: Text, detail: Text) -> None:
        everyone.title(outcome, detail)
        everyone.tell(t"{outcome:bold} {detail}")
        everyone.sound("ui.toast.challenge_complete")


match = Match()
