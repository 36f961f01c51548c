"""All that Who Stole the Peanut Butter? gives the shell."""

from floppybox.games.peanut.screens import guide, help, result, words
from floppybox.games.peanut.screens.controls import PeanutControls
from floppybox.kit.disk import Disk, Extra

_EASY = "answers to pick from; an unknown word is free"

DISK = Disk(
    controls=PeanutControls,
    help=help.how_to_play,
    guide=guide.guide,
    outcome=result.outcome,
    progress=lambda game: words.progress(game.state.ledger),
    extras=[Extra("Easy mode", _EASY, lambda services: services.start({"easy": True}))],
)
