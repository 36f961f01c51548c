"""The build hook that compiles the busiest modules with mypyc.

    HATCH_BUILD_HOOKS_ENABLE=1 pip install .

It works on a copy, so that no compiled file is left in the checkout to shadow later edits.
"""

import os
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# engine/rules.py and bots.py stay: a copy of a compiled class's subclass loses its own attributes.
MODULES = (
    "engine/chance",
    "engine/game",
    *(f"games/sorry/rules/{name}" for name in ("board", "cards", "moves", "notation", "rules")),
    "games/chase/rules/field",
)
# GCC would send each call in a shared library through a stub. Microsoft's compiler ignores CFLAGS.
DIRECT_CALLS = "-fno-semantic-interposition -fno-plt"


class CompileHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            raise ValueError("a compiled build cannot be editable")
        self._scratch = tempfile.TemporaryDirectory()
        folder = Path(self._scratch.name)
        shutil.copytree(Path(self.root, "src", "floppybox"), folder / "floppybox")
        sources = [f"floppybox/{module}.py" for module in MODULES]
        flags = os.environ.get("CFLAGS", sysconfig.get_config_var("CFLAGS") or "")
        env = {"MYPYC_DEBUG_LEVEL": "0", **os.environ, "CFLAGS": f"{flags} {DIRECT_CALLS}"}
        subprocess.run([sys.executable, "-m", "mypyc", *sources], cwd=folder, env=env, check=True)
        pattern = f"*{EXTENSION_SUFFIXES[0]}"
        for built in (*folder.glob(pattern), *(folder / "floppybox").rglob(pattern)):
            build_data["force_include"][str(built)] = built.relative_to(folder).as_posix()
        build_data |= {"infer_tag": True, "pure_python": False}

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()
