"""Text components: reading them, filling in scores, names and data, and flattening them to what is shown."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from mgc.minecraft import nbt
from mgc.minecraft.commands.syntax import CommandError
from mgc.minecraft.nbt import Byte, Tag, paths
from mgc.minecraft.releases.names import TEXT_FORMATS, qualified
from mgc.minecraft.releases.versions import V26_1
from mgc.sim.errors import CommandFailed, PackError
from mgc.sim.state.scoreboard import Component

if TYPE_CHECKING:
    from mgc.sim.engine.source import Source
    from mgc.sim.state.entities import Entity

STYLE_KEYS = ("color", "shadow_color", "font", "insertion", "click_event", "hover_event", *TEXT_FORMATS)
_CONTENT_KEYS = {
    "text": ("text",),
    "translate": ("translate", "fallback", "with"),
    "keybind": ("keybind",),
    "score": ("score",),
    "selector": ("selector", "separator"),
    "nbt": ("nbt", "storage", "entity", "block", "interpret", "plain", "separator"),
    "sprite": ("sprite", "atlas"),
    "player": ("player", "hat"),
}
_PLACEHOLDER = re.compile(r"%(?:(\d+)\$)?([s%])")
_DEEPEST = 100


def parse(tag: Tag) -> Component:
    """Raises ValueError for what is not a text component. Unknown keys are dropped, as in the game."""
    if isinstance(tag, str):
        return {"text": tag}
    if type(tag) is list and tag:
        first = parse(tag[0])
        return first | {"extra": [*first.get("extra", ()), *map(parse, tag[1:])]} if len(tag) > 1 else first
    kind = next((key for key in _CONTENT_KEYS if key in tag), None) if isinstance(tag, dict) else None
    if kind is None or (kind not in ("score", "player") and not isinstance(tag[kind], str)):
        raise ValueError(f"{tag!r} is not a text component")
    component = {key: tag[key] for key in (*_CONTENT_KEYS[kind], *STYLE_KEYS) if key in tag}
    if "extra" in tag:
        if type(tag["extra"]) is not list or not tag["extra"]:
            raise ValueError("`extra` must be a list of text components")
        component["extra"] = [parse(part) for part in tag["extra"]]
    if "with" in component:
        component["with"] = [parse(str(part) if isinstance(part, int | float) else part) for part in tag["with"]]
    if "separator" in component:
        component["separator"] = parse(tag["separator"])
    if "value" in (hover := component.get("hover_event", {})):
        component["hover_event"] = hover | {"value": parse(hover["value"])}
    return component


def read(tag: Tag) -> Component:
    try:
        return parse(tag)
    except ValueError as error:
        raise PackError(str(error)) from None


def encode(component: Component) -> Tag:
    """As the game stores it: plain text becomes a bare string."""
    if component.keys() == {"text"}:
        return component["text"]
    tag: dict[str, Tag] = {
        key: Byte(value) if isinstance(value, bool) else nbt.copy(value) for key, value in component.items()
    }
    for key in ("extra", "with"):
        if key in tag:
            tag[key] = [encode(part) for part in component[key]]
    if "value" in tag.get("hover_event", {}):
        tag["hover_event"]["value"] = encode(component["hover_event"]["value"])
    return tag


def joined(parts: list[Component], separator: Component) -> Component:
    if len(parts) < 2:
        return parts[0] if parts else {"text": ""}
    return {"text": "", "extra": [piece for part in parts for piece in (separator, part)][1:]}


def resolve(component: Component, source: Source, reader: Entity | None = None, depth: int = 0) -> Component:
    if depth > _DEEPEST or component.keys() == {"text"}:
        return component

    def inner(part: Component) -> Component:
        return resolve(part, source, reader, depth + 1)

    style = {key: component[key] for key in STYLE_KEYS if key in component}
    if "value" in style.get("hover_event", {}):
        style["hover_event"] = style["hover_event"] | {"value": inner(style["hover_event"]["value"])}
    if "score" in component:
        contents = _score(component["score"], source, reader)
    elif "selector" in component:
        names = [entity.display_name() for entity in source.entities(_target(component["selector"], source))]
        contents = joined(names, inner(component.get("separator", {"text": ", ", "color": "gray"})))
    elif "nbt" in component:
        separator = inner(component.get("separator", {"text": ", "}))
        first, *others = [inner(part) for part in _data(component, source)] or [{"text": ""}]
        appended = [piece for part in others for piece in (separator, part)]
        contents = first | {"extra": [*first.get("extra", ()), *appended]} if others else first
    else:
        contents = {key: value for key, value in component.items() if key not in (*STYLE_KEYS, "extra")}
        contents |= {"with": list(map(inner, component["with"]))} if "with" in component else {}
    extra = [*contents.get("extra", ()), *map(inner, component.get("extra", ()))]
    return contents | style | ({"extra": extra} if extra else {})


def _parsed(source: Source, command: str, argument: str) -> Any:
    try:
        return source.world.parser.parse(command).stages[0][argument]
    except CommandError as error:
        raise PackError(f"a text component has a bad {argument}: {error}") from None


def _target(spelled: str, source: Source) -> Any:
    return _parsed(source, f"kill {spelled}", "targets")


def _score(score: Any, source: Source, reader: Entity | None) -> Component:
    name = score["name"]
    if name == "*" and reader:
        name = reader.holder
    elif name.startswith("@"):
        found = source.entities(_target(name, source))
        if len(found) > 1:
            raise CommandFailed("Only one entity is allowed, but the provided selector allows more than one")
        name = found[0].holder if found else name
    objective = source.world.scoreboard.objectives.get(score["objective"])
    return objective.formatted(name) if objective and name in objective.scores else {"text": ""}


def _data(component: Component, source: Source) -> Iterator[Component]:
    world, path = source.world, paths.parse(component["nbt"])
    if "storage" in component:
        roots = [world.storage.get(qualified(component["storage"]), {})]
    elif "entity" in component:
        roots = [entity.read_data(path.top_keys()) for entity in source.entities(_target(component["entity"], source))]
    else:
        position = source.position_of(_parsed(source, f"data get block {component['block']}", "target")).block
        data = source.level.block_data(position) if source.level.has_blocks(position) else None
        roots = [] if data is None else [data]
    for tag in (tag for root in roots for tag in path.get(root)):
        if not component.get("interpret"):
            yield {
                "text": _printed(tag) if world.version >= V26_1 else tag if isinstance(tag, str) else nbt.to_snbt(tag)
            }
            continue
        try:
            yield parse(tag)
        except ValueError:
            continue  # The game skips it, with a line in its log.


def _printed(tag: Tag) -> str:
    if type(tag) is dict:
        return "{" + ", ".join(f"{nbt.to_snbt({key: 0})[1:-3]}: {_printed(tag[key])}" for key in tag) + "}"
    if isinstance(tag, list):
        return "[" + (f"{tag.letter}; " if isinstance(tag, nbt.Array) else "") + ", ".join(map(_printed, tag)) + "]"
    return nbt.to_snbt(tag)


def spans(component: Component, inherited: Component | None = None) -> Iterator[tuple[str, Component]]:
    """Each run of characters with its full style."""
    style = (inherited or {}) | {key: component[key] for key in STYLE_KEYS if key in component}
    if "translate" in component:
        yield from _translated(component, style)
    elif text := component.get("text") or component.get("keybind") or component.get("selector"):
        yield text, style
    for part in component.get("extra", ()):
        yield from spans(part, style)


def _translated(component: Component, style: Component) -> Iterator[tuple[str, Component]]:
    """Vanilla's lines are not here, so a name is guessed from its key, and any other key shows as itself."""
    key, arguments = component["translate"], component.get("with", [])
    named = re.fullmatch(r"(?:entity|item|block)\.minecraft\.(\w+)", key)
    pattern = component.get("fallback", named[1].replace("_", " ").title() if named else key)
    if "%" in _PLACEHOLDER.sub("", pattern):
        return iter([(pattern, style)])
    pieces: list[tuple[str, Component]] = []
    position, used = 0, 0
    for found in _PLACEHOLDER.finditer(pattern):
        pieces.append((pattern[position : found.start()] + "%" * (found[2] == "%"), style))
        position, index = found.end(), int(found[1]) - 1 if found[1] else used
        used += found[0] == "%s"
        if found[2] == "s" and not 0 <= index < len(arguments):
            return iter([(pattern, style)])  # The game shows a pattern that it cannot fill as it is.
        pieces += spans(arguments[index], style) if found[2] == "s" else ()
    return iter([*pieces, (pattern[position:], style)])


class Shown(str):
    """Holds text as a player reads it. It is a plain string that also remembers its styles."""

    __slots__ = ("component",)
    component: Component

    def __new__(cls, component: Component) -> Shown:
        shown = super().__new__(cls, "".join(text for text, _ in spans(component)))
        shown.component = component
        return shown

    def style_of(self, words: str) -> Component:
        """Gives the style where some words start, with keys such as `color`, `bold` and `click_event`."""
        position = self.index(words)
        for text, style in spans(self.component):
            position -= len(text)
            if position < 0:
                return style
        return {}
