import json
import textwrap

from mgc.minecraft.releases.versions import VERSIONS

EXTENSIONS = {"function": "mcfunction", "test": "mcfunction"}


def pack(files=None, version="26.3", **functions):
    """A pack in the namespace `t`. Files go by their path inside it, without the extension; keywords are functions."""
    major = VERSIONS[version].pack_format[0]
    found = {"pack.mcmeta": {"pack": {"description": "", "min_format": major, "max_format": major}}}
    for path, contents in ({f"function/{name}": text for name, text in functions.items()} | (files or {})).items():
        if path in ("load", "tick"):
            found[f"data/minecraft/tags/function/{path}.json"] = {"values": contents}
        else:
            is_whole_path = "." in path
            found[path if is_whole_path else f"data/t/{path}.{EXTENSIONS.get(path.split('/')[0], 'json')}"] = contents
    return {path: encoded(contents) for path, contents in found.items()}


def encoded(contents):
    if isinstance(contents, bytes):
        return contents
    return (
        textwrap.dedent(contents).strip("\n") if isinstance(contents, str) else json.dumps(contents, indent=1)
    ).encode()


def write(folder, files):
    for path, contents in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(contents)
    return str(folder)
