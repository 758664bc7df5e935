"""Before 1.21.5, text was JSON in a string. nucleation leaves it so."""

import json
from typing import Any

from mgc.maps.binary import compounds
from mgc.minecraft import nbt
from mgc.minecraft.nbt import Compound, Tag
from mgc.minecraft.releases.names import TEXT_FORMATS

_TEXTS = ("CustomName", "custom_name", "LastOutput", "minecraft:custom_name", "minecraft:item_name")
_LISTS_OF_TEXTS = ("messages", "filtered_messages", "minecraft:lore")
_CLICK_VALUES = {"open_url": "url", "run_command": "command", "suggest_command": "command", "change_page": "page"}
_DEEPEST = 30


def unflatten(data: Compound) -> None:
    for compound in list(compounds(data)):
        for key in (*_TEXTS, "text") if compound.get("id") == "minecraft:text_display" else _TEXTS:
            if key in compound:
                compound[key] = _parsed(compound[key])
        for key in _LISTS_OF_TEXTS:
            if type(compound.get(key)) is list:
                compound[key] = [_parsed(line) for line in compound[key]]
        book = compound.get("minecraft:written_book_content")
        if type(book) is dict and type(book.get("pages")) is list:
            sides = (page if type(page) is dict else {"raw": page} for page in book["pages"])
            book["pages"] = [{key: _parsed(text) for key, text in page.items()} for page in sides]


def _parsed(tag: Tag) -> Tag:
    """What is no text in JSON stays a string, which the game shows as it is."""
    if not isinstance(tag, str):
        return tag
    try:
        value = json.loads(tag, parse_int=str, parse_float=str, parse_constant=str)
        is_text = value is None or ('"' in tag and _depth(value) <= _DEEPEST)
        return _text(value) if is_text else tag
    except ValueError, RecursionError:
        return tag


def _depth(value: Any) -> int:
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return 1 + max(map(_depth, inner), default=0)


def _text(value: Any) -> Tag:
    if isinstance(value, list):
        return [_text(item) for item in value] or ""
    if not isinstance(value, dict):
        return json.dumps(value) if isinstance(value, bool) else _tag(value)
    text: Compound = {}
    for key, item in value.items():
        if item is None or (key in ("extra", "with") and not item):
            continue
        if key in ("extra", "with", "separator", "text"):
            text[key] = _text(item)
        elif key in (*TEXT_FORMATS, "interpret"):
            text[key] = nbt.Byte(str(item).lower() in ("true", "1"))
        elif key == "clickEvent" and isinstance(item, dict):
            text["click_event"] = _click(str(item.get("action")), str(item.get("value")))
        elif key == "hoverEvent" and isinstance(item, dict):
            text["hover_event"] = _hover(str(item.get("action")), item.get("contents", item.get("value")))
        else:
            text[key] = _number(item) if key == "shadow_color" else _tag(item)
    return text["text"] if text.keys() == {"text"} else text or ""


def _click(action: str, value: str) -> Compound:
    return {"action": action, _CLICK_VALUES.get(action, "value"): _number(value) if action == "change_page" else value}


def _hover(action: str, contents: Any) -> Compound:
    if action == "show_text":
        return {"action": action, "value": _text(contents)}
    found = contents if isinstance(contents, dict) else {"id": contents}
    if action == "show_entity":
        return {"action": action, "id": _tag(found.get("type")), "uuid": _tag(found.get("id"))}
    return {"action": action, "id": _tag(found.get("id"))}


def _number(value: Any) -> Tag:
    return nbt.wrapped(int(value)) if isinstance(value, str) and value.removeprefix("-").isdecimal() else _tag(value)


def _tag(value: Any) -> Tag:
    if isinstance(value, dict):
        return {key: _tag(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_tag(item) for item in value]
    # JSON can spell half of a surrogate pair, which no file can hold.
    return nbt.Byte(value) if isinstance(value, bool) else nbt.utf16(value or "").decode("utf-16-le", "replace")
