"""Files that the library writes out itself, where the language has no words for what they do."""

from mgc.lang.declarations import build_time, current_game

__library__ = "inline"


def add_file(kind: str, name: str, contents: object) -> None:
    """`kind` names a beet class. The same name is added once, however often it is asked for."""
    import beet  # Late, since it is slow to import.

    game, file_class = current_game(), getattr(beet, kind)
    if not any(name == known and isinstance(file, file_class) for known, file in game._contents.resources):
        game._contents.resources.append((name, file_class(contents)))


@build_time
def raw_function(path: str, *lines: str) -> str:
    """Gives its id, which `<self>` stands for in the lines. `<ns>` stands for the namespace."""
    namespace = current_game().namespace
    name = f"{namespace}:mgc/{path}"
    add_file("Function", name, [line.replace("<self>", name).replace("<ns>", namespace) for line in lines])
    return name
