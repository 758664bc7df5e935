"""Generators, chests and shops inside a round."""

from pathlib import Path

import pytest

from support.arenas import Arenas, said

POINTS = {"lobby_point": (0, 64, 20), "start_point": (10, 64, 8), "iron_at": (3, 64, 3), "stall": (10, 64, 10)}
POINTS |= {"mines_0": (3, 64, 9), "mines_1": (3, 64, 15), "crate": (19, 64, 3), "niche": (15, 65, 3)}
POINTS |= {"guilds_red_spawn": (8, 64, 8), "guilds_blue_spawn": (12, 64, 8)}
HEIRLOOM = '{Items:[{Slot:4b,id:"netherite_ingot",count:3}]}'


@pytest.fixture
def market(build_game, start_server):
    """An arena on the owner's own ground, without corners, so that no saved map puts anything right."""
    market = Arenas(start_server(build_game(Path(__file__).parent / "games/market.py", arenas=2)), "market")
    market.place(market.do("create", name="Fair"), **POINTS)
    market.server.run(f"setblock 15 64 3 barrel{HEIRLOOM}")
    market.ann, market.bob, market.cat = market.everyone = market.connect("Ann", "Bob", "Cat")
    market.start(*market.everyone)
    return market


def lying(server, item):
    stacks = (entity.slots[0] for entity in server.entities("@e[type=item]"))
    return sum(stack.count for stack in stacks if stack.id == f"minecraft:{item}")


def held(server, position, item="*"):
    return server.run(f"execute if items block {position} container.* {item}").value or 0


def labels(server):
    return sorted(str(figure.label) for figure in server.players[0].figures if figure.kind.endswith("text_display"))


def visit(market, player, page=None):
    player.move_to(10.5, 64, 8.5)
    player.interact(market.server.entities("@e[type=interaction]")[0])
    market.server.tick(4)
    if page:
        click(market, player, page)


def click(market, player, words):
    player.click(words)
    market.server.tick(4)


def buttons(player):
    return [str(button.label) for button in player.dialog.buttons]


def end(market):
    market.do("abort", arena=1)
    market.server.tick(10)


def test_a_generator_keeps_its_interval_up_to_its_cap(market):
    server, times = market.server, []
    for _ in range(3):
        before = lying(server, "iron_ingot")
        times.append(server.tick_until(lambda: lying(server, "iron_ingot") == before + 2, within=30))  # noqa: B023
    server.tick(70)
    assert (times[1:], lying(server, "iron_ingot")) == ([30, 30], 6)
    market.ann.move_to(3.5, 64, 3.5)
    server.tick(45)
    assert market.ann.count("iron_ingot") == 8


def test_an_interval_can_change_and_the_label_counts_down(market):
    server = market.server
    server.tick()
    assert labels(server) == ["Iron\nin 2 s", "Tier 1: 10", "Tier 1: 10"]
    server.tick(40)
    assert labels(server)[1:] == ["Tier 1: 8"] * 2
    market.trigger(market.ann, "pace", 0)
    server.tick(170)
    assert lying(server, "diamond") == 0
    market.trigger(market.ann, "pace", 5)
    server.tick_until(lambda: lying(server, "diamond"), within=21)
    server.tick(20)
    assert lying(server, "diamond") == 2 * 5


def test_a_bystander_gets_nothing_from_a_generator(market):
    (dan,) = market.connect("Dan")
    dan.move_to(3.5, 64, 3.5)
    market.server.tick(100)
    assert (dan.count("iron_ingot"), lying(market.server, "iron_ingot")) == (0, 6)


def test_chests_are_filled_scattered_and_refilled(market):
    server = market.server
    assert server.block(19, 64, 3).startswith("minecraft:chest") and server.block(15, 65, 3) == "minecraft:air"
    assert (held(server, "15 64 3", "bow"), held(server, "15 64 3", "netherite_ingot")) == (1, 0)
    assert held(server, "19 64 3", "bow") == 1
    assert server.run("execute if data block 19 64 3 Items[]").value > 4
    server.run("data remove block 15 64 3 Items")
    server.run("setblock 19 64 3 air")
    market.trigger(market.ann, "restock")
    assert (held(server, "15 64 3", "bow"), server.block(19, 64, 3)) == (1, "minecraft:air")


def test_a_plot_with_chests_is_saved_so_that_bystanders_are_kept_off(market):
    arena = market.do("create_plot", name="Yard")
    market.wait_for_blocks(arena)
    assert market.field("_map.is_saved", arena)


@pytest.mark.parametrize("ending", ["abort", "restart"])
def test_a_round_leaves_nothing_and_gives_a_container_its_own_things_back(market, ending):
    server = market.server
    server.tick(40)
    held(server, "19 64 3")
    end(market) if ending == "abort" else server.restart()
    market.connect("Dan")
    server.tick(60)
    assert server.entities("@e[type=!player]") == []
    assert (held(server, "15 64 3"), held(server, "15 64 3", "netherite_ingot")) == (3, 3)
    assert server.block(19, 64, 3) == "minecraft:air"


