"""Functions that are written as commands, because every pack has them and compiling them each time would be slow."""

from mgc.backend.lines import Line, Output


def define(output: Output, path: str, header: str, text: str) -> str:
    """`<ns>` stands for the namespace, `<storage>` for the pack's storage, and `<#x>` for a scratch score."""
    names = output.names
    text = text.replace("<ns>", names.namespace).replace("<storage>", f"storage {names.storage}")
    pieces = text.split("<#")
    text = pieces[0] + "".join(f"#mgc.{piece.replace('>', f' {names.locals}', 1)}" for piece in pieces[1:])
    lines = (line.strip() for line in text.splitlines())
    name = f"{names.namespace}:mgc/{path}"
    output.add(name, header, [Line(line, macro="$(" in line) for line in lines if line])
    return name
