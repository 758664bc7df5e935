"""Which sign stands for which part of an arena: `[red_base]` for `sides.red.base`, and `[chest 2]` for `chests`."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import combinations, product

__library__ = "shared"

_FILLERS = ("at", "place", "places")
"""What a part calls the landmark that says where it is."""
_OTHER_WORDS = {
    "start": ("spawn", "spawnpoint", "playerspawn", "startpoint", "begin"),
    "lobby": ("hub", "wait", "waiting", "waitingroom", "lobbyspawn", "lobbypoint"),
}
"""What other games call the places that every map needs."""
_BRACKETED = re.compile(r"[\[({<]([^][(){}<>]+)[])}>]")
_TYPED_COLOUR = re.compile("&[0-9a-fk-or]", re.IGNORECASE)
_MOST_WORDS = 4
_LIKE_A_TYPO = 0.75


@dataclass(frozen=True, eq=False)
class Wanted:
    path: str
    """The part's stored name."""
    takes_many: bool
    marker: str = ""
    """The only name that it goes by, if the author has given one."""


class MarkerNames:
    def __init__(self, wanted: Sequence[Wanted]) -> None:
        """A shorter spelling counts only if it could mean nothing else."""
        paths = {one.path for one in wanted}
        self._words = {one: _words_of(one.path, paths) for one in wanted}
        self._meanings: dict[str, list[Wanted]] = {}
        for one in wanted:
            self._meanings.setdefault(_plain(one.marker or "".join(self._words[one])), []).append(one)
        guesses = {one: set(_spellings(self._words[one], one.takes_many)) for one in wanted if not one.marker}
        uses = Counter(spelling for spellings in guesses.values() for spelling in spellings)
        for one, spellings in guesses.items():
            for spelling in sorted(spellings):
                if uses[spelling] == 1:
                    self._meanings.setdefault(spelling, [one])

    def meaning(self, sign: str) -> tuple[list[Wanted], int | None]:
        """What a sign marks, and the number that it has among those of its kind."""
        if exact := self._meanings.get(_plain(sign)):
            return exact, None
        if numbered := re.fullmatch(r"(.*?)_?([0-9]{1,9})", sign):
            return [one for one in self._meanings.get(_plain(numbered[1]), ()) if one.takes_many], int(numbered[2])
        return [], None

    def usual(self, wanted: Wanted) -> str:
        """The spelling that messages give."""
        if wanted.marker:
            return wanted.marker.strip("[]")
        *earlier, last = words = self._words[wanted]
        own = _singular(last) if wanted.takes_many else last
        if not earlier:
            choices = [[own]]
        elif last.isdigit() or earlier[-1].isdigit():
            choices = [[*map(_singular, earlier[-2:] if earlier[-1].isdigit() else earlier[-1:]), own]]
        elif (kind := _singular(earlier[-1])) != earlier[-1]:
            choices = [[last, kind]]
        else:
            choices = [[earlier[-1], own]]
        spellings = ("_".join(choice) for choice in choices)
        return next((one for one in spellings if wanted in self.meaning(one)[0]), "_".join(words))

    def is_like(self, sign: str, wanted: Wanted) -> bool:
        """Whether a sign that marks nothing looks like a slip for this one."""
        spellings = [spelling for spelling, meanings in self._meanings.items() if wanted in meanings]
        return bool(get_close_matches(_plain(sign).rstrip("0123456789"), spellings, 1, _LIKE_A_TYPO))

    def may_be_meant(self, line: str, wanted: Wanted) -> bool:
        """For a line of a sign that marks nothing. This guesses more freely, as the map is known to lack the place."""
        line = _TYPED_COLOUR.sub("", line)
        other_words = _OTHER_WORDS.get(wanted.marker, ())
        return any(
            wanted in meant if (meant := self.meaning(_plain(name))[0]) else self._resembles(name, wanted, other_words)
            for name in _BRACKETED.findall(line) or [line]
        )

    def _resembles(self, name: str, wanted: Wanted, other_words: tuple[str, ...]) -> bool:
        return self.is_like(name, wanted) or _plain(name).rstrip("0123456789") in other_words


def labels_of(paths: Sequence[str]) -> dict[str, str]:
    """What admins read for each part, such as "red flag" for `sides.red.flag`."""
    wanted = [Wanted(path, False) for path in paths]
    names, labels = MarkerNames(wanted), {}
    for one in wanted:
        label, words = names.usual(one), names._words[one]
        is_told_by_the_rest = sum(other[1:] == words[1:] for other in names._words.values()) == 1
        if len(words) > 2 and label == "_".join(words) and is_told_by_the_rest:
            label = "_".join(words[1:])
        labels[one.path] = label.replace("_", " ")
    return labels


def _plain(name: str) -> str:
    return "".join(filter(str.isalnum, name.lower()))


def _words_of(path: str, paths: set[str]) -> list[str]:
    """Places in a list count from 1 on signs."""
    steps, words = path.split("."), []
    for index, step in enumerate(steps):
        first = ".".join([*steps[:index], "0", *steps[index + 1 :]])
        words.append(str(int(step) + 1) if step.isdecimal() and first in paths else step.strip("_").lower())
    telling = [word for index, word in enumerate(words) if word not in _FILLERS and word not in words[:index][-1:]]
    return (telling or words) if not any(map(str.isdigit, words)) else [w for w in words if w not in _FILLERS]


def _spellings(words: list[str], takes_many: bool) -> Iterator[str]:
    *earlier, last = words[-_MOST_WORDS:]
    forms = [*map(_forms_of, earlier), {*_forms_of(last), last + "s"} if takes_many else {last}]
    for count in range(1, len(forms) + 1):
        for chosen in combinations(forms, count):
            for spelled in product(*chosen):
                if not "".join(spelled).isdigit():
                    yield _plain("".join(spelled))
                    yield _plain("".join(reversed(spelled)))


def _forms_of(word: str) -> set[str]:
    return {word, _singular(word), word.removesuffix("s") if word.endswith("es") else word}


def _singular(word: str) -> str:
    return re.sub(r"(?<=[^su])s$", "", re.sub(r"(?<=..)ies$", "y", re.sub(r"(ch|sh|ss|x)es$", r"\1", word)))
