import pytest

from support.arenas import POLL, said

EDGES = 12


def labels(player):
    return [str(button.label) for button in player.dialog.buttons]


def listed(world):
    world.builder.chat.clear()
    world.do("zone/list", world.builder)
    return [str(line).removesuffix(" in minecraft:overworld") for line in world.builder.chat[1:]]


def test_a_builder_without_op_makes_a_working_door_by_wand_and_clicks(world):
    server, bea = world.server, world.builder
    server.run("fill 20 64 0 22 64 0 iron_block")
    bea.entity.is_op = False
    world.trigger(bea, "admin")
    for words in ("Edit zones and doors", "OK", "Take the wand"):
        world.click(words)
    world.point_at(10, 63, 10)
    world.point_at(14, 63, 12)
    world.click("New minimum layer")
    world.click("OK", value="3")
    world.click("New zone")
    world.point_at(22, 64, 0)
    world.point_at(20, 64, 0)
    world.click("New door")
    world.click("OK", value="1")
    assert listed(world) == [
        "Zone 1, minimum layer 3: 10 63 10 to 14 64 12",
        "Door 1, ON below 1 in minimum layer 3: 20 64 0 to 22 64 0",
    ]
    assert server.block(21, 64, 0) == "minecraft:air"
    world.gather([bea], 1)
    assert server.block(21, 64, 0) == "minecraft:iron_block"


def test_the_dialogs_list_layers_and_what_is_in_them(world):
    for kind, layer in (("minimum", 1), ("maximum", 5), ("maximum", 2), ("maximum", 5)):
        world.zone(kind=kind, layer=layer)
    world.door(1, layer=5)
    world.door(1, layer=3, block=None)
    world.do("zone/editor", world.builder)
    layers = ("maximum layer 2", "maximum layer 3", "maximum layer 5", "minimum layer 1")
    assert labels(world.builder)[:5] == [*(f"Open {layer}" for layer in layers), "New maximum layer"]
    world.click("Open maximum layer 5")
    assert [label for label in labels(world.builder) if label[-1].isdigit()] == ["Zone 2", "Zone 4", "Door 1"]


def test_a_zone_is_edited_and_deleted_in_its_dialog(world):
    elsewhere = (30, 64, 30, 31, 65, 31)
    world.zone()
    players = world.crowd(1)
    world.gather(players, 1)
    world.select(elsewhere)
    world.do("zone/editor", world.builder)
    for words in ("Open maximum layer 1", "Zone 1", "Switch its kind", "Change its layer"):
        world.click(words)
    world.click("OK", value="4")
    assert (world.count("maximum.1"), world.count("minimum.4")) == (None, 1)
    world.click("Move it to the selection")
    assert world.count("minimum.4") == 0
    world.gather(players, 1, elsewhere)
    assert world.count("minimum.4") == 1
    world.click("Delete")
    assert (listed(world), world.count("minimum.4")) == ([], None)


def test_a_door_is_edited_in_its_dialog(world):
    world.zone()
    world.door(2)
    world.gather(world.crowd(1), 1)
    world.do("zone/editor", world.builder)
    for words in ("Open maximum layer 1", "Door 1", "Change its number"):
        world.click(words)
    assert not world.is_open()
    world.click("OK", value="1")
    assert world.is_open()
    world.click("Change its layer")
    world.click("OK", value="2")
    assert not world.is_open()
    world.click("Switch its kind")
    assert world.is_open()


@pytest.mark.parametrize("edit", ["door/delete", "door/move"])
def test_an_open_door_leaves_its_blocks_behind_but_not_on_a_player(world, server, edit):
    other = (30, 64, 0, 30, 65, 0)
    world.fill(other, "gold_block")
    world.door(1, kind="minimum")
    players = world.crowd(1)
    assert world.is_open()
    world.gather(players, 1, world.gate)
    world.select(other)
    assert "Someone stands in the open door" in world.refusal(edit, id=1)
    world.gather(players, 0)
    assert world.do(edit, world.builder, id=1)
    server.tick(POLL)
    assert {block.id for block, _ in world.blocks()} == {"minecraft:iron_block"}
    assert world.is_open(other) == (edit == "door/move")


def test_functions_edit_by_id_and_ids_are_used_again(world):
    for layer in (3, 2, 1):
        world.zone(layer=layer)
    world.door(1)
    assert world.do("zone/delete", id=2)
    assert world.do("zone/set", id=3, kind="minimum", layer=9)
    assert world.do("door/set", id=1, kind="minimum", layer=9, number=6)
    assert world.zone(layer=8) == 2
    assert [line.partition(":")[0] for line in listed(world)] == [
        "Zone 1, maximum layer 3",
        "Zone 2, maximum layer 8",
        "Zone 3, minimum layer 9",
        "Door 1, ON below 6 in minimum layer 9",
    ]


