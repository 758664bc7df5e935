"""The settings of an arena or of the whole game, by their position, as a dialog's buttons need them."""

from enum import Enum

from mgc import State, Text, reset
from mgc.kit.common.members import refuse
from mgc.lang.state import Setting, game_settings, settings_of
from mgc.lowlevel import build_time

__library__ = "shared"


def _choices(setting: Setting) -> tuple[object, ...]:
    """The values that a click steps through. An int has none, and is typed."""
    default = setting.declared.default
    if isinstance(default, Enum):
        return tuple(type(default))
    return (False, True) if isinstance(default, bool) else ()


@build_time
def _settings_of_all(owners: tuple[State, ...]) -> tuple[Setting, ...]:
    return tuple(setting for owner in owners for setting in settings_of(owner)) if owners else game_settings()


class SettingList:
    def __init__(self, *owners: State) -> None:
        """Without owners, it lists the settings of the whole game."""
        self._owners = owners

    @property
    def all(self) -> tuple[Setting, ...]:
        return _settings_of_all(self._owners)

    def label(self, setting: Setting) -> Text:
        value = getattr(setting.owner, setting.name)
        if isinstance(setting.declared.default, bool):
            return t"{setting.label}: {'On' if value else 'Off':yellow}"
        return t"{setting.label}: {value:yellow}"

    def step(self, position: int) -> bool:
        """Moves a bool or an enum on to its next value. False for an int."""
        for index, setting in enumerate(self.all):
            choices = _choices(setting)
            if choices and index == position:
                for current, following in zip(choices, (*choices[1:], choices[0]), strict=True):
                    if getattr(setting.owner, setting.name) == current:
                        setattr(setting.owner, setting.name, following)
                        return True
        return False

    def value(self, position: int) -> int:
        for index, setting in enumerate(self.all):
            if not _choices(setting) and index == position:
                return int(getattr(setting.owner, setting.name))
        return 0

    def change(self, position: int, value: int) -> bool:
        for index, setting in enumerate(self.all):
            if not _choices(setting) and index == position:
                low, high = setting.declared.low, setting.declared.high
                if low is not None and value < low:
                    return refuse(t"{setting.label} must be at least {low}.")
                if high is not None and value > high:
                    return refuse(t"{setting.label} must be at most {high}.")
                setattr(setting.owner, setting.name, value)
        return True

    def restore(self, position: int) -> None:
        for index, setting in enumerate(self.all):
            if index == position:
                reset(setting.owner, setting.name)
