"""Run by `compile.mjs` inside Pyodide: compiles Floppybox, and all that it imports."""

import importlib
import marshal
import sys
import zipfile
from importlib.util import MAGIC_NUMBER, source_hash

_UNCHECKED = (1).to_bytes(4, "little")  # bytecode that is used without a look at its source


def _bytecode(source: bytes, name: str) -> bytes:
    code = compile(source, name, "exec", dont_inherit=True)
    return MAGIC_NUMBER + _UNCHECKED + source_hash(source) + marshal.dumps(code)


def compile_all(program_path: str, compiled_path: str) -> None:
    stdlib_path = next(path for path in sys.path if path.endswith(".zip"))
    with zipfile.ZipFile(program_path) as program:
        program.extractall()
        sources = {name: program.read(name) for name in program.namelist() if name.endswith(".py")}
    for name in sources:
        importlib.import_module(
            name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        )
    loaded = {str(getattr(module, "__file__", "")) for module in list(sys.modules.values())}
    with zipfile.ZipFile(stdlib_path) as stdlib:
        used = (name for name in stdlib.namelist() if f"{stdlib_path}/{name}" in loaded)
        sources |= {name: stdlib.read(name) for name in used}
    with zipfile.ZipFile(compiled_path, "w") as compiled:
        for name, source in sources.items():
            compiled.writestr(f"{name}c", _bytecode(source, name))
