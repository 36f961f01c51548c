"""All that Who Stole the Peanut Butter? gives the shell."""

from floppybox.games.peanut.screens import guide, help, result, words
from floppybox.games.peanut.screens.controls import PeanutControls
from floppybox.kit.disk import Disk, Extra

DISK = Disk(
    controls=PeanutControls,
    help=help.how_to_play,
    guide=guide.guide,
    outcome=result.outcome,
    progress=lambda game: words.progress(game.state),
    extras=[
        Extra("Meet a new gang", "eleven faces that you have never seen", result.meet_new_gang),
        Extra("Easy mode", "answers to pick from", lambda services: services.start({"easy": True})),
    ],
)
