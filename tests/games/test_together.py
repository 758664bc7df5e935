"""All the bundled games in one world."""

from mgc.base import bundled


def test_they_share_a_world_and_uninstalling_one_leaves_the_others_whole(build_game, start_server):
    arena_games = [name for name in ("zombie_hunt", "murder", "stomp") if name in bundled.games()]
    packs = {name: build_game(name, **({"arenas": 1} if name in arena_games else {})) for name in bundled.games()}
    server = start_server(*packs.values())
    casts = {name: [server.join(f"{name}{number}") for number in range(3)] for name in arena_games}
    for name in arena_games:
        assert server.run(f'function {name}:create_plot {{name: "Yard"}}').value == 1
        server.tick(40)
    for name, cast in casts.items():
        for player in cast:
            server.run(f"give {player.name} diamond 3")
            player.run(f"trigger {name}.join set 1")

    def playing():
        return [name for name in arena_games if server.score("#arena1.playing", f"{name}.state")]

    server.tick_until(lambda: playing() == arena_games)
    plots = [cast[0].position.x // 128 for cast in casts.values()]
    assert len(set(plots)) == len(plots)
    hunter = casts["zombie_hunt"][0]
    hunter.run("trigger stomp.join set 1")
    server.tick(4)
    assert "in a game already" in hunter.chat[-1]

    def installed():
        return {objective.partition(".")[0] for objective in server.world.scoreboard.objectives}

    for _ in range(20):  # A game refuses while it is erasing its plots.
        for name in sorted(installed() - {"zombie_hunt"}):
            server.run(f"function {name}:uninstall")
        server.tick(4)
    assert installed() == {"zombie_hunt"}
    server.reload(packs["zombie_hunt"])
    server.tick(40)
    assert server.score("#arena1.playing", "zombie_hunt.state") == 1
    assert "Survivors: 3" in hunter.sidebar.lines
    server.run("function zombie_hunt:abort {arena: 1}")
    server.tick(8)
    assert {player.count("diamond") for cast in casts.values() for player in cast} == {3}
