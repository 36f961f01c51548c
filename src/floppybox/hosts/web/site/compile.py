"""Compiles Floppybox and all that it imports, and finds the modules that the shelf needs.

`compile.mjs` runs this inside Pyodide.
"""

import ast
import importlib
import marshal
import sys
from collections.abc import Iterator
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from typing import Any

_FROM = ["from", "import"]  # the first and third words of such a statement


def _loaded() -> set[str]:
    """Return the names of the files that have been imported."""
    paths = (str(getattr(module, "__file__", "")) for module in list(sys.modules.values()))
    return {path.rpartition(".zip/")[2].removeprefix("/program/") for path in paths}


def _statements(node: ast.AST) -> Iterator[ast.AST]:
    """Yield the statements inside a node, at any depth. It is far quicker than `ast.walk`."""
    for part in "body", "orelse", "finalbody", "handlers", "cases":
        for statement in getattr(node, part, ()):
            yield statement
            yield from _statements(statement)


def _bytecode(source: bytes | str, name: str) -> bytes:
    """Compile a module, without docstrings or the annotations of undecorated functions."""
    tree = ast.parse(source, name)
    whole = name.startswith("_pyodide/")  # Pyodide's C half reads both
    for node in () if whole else _statements(tree):
        if isinstance(node, ast.FunctionDef) and not node.decorator_list:
            node.returns = None
            for argument in (*node.args.args, *node.args.kwonlyargs):
                argument.annotation = None
    return marshal.dumps(compile(tree, name, "exec", dont_inherit=True, optimize=0 if whole else 2))


def _import(names: list[str]) -> None:
    for name in names:
        module = name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        importlib.import_module(module)


def _import_what_functions_would(source: str) -> None:
    """Import the standard library's modules that a module imports only inside its functions."""
    for line in source.splitlines():
        words = line.split()
        if line.startswith(" ") and len(words) > 1:
            is_import = (words[0] == "import" and len(words) == 2) or words[:3:2] == _FROM
            if is_import and words[1].partition(".")[0] in sys.stdlib_module_names:
                importlib.import_module(words[1])


def compile_all(path: str) -> None:
    """Write the bytecode of each module that is used, and the names of those the shelf needs."""
    finder: Any = sys.modules["sitecustomize"].finder
    sources = {name: text for name, text in finder.files.items() if name.endswith(".py")}
    own = sorted(name for name in sources if name.startswith("floppybox/"))
    _import(["floppybox/hosts/web/bridge.py"])
    games = sys.modules["floppybox.games"]
    for game in games.NAMES:
        games.part(game, ".label")
    for_shelf = _loaded()
    _import(own)
    for name in own:
        _import_what_functions_would(sources[name])
    used = _loaded()
    import zipfile  # only now, or it would count as needed

    with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as first:
        sources |= {name: first.read(name) for name in first.namelist()}
    used &= set(sources)
    bytecode = {name: _bytecode(sources[name], name) for name in used}
    Path(path).write_bytes(marshal.dumps((MAGIC_NUMBER, bytecode, sorted(for_shelf)), 2))
