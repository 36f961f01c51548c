from floppybox.hosts.web.frames import Encoder
from floppybox.ui.geometry import Box, Viewport
from floppybox.ui.picture import Picture, svg
from floppybox.ui.theme import DEFAULT

BOX = Box(0, 0, 10, 10)


def frame(encoder, draw):
    picture = Picture(Viewport.of(1280, 720), DEFAULT)
    draw(picture)
    return encoder.frame(picture)


def test_a_drawing_and_a_layer_are_sent_once():
    def draw(p):
        p.art(drawing, BOX)
        p.sprites(drawing, 1, 1, [(2, 3)])
        p.layer("sent once", BOX, lambda part: part.text(0, 0, "hello"))

    encoder, drawing = Encoder(), svg(1, 1, "")
    first = frame(encoder, draw)["strings"]
    assert (first.count(drawing), first.count("hello")) == (1, 1)
    assert frame(encoder, draw)["strings"] == []


def test_the_page_forgets_what_is_long_unused_and_gets_it_again():
    def drawing(*sizes):
        return frame(encoder, lambda p: [p.art(svg(size, 1, ""), BOX) for size in sizes])

    encoder = Encoder()
    forgotten = [old for size in range(2, 1000) for old in drawing(1, size)["old"]]
    assert forgotten == list(range(1, 400))
    assert drawing(1, 2)["strings"] == [svg(2, 1, "")]


def test_a_crowd_that_moves_as_one_is_sent_once():
    def size(origin):
        return len(
            frame(encoder, lambda p: p.sprites(svg(1, 1, ""), 1, 1, crowd, 1, origin))["numbers"]
        )

    encoder, crowd = Encoder(), [(n, n) for n in range(1000)]
    assert size((0, 0)) > 8000
    assert size((5, 5)) < 100
