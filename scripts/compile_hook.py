"""The build hook that compiles the busiest modules with mypyc.

    HATCH_BUILD_HOOKS_ENABLE=1 pip install .

It works on a copy, so that no compiled file is left in the checkout to shadow later edits.
"""

import shutil
import subprocess
import sys
import tempfile
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# The classes of engine/game.py, rules.py and bots.py are copied and inherited from, so they stay.
MODULES = (
    "engine/chance",
    *(f"games/sorry/rules/{name}" for name in ("board", "moves", "notation", "rules")),
    *(f"games/chase/{name}" for name in ("rules/field", "bots/search")),
)


class CompileHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            raise ValueError("a compiled build cannot be editable")
        self._folder = folder = Path(tempfile.mkdtemp())
        shutil.copytree(Path(self.root, "src", "floppybox"), folder / "floppybox")
        sources = [f"floppybox/{module}.py" for module in MODULES]
        subprocess.run([sys.executable, "-m", "mypyc", *sources], cwd=folder, check=True)
        pattern = f"*{EXTENSION_SUFFIXES[0]}"
        for built in (*folder.glob(pattern), *(folder / "floppybox").rglob(pattern)):
            build_data["force_include"][str(built)] = built.relative_to(folder).as_posix()
        build_data |= {"infer_tag": True, "pure_python": False}

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        shutil.rmtree(self._folder)
