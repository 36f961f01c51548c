"""Run benchmarks and print Markdown tables: `python -m benchmarks [NAME ...]`."""

import importlib
import os
import platform
import sys
from pathlib import Path

FOLDER = Path(__file__).parent


def names() -> list[str]:
    files = sorted(FOLDER.glob("[a-z]*.py"))
    return [file.stem for file in files if "\ndef rows(" in file.read_text("utf-8")]


def figure(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 100 or value == int(value) else f"{value:.3g}"


def main(chosen: list[str]) -> None:
    if unknown := set(chosen) - set(names()):
        sys.exit(f"No benchmark {', '.join(sorted(unknown))}; there are {', '.join(names())}.")
    system = f"{platform.system()} {platform.machine()}"
    print(f"Python {platform.python_version()}, {system}, {os.cpu_count()} cores")
    for name in chosen or names():
        print(f"\n## {name}\n\n| What | Measured | Target | Met |\n| --- | ---: | --- | --- |")
        for what, value, unit, target, met in importlib.import_module(f"benchmarks.{name}").rows():
            verdict = {True: "yes", False: "**missed**", None: ""}[met]
            print(f"| {what} | {figure(value)} {unit} | {target} | {verdict} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
