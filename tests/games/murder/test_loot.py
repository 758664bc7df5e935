import pytest

from support.murder import KNIFE, LOOT, REVOLVER, weapons


def test_the_first_loot_takes_fifteen_seconds(usual):
    usual.begin(3)
    assert usual.server.tick_until(lambda: usual.props(LOOT)) == 298


def test_loot_appears_at_random_places_while_fewer_than_fifteen_lie_there(idle, server):
    game, counts = idle.begin(3), []
    for _ in range(16):
        server.tick(40)
        counts.append(len(game.props(LOOT)))
    assert counts == [*range(1, 16), 15]
    places = {loot.position.block for loot in game.props(LOOT)}
    assert len(places) > 12 and all(abs(x) <= 20 and y == 64 and abs(z - 100) <= 20 for x, y, z in places)
    game.find_loot(game.murderer)
    left = len(game.props(LOOT))
    server.tick(40)
    assert len(game.props(LOOT)) == left + 1


def test_five_loot_buy_a_bystander_a_revolver(game):
    finder = game.unarmed[0]
    game.hand_loot(finder, 3)
    game.find_loot(finder)
    assert game.pockets(finder) == (4,) and not weapons(finder)
    game.find_loot(finder)
    assert game.pockets(finder) == (0, 1, 5) and weapons(finder) == [REVOLVER]


def test_five_loot_refill_a_revolver_and_wait_while_it_is_full(game, server):
    game.hand_loot(game.armed, 4)
    game.find_loot(game.armed)
    assert game.pockets(game.armed) == (5, 1, 5)
    game.miss(game.armed)
    server.tick(20)
    assert game.pockets(game.armed) == (0, 1, 5) and weapons(game.armed) == [REVOLVER]


def test_loot_buys_the_murderer_no_revolver(game, server):
    game.hand_loot(game.murderer, 4)
    game.find_loot(game.murderer)
    server.tick(20)
    assert game.pockets(game.murderer) == (5,) and weapons(game.murderer) == [KNIFE]


@pytest.mark.every_release
def test_a_disguise_costs_one_loot_and_can_only_be_replaced(game, server):
    murderer, (first, second, witness) = game.murderer, game.unarmed
    own, *aliases = (game.alias(p) for p in (murderer, first, second))
    game.stab(first)
    game.stab(second, at=(10.5, 64, 0.5))
    corpses = game.corpses()
    game.disguise(corpses[0])
    assert game.alias(murderer) == own and murderer.actionbar == "A disguise costs 1 loot"

    game.hand_loot(murderer, 3)
    for corpse, alias, left in zip(corpses, aliases, (2, 1), strict=True):
        for _ in range(2):  # A held button clicks again.
            game.disguise(corpse)
        assert game.alias(murderer) == alias and game.pockets(murderer) == (left,)
        assert murderer.item("armor.chest").given("dyed_color") == int(alias[1][1:], 16)
    assert game.corpses() == corpses
    for slot in ("head", "chest"):  # No curse holds them on, as it would outlast the pack.
        assert "minecraft:binding_curse" not in murderer.item(f"armor.{slot}").enchantments
        server.run(f"item replace entity {murderer.name} inventory.0 from entity {murderer.name} armor.{slot}")
        server.run(f"item replace entity {murderer.name} armor.{slot} with air")
        server.tick(2)
        assert murderer.item(f"armor.{slot}") and not murderer.item("inventory.0")
    assert murderer.item("armor.chest").given("dyed_color") == int(aliases[1][1][1:], 16)

    game.miss(murderer)
    server.tick(60)
    labels = [figure.label for figure in game.captions(witness)]
    assert labels.count(aliases[1][0]) == 2 and own[0] not in labels


def test_a_bystander_cannot_take_a_disguise(game, server):
    victim, curious = game.unarmed[:2]
    own = game.alias(curious)
    game.stab(victim)
    game.hand_loot(curious, 1)
    curious.move_to(1.5, 64, 0.5)
    curious.interact(game.corpses()[0])
    server.tick(40)
    assert game.alias(curious) == own and game.pockets(curious) == (1,)


def test_the_sidebar_counts_all_loot_by_alias_and_unmasks_no_disguise(game, server):
    murderer, (victim, buyer, leaver) = game.murderer, game.unarmed
    names = {p: game.alias(p)[0] for p in game.everyone}
    for finder in (victim, murderer, buyer, buyer):
        game.find_loot(finder)
    server.tick(120)
    board = game.armed.sidebar.lines
    counts = {victim: 1, murderer: 1, buyer: 2}
    assert sorted(board) == sorted(f"{name}: {counts.get(p, 0)}" for p, name in names.items())
    assert [line[-1] for line in board] == list("21100")

    game.stab(victim)
    game.disguise(game.corpses()[0])
    game.hand_loot(buyer, 3)
    leaver.leave()
    server.tick(20)
    assert weapons(buyer) and game.alias(murderer)[0] == names[victim]
    assert game.armed.sidebar.lines == board
    assert all(loot.position.z > 50 for loot in game.props(LOOT)) and not server.entities("@e[type=item]")

    # A dead alias's line never moves, and no line moves while a witness could tie it to what they saw.
    delays = []
    for count in range(1, 7):
        server.run("kill @e[tag=murder.Loot]")  # Two in one place would be picked up together.
        game.find_loot(murderer)
        delays.append(server.tick_until(lambda: game.armed.sidebar.lines != board))  # noqa: B023
        assert set(game.armed.sidebar.lines) ^ set(board) == {f"{names[murderer]}: {n}" for n in (count, count + 1)}
        board = game.armed.sidebar.lines
    assert 60 <= min(delays) <= 80 < max(delays) <= 120
