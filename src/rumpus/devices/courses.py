"""Course files: the built-in ones, and those in a folder of the user's own."""

from functools import cache
from importlib import resources
from pathlib import Path

from rumpus.errors import BadInput
from rumpus.golf.course import Course
from rumpus.golf.course_file import MAX_BYTES, parse_course

BUILT_IN = ("garden", "seaside", "fairground")


@cache
def built_in_course(name: str) -> Course:
    return parse_course(resources.files("rumpus.golf").joinpath("courses", f"{name}.toml").read_bytes(), name)


def load_course(path: Path) -> Course:
    with path.open("rb") as file:
        return parse_course(file.read(MAX_BYTES + 1), str(path))


def find_course(name_or_path: str) -> Course:
    if name_or_path.lower() in BUILT_IN:
        return built_in_course(name_or_path.lower())
    if not Path(name_or_path).exists():
        raise BadInput(f"{name_or_path}: no such course; give a TOML file, or one of {', '.join(BUILT_IN)}")
    return load_course(Path(name_or_path))
