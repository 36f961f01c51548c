import pytest

from floppybox.ui.input import Action, TypedLine, direction_keys, look_up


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
    line = TypedLine("blu eyes")
    for key in ("home", "right", "right", "right", "e", "end", "backspace", "home", "delete", "B"):
        assert line.key(key)
    assert line.text == "Blue eye"
    assert not line.key("enter")


CODER, WALES = "👩\u200d💻", "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"


@pytest.mark.parametrize("emoji", [CODER, WALES, "👍🏽", "🇳🇴", "🏳\ufe0f\u200d🌈"])
def test_a_joined_emoji_is_typed_passed_and_deleted_whole(emoji):
    line = TypedLine(f"a{emoji}")
    for code_point in f"{emoji}b":
        line.key(code_point)
    assert line.text == f"a{emoji}{emoji}b"
    for key in ("left", "backspace", "left", "x", "right", "y"):
        line.key(key)
    assert line.text == f"ax{emoji}yb"
    for key in ("left", "left", "delete"):
        line.key(key)
    assert line.text == "axyb"


def test_neither_the_limit_nor_a_stray_joiner_leaves_part_of_an_emoji():
    assert TypedLine(f"ab{CODER}", 4).text == "ab"
    assert TypedLine("a\u200db👩\u200d").text == "ab👩"
    line = TypedLine("ab👩", 4)
    line.insert(CODER[1:])
    assert line.text == "ab👩"


def test_typing_replaces_a_suggestion():
    line = TypedLine("Ann", selected=True)
    line.key("B")
    assert line.text == "B"


def test_pasted_text_loses_its_control_codes_and_keeps_to_the_limit():
    assert TypedLine("Zoë\n\x1b李雷 and more", 6).text == "Zoë 李雷"
