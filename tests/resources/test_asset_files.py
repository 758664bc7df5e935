import json
import random
from pathlib import Path

import pytest

from mgc.base.diagnostics import InputError
from mgc.project.resources import assets as reading
from mgc.project.resources import folder
from support.assets import ogg, png, small_pack

MODEL, SOUNDS, FONT = "demo/models/item/wand.json", "demo/sounds.json", "demo/font/runes.json"
WAND = "demo/textures/item/wand.png"
BITMAP = {"type": "bitmap", "file": "demo:item/wand.png", "ascent": 7, "chars": ["a"]}


def read():
    return reading.read(Path("assets"), {}).folder


def refusal():
    with pytest.raises(InputError) as caught:
        read()
    (found,) = (one for one in caught.value.diagnostics if one.severity == "error")
    return found.render()


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"demo/sounds/ding.ogg": None}, ["sounds.json:4:", "no file assets/demo/sounds/ding.ogg"]),
        ({"demo/sounds/ding.ogg": None, "demo/sounds/ding.mp3": b"ID3"}, ["cannot read demo/sounds/ding.mp3"]),
        ({"demo/sounds/ding.ogg": b"ID3\4" + bytes(99)}, ["ding.ogg: this is an MP3 file"]),
        ({"demo/sounds/ding.ogg": ogg(b"OpusHead")}, ["Ogg Opus"]),
        ({"demo/sounds/ding.ogg": b""}, ["empty"]),
        ({SOUNDS: {"ding": {"sounds": ["ding"]}}}, ["sounds.json:4:", "Write `demo:ding`"]),
        ({SOUNDS: {"ding": {"sound": ["demo:ding"]}}}, ["sounds.json:3:", "`sounds` is missing"]),
        ({SOUNDS: {"ding": {"sounds": "demo:ding"}}}, ["`sounds` must be a list"]),
        ({SOUNDS: {"ding": {"sounds": [{"name": "demo:dign", "type": "event"}]}}}, ["Did you mean `demo:ding`?"]),
        ({SOUNDS: {"ding": {"sounds": [{"name": "demo:ding", "volume": 0}]}}}, ["more than 0"]),
        ({SOUNDS: {"ding": {"sounds": [{"name": ""}]}}}, ["`name` is empty"]),
        ({SOUNDS: {"Ding": {"sounds": []}}}, ["sounds.json:2:", "not a valid id"]),
        ({SOUNDS: '{"a": {"sounds": []},\n"a": {"sounds": []}}'}, ["sounds.json:2:", "twice"]),
        ({SOUNDS: '{\r\n"ding": {"sounds": [],}\r\n}'}, ["sounds.json:2:", "trailing comma"]),
        ({SOUNDS: b'{\n"d\xe9": 1}'}, ["sounds.json:2:", "not UTF-8"]),
        ({SOUNDS: "[" * 100_000}, ["nested"]),
        ({SOUNDS: []}, ["must be an object"]),
        ({MODEL: None}, ["items/wand.json:4:", "no file assets/demo/models/item/wand.json"]),
        ({MODEL: {"textures": {"0": "demo:item/wnad"}}}, ["wand.json:3:", "Did you mean `demo:item/wand`?"]),
        ({MODEL: {"textures": {"0": "item/wand"}}}, ["Write `demo:item/wand`"]),
        ({MODEL: {"textures": {"0": "demo:x"}}, "demo/textures/x.png": png()}, ["in no atlas"]),
        ({MODEL: {"parent": "demo:item/wand"}}, ["own ancestor"]),
        ({"demo/items/wand.json": {"parent": "item/generated"}}, ["Move it to models/item/"]),
        ({"demo/items/wand.json": {"model": {}}}, ["`model` is empty"]),
        ({FONT: {"providers": [BITMAP | {"file": "demo:font/a.png"}]}}, ["runes.json:5:", "textures/font/a.png"]),
        ({FONT: {"providers": [BITMAP | {"ascent": 9}]}}, ["more than the height"]),
        ({FONT: {"providers": [BITMAP | {"chars": ["a", "bc"]}]}}, ["one length"]),
        ({FONT: {"providers": [{"type": "ttf", "file": "demo:a.ttf"}]}}, ["assets/demo/font/a.ttf"]),
        ({"demo/equipment/a.json": {"layers": {"wings": [{"texture": "demo:a"}]}}}, ["entity/equipment/wings/a.png"]),
        ({"demo/textures/item/wand.png": png(kind="JPEG")}, ["wand.png: this is a JPEG"]),
        ({"demo/textures/item/wand.png": png()[:-20]}, ["cut short"]),
        ({"demo/textures/item/wand.png": png((9000, 1))}, ["9000 by 1"]),
        ({"demo/textures/item/Épée Two.PNG": png()}, ["Rename it to demo/textures/item/epee_two.png"]),
        ({WAND: png((16, 40)), f"{WAND}.mcmeta": {"animation": {}}}, ["png.mcmeta:2:", "frames of 16 by 16"]),
        ({f"{WAND}.mcmeta": {"animation": {"height": 0}}}, ["frames of 16 by 0"]),
        ({"demo/lang/de.toml": "[messages]"}, ["no language `de`", "`de_de`"]),
        ({"demo/lang/de_de.toml": '[messages]\n"a {1}" = "{2}"'}, ["de_de.toml:2:", "no value {2}"]),
        ({"demo/lang/de_de.toml": '[messages]\n"a {1}" = "{1:rot}"'}, ["de_de.toml:2:", "`rot` is not a text style"]),
        ({"demo/lang/de_de.json": {"a": {"b": "c"}}}, ["de_de.json:2:", "must be text"]),
    ],
)
def test_a_fault_is_named_with_its_place(assets, files, words):
    assets(files)
    said = refusal()
    assert [word for word in words if word not in said] == [], said


