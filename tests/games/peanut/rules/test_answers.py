import pytest

import floppybox
from benchmarks.peanut_phrases import phrases
from floppybox.games.peanut.rules.answers import suspect_named, understand
from floppybox.games.peanut.rules.moves import command
from floppybox.games.peanut.rules.spelling import one_slip
from floppybox.games.peanut.rules.suspects import NAMES, SUSPECTS
from floppybox.games.peanut.rules.traits import CATEGORIES, JOIN, TRAITS
from floppybox.games.peanut.rules.word_lists import word_lists


@pytest.mark.parametrize(
    ("category", "typed", "understood"),
    [
        ("eyes", "Blue eyes!", "blue"),
        ("eyes", "  BLÜE ", "blue"),
        ("eyes", "ｂｌｕｅ", "blue"),
        ("eyes", "blue-eyed", "blue"),
        ("eyes", "dark blue", "blue"),
        ("eyes", "greenish", "green"),
        ("eyes", "cross-eyed", "crossed"),
        ("eyes", "big blue eyes", "round, blue"),
        ("eyes", "brwn", "brown"),
        ("eyes", "borwn", "brown"),
        ("eyes", "narrrow", "narrow"),
        ("nose", "a big nose", "big"),
        ("nose", "button", "small, round"),
        ("nose", "reddish", "red"),
        ("ears", "pointy ears", "pointed"),
        ("adornments", "specs", "glasses"),
        ("adornments", "He's wearing a red hat.", "hat"),
        ("adornments", "chef's hat", "chef hat"),
        ("adornments", "hats", "hat"),
        ("adornments", "bow-tie", "bow tie"),
        ("adornments", "jewellery", "jewelry"),
        ("adornments", "ear rings", "earrings"),
        ("adornments", "pearl necklace", "necklace"),
        ("adornments", "béret", "beret"),
        ("eyebrows", "thick grey eyebrws", "bushy, gray"),
        ("face features", "moustache", "mustache"),
        ("face features", "a freckle", "freckles"),
        ("face features", "five o'clock shadow", "stubble"),
        ("face color", "face colour: green", "green"),
        ("face color", "light brown", "tan"),
        ("hair", "blonde", "blond"),
        ("hair", "no hair", "bald"),
        ("hair", "long and wavy", "long, wavy"),
        ("head shape", "egg-shaped head", "oval"),
        ("mouth", "red lips", "red"),
        ("mouth", "big toothy grin", "wide, smile, teeth"),
        ("mouth", "two big front teeth", "buck teeth"),
        ("mouth", "crooked grin", "smile"),
        ("ears", "green and pointy", "pointed"),
        ("face features", "hairy mole", "wart"),
        ("hair", "tufts on the sides", "wiry"),
        ("expression", "kind of smug", "sly"),
        ("eyes", "does he have brown eyes?", "brown"),
        ("eyes", "heavy eyelashes", "lashes"),
        ("face color", "peaches & cream", "light"),
        ("face color", "tawny", "tan"),
        ("hair", "black as a moonless night", "black"),
        ("nose", "pug nose", "small"),
        ("nose", "hawk-like", "hooked"),
        ("face features", "5 o clock shadow", "stubble"),
        ("expression", "chilled out", "sleepy"),
        ("expression", "mad as a hatter", "crazy"),
        ("expression", "full of drowsiness", "sleepy"),
        ("nose", "reddest", "red"),
        ("nose", "suspiciously long", "long"),
        ("nose", "ultrasmall", "small"),
        ("nose", "round like a button", "round"),
        ("nose", "big like a beak", "big, hooked"),
        ("nose", "big as well as red", "big, red"),
        ("ears", "they are as big as dinner plates", "big"),
        ("hair", "black as a moonless night and curly", "curly, black"),
        ("hair", "reddish brown", "brown"),
        ("face features", "her cheeks are very red", "rosy cheeks"),
    ],
)
def test_an_answer_is_understood_as_people_type_it(category, typed, understood):
    assert JOIN.join(understand(category, typed)) == understood


@pytest.mark.parametrize(
    ("category", "typed"),
    [
        ("eyes", "bored"),  # holds "red"
        ("eyes", "not blue"),
        ("eyes", "isn't blue"),
        ("eyes", "non-blue"),
        ("eyes", "anything but blue"),
        ("adornments", "no glasses"),
        ("hair", "not bald"),
        ("eyes", "bleu"),  # too short a word for a slip
        ("eyes", "brwm"),  # two slips
        ("eyes", "brow"),  # one slip from "brown", but a word of its own
        ("hair", "blind"),
        ("face color", "untanned"),
        ("hair", "not black as night"),
        ("expression", "curious"),  # one slip from "furious"
        ("adornments", "eye patch"),
        ("adornments", "top hat"),
        ("adornments", "dollar"),  # a slip keeps the first letter
        ("nose", "scarcely long"),
        ("nose", "unnoticeably long"),
        ("eyebrows", "symmetrically"),
        ("adornments", "nose ring"),
        ("eyes", "blue purple"),
        ("eyes", "青"),
        ("adornments", "purple"),  # may go with a hat, but is not an empty line
        ("face features", "big"),
    ],
)
def test_what_is_not_understood(category, typed):
    assert understand(category, typed) is None


@pytest.mark.parametrize(
    ("typed", "slip"),
    [
        *((typed, True) for typed in ("rown", "brow", "browns", "brawn", "rbown", "bronw")),
        *((typed, False) for typed in ("brown", "own", "braun", "nrowb", "brownie", "")),
    ],
)
def test_one_slip(typed, slip):
    assert one_slip(typed, "brown") is slip


@pytest.mark.parametrize("category", CATEGORIES)
def test_every_synonym_means_its_trait_and_is_no_command(category):
    for trait in TRAITS[category]:
        assert understand(category, trait) == (trait,)
    for trait, words in word_lists().synonyms[category].items():
        for phrase in words:
            assert trait in understand(category, phrase), phrase
            assert command(phrase) is None


@pytest.mark.parametrize("category", CATEGORIES)
def test_no_synonym_is_true_of_nobody(category):
    for words in word_lists().synonyms[category].values():
        for phrase in words:
            assert any(s.has(category, understand(category, phrase)) for s in SUSPECTS), phrase


@pytest.mark.slow
@pytest.mark.parametrize("tuned_on", [1, 2, 3])
def test_nearly_all_fair_descriptions_match_and_no_unfair_one(tuned_on):
    wrong = [phrase for phrase in phrases(tuned_on) if phrase.matches() != phrase.fair]
    assert len(wrong) < 0.02 * len(phrases(tuned_on))
    assert all(phrase.fair for phrase in wrong)


@pytest.mark.parametrize("suspect", SUSPECTS, ids=NAMES)
def test_each_trait_of_the_thief_matches_however_it_is_typed(suspect):
    for category, traits in suspect.looks.items():
        for typed in (*traits, " ".join(traits), f"The {category}: {traits[0].upper()}!"):
            game = floppybox.new("peanut", position={"thief": suspect.name, "prompt": category})
            game.play(typed)
            assert category in game.position()["facts"], typed


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("tex", "Tex"),
        ("Fee-Fee", "FeeFee"),
        ("the proffessor", "Professor"),
        ("It was Uncle!", "Uncle"),
        ("te", None),
        ("rex", None),
        ("Tex or Clio", None),
        ("not Tex", None),
    ],
)
def test_names_are_forgiven_too(typed, name):
    assert suspect_named(typed, NAMES) == name
