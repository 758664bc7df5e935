"""Writes the files that take the place of a pack's own on a release that it was not built for.

They close every way into the game's code, and write to no score, tag or storage. Advancements and enchantments need no
closing, as such a release does not see them, and nothing looks at a trigger without the tick.
"""

import re
from collections.abc import Collection, Mapping

from mgc.backend.files import Files
from mgc.minecraft.nbt import snbt_writer
from mgc.project.carried_over import resources

_FUNCTION_FILE = re.compile(r"data/([^/]+)/function/(.+)\.mcfunction")
_SCHEDULED = re.compile(rb"schedule function ([a-z0-9_.-]+:[a-z0-9_./-]+) ")
_INLINE_JSON = (b"predicate {", b"loot {", b"item modify ")


def replacements(
    namespace: str, releases: str, base: Mapping[str, bytes], newest: Mapping[str, bytes], entries: Collection[str]
) -> Files:
    """`base` is what every release sees, `newest` all that the newest edition has, and `entries` its ways in."""
    files, own = Files(), f"{namespace}:mgc/dormant"

    def define(name: str, header: str, *lines: str) -> None:
        files.add("function", name, "mcfunction", "".join(f"{line}\n" for line in (f"# {header}", *lines)).encode())

    functions = {
        f"{found[1]}:{found[2]}": contents
        for path, contents in newest.items()
        if (found := _FUNCTION_FILE.fullmatch(path))
    }
    gone = {name for path, _, name in resources(newest) if path not in base and not name.startswith("minecraft:")}
    mention = re.compile(f"(?:{'|'.join(map(re.escape, sorted(gone)))})(?![\\w/.-])".encode())
    for name, contents in functions.items():
        if (gone and mention.search(contents)) or any(mark in contents for mark in _INLINE_JSON):
            define(name, "It needs JSON that this release does not see, and would fill the log", "return fail")
    scheduled = {name.decode() for name in _SCHEDULED.findall(b"\n".join(functions.values()))} & functions.keys()
    for name in entries:
        is_public = not name.startswith(f"{namespace}:mgc/") or name.startswith(f"{namespace}:mgc/typed/")
        define(name, "Not on this release", f"return run function {own}/refuse" if is_public else "return fail")
        if is_public:  # An op's call must not be put off until the day that the game runs again.
            scheduled.discard(name)
    for name in scheduled:
        define(name, "Stays due until a pack for this release is installed", f"schedule function {name} 1s append")

    # One entry that does not load would take a whole tag from every other pack.
    for path in base:
        if path.split("/", 2)[2].startswith("tags/function/"):
            files[path] = b'{"values": []}\n'
    files.add_function_tag("minecraft:load", [f"{own}/load"])

    reason = (
        f"{namespace} is not running, because this pack is for Minecraft {releases}. All that it has stored is kept."
        " Replace the pack with one for this release."
    )
    comfort = (
        f"{namespace} cannot run on this release of Minecraft. Once it is updated, you get your own things back,"
        " but may lose what you pick up until then."
    )
    to_admins, to_guests = (snbt_writer.write({"text": text, "color": "red"}) for text in (reason, comfort))
    define(
        f"{own}/load",
        "Tells the players and the log",
        f"say {reason}",
        f"execute unless entity @a run return run schedule function {own}/greet 5s",
        f"function {own}/remind",
    )
    define(
        f"{own}/greet",
        "Says it again once somebody has come, since nobody is online when a server starts",
        f"execute unless entity @a run return run schedule function {own}/greet 5s",
        f"function {own}/load",
    )
    define(
        f"{own}/remind",
        "Tells the game's admins, and those whose things it holds",
        f"execute if entity @a[tag={namespace}.admin] run tellraw @a[tag={namespace}.admin] {to_admins}",
        f"execute if entity @a[tag={namespace}.away] run tellraw @a[tag={namespace}.away] {to_guests}",
        f"schedule function {own}/remind 120s",
    )
    define(
        f"{own}/refuse",
        "Says why a function did nothing. The console hears only `say`, which a caller on every tick must not repeat",
        f"tellraw @s[type=minecraft:player] {to_admins}",
        "execute if entity @s run return fail",
        f"execute unless function {own}/has_said run say {reason}",
        f"schedule function {own}/has_said 60s",
        "return fail",
    )
    define(f"{own}/has_said", "Tells by clearing the mark", f"return run schedule clear {own}/has_said")
    return files
