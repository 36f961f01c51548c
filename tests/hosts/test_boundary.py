"""An import contract cannot see a host that reaches past `App` through its attributes."""

import ast

from tests.support import ROOT


def test_no_host_reaches_for_the_shell_or_a_scene():
    paths = sorted((ROOT / "src" / "floppybox" / "hosts").rglob("*.py"))
    reached = [
        f"{path.name}: {ast.unparse(node)}"
        for path in paths
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Attribute) and node.attr in ("shell", "top", "guard")
    ]
    assert paths
    assert reached == []
