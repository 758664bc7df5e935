"""Builds the manual into site/, and fails on a broken link or anchor. It needs the dependency group `docs`.

The pages link to files outside docs/, as suits a reader of the repository. The site gets its own copy of each.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import reference

ROOT = Path(__file__).resolve().parents[2]
DOCS = ROOT / "docs"
SETTINGS = DOCS / "zensical.toml"
SITE = ROOT / "site"

_CODE_OR_LINK = re.compile(r"(?P<code>```.*?```|`[^`\n]*`)|(?<=\]\()[^)#:\s]+(?=[)#])", re.DOTALL)
_TABLE_ROW = re.compile(r"^\|.*", re.MULTILINE)
_SHOWN_AS_CODE = {".py": "python", ".mcfunction": "text", ".toml": "toml", ".yml": "yaml", "": "text"}


def place_of(file: Path) -> Path:
    """Gives a file's path among the site's sources."""
    path = file.relative_to(DOCS) if file.is_relative_to(DOCS) else "project" / file.relative_to(ROOT)
    path = Path(*(part.lstrip(".") for part in path.parts))  # The site would leave out `.github`.
    return path.with_name(f"{path.name}.md") if file.suffix in _SHOWN_AS_CODE else path


def gather(sources: Path) -> None:
    """Copies the pages, and all that their links lead to."""
    files = sorted(file for file in DOCS.rglob("*") if file.is_file() and file != SETTINGS)
    for file in files:
        copy = sources / place_of(file)
        copy.parent.mkdir(parents=True, exist_ok=True)
        if file.suffix == ".md":
            copy.write_text(reference.expanded(_with_plain_bars(_relinked(file, files))), "utf-8")
        elif file.suffix in _SHOWN_AS_CODE:
            code = f"````{_SHOWN_AS_CODE[file.suffix]}\n{file.read_text('utf-8')}````"
            heading = f"---\nsearch:\n  exclude: true\n---\n# `{file.relative_to(ROOT).as_posix()}`"
            copy.write_text(f"{heading}\n\n{code}\n", "utf-8")
        else:
            shutil.copyfile(file, copy)


def _relinked(page: Path, files: list[Path]) -> str:
    """Adds each file that the page links to to `files`. zensical would miss a broken link to a picture."""

    def relink(link: re.Match[str]) -> str:
        if link["code"]:
            return link[0]
        target = (page.parent / link[0]).resolve()
        if not (target.is_file() and target.is_relative_to(ROOT)):
            sys.exit(f"{page.relative_to(ROOT)} links to {link[0]}, which is no file of the project.")
        if target not in files:
            files.append(target)
        return Path(os.path.relpath(place_of(target), place_of(page).parent)).as_posix()

    return _CODE_OR_LINK.sub(relink, page.read_text("utf-8"))


def _with_plain_bars(page: str) -> str:
    """In a table's code, other viewers need a backslash before a bar, which the site would show."""
    return _TABLE_ROW.sub(lambda row: re.sub(r"`[^`]*`", lambda code: code[0].replace("\\|", "|"), row[0]), page)


def missing_names(site: Path) -> list[str]:
    """Gives the public names that have no heading in the built reference, or no description under it."""
    missing: list[str] = []
    for module, page in reference.PAGES.items():
        sections = re.split(r'<h[23] id="', (site / page).with_suffix(".html").read_text("utf-8"))
        described = {section.partition('"')[0] for section in sections if "<p>" in section}
        missing += sorted(reference.entries(module).keys() - described)
    return missing


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        project = Path(folder)
        gather(project / "docs")
        shutil.copy(SETTINGS, project)
        if subprocess.run([sys.executable, "-m", "zensical", "build", "--strict"], cwd=project, check=False).returncode:
            sys.exit("The manual was not built.")
        if missing := missing_names(project / "site"):
            sys.exit(f"The reference lacks {', '.join(missing)}.")
        shutil.rmtree(SITE, ignore_errors=True)
        shutil.move(project / "site", SITE)
    print(f"Built the manual. Open {SITE / 'index.html'}")


if __name__ == "__main__":
    main()
