import pytest

_DRIVES_A_PROGRAM = {"parts", "browser", "node_modules"}
_IN_A_TERMINAL = {"test_games", "test_input", "test_output", "test_ways_out", "test_pipe"}


@pytest.hookimpl(tryfirst=True)
def pytest_itemcollected(item):
    """Mark as slow each test here that drives a browser, a terminal or a real window."""
    in_a_module_that_does = item.path.stem in {*_IN_A_TERMINAL, "test_playing", "test_real_window"}
    if in_a_module_that_does or _DRIVES_A_PROGRAM & set(item.fixturenames):
        item.add_marker(pytest.mark.slow)
