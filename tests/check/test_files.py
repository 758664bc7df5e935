import pytest

IMPOSSIBLE = {"c": {"trigger": "impossible"}}
SHAPED = {"type": "crafting_shaped", "pattern": ["aa"], "key": {"a": "stick"}, "result": {"id": "stone"}}


def metadata(**section):
    return {"pack.mcmeta": {"pack": {"description": "", **section}}}


@pytest.mark.parametrize(
    "files",
    [
        {"advancement/a": {"criteria": IMPOSSIBLE}},
        {"recipe/r": SHAPED},
        {"predicate/p": {"type": "match_tool"}},
        {"loot_table/l": {"pools": [{"rolls": 1, "entries": [{"type": "item", "name": "stick", "weight": 0}]}]}},
        {"tags/block/b": {"values": ["stone", "#logs", {"id": "mod:ore", "required": False}]}},
        {"function/f": "tellraw @a " + "[" * 500 + '"a"' + "]" * 500},
        {"README.md": "hello", "data/t/function/notes.txt": "hello"},
        metadata(min_format=[94, 1], max_format=121),
        metadata(min_format=48, max_format=121, supported_formats=[48, 81], pack_format=48),
        metadata(min_format=48.5, max_format=121.1, supported_formats=[48, 121.1], pack_format=48.1),
        {"data/t/function/f.mcfunction.bak": "sya"},
    ],
)
def test_valid_files_pass(findings, files):
    assert findings(files) == []


@pytest.mark.parametrize(
    ("files", "code", "words"),
    [
        ({"advancement/a": {"criteria": {}}}, "schema", "needs a criterion"),
        ({"advancement/a": {"criteria": IMPOSSIBLE, "requirements": [["c", "d"]]}}, "schema", "`d` is not a criterion"),
        ({"advancement/a": {"criteria": IMPOSSIBLE, "rewards": {"function": "t:gone"}}}, "missing", "t:gone"),
        ({"advancement/a": {"criteria": {"c": {"trigger": "tikc"}}}}, "unknown-id", "tick"),
        ({"recipe/r": SHAPED | {"pattern": ["ab"]}}, "schema", "`b` is not in `key`"),
        ({"predicate/p": {"condition": "random_chance", "chance": 1}}, "schema", "`type` in place of `condition`"),
        ({"predicate/p": '{"type": "inverted",}'}, "json", "not valid JSON"),
        ({"predicate/p": "[" * 5000 + "]" * 5000}, "json", "more than 512 deep"),
        ({"dialog/d": {"type": "notice", "title": "a", "bdy": []}}, "unknown-key", "body"),
        ({"tags/block/b": {"values": ["ston"]}}, "unknown-id", "stone"),
        ({"tags/block/b": {"values": ["#t:b"]}}, "schema", "contains itself"),
        ({"predicate/p": {"type": "inverted", "term": "t:p"}}, "schema", "contains itself"),
        ({"tags/block/b": ["stone"]}, "schema", "`values`"),
        ({"tick": ["t:gone"]}, "missing", "t:gone"),
        ({"load": ["t:m"], "function/m": "$say $(x)"}, "macro-arguments", "gets no x"),
        ({"data/t/functions/f.mcfunction": "say a"}, "layout", "`function`"),
        ({"data/t/function/Big.mcfunction": "say a"}, "layout", "a-z"),
        ({"data/t/function/f.mcfunction.txt": "say a"}, "layout", ".mcfunction"),
        ({"function/f": b"say caf\xe9"}, "encoding", "not UTF-8"),
        ({"function/f": "say a".encode("utf-16")}, "encoding", "not UTF-8"),
        ({"function/f": "say a".encode("utf-8-sig")}, "encoding", "byte-order mark"),
        ({"function/f": "data modify storage t:s a set value " + "[" * 9000}, "syntax", "512"),
        (metadata(pack_format=48), "pack-format", "min_format"),
        (metadata(min_format=107, max_format=107), "pack-format", "only 26.2"),
        (metadata(min_format=48, max_format=121, supported_formats=[48, 81]), "pack-format", "is required"),
        (metadata(min_format=48, max_format=121, supported_formats=[50, 81]), "pack-format", "does not agree"),
        ({"pack.mcmeta": "[]"}, "pack-format", "description"),
    ],
)
def test_faulty_files(findings, files, code, words):
    (finding,) = findings(files)
    assert finding.code == code
    assert words in f"{finding.message} {finding.hint}"


