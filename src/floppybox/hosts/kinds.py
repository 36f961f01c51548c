"""Lists what each kind of host can do. A host adds its clipboard and the like as it starts."""

from floppybox.shell.host import Host

_UNDO_TOO = ("Ctrl-Z, Ctrl-Y", "Undo and redo too")
_QUIT = ("Ctrl-C", "Quit")

WINDOW = Host(keys=(("F11", "Full screen"), _QUIT), undo_keys=(_UNDO_TOO,))
WEB = Host(
    can_quit=False,
    speaks=True,
    keys=(("F4", "Wait for a screen reader"), ("Shift-F4", "Say the whole screen again")),
    undo_keys=(_UNDO_TOO,),
)
TERMINAL = Host(
    draws_cells=True,
    sees_key_release=False,
    has_volume=False,
    keys=(("Ctrl-L", "Redraw"), ("Ctrl-Z", "Suspend"), _QUIT),
)
LINES = Host(words_only=True, sees_key_release=False, has_volume=False)
