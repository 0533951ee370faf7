"""Every maker in this package and its subpackages, and the questions that they make."""

import pkgutil
import random
from functools import cache, lru_cache
from importlib import import_module

from edge_tutor.log.events import Recipe
from edge_tutor.teaching import makers
from edge_tutor.teaching.choices import narrowed
from edge_tutor.teaching.makers.maker import Draw, Maker, Subject
from edge_tutor.teaching.pictures import THINGS_TO_COUNT
from edge_tutor.teaching.question import Question

_QUESTIONS_KEPT = 128  # each branch asks for the same few
_TRIES_FOR_A_TWIN = 20


@cache
def catalogue() -> dict[str, Maker]:
    modules = (
        import_module(each.name) for each in pkgutil.walk_packages(makers.__path__, f"{makers.__name__}.")
    )
    return {
        each.name: each for module in modules for each in vars(module).values() if isinstance(each, Maker)
    }


def can_make(recipe: Recipe, subject: Subject) -> bool:
    """A stored recipe may be from a release whose makers differed."""
    maker = catalogue().get(recipe.make)
    if not maker or maker.subject != subject:
        return False
    return recipe.level <= len(maker.levels) and all(name in maker.focuses for name in recipe.focus)


@lru_cache(_QUESTIONS_KEPT)
def made(recipe: Recipe, draw: int, thing: str = "") -> Question:
    question = _one(recipe, str(draw), thing)
    others = (_one(recipe, f"{draw} {again}", thing) for again in range(_TRIES_FOR_A_TWIN))
    return narrowed(question.but(twin=next((q for q in others if q.answer != question.answer), None)))


def _one(recipe: Recipe, seed: str, thing: str) -> Question:
    chosen, dice = catalogue()[recipe.make], random.Random(f"{recipe.make} {recipe.level} {seed}")
    thing = thing or random.Random(seed).choice(THINGS_TO_COUNT)
    draw = Draw(dice, recipe.level, thing, recipe.focus, recipe.phonics or chosen.needs_phonics)
    question = chosen.make(draw)
    board = question.board.but(sounds_out=question.board.sounds_out or question.kind == "read")
    return question.but(board=board, recipe=recipe)