@pytest.mark.parametrize(
    ("files", "severity"),
    [
        (metadata(pack_format=57), "warning"),
        (metadata(min_format=107, max_format=107), "warning"),
        ({"data/t/function/notes.json": {}}, "warning"),
        ({"data/t/functions/f.mcfunction": "say a", "function/f": "say a"}, "warning"),
        ({"data/t/functions/f.mcfunction": "say a"}, "error"),
        ({"data/t/function/f.mcfunction.txt": "say a"}, "error"),
        ({"dialog/d": {"type": "notice", "title": "a", "bdy": []}}, "warning"),
    ],
)
def test_only_what_is_refused_or_cannot_work_is_an_error(findings, files, severity):
    assert [finding.severity for finding in findings(files)] == [severity]


def criterion(trigger, **conditions):
    return {"advancement/a": {"criteria": {"c": {"trigger": trigger, "conditions": conditions}}}}


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        (criterion("enter_block", block="oak_log", state={"axis": "x"}), []),
        (criterion("enter_block", block="stone", state={"axis": "x"}), [("error", "block-state")]),
        (
            {"predicate/p": {"condition": "block_state_property", "block": "stone", "properties": {"a": "b"}}},
            [("error", "block-state")],
        ),
        (criterion("placed_block", location=[{"condition": "match_tool"}]), []),
        (criterion("default_block_use", location=[{"condition": "match_tool"}]), [("warning", "suspect")]),
        (
            criterion("tick", player=[{"condition": "inverted", "term": {"condition": "match_tool"}}]),
            [("warning", "suspect")],
        ),
    ],
)
def test_a_condition_must_fit_what_it_tests(findings, files, expected):
    assert [(finding.severity, finding.code) for finding in findings(files, "26.1")] == expected


def test_each_advancement_in_a_cycle_of_parents_is_named(findings):
    parents = {"a": "t:b", "b": "t:a", "c": "minecraft:story/root"}
    found = findings({f"advancement/{name}": {"criteria": IMPOSSIBLE, "parent": of} for name, of in parents.items()})
    assert [finding.message for finding in found] == ["`t:a` is its own ancestor", "`t:b` is its own ancestor"]


def test_a_dimension_type_needs_the_fields_of_its_own_release(codes):
    kind = dict.fromkeys(("min_y", "ambient_light", "monster_spawn_light_level", "monster_spawn_block_light_limit"), 0)
    kind |= {"has_skylight": True, "has_ceiling": False, "height": 64, "logical_height": 64, "coordinate_scale": 1}
    files = {"dimension_type/d": kind | {"infiniburn": "#infiniburn_end"}}
    assert (codes(files, "1.21.11"), codes(files, "26.1")) == ([], ["schema"])


def test_a_fault_in_json_has_the_line_of_its_key(findings):
    text = '{\n"pools": [{\n"rolls": 1,\n"entries": [\n{"type": "item",\n"name": "stik"}]}]}'
    assert [finding.span.line for finding in findings({"loot_table/l": text})] == [6]


@pytest.mark.parametrize(("version", "faulty"), [("26.2", []), ("26.3", ["new/data/t/function/f.mcfunction"])])
def test_an_overlay_applies_only_to_its_releases(findings, version, faulty):
    section = {"description": "", "min_format": 107, "max_format": 121}
    overlays = {"entries": [{"directory": "new", "min_format": 121, "max_format": 121}]}
    files = {"pack.mcmeta": {"pack": section, "overlays": overlays}, "new/data/t/function/f.mcfunction": "sya"}
    assert [finding.span.file for finding in findings(files, version, f="say a")] == faulty
