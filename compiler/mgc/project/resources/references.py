"""Checks the JSON files of an `assets/` folder: the shapes that the game insists on, and the files that they name."""

import re
import struct
from collections.abc import Iterator
from typing import Any

from mgc.base.asset_ids import AssetIds
from mgc.base.diagnostics import Diagnostic, Span, did_you_mean, misspelt
from mgc.minecraft.releases import languages, tables
from mgc.minecraft.releases.names import RESOURCE_ID, qualified
from mgc.minecraft.releases.schemas import Path as Place
from mgc.minecraft.releases.versions import LATEST
from mgc.minecraft.rules.json_ranges import range_of
from mgc.project.resources.folder import Folder
from mgc.project.resources.merging import letters_of

MOST_PROBLEMS = 50
_MOST_HINTS = 10
"""Finding the closest name is slow in a large pack."""
_MOST_ANCESTORS = 100
_FILES = {
    "sound": ("sounds/", ".ogg"),
    "model": ("models/", ".json"),
    "texture": ("textures/", ".png"),
    "bitmap": ("textures/", ""),
    "font": ("font/", ".json"),
    "font file": ("font/", ""),
    "glyph file": ("", ""),
}
"""For each kind of reference, what the game puts before and after its path."""
_ALWAYS_IN_A_SUBFOLDER = ("sound", "model", "texture", "bitmap")
_STITCHED = ("item/", "block/", "entity/conduit/")
_PROVIDERS = {
    "bitmap": ("file", "bitmap"),
    "ttf": ("file", "font file"),
    "unihex": ("hex_file", "glyph file"),
    "reference": ("id", "font"),
    "space": None,
}
_FLAT = re.compile(r"minecraft:(builtin/generated|item/(generated|handheld\w*))")
_LAYERS = ("layer0", "layer1", "layer2", "layer3", "layer4")
_KEY = re.compile(r"[\w-]+(\.[\w-]+)+")
_VANILLAS_KEY = re.compile(
    r"subtitles\.(ambient|block|chiseled_bookshelf|enchant|entity|event|item|particle|ui|weather)\.|\w+\.minecraft\."
)
_SHAPES = {dict: "an object in braces", list: "a list", str: "text in quotes", int: "a whole number"}


def ids_in(folder: Folder) -> AssetIds:
    found: dict[str, set[str]] = {"sound_event": set(), "item_model": set(), "font": set()}
    for name, contents in folder.parsed.items():
        namespace, _, path = name.partition("/")
        if path == "sounds.json" and isinstance(contents, dict):
            found["sound_event"] |= {f"{namespace}:{event}" for event in contents}
        elif named := re.fullmatch(r"(items|font)/(.+)\.json", path):
            found["font" if named[1] == "font" else "item_model"].add(f"{namespace}:{named[2]}")
    namespaces = frozenset(name.partition("/")[0] for name in folder.files)
    letters = {font: known for font in found["font"] if (known := _letters(folder, font)) is not None}
    return AssetIds(namespaces, {kind: frozenset(ids) for kind, ids in found.items()}, letters)


def _letters(folder: Folder, font: str) -> frozenset[str] | None:
    """None if some come from a font file, or from another pack."""
    letters, fonts = set[str](), [font]
    for name in fonts:
        contents = folder.parsed.get(f"{name.replace(':', '/font/')}.json")
        providers = contents.get("providers") if isinstance(contents, dict) else None
        if name.startswith("minecraft:") or not isinstance(providers, list) or len(fonts) > _MOST_ANCESTORS:
            return None
        for provider in providers:
            match provider:
                case {"type": "reference", "id": str(other)}:
                    fonts += {qualified(other)} - set(fonts)
                case _ if (own := letters_of(provider)) is not None:
                    letters |= own
                case _:
                    return None
    return frozenset(letters)


