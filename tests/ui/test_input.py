import pytest

from floppybox.ui.input import Action, Line, direction_keys, look_up


def direction(preset, key):
    keys = {name: Action("go", digit) for name, digit in direction_keys(preset).items()}
    return (look_up(keys, key) or Action("")).value


@pytest.mark.parametrize("key", ["7", "kp7", "home", "y", "Y", "è", "shift+kp7"])
def test_north_west_has_many_keys(key):
    assert direction("standard", key) == "7"


def test_the_standard_keys_leave_b_and_l_free_and_vi_takes_them():
    assert [direction("standard", key) for key in "bl"] == [None, None]
    assert [direction("vi", key) for key in "bl"] == ["1", "6"]


def test_the_laptop_keys_lie_in_the_same_places_on_azerty():
    letters = [key for key in direction_keys("laptop") if key.isalpha() and len(key) == 1]
    assert len(letters) == 9
    assert not set(letters) & set("aqzwm")


def test_a_line_is_edited_at_its_cursor():
    line = Line("blu eyes")
    for key in ("home", "right", "right", "right", "e", "end", "backspace", "home", "delete", "B"):
        assert line.key(key)
    assert line.text == "Blue eye"
    assert not line.key("enter")


def test_typing_replaces_a_suggestion():
    line = Line("Ann", selected=True)
    line.key("B")
    assert line.text == "B"


def test_pasted_text_loses_its_control_codes_and_keeps_to_the_limit():
    assert Line("Zoë\n\x1b李雷 and more", 6).text == "Zoë 李雷"
