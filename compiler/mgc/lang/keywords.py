"""What a `**` parameter can do. Its names are known at build time, so each method comes down to one of its values."""

from collections.abc import Iterator

__library__ = "inline"


class KeywordArguments:
    _pairs: tuple[tuple[str, object], ...]

    def items(self) -> tuple[tuple[str, object], ...]:
        return self._pairs

    def keys(self) -> tuple[str, ...]:
        return tuple(name for name, _ in self._pairs)

    def values(self) -> tuple[object, ...]:
        return tuple(value for _, value in self._pairs)

    def get(self, key: str, default: object = None) -> object:
        for name, value in self._pairs:
            if name == key:
                return value
        return default

    def __getitem__(self, key: str) -> object:
        if key not in self:
            raise KeyError(key)
        return self.get(key)

    def __contains__(self, key: str) -> bool:
        return key in self.keys()

    def __iter__(self) -> Iterator[str]:
        yield from self.keys()

    def __len__(self) -> int:
        return len(self._pairs)
