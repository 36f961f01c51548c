"""A programmer's own bot: loading it, and saying where it went wrong."""

import importlib
import importlib.machinery
import inspect
import sys
import traceback
from contextlib import redirect_stdout
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

from floppybox.engine.bots import LEVELS
from floppybox.engine.errors import FloppyboxError, quote


def _split(name: str) -> tuple[str, str]:
    """A module or a file, and a class, which a file that has just one bot may leave out."""
    source, _, attribute = (name, "", "") if name.endswith(".py") else name.rpartition(":")
    if not source:
        forms = f"{', '.join(LEVELS)}, module:Class, file.py or file.py:Class"
        raise FloppyboxError(f"a bot is one of {forms}, not {quote(name)}")
    return source, attribute


def _import(source: str) -> ModuleType:
    """A module may lie in the current folder. A file may import those that lie beside it."""
    file = Path(source).expanduser().resolve() if source.endswith(".py") else None
    if file and not file.is_file():
        raise FloppyboxError("there is no such file")
    if (folder := str(file.parent if file else Path.cwd())) not in sys.path:
        sys.path.insert(0, folder)
    if not file:
        return importlib.import_module(source)
    loader = importlib.machinery.SourceFileLoader(f"floppybox_bot_{len(sys.modules)}", str(file))
    module = sys.modules[loader.name] = ModuleType(loader.name)
    module.__file__ = str(file)
    loader.exec_module(module)
    return module


def _only_bot(module: ModuleType) -> Any:
    classes = (each for _, each in inspect.getmembers(module, inspect.isclass))
    bots = [c for c in classes if c.__module__ == module.__name__ and hasattr(c, "choose")]
    if len(bots) != 1:
        raise FloppyboxError(f"it has {len(bots)} classes with choose(game); add :Class")
    return bots[0]


@cache
def load(name: str) -> Any:
    source, attribute = _split(name)
    try:
        with redirect_stdout(sys.stderr):  # what it prints must not spoil the JSON
            module = _import(source)
        found = getattr(module, attribute) if attribute else _only_bot(module)
    except (Exception, SystemExit) as error:
        raise FloppyboxError(f"the bot {name} cannot be loaded: {fault(error)}") from None
    if not callable(getattr(found, "choose", None)):
        raise FloppyboxError(f"the bot {name} has no method choose(game)")
    return found


def fault(error: BaseException) -> str:
    """On one line, with the last place in the bot's own file that it passed through."""
    package = str(Path(__file__).parent.parent.parent)
    frames = traceback.extract_tb(error.__traceback__)
    outside = [f for f in frames if not f.filename.startswith((package, "<", *importlib.__path__))]
    own = [frame for frame in outside if frame.filename == outside[0].filename]
    place = f" ({Path(own[-1].filename).name}, line {own[-1].lineno})" if own else ""
    return f"{type(error).__name__}: {error}{place}"
