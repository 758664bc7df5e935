"""Shows the game's settings as lines of `mgc.toml`."""

from enum import Enum
from string.templatelib import Interpolation, Template

from mgc.lang.players import reply
from mgc.lang.primitives import caller
from mgc.lang.state import Setting, game_settings
from mgc.lang.storage import OWN_PASTE
from mgc.lang.text import Text
from mgc.lowlevel import SCRATCH, Stored, build_time, change, namespace, show

__library__ = "inline"

_VALUES = SCRATCH.at("settings")


@build_time
def _listed() -> tuple[tuple[Setting, Stored], ...]:
    """Settings of one name share their key, and TOML allows a key once."""
    by_key = {setting.name: setting for setting in reversed(game_settings())}
    return tuple((setting, _VALUES.at(f"v{index}")) for index, setting in enumerate(reversed(by_key.values())))


@build_time
def _table() -> Template:
    """The inside of a quoted string."""
    parts: list[str | Interpolation[Stored]] = [f"[{namespace()}]"]
    for setting, place in _listed():
        key = setting.name if setting.name.isascii() else f'\\"{setting.name}\\"'
        quote = '\\"' if isinstance(setting.declared.default, Enum) else ""
        parts += [f"\\n{key} = {quote}", Interpolation(place, OWN_PASTE, None, "paste"), quote]
    return Template(*parts)


def show_settings() -> None:
    """Shows you the settings in chat, as lines for mgc.toml that a click copies."""
    for setting, place in _listed():
        value, default = getattr(setting.owner, setting.name), setting.declared.default
        if isinstance(default, Enum):
            for member in type(default):
                if value is member:
                    place.assign(member.name.lower())
        elif isinstance(default, bool):
            place.assign("true" if value else "false")
        else:
            change(t"scoreboard players get {value:score}", context=t"store result {place} int 1")
    hint: Text = t"{'Click the lines to copy them for mgc.toml:':gray}"
    copying = t'{{action:"copy_to_clipboard",value:"{_table():raw}"}}'
    reply(hint)
    show(t'tellraw {caller()} {{text:"{_table():raw}",click_event:{copying:raw}}}')
