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

_LINK = re.compile(r"(?<=\]\()[^)#:\s]+(?=[)#])")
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
            copy.write_text(reference.expanded(_relinked(file, files)), "utf-8")
        elif file.suffix in _SHOWN_AS_CODE:
            code = f"````{_SHOWN_AS_CODE[file.suffix]}\n{file.read_text('utf-8')}````"
            heading = f"---\nsearch:\n  exclude: true\n---\n# `{file.relative_to(ROOT).as_posix()}`"
            copy.write_text(f"{heading}\n\n{code}\n", "utf-8")
        else:
            shutil.copyfile(file, copy)


def _relinked(page: Path, files: list[Path]) -> str:
    """Adds each file that the page links to to `files`. A link to no file stays, for zensical to report."""

    def relink(link: re.Match[str]) -> str:
        target = (page.parent / link[0]).resolve()
        if not target.is_file():
            return link[0]
        if target not in files:
            files.append(target)
        return Path(os.path.relpath(place_of(target), place_of(page).parent)).as_posix()

    return _LINK.sub(relink, page.read_text("utf-8"))


def missing_names(site: Path) -> list[str]:
    missing: list[str] = []
    for module, page in reference.PAGES.items():
        anchors = set(re.findall(r' id="([\w.]+)"', (site / page).with_suffix(".html").read_text("utf-8")))
        missing += sorted(reference.entries(module).keys() - anchors)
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
