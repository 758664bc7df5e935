"""A data pack's files by their paths. Importing beet takes longer than compiling most games, so it is not used here."""

import json


class Files(dict[str, bytes]):
    entries: frozenset[str] = frozenset()
    """The functions that something outside the pack may call."""

    def add(self, kind: str, name: str, extension: str, contents: bytes) -> None:
        namespace, _, path = name.partition(":")
        self[f"data/{namespace}/{kind}/{path}.{extension}"] = contents

    def add_json(self, kind: str, name: str, value: object) -> None:
        self.add(kind, name, "json", as_json(value))

    def add_function_tag(self, name: str, functions: list[str]) -> None:
        self.add_json("tags/function", name, {"values": functions})


def as_json(value: object) -> bytes:
    return json.dumps(value, indent=2).encode() + b"\n"
