"""Programs that tests run: the product's own command, and system programs that may be missing."""

import json
import os
import shutil
import subprocess
import sys

import pytest


def rumpus(*args, stdin=""):
    command = [sys.executable, "-m", "rumpus", *map(str, args)]
    done = subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8", timeout=300)
    assert "Traceback" not in done.stderr, done.stderr
    return done


def json_lines(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def require(program, how_to_install):
    """The program's path. Without it the test is skipped, or fails in CI."""
    if path := shutil.which(program):
        return path
    give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
    return give_up(f"{program} is missing: {how_to_install}")
