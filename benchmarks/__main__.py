"""Run benchmarks, and print Markdown tables."""

import argparse
import importlib
import io
import os
import platform
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

FOLDER = Path(__file__).parent


def names(folder: Path = FOLDER) -> list[str]:
    files = sorted(folder.glob("[a-z]*.py"))
    return [file.stem for file in files if "\ndef rows(" in file.read_text("utf-8")]


def figure(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 100 or value == int(value) else f"{value:.3g}"


def earlier_figures(commit: str, name: str) -> dict[str, str]:
    """Run a commit's own benchmark of this name, and return its figures by their rows."""
    archive = subprocess.check_output(["git", "archive", "--format=zip", commit], cwd=FOLDER.parent)
    with tempfile.TemporaryDirectory() as tree:
        zipfile.ZipFile(io.BytesIO(archive)).extractall(tree)
        if name not in names(Path(tree, "benchmarks")):
            return {}
        command = [sys.executable, "-m", "benchmarks", name]
        own_source = os.environ | {"PYTHONPATH": str(Path(tree, "src"))}
        subprocess.run([sys.executable, "-m", "compileall", "-q", "src"], cwd=tree, check=True)
        table = subprocess.check_output(command, cwd=tree, env=own_source, text=True)
    rows = (line.strip("| ").split(" | ") for line in table.splitlines() if line.startswith("|"))
    return {row[0]: row[1].strip(" |") for row in rows}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(names()))
    parser.add_argument("--against", metavar="COMMIT", help="also run each one in this commit")
    asked = parser.parse_args()
    unknown = set(asked.names) - set(names())
    if unknown:
        parser.error(f"no benchmark {', '.join(sorted(unknown))}; there are {', '.join(names())}")
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"  # its greeting would break a table
    system = f"{platform.system()} {platform.machine()}"
    print(f"Python {platform.python_version()}, {system}, {os.cpu_count()} cores")
    for name in asked.names or names():
        earlier = earlier_figures(asked.against, name) if asked.against else {}
        head = ["What", "Measured", "Target", "Met"]
        if earlier:
            head.insert(2, asked.against)
        rule = ["---", *["---:"] * (len(head) - 3), "---", "---"]
        print(f"\n## {name}\n\n| {' | '.join(head)} |\n| {' | '.join(rule)} |")
        for what, value, unit, target, met in importlib.import_module(f"benchmarks.{name}").rows():
            figures = [f"{figure(value)} {unit}".strip()]
            if earlier:
                figures.append(earlier.get(what, ""))
            verdict = {True: "yes", False: "**missed**", None: ""}[met]
            print(f"| {' | '.join([what, *figures, target, verdict])} |", flush=True)


if __name__ == "__main__":
    main()
