"""Loads a programmer's own bot, and says where it went wrong."""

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
    """Split a bot's name into its module or file, and its class. A file may leave the class out."""
    if name.endswith(".py"):
        return name, ""
    source, _, attribute = name.rpartition(":")
    if not source:
        forms = f"{', '.join(LEVELS)}, module:Class, file.py or file.py:Class"
        raise FloppyboxError(f"a bot is one of {forms}, not {quote(name)}")
    return source, attribute


def short_name(name: str) -> str:
    """Return what to call a bot at the table: its class, or else its file's stem."""
    source, attribute = _split(name)
    return attribute or Path(source).stem


def check_name(name: str) -> None:
    """Refuse a name that can be no bot's, or whose file is missing, without running any of it."""
    if name in LEVELS:
        raise FloppyboxError(f"here --bot takes your own bot, such as file.py, and not {name}")
    source, _ = _split(name)
    if source.endswith(".py") and not Path(source).expanduser().is_file():
        raise FloppyboxError(f"the bot {name} cannot be loaded: there is no such file")


def _import(source: str) -> ModuleType:
    """Import a module from the current folder, or a file that may import those beside it."""
    if not source.endswith(".py"):
        _look_in(Path.cwd())
        return importlib.import_module(source)
    file = Path(source).expanduser().resolve()
    if not file.is_file():
        raise FloppyboxError("there is no such file")
    _look_in(file.parent)
    loader = importlib.machinery.SourceFileLoader(f"floppybox_bot_{len(sys.modules)}", str(file))
    module = ModuleType(loader.name)
    module.__file__ = str(file)
    sys.modules[loader.name] = module
    loader.exec_module(module)
    return module


def _look_in(folder: Path) -> None:
    if str(folder) not in sys.path:
        sys.path.insert(0, str(folder))


def _only_bot(module: ModuleType) -> Any:
    classes = (each for _, each in inspect.getmembers(module, inspect.isclass))
    bots = [c for c in classes if c.__module__ == module.__name__ and hasattr(c, "choose")]
    if len(bots) != 1:
        raise FloppyboxError(f"it has {len(bots)} classes with choose(game); add :Class")
    return bots[0]


@cache
def load(name: str) -> Any:
    """Return a bot's class, or raise an error that says why it cannot be loaded."""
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
    """Describe an error on one line, with the last place in the bot's file that it passed."""
    package = str(Path(__file__).parent.parent)
    frames = traceback.extract_tb(error.__traceback__)
    outside = [f for f in frames if not f.filename.startswith((package, "<", *importlib.__path__))]
    own = [frame for frame in outside if frame.filename == outside[0].filename]
    place = f" ({Path(own[-1].filename).name}, line {own[-1].lineno})" if own else ""
    return f"{type(error).__name__}: {error}{place}"