def check(folder: Folder, ids: AssetIds) -> None:
    """Adds to the folder's problems."""
    atlases = [source for name, found in folder.parsed.items() if "/atlases/" in name for _, source in _objects(found)]
    objects = {name: found for name, found in folder.parsed.items() if isinstance(found, dict)}
    keys = {key for name, lines in objects.items() if name.split("/")[1] == "lang" for key in lines}
    parents = {_parent_of(model) for model in objects.values()}
    for name, contents in folder.parsed.items():
        file, kind = _File(folder, ids, name, atlases, keys, name in parents), name.split("/")[1]
        rule = _RULES.get(kind) if name.endswith(".png.mcmeta" if kind == "textures" else ".json") else None
        if rule and file.has_shape(contents, dict, ()):
            rule(file, contents)


def _parent_of(model: dict[str, Any]) -> str:
    return qualified(str(model.get("parent"))).replace(":", "/models/") + ".json"


def _objects(value: Any, place: Place = ()) -> Iterator[tuple[Place, dict[str, Any]]]:
    if isinstance(value, dict):
        yield place, value
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value if isinstance(value, list) else ()):
        if inner and isinstance(inner, dict | list):
            yield from _objects(inner, (*place, key))


def span_in(folder: Folder, name: str, place: Place) -> Span:
    text = folder.files[name].decode()
    line, start, end = range_of(text, place)
    return Span(str(folder.root / name), line, start, end, text.split("\n")[line - 1])


