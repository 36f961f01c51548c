"""A page that is laid out differently on a phone."""

from floppybox.ui.geometry import Box, Shape
from floppybox.ui.page import Page
from floppybox.ui.picture import Picture


class ShapedPage(Page):
    """Its blocks may depend on `shape`, and are built anew when the screen's shape changes."""

    shape: Shape = "wide"

    def picture(self, p: Picture, box: Box) -> None:
        if p.shape != self.shape:
            on_last = self.controls[-1:] == [self.view.focus]
            self.shape = p.shape
            self.refresh()
            if on_last:
                self.view.focus = self.controls[-1]
        super().picture(p, box)
