import io
import re
from xml.etree import ElementTree

import pygame
import pytest

from floppybox.engine.thought import drain
from floppybox.games.peanut.art import bitmaps, props
from floppybox.games.peanut.art.eyes import eyebrows
from floppybox.games.peanut.art.head import HAIRS, IRISES, SKINS, Face
from floppybox.games.peanut.art.outlines import outlines
from floppybox.games.peanut.art.portrait import SIZE, figure, portrait, wall_marks
from floppybox.games.peanut.art.shapes import at, document
from floppybox.games.peanut.rules.gangs import gang
from floppybox.games.peanut.rules.suspects import SUSPECTS

FACES = [*SUSPECTS, *gang(1).suspects, *gang(2).suspects]
DRAWINGS = [
    *map(portrait, FACES),
    *map(props.thief, range(props.STRIDES)),
    *(props.jar(0), props.jar(), props.getaway(), wall_marks()),
    *(props.stamp(word, "#123456") for word in ("CAPTURED", "WANTED")),
]
VISIBLE = 30  # pixels of a portrait
# These are drawn by way of another trait: earrings hang from pierced ears, and so on.
SHOWN_ELSEWHERE = {"adornments": {"earrings"}, "eyes": {"glasses", "glaring"}}


def test_the_art_keeps_to_what_every_host_draws():
    for drawing in DRAWINGS:
        tags = {part.tag.partition("}")[2] for part in ElementTree.fromstring(drawing).iter()}
        assert tags <= {"svg", "g", "path", "ellipse"}
        for paint in re.findall('(?:fill|stroke)="([^"]*)"', drawing):
            assert re.fullmatch("none|#[0-9a-f]{6}", paint)


def painted(looks):
    drawing = document(SIZE, SIZE, at(SIZE / 2, 0, figure(Face(looks))))
    image = pygame.image.load_sized_svg(io.BytesIO(drawing.encode()), (SIZE, SIZE))
    return pygame.image.tobytes(image, "RGB").hex(" ", 3).split()


@pytest.mark.parametrize("suspect", FACES, ids=lambda suspect: suspect.name)
def test_the_colors_that_are_accepted_can_be_seen(suspect):
    pixels = painted(suspect.looks)
    paints = {"face color": SKINS, "hair": HAIRS, "eyebrows": HAIRS, "eyes": IRISES}
    for category, table in paints.items():
        for color in Face(suspect.looks).each(category, table):
            assert pixels.count(color[1:]) > VISIBLE, category


@pytest.mark.slow
@pytest.mark.parametrize("category", ["adornments", "face features", "eyes", "ears"])
def test_no_trait_is_hidden_behind_another(category):
    for suspect in FACES:
        traits, whole = suspect.looks[category], painted(suspect.looks)
        for trait in set(traits) - {"round", "small", *IRISES, *SHOWN_ELSEWHERE.get(category, ())}:
            fewer = {**suspect.looks, category: tuple(t for t in traits if t != trait)}
            changed = sum(map(str.__ne__, whole, painted(fewer)))
            assert changed > VISIBLE, (suspect.name, trait)


def test_the_thief_runs_in_three_frames():
    assert len({props.thief(stride) for stride in range(props.STRIDES)}) == 3


@pytest.mark.slow
@pytest.mark.parametrize("suspect", FACES[::3], ids=lambda suspect: suspect.name)
def test_a_terminals_portrait_is_painted_as_a_window_paints_it(suspect):
    """The window blends its edges, so only its pixels of pure paint can be compared."""
    drawing = bitmaps.face_drawing(suspect)
    image = pygame.image.load_sized_svg(io.BytesIO(drawing.encode()), (SIZE, SIZE))
    theirs = pygame.image.tobytes(image, "RGB").hex(" ", 3).split()
    ours = [color[1:] for row in drain(bitmaps.painting(drawing, SIZE)) for color in row]
    paints = set(re.findall("#([0-9a-f]{6})", drawing))
    pure = [a == b for a, b in zip(theirs, ours, strict=True) if a in paints]
    assert sum(pure) > 0.99 * len(pure) > 0.7 * SIZE**2
    for size in bitmaps.FACE_SIZES:
        assert [len(row) for row in bitmaps.face(suspect, size)] == [size] * size


def test_eyebrows_meet_only_when_they_are_joined():
    faces = [suspect for number in range(30) for suspect in gang(number).suspects]
    for suspect in [*SUSPECTS, *faces]:
        drawing = document(SIZE, SIZE, eyebrows(Face(suspect.looks)))
        runs = [run for outline in outlines(drawing, SIZE) for run in outline.runs]
        from_the_nose = min(abs(point.real) for run in runs for point in run)
        assert (from_the_nose < 7) == suspect.has("eyebrows", ["joined"]), suspect.looks
