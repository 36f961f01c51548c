"""Spreads long thinking over frames, a little in each."""

import time
from collections.abc import Callable
from typing import Any, NamedTuple

from floppybox.engine.thought import Thought

_SLICE = 0.0025  # seconds


class Job(NamedTuple):
    """Some thinking, what to do with its answer, and whose it is."""

    thought: Thought[Any]
    done: Callable[[Any], object]
    owner: object


class Work:
    """The thinking that is under way."""

    def __init__(self) -> None:
        self.jobs: list[Job] = []

    def add(self, thought: Thought[Any], done: Callable[[Any], object], owner: object) -> None:
        self.jobs.append(Job(thought, done, owner))

    def drop(self, owner: object) -> None:
        self.jobs = [job for job in self.jobs if job.owner is not owner]

    def has(self, owner: object) -> bool:
        return any(job.owner is owner for job in self.jobs)

    def advance(self) -> bool:
        """Think for a few milliseconds, newest job first. Return whether a job was finished."""
        until = time.perf_counter() + _SLICE
        while self.jobs and time.perf_counter() < until:
            job = self.jobs.pop()
            try:
                next(job.thought)
            except StopIteration as finished:
                job.done(finished.value)
                return True
            self.jobs.append(job)
        return False
