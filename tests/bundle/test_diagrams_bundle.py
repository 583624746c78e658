"""The part of Diagrams that the build copies."""

import runpy
import subprocess
import sys
from pathlib import Path

HOOK = runpy.run_path(str(Path(__file__).parents[2] / "bundle/hook.py"))
WITHOUT_THE_STOCK_PACKAGE = """
import pathlib, sys
sys.modules["diagrams"] = None
from figmill.drawing import diagrams_package
diagrams_package.BUNDLED = pathlib.Path(sys.argv[1])
print(diagrams_package.dot_of_script(sys.stdin.read()))
"""


def test_the_copy_has_every_named_icon_and_no_other(tmp_path):
    HOOK["bundle_diagrams"](tmp_path)
    script = ["from diagrams import Diagram"]
    for module, name in HOOK["named_icons"]():
        script += [f"from diagrams.{module} import {name}", f"icons.append({name})"]
    script = ["icons = []", *script, "with Diagram():", "    [icon() for icon in icons]"]
    command = [sys.executable, "-c", WITHOUT_THE_STOCK_PACKAGE, tmp_path]
    dot = subprocess.run(command, input="\n".join(script), text=True, capture_output=True, check=True).stdout
    shown = {Path(line.split('image="')[1].split('"')[0]) for line in dot.splitlines() if 'image="' in line}
    assert shown and shown == set(tmp_path.rglob("*.png"))
    assert "MIT" in (tmp_path / "licenses/diagrams/LICENSE").read_text()