class _File:
    def __init__(
        self, folder: Folder, ids: AssetIds, name: str, atlases: list[dict[str, Any]], keys: set[str], is_a_parent: bool
    ) -> None:
        """`keys` are those of all the language files."""
        self._keys, self._is_a_parent = keys, is_a_parent
        self._folder, self._ids, self._name, self._atlases = folder, ids, name, atlases

    @property
    def _is_full(self) -> bool:
        """The build has failed, and has enough to say."""
        problems = self._folder.problems
        return len(problems) >= MOST_PROBLEMS and any(problem.severity == "error" for problem in problems)

    def _report(self, place: Place, message: str, hint: str = "", *, is_error: bool = True) -> None:
        if len(self._folder.problems) < MOST_PROBLEMS or (is_error and not self._is_full):
            span = span_in(self._folder, self._name, place)
            self._folder.problems.append(Diagnostic(message, span, hint, severity="error" if is_error else "warning"))

    def has_shape(self, value: object, shape: type, place: Place) -> bool:
        if not isinstance(value, shape):
            what = f"`{place[-1]}`" if place and isinstance(place[-1], str) else "this"
            self._report(place, f"{what} must be {_SHAPES[shape]}")
        return isinstance(value, shape)

    def _member(self, owner: dict[str, Any], key: str, shape: type, place: Place, *, needed: bool = True) -> Any:
        """The value if it is there and has the shape, or else an empty one."""
        if key not in owner and needed:
            close = next((other for other in owner if misspelt(other, [key])), None)
            self._report((*place, close) if close else place, f"`{key}` is missing here")
        elif needed and shape is not list and owner[key] == shape():
            self._report((*place, key), f"`{key}` is empty")
        return owner[key] if key in owner and self.has_shape(owner[key], shape, (*place, key)) else shape()

    def _is_an_id(self, written: Any, place: Place) -> bool:
        if self.has_shape(written, str, place) and not RESOURCE_ID.fullmatch(written):
            self._report(place, f"{written!r} is not a valid id", "An id has only a-z, 0-9, `_`, `-`, `.` and `/`.")
        return isinstance(written, str) and bool(RESOURCE_ID.fullmatch(written))

    def _refer(self, kind: str, written: Any, place: Place, inside: str = "") -> bool:
        """Tells whether it names a file of this folder. `inside` is a subfolder that the game looks in."""
        if not self._is_an_id(written, place):
            return False
        namespace, _, path = qualified(written).partition(":")
        before, after = _FILES[kind]
        tail, files = f"{before}{inside}{path}{after}", self._folder.files
        if f"{namespace}/{tail}" in files:
            return True
        namesake = next((other for other in sorted(self._ids.namespaces) if f"{other}/{tail}" in files), None)
        if namespace == "minecraft":
            # mgc has no list of the game's own files, so it refuses only what can hardly be one of them.
            is_loose = "/" not in path and kind in _ALWAYS_IN_A_SUBFOLDER and not inside and path != "missingno"
            if ":" not in written and (is_loose or (namesake and not _is_named_like_vanillas(path))):
                own = namesake or self._name.partition("/")[0]
                message = f"`{written}` has no namespace, so the game looks for it among its own files"
                self._report(place, message, f"Write `{own}:{path}`, or `minecraft:{path}` if you mean that.")
        elif namespace in self._ids.namespaces:
            is_made = kind == "texture" and any(map(_makes_sprites, self._atlases))
            message = f"the {kind} `{written}` has no file assets/{namespace}/{tail}"
            is_early = len(self._folder.problems) < _MOST_HINTS
            hint = self._hint(namespace, before + inside, path, after) if is_early else ""
            self._report(place, message, hint, is_error=not is_made)
        elif namesake:
            message = f"the {kind} `{written}` needs another resource pack"
            self._report(place, message, f"Did you mean `{namesake}:{path}`?", is_error=False)
        return False

    def _hint(self, namespace: str, before: str, path: str, after: str) -> str:
        start = f"{namespace}/{before}"
        for name in self._folder.left_out:
            if name.rpartition(".")[0] == start + path:
                return f"Minecraft cannot read {name}. Export it as a {after} file."
        paths = (name[len(start) :] for name in self._folder.files if name.startswith(start) and name.endswith(after))
        return did_you_mean(f"{namespace}:{path}", (f"{namespace}:{found.removesuffix(after)}" for found in paths))

    def sounds(self, events: dict[str, Any]) -> None:
        self._refuse_repeats()
        for event, entry in events.items():
            if ":" in event:
                self._report((event,), "a sound event takes its namespace from the folder", "Leave it out here.")
            elif self._is_an_id(event, (event,)) and self.has_shape(entry, dict, (event,)):
                needed = not entry.keys() & {"replace", "subtitle"}
                for index, sound in enumerate(self._member(entry, "sounds", list, (event,), needed=needed)):
                    self._sound(sound, (event, "sounds", index))
                key = self._member(entry, "subtitle", str, (event,), needed=False)
                if _KEY.fullmatch(key) and key not in self._keys and not _VANILLAS_KEY.match(key):
                    hint = f"Give it its words in assets/{self._name.partition('/')[0]}/lang/en_us.json."
                    message = f"no language file has `{key}`, so the subtitle shows that key"
                    self._report((event, "subtitle"), message, hint, is_error=False)

    def _refuse_repeats(self) -> None:
        """The game drops the whole file if an event is in it twice."""
        text, depth, seen = self._folder.files[self._name].decode(), 0, set[str]()
        for token in re.finditer(r'("(?:[^"\\]++|\\.)*+")(\s*:)?|[{}]', text):
            depth += (token[0] == "{") - (token[0] == "}")
            if depth == 1 and token[2]:
                if token[1] in seen:
                    span = Span(str(self._folder.root / self._name), text.count("\n", 0, token.start()) + 1)
                    self._folder.problems.append(Diagnostic(f"the event {token[1]} is given twice", span, "Keep one."))
                    return
                seen.add(token[1])

    def _sound(self, sound: Any, place: Place) -> None:
        if not isinstance(sound, dict):
            self._refer("sound", sound, place)
            return
        for key in ("volume", "pitch", "weight"):
            if isinstance(sound.get(key), int | float) and sound[key] <= 0:
                self._report((*place, key), f"`{key}` must be more than 0")
        name, kind = self._member(sound, "name", str, place), sound.get("type", "file")
        if kind not in ("file", "event"):
            self._report((*place, "type"), "a sound's `type` is `file` or `event`")
        elif name and kind == "file":
            self._refer("sound", name, (*place, "name"))
        elif name and self._is_an_id(name, (*place, "name")):
            event, known = qualified(name), self._ids.of("sound_event")
            is_judged = event.partition(":")[0] in self._ids.namespaces | {"minecraft"}
            if (
                is_judged
                and not self._is_full
                and event not in known
                and event not in (tables.registry(LATEST, "sound_event") or ())
            ):
                self._report((*place, "name"), *self._ids.unknown("sound_event", event))

    def item(self, contents: dict[str, Any]) -> None:
        if "model" not in contents and contents.keys() & {"parent", "textures", "elements"}:
            hint = 'Move it to models/item/, and write {"model": {"type": "model", "model": "<its id>"}} here.'
            self._report((), "this is a model, and items/ holds files that choose one", hint)
            return
        if model := self._member(contents, "model", dict, ()):
            self._member(model, "type", str, ("model",))
        for place, node in _objects(model, ("model",)):
            key = {"model": "model", "special": "base"}.get(str(node.get("type")).removeprefix("minecraft:"))
            if key and (name := self._member(node, key, str, place)):
                self._refer("model", name, (*place, key))

    def model(self, contents: dict[str, Any]) -> None:
        if "parent" in contents and self._refer("model", contents["parent"], ("parent",)) and self._is_own_ancestor():
            self._report(("parent",), "this model is its own ancestor", "Give one of them another parent.")
        for key, entry in self._member(contents, "textures", dict, (), needed=False).items():
            texture, place = entry.get("sprite") if isinstance(entry, dict) else entry, ("textures", key)
            is_ours = not str(texture).startswith("#") and self._refer("texture", texture, place)
            if is_ours and not self._atlases and not qualified(str(texture)).partition(":")[2].startswith(_STITCHED):
                hint = "Move it to textures/item/ or textures/block/, or list it in assets/minecraft/atlases/."
                self._report(place, f"`{texture}` is in no atlas, so a model cannot show it", hint)
        if not self._is_a_parent:
            self._layers(contents)

    def _layers(self, contents: dict[str, Any]) -> None:
        """A flat model draws its layers in order, up to the first that is missing."""
        line = [contents]
        while len(line) < _MOST_ANCESTORS and isinstance(parent := self._folder.parsed.get(_parent_of(line[-1])), dict):
            line.append(parent)
        if not _FLAT.fullmatch(qualified(str(line[-1].get("parent")))) or any("elements" in model for model in line):
            return
        tables_of_textures = [found if isinstance(found := model.get("textures"), dict) else {} for model in line]
        textures = {key: value for table in reversed(tables_of_textures) for key, value in table.items()}
        drawn = next((count for count, layer in enumerate(_LAYERS) if layer not in textures), len(_LAYERS))
        for key in tables_of_textures[0]:
            if (
                key not in (*_LAYERS[:drawn], "particle")
                and (not drawn or key.startswith("layer"))
                and f"#{key}" not in textures.values()
            ):
                hint = "Name its pictures `layer0`, `layer1` and so on up to `layer4`, without a gap."
                self._report(("textures", key), f"a flat model does not draw `{key}`", hint, is_error=False)

    def animation(self, contents: dict[str, Any]) -> None:
        name = self._name.removesuffix(".mcmeta")
        header, animation = self._folder.files.get(name, b"")[12:24], contents.get("animation")
        if not isinstance(animation, dict) or len(header) < 12 or not header.startswith(b"IHDR"):
            return
        size = struct.unpack(">4xII", header)
        usual = size if animation.keys() & {"width", "height"} else (min(size), min(size))
        frame = animation.get("width", usual[0]), animation.get("height", usual[1])
        if any(isinstance(part, int) and (part < 1 or whole % part) for whole, part in zip(size, frame, strict=True)):
            message = f"{size[0]} by {size[1]} pixels are no whole number of frames of {frame[0]} by {frame[1]}"
            hint = "Change the picture's size, or give the `width` and `height` of a frame here."
            self._report(("animation",), message, hint, is_error=name.split("/", 2)[2].startswith(_STITCHED))

    def _is_own_ancestor(self) -> bool:
        name, seen = self._name, set[str]()
        while (
            name not in seen
            and isinstance(model := self._folder.parsed.get(name), dict)
            and len(seen) < _MOST_ANCESTORS
        ):
            seen.add(name)
            name = _parent_of(model)
        return name == self._name

    def block_state(self, contents: dict[str, Any]) -> None:
        for place, node in _objects(contents):
            if isinstance(node.get("model"), str):
                self._refer("model", node["model"], (*place, "model"))

    def equipment(self, contents: dict[str, Any]) -> None:
        for place, node in _objects(self._member(contents, "layers", dict, ()), ("layers",)):
            if "texture" in node and len(place) == 3:
                self._refer("texture", node["texture"], (*place, "texture"), f"entity/equipment/{place[1]}/")

    def particle(self, contents: dict[str, Any]) -> None:
        for index, texture in enumerate(self._member(contents, "textures", list, (), needed=False)):
            self._refer("texture", texture, ("textures", index), "particle/")

    def font(self, contents: dict[str, Any]) -> None:
        for index, provider in enumerate(self._member(contents, "providers", list, ())):
            place = ("providers", index)
            if not self.has_shape(provider, dict, place) or not (kind := self._member(provider, "type", str, place)):
                continue
            if kind not in _PROVIDERS:
                self._report((*place, "type"), f"`{kind}` is no type of font", f"Use one of: {', '.join(_PROVIDERS)}.")
            elif (source := _PROVIDERS[kind]) and (name := self._member(provider, source[0], str, place)):
                self._refer(source[1], name, (*place, source[0]))
            if kind == "bitmap":
                self._bitmap(provider, place)

    def _bitmap(self, provider: dict[str, Any], place: Place) -> None:
        height, ascent = provider.get("height", 8), provider.get("ascent")
        if not isinstance(ascent, int | float):
            self._member(provider, "ascent", int, place)
        elif isinstance(height, int | float) and ascent > height:
            self._report((*place, "ascent"), f"`ascent` cannot be more than the height, which is {height}")
        lengths = {len(row) if isinstance(row, str) else 0 for row in self._member(provider, "chars", list, place)}
        if isinstance(provider.get("chars"), list) and (len(lengths) != 1 or 0 in lengths):
            self._report((*place, "chars"), "`chars` must be rows of letters, all of one length")

    def language(self, contents: dict[str, Any]) -> None:
        if (code := self._name.rpartition("/")[2].removesuffix(".json")) not in languages.CODES:
            self._report((), f"Minecraft has no language `{code}`", languages.hint_for(code), is_error=False)
        for key, words in contents.items():
            if words is None or isinstance(words, dict | list):
                self.has_shape(words, str, (key,))


_RULES = {
    "sounds.json": _File.sounds,
    "items": _File.item,
    "models": _File.model,
    "blockstates": _File.block_state,
    "equipment": _File.equipment,
    "particles": _File.particle,
    "font": _File.font,
    "lang": _File.language,
    "textures": _File.animation,
}


def _is_named_like_vanillas(path: str) -> bool:
    name = qualified(path.rpartition("/")[2])
    return any(name in (tables.registry(LATEST, kind) or ()) for kind in ("item", "block", "font"))


def _makes_sprites(source: dict[str, Any]) -> bool:
    """Whether an atlas's source gives textures names that are not those of their files."""
    kind = str(source.get("type")).removeprefix("minecraft:")
    renames = kind == "directory" and source.get("prefix") != f"{source.get('source')}/"
    return renames or kind in ("unstitch", "paletted_permutations") or (kind == "single" and "sprite" in source)
