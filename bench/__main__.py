"""`python -m bench [TOPIC...]` measures each topic and rewrites its section of docs/figures.md.

A topic's docstring is its section: the first line is the heading, and the rest is the method.
"""

import importlib
import pkgutil
import re
import sys
from pathlib import Path

PAGE = Path(__file__).parent.parent / "docs" / "figures.md"


def rewrite(name: str) -> None:
    topic = importlib.import_module(f"bench.{name}")
    figures = list(topic.measure()) if hasattr(topic, "measure") else []
    if not figures:
        return
    title, _, method = topic.__doc__.strip().partition("\n")
    heading = f"## {title.rstrip('.')}"
    rows = "".join(f"| {figure.what} | {figure.measured} | {figure.target} |\n" for figure in figures)
    section = f"{heading}\n\n| What | Measured | Target |\n|---|---|---|\n{rows}\n{method.strip()}\n\n"
    print(section, flush=True)
    old = re.compile(rf"^{re.escape(heading)}\n.*?(?=^## |\Z)", re.DOTALL | re.MULTILINE)
    page, found = old.subn(lambda _: section, PAGE.read_text("utf-8"))
    PAGE.write_text(page if found else page + section, "utf-8")


if __name__ == "__main__":
    every_topic = [module.name for module in pkgutil.iter_modules([str(Path(__file__).parent)])]
    for name in sys.argv[1:] or every_topic:
        rewrite(name)
