"""For each maker, a function that works out the answer from what the child sees and hears, and no more."""

import pkgutil
from importlib import import_module
from typing import NamedTuple

from edge_tutor.screen.view import Board


class Seen(NamedTuple):
    spoken: str
    board: Board

    @property
    def written(self):
        return " ".join(word.text for word in self.board.words)


def oracle_for(name):
    modules = (import_module(f"{__name__}.{each.name}") for each in pkgutil.iter_modules(__path__))
    return next(module.ORACLES[name] for module in modules if name in getattr(module, "ORACLES", ()))