def test_what_was_not_loaded_at_the_end_goes_as_it_loads(market):
    server = market.server
    (dan,) = market.connect("Dan")
    dan.move_to(300, 64, 320)
    server.tick(20)
    market.trigger(market.ann, "airdrop")
    assert (held(server, "300 64 300", "emerald"), lying(server, "emerald")) == (1, 1)
    assert len(server.entities("@e[type=wandering_trader]")) == 2
    dan.move_to(-900, 64, 0)
    server.tick(40)
    end(market)
    dan.move_to(300, 64, 320)
    server.tick(60)
    assert (server.block(300, 64, 300), server.entities("@e[type=!player]")) == ("minecraft:air", [])


def test_offers_are_paid_in_items_and_in_points(market):
    cat = market.cat
    market.server.run("give Cat wooden_sword")
    market.server.run("give Cat iron_ingot 7")
    visit(market, cat)
    assert buttons(cat)[:2] == ["Wool - 4 x iron ingot", "Sword - 2 coins"]
    for words in ("Wool", "Wool", "Sword", "Pick I", "Pick II"):
        click(market, cat, words)
    assert said(cat, "That costs 4 x iron ingot, and you have 3.")
    assert [(stack.id[10:], stack.count) for stack in cat.inventory if stack.count] == [
        *(("iron_sword", 1), ("blue_wool", 16), ("iron_pickaxe", 1))
    ]
    assert cat.fields.coins == 3 and not any("Pick" in label for label in buttons(cat))
    click(market, cat, "Tip")
    assert (cat.dialog.title, cat.fields.coins) == ("Thank you", 2)


def test_no_room_costs_nothing_and_raises_no_level(market):
    ann = market.ann
    market.server.run("give Ann iron_ingot 9")
    market.server.run(f"give Ann dirt {35 * 64}")
    visit(market, ann)
    for words in ("Wool", "Pick I", "Sword"):
        click(market, ann, words)
    assert (ann.count("iron_ingot"), ann.fields.pickaxe, ann.fields.coins) == (9, 0, 5)
    assert sum("no room" in line for line in ann.chat) == 3


def test_two_teammates_who_buy_one_level_at_once_pay_once(market):
    ann, bob, cat = market.everyone
    market.server.run("give @a stone_sword")
    for player in (ann, bob):
        visit(market, player, "Guild")
    for player in (ann, bob):
        player.click("Sharpness I")
    market.server.tick(4)
    assert (market.field("guilds.red.gold"), market.field("guilds.red.sharpness")) == (90, 1)
    assert [sum(player.item().enchantments.values()) for player in market.everyone] == [1, 1, 0]
    assert buttons(ann)[0] == buttons(bob)[0] == "Sharpness II - 30 gold"
    visit(market, cat, "Guild")
    click(market, cat, "Tier II")
    assert (buttons(cat)[:2], market.field("tier")) == (["Sharpness I - 10 gold", "Tier III - 1 gold"], 2)


def cake_button(player):
    return next(button for button in player.dialog.buttons if "Cake" in button.label).action["command"].split()[-1]


def test_a_dialog_that_was_kept_open_sells_nothing(market):
    (ann, bob, cat), server = market.everyone, market.server

    def refused(player, change, words):
        visit(market, player)
        number = cake_button(player)
        change()
        player.chat.clear()
        market.trigger(player, "click", number)
        return said(player, words) and not said(player, "You bought") and not player.count("cake")

    assert refused(ann, lambda: ann.move_to(10.5, 64, 30), "too far")
    assert refused(ann, lambda: server.run("gamemode spectator Ann"), "only for those who are playing")
    assert refused(bob, lambda: server.run("kill Bob"), "only for those who are playing")
    assert refused(cat, lambda: server.run("scoreboard players set #arena1.is_open market.state 0"), "no longer on")
    server.run("scoreboard players set #arena1.is_open market.state 1")
    assert refused(cat, lambda: (market.leave(cat), cat.move_to(10.5, 64, 8.5)), "only for those who are playing")


def test_code_can_open_the_shop_anywhere_but_a_typed_click_buys_nothing(market):
    ann, bob = market.ann, market.bob
    ann.move_to(10.5, 64, 30)
    market.trigger(ann, "phone")
    market.trigger(bob, "click", cake_button(ann))
    click(market, ann, "Cake")
    assert (ann.count("cake"), bob.count("cake")) == (1, 0)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ('Shop("S", [Offer("A", "bow", 1)], Member, "coin")', "no field `coin`"),
        ('Shop("S", [Offer("A", "bow", (1, 2))], Member, "diamond")', "several prices"),
        ('Shop("S", [Offer("A", price=1)], Member, "diamond")', "gives nothing"),
        ('Shop("S", [Offer("A", "bow", 1)], Member, "side.gold")', "cannot find the `side`"),
        ('Shop("S", [], Member, "diamond", at=Pos(0, 0, 0))', "belongs to a round"),
        ('Generator("diamond", (1, 2, 3), 20)', "not a place"),
        ('Generator("bow", Pos(0, 0, 0), 20, count=2)', "from 1 to 1"),
        ('Chests("bow")', "from a `Loot`"),
    ],
)
def test_a_mistake_is_named(mistakes, line, words):
    assert words in mistakes(line)[0].message
