"""Whole random evenings. FLOPPYBOX_EVENINGS sets how many."""

import os
import secrets
from contextlib import closing
from random import Random

import pytest

from floppybox import games
from tests.shell.online.evening import Evening

EVENINGS = int(os.environ.get("FLOPPYBOX_EVENINGS", 4))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(EVENINGS))
def test_nobody_is_stranded_misled_or_scored_twice(seed, tmp_path, example, monkeypatch):
    monkeypatch.setattr(secrets, "randbits", Random(seed).getrandbits)
    if seed % 4:  # SORRY! is long, so most evenings do without it
        has_tables = games.has_tables
        monkeypatch.setattr(games, "has_tables", lambda name: name != "sorry" and has_tables(name))
    for_tables = sorted(filter(games.has_tables, games.NAMES))
    with closing(Evening(tmp_path, seed, for_tables[seed % len(for_tables)])) as evening:
        evening.run(rounds=8)
    print(dict(evening.did))
