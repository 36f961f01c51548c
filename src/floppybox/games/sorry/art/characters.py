"""The computer's four characters, one for each colour: a face and a few remarks."""

from functools import cache
from typing import Literal, NamedTuple

from floppybox.games.sorry.art.paints import Paints, bright
from floppybox.games.sorry.art.shapes import stroke
from floppybox.ui.picture import svg

Mood = Literal["calm", "glad", "sad"]


class Character(NamedTuple):
    """The looks and the remarks of one colour's computer player."""

    outline: str  # of its face in a terminal, round the eyes
    glad: tuple[str, ...]  # what it says on bumping a rival
    sad: tuple[str, ...]  # and on being bumped


# fmt: off
CHARACTERS = (
    Character(
        "<{0}v{0}>",
        ("Outfoxed!", "So sorry. Truly.", "All part of the plan.", "Was that yours?",
         "Too easy.", "Mind the fox.", "Nothing personal.", "Off you trot."),
        ("My tail!", "I meant that.", "I won't forget this.", "Back to the den.",
         "How very rude.", "That was my trick!", "I'll be back.", "Foiled!"),
    ),
    Character(
        "{{{0},{0}}}",
        ("As I foresaw.", "What a hoot!", "My apologies.", "A silent swoop.",
         "Let that be a lesson.", "Simple arithmetic.", "I saw you there.", "Class dismissed."),
        ("Hoo, me?", "Most unwise.", "My feathers!", "I blinked.",
         "Duly noted.", "Back to my branch.", "How improbable.", "Well, really."),
    ),
    Character(
        "@{0}w{0}@",
        ("Oops! Sorry, dear.", "Sweet!", "Big paws, you see.", "Just a little hug.",
         "Room for one only.", "Did I do that?", "Do come again.", "Pardon me, pet."),
        ("That stings.", "Back to bed, then.", "Grr. Politely.", "Oh, bother it.",
         "Unbearable!", "I had just sat down.", "Time for a snack.", "All that way, too."),
    ),
    Character(
        "({0}_{0})",
        ("Hop it!", "Splash!", "My lily pad now.", "Leapfrog!",
         "Gulp. Delicious.", "Boing!", "Sorry! Not really.", "Swim along now."),
        ("Croak.", "Back to the pond.", "Hopping mad!", "Plop.",
         "A tadpole again.", "Swamped!", "I was nearly there.", "Ribbit. Ow."),
    ),
)
# fmt: on

_EYES_IN_TEXT = {"calm": "o", "glad": "^", "sad": "T"}

# In a square of 100. Each head, the pale patch on it, and where its left eye is.
_HEADS = (
    "M12 8L38 26Q50 23 62 26L88 8L86 46L96 62Q76 72 60 88Q50 96 40 88Q24 72 4 62L14 46Z",
    "M12 8L34 20Q50 15 66 20L88 8L86 34Q94 48 90 66Q82 93 50 93Q18 93 10 66Q6 48 14 34Z",
    "M15 38A15 15 0 1 1 37 19Q50 15 63 19A15 15 0 1 1 85 38C102 68 80 93 50 93C20 93-2 68 15 38Z",
    "M12 42A19 19 0 1 1 47 28H53A19 19 0 1 1 88 42C108 70 84 90 50 90C16 90-8 70 12 42Z",
)
_TWO_DISCS = "M{0} {2}a{3} {3} 0 1 0 .1 0ZM{1} {2}a{3} {3} 0 1 0 .1 0Z"
_PATCHES = (
    "M9 61Q20 40 36 42Q48 46 50 62Q52 46 64 42Q80 40 91 61Q74 71 58 86Q50 92 42 86Q26 71 9 61Z",
    _TWO_DISCS.format(32, 68, 29, 18),
    "M50 55C74 55 76 87 50 87C24 87 26 55 50 55Z" + _TWO_DISCS.format(23, 77, 17, 6),
    _TWO_DISCS.format(28.5, 71.5, 18, 12.5),
)
_EYES = ((33, 54), (32, 47), (33, 47), (28.5, 30.5))
_NOSES = (
    "M44 65H56L50 72Z",
    "M44 58H56L50 69Z",
    "M43 61Q50 57 57 61Q55 68 50 68Q45 68 43 61Z",
    _TWO_DISCS.format(45, 55, 48, 0.7),
)
_MOUTHS = ((77, 6), (77, 9), (74, 9), (63, 27))  # each one's height, and half its width


def in_text(colour: int, mood: Mood) -> str:
    """Draw a character's face in five columns of ASCII."""
    return CHARACTERS[colour].outline.format(_EYES_IN_TEXT[mood])


def _eye(x: float, y: float, inward: int, mood: Mood, ink: str, paper: str) -> str:
    if mood == "glad":
        return stroke(f"M{x - 6} {y + 3}q6-11 12 0", ink, 4)
    if mood == "sad":
        return stroke(f"M{x - 5 * inward} {y - 5}l{10 * inward} 5l{-10 * inward} 5", ink, 3.6)
    return (
        f'<circle cx="{x}" cy="{y}" r="6" fill="{ink}"/>'
        f'<circle cx="{x - 2}" cy="{y - 2}" r="2" fill="{paper}"/>'
    )


def _mouth(y: float, half: float, mood: Mood, ink: str) -> str:
    depth = 6 + half / 2
    if mood == "glad":
        grin = f"M{50 - half - 1} {y}q{half + 1} {depth * 2} {2 * half + 2} 0Z"
        return f'<path d="{grin}" fill="{ink}"/>'
    drop, bend = (depth / 2 + 1, -depth) if mood == "sad" else (1, depth * 0.8)
    return stroke(f"M{50 - half} {y + drop}q{half} {bend} {2 * half} 0", ink, 3.2)


@cache
def face(paints: Paints, colour: int, mood: Mood) -> str:
    """Draw a character's face. By colour they are a fox, an owl, a bear and a frog."""
    hue, (x, y), ink = paints.hues[colour], _EYES[colour], paints.ink
    edge = hue.dark if paints.rich else paints.marker
    round_ = 'stroke-width="3.5" stroke-linejoin="round"'
    parts = (
        f'<path d="{_HEADS[colour]}" fill="{bright(paints, colour)}" stroke="{edge}" {round_}/>',
        f'<path d="{_PATCHES[colour]}" fill="{paints.paper}"/>',
        _eye(x, y, 1, mood, ink, paints.paper),
        _eye(100 - x, y, -1, mood, ink, paints.paper),
        f'<path d="{_NOSES[colour]}" fill="{ink}" stroke="{ink}" {round_}/>',
        _mouth(*_MOUTHS[colour], mood, ink),
    )
    return svg(100, 100, "".join(parts))