def test_bad_input_is_refused_with_the_reason(world):
    assert "two corners" in world.refusal("zone/add", kind="maximum", layer=1)
    assert "outside the world" in world.refusal("zone/select", x1=-(2**31), y1=0, z1=0, x2=0, y2=0, z2=0)
    world.select((0, 64, 0, 16, 64, 0))
    for function, arguments, reason in (
        ("zone/add", {"kind": "most $(x)", "layer": 1}, '"maximum" or "minimum"'),
        ("zone/add", {"kind": "maximum", "layer": 0}, "from 1 to 999"),
        ("zone/add", {"kind": "maximum", "layer": 1001}, "from 1 to 999"),
        ("door/add", {"kind": "maximum", "layer": 1, "number": 0}, "from 1 to 1000"),
        ("door/add", {"kind": "maximum", "layer": 1, "number": 1}, "longer than 16"),
        ("zone/delete", {"id": 1}, "no zone 1"),
        ("door/move", {"id": -1}, "no door -1"),
    ):
        assert reason in world.refusal(function, **arguments)
    assert listed(world) == []


def test_a_dialog_stops_working_with_the_role_or_with_its_zone(world, server):
    world.zone()
    for change, reason in (
        (lambda: (world.do("zone/delete", id=1), world.zone(layer=1)), "Someone has deleted that"),
        (lambda: world.do("admin/remove", world.builder), "Only an admin"),
    ):
        world.do("zone/editor", world.builder)
        world.click("Open maximum layer 1")
        world.click("Zone 1")
        change()
        world.click("Delete")
        assert said(world.builder, reason)
        assert len(listed(world)) == 1


@pytest.mark.parametrize("gap", ["logout", "rebuild"])
def test_a_wand_goes_on_working(world, server, gap):
    world.do("zone/wand", world.builder)
    if gap == "logout":
        world.builder.leave()
        server.tick(POLL)
        world.reconnect(world.builder)
    else:
        world.rebuild()
    world.point_at(-3, 63, 10)
    assert world.builder.actionbar.startswith("First corner: -3 63 10")


def test_the_wand_does_nothing_for_a_player(world, server):
    world.do("zone/wand", world.builder)
    world.do("admin/remove", world.builder)
    world.point_at(10, 63, 10)
    world.point_at(14, 63, 12)
    assert world.builder.dialog is None and world.builder.actionbar is None


def test_only_a_builder_sees_zones_and_only_those_of_the_open_layer(world, server):
    for kind, layer, boxes in (("maximum", 1, 1), ("maximum", 2, 2), ("minimum", 1, 3)):
        for _ in range(boxes):
            world.zone(kind=kind, layer=layer)
    world.door(9, layer=2)
    world.door(9, layer=2, block=None)
    everyone = bea, colleague, player = world.builder, *world.crowd(2)
    world.do("admin", colleague)

    def outlines():
        server.tick(POLL)
        for viewer in everyone:
            viewer.particles.clear()
        server.tick(POLL)
        return [len(viewer.particles) / EDGES for viewer in everyone]

    assert outlines() == [0, 0, 0]
    world.do("zone/open", bea, kind="maximum", layer=1)
    assert outlines() == [1, 0, 0]
    world.do("zone/open", colleague, kind="minimum", layer=1)
    world.do("zone/open", bea, kind="maximum", layer=2)
    assert not world.call("zone/open", player, kind="maximum", layer=1).value
    assert outlines() == [4, 3, 0]
    world.do("zone/hide", bea)
    world.do("admin/remove", colleague)
    assert outlines() == [0, 0, 0]
    assert not server.entities("@e[type=!player]")


def test_the_most_zones_and_doors_fit_the_command_budget_and_one_more_is_refused(world, server):
    world.select((30, 64, 30, 30, 64, 30))
    for number in range(128):
        world.do("zone/add", world.builder, kind="maximum", layer=number + 1)
    for number in range(64):
        world.do("door/add", world.builder, kind="minimum", layer=number + 1, number=1)
    assert "128 at most" in world.refusal("zone/add", kind="maximum", layer=1)
    server.tick(POLL)
    assert server.score("door.64", "zones.open") == 1
    assert server.tick(2 * POLL).macro_misses == 0
    world.builder.move_to(31.1, 64, 30.5)
    world.do("zone/set", id=64, kind="minimum", layer=64)
    world.rebuild()  # The dearest tick: every door is put back and opened again, and all is turned into commands anew.
    server.tick(POLL)
    assert [server.score(f"door.{id}", "zones.on") for id in (63, 64)] == [1, 0]