def test_how_a_file_was_saved_and_what_lies_about_change_nothing(assets):
    clean = read().files
    assets(
        {
            SOUNDS: b"\xef\xbb\xbf" + clean[SOUNDS].replace(b"\n", b"\r\n"),
            FONT: clean[FONT].decode().encode("utf-16"),
            **dict.fromkeys((".DS_Store", "demo/textures/item/._wand.png", "__MACOSX/demo/sounds.json"), b"\0"),
            **dict.fromkeys(("demo/textures/Thumbs.db", "demo/textures/My Wand.psd", "island.schem"), b"\0"),
            **dict.fromkeys(("README.txt", "Screenshots/Day One.png", "maps/Old Isle/notes.json"), b"\0"),
        }
    )
    assert (read().files, read().problems) == (clean, [])


def test_what_other_packs_and_minecraft_have_may_be_named(assets):
    textures = {"0": "item/stick", "1": "other:item/gem", "2": "#0", "3": {"sprite": "demo:gems/ruby"}}
    assets(
        {
            MODEL: {"parent": "builtin/entity", "textures": textures},
            "demo/textures/item/stick.png": png(),
            "demo/textures/gems/ruby.png": png(),
            "minecraft/atlases/items.json": {"sources": [{"type": "directory", "source": "gems", "prefix": "gems/"}]},
            SOUNDS: {"a": {"sounds": ["random/orb", {"name": "block.bell.use", "type": "event"}]}},
            FONT: {"providers": [{"type": "reference", "id": "include/space"}, {"type": "space", "advances": {}}]},
        }
    )
    assert read().problems == []


def test_a_folder_where_minecraft_does_not_look_gives_a_warning(assets):
    assets({"textures/item/a.png": png(), "demo/texture/item/a.png": png(), "demo/sound.json": {}})
    assets({"demo/lang/fr.json": {}})
    assert sorted(problem.hint[:31] for problem in read().problems) == [
        "Did you mean `fr_fr`?",
        "Did you mean `sounds.json`?",
        "Did you mean `textures`?",
        "Move it to assets/<namespace>/t",
    ]


def test_a_link_is_followed_only_inside_the_games_folder(assets, tmp_path, tmp_path_factory):
    (secret := tmp_path_factory.mktemp("elsewhere") / "keys.json").write_text("{}")
    (link := tmp_path / "assets/demo/font/linked.json").symlink_to(tmp_path / "assets" / FONT)
    assert json.loads(read().files["demo/font/linked.json"]) == {"providers": [BITMAP]}
    for target, words in (
        (secret, "out of"),
        (tmp_path / "gone", "nowhere"),
        (link, "nowhere"),
        (tmp_path, "holds it"),
    ):
        link.unlink()
        link.symlink_to(target)
        assert words in refusal()


def test_too_much_is_refused_before_any_is_read(assets, tmp_path, monkeypatch):
    monkeypatch.setattr(Path, "read_bytes", None)
    for number in range(8):
        with (tmp_path / f"assets/demo/sounds/{number}.ogg").open("wb") as file:
            file.truncate(folder.LARGEST_FILE)
    assert "assets is larger than 240 MiB" in refusal()
    with (tmp_path / "assets/demo/sounds/0.ogg").open("wb") as file:
        file.truncate(folder.LARGEST_FILE + 1)
    assert "0.ogg is larger than 32 MiB" in refusal()
    monkeypatch.setattr(folder, "MOST_FILES", 10)
    assert "more than 10 files" in refusal()


def test_json_of_any_shape_is_taken_or_refused_at_a_line(assets):
    chance, refused = random.Random(0), 0
    odd = [None, 0, 1.5, True, "", "#", "a:b:c", "\ud800", [], [[]], [None], {}, {"type": []}, {"name": {}}]

    def spoilt(value):
        if not (value and isinstance(value, dict | list)) or chance.random() < 0.2:
            return chance.choice(odd)
        copy, key = value.copy(), chance.choice(list(value) if isinstance(value, dict) else range(len(value)))
        copy[key] = spoilt(value[key])
        return copy

    good = {name: contents for name, contents in small_pack().items() if name.endswith(".json")}
    for _ in range(60):
        assets({name: json.dumps(spoilt(contents)) for name, contents in good.items()})
        try:
            read()
        except InputError as error:
            refused += 1
            assert all(found.span.text for found in error.diagnostics)
    assert refused > 50


def flat(*keys, parent="item/generated"):
    return {"parent": parent, "textures": dict.fromkeys(keys, "demo:item/wand")}


def subtitled(key):
    return {"ding": {"sounds": ["demo:ding"], "subtitle": key}}


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({MODEL: flat("layer")}, "does not draw `layer`"),
        ({MODEL: flat("layer0", "layer2", "particle")}, "does not draw `layer2`"),
        ({MODEL: flat("layer0", parent="demo:item/base"), "demo/models/item/base.json": flat("layer1")}, None),
        ({SOUNDS: subtitled("subtitles.demo.ding")}, "no language file has `subtitles.demo.ding`"),
        ({SOUNDS: subtitled("subtitles.demo.ding"), "demo/lang/en_us.json": {"subtitles.demo.ding": "Ding"}}, None),
        ({SOUNDS: subtitled("subtitles.block.bell.use")}, None),
        ({SOUNDS: subtitled("A bell rings.")}, None),
        ({WAND: png((16, 40)), f"{WAND}.mcmeta": {"animation": {"height": 20}}}, None),
    ],
)
def test_what_would_load_and_look_wrong_gives_a_warning(assets, files, words):
    assets(files)
    assert [words in problem.message for problem in read().problems] == [True] * bool(words)
