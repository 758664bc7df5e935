"""Plays each bundled game for a while, and keeps the world for later builds to open. It replaces no file."""

from pathlib import Path

from mgc.base import bundled
from mgc.frontend import outline
from mgc.project.build import build
from mgc.sim import Server
from support import snapshots
from support.apocalypse import Wasteland
from support.arenas import Arenas
from support.uhc import Uhc

WORLDS = Path(__file__).parent / "worlds"


def owners_of_diamonds(game):
    players = game.connect("Ann", "Bob", "Cy")
    game.server.run("give @a diamond 3")
    return players


def mid_round(server, name):
    game = Arenas(server, name)
    ann, *others = owners_of_diamonds(game)
    game.do("place/menu", ann)
    game.own_map("Old Yard", countdown=2)
    if name == "zombie_hunt":
        game.set_score(ann, "Hunter.points", 4321)
    if name == "stomp":
        ann.move_to(5.5, 64, 0.5)
        game.do("giver/place", ann, hearts=7)
        ann.move_to(0.5, 64, 0.5)
    game.start(ann, *others)
    server.tick(20)


def mid_match(server, _):
    uhc = Uhc(server)
    owners_of_diamonds(uhc)
    uhc.do("grant", player="Ann")
    uhc.match(0, team_size=1, border_start=200)


def open_door(server, _):
    zones = Arenas(server, "zones")
    (ann,) = zones.connect("Ann")
    server.run("fill 10 64 0 10 65 0 gold_block")
    zones.do("zone/select", ann, x1=10, y1=64, z1=0, x2=10, y2=65, z2=0)
    zones.do("door/add", ann, kind="maximum", layer=1, number=1)
    zones.do("zone/select", ann, x1=-2, y1=64, z1=-2, x2=2, y2=66, z2=2)
    zones.do("zone/add", ann, kind="maximum", layer=1)
    zones.do("zone/stop", ann)
    server.tick_until(lambda: server.block(10, 64, 0) == "minecraft:air")
    server.tick(20)


def wasteland(server, _):
    land = Wasteland(server)
    land.set(crater_chance=0, shelter_chance=0, random_spawning=False, radiation_damage=False, alternate=False)
    ann = land.start().listener("Ann", 0, 0)
    land.add_crater(100, 64, 0)
    land.build_tower(ann, 0, 0, "3.55", "old", "news", booster="iron")
    land.run("give Ann compass")
    land.tick(100)


PLAYS = {"uhc": mid_match, "zones": open_door, "apocalypse": wasteland}

if __name__ == "__main__":
    for name, entry in bundled.games().items():
        game, keys = outline(entry)
        if not (file := WORLDS / f"{name}-{game.layout}.mcfunction").exists():
            server = Server(build(entry, overrides={"arenas": "1"} if "arenas" in keys else {}).files)
            PLAYS.get(name, mid_round)(server, name)
            file.write_text(snapshots.record(server), "utf-8", newline="\n")
