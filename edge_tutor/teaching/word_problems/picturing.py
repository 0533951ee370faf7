"""The things to count that a small problem is asked with."""

from collections.abc import Sequence

from edge_tutor.screen.pieces import AnyPiece, Baskets, Hideout, Row, Rows
from edge_tutor.screen.view import Board
from edge_tutor.teaching.numbers import MOST_IN_A_GROUP, group_of
from edge_tutor.teaching.pictures import PICTURES, picture_name, thing_to_count
from edge_tutor.teaching.question import as_words
from edge_tutor.teaching.word_problems.nouns import is_a_measure
from edge_tutor.teaching.word_problems.operations import Operation, givens_of
from edge_tutor.teaching.word_problems.problem_types import StoryRelation
from edge_tutor.teaching.word_problems.story import WordProblem

_MOST_IN_A_ROW = 12
_MOST_BASKETS = 5


def things_of(problem: WordProblem, way: Operation) -> list[str]:
    """A picture for each of a single sum's numbers. Money and measures have none."""
    left, right = givens_of(way)
    if is_a_measure(way.unit) or is_a_measure(left.unit):
        return []
    picture = thing_to_count if way.sign in "-/" else picture_name
    first = picture(left.noun or right.noun or problem.wanted) or "counter"
    return [first, picture(right.noun) or ("counter" if right.noun or way.sign == "x" else first)]


def is_counted_out(problem: WordProblem, relation: StoryRelation) -> bool:
    """The picture of its sum, with things put together or crossed out, is what happens in the story."""
    if relation.kind == "part":
        return problem.asked.has("left")
    return relation.kind in ("whole", "join", "separate", "separate start", "product")


def picture_of(relation: StoryRelation, things: Sequence[str]) -> Board | None:
    """For a problem that is not counted out. None if it is too big to draw."""
    fact = relation.sums[0]
    if not things or max(fact.left, fact.right) > MOST_IN_A_GROUP:
        return None
    first, second = PICTURES[things[0]], PICTURES[things[-1]]
    piece: AnyPiece
    match relation.kind:
        case "difference" if fact.left <= _MOST_IN_A_ROW:
            piece = Rows(
                top=Row(picture=first, count=fact.left), bottom=Row(picture=second, count=fact.right)
            )
        case "difference":
            return Board(groups=(group_of(things[0], fact.left), group_of(things[-1], fact.right)))
        case "larger" | "smaller":
            known = relation.model.whole.number or relation.model.parts[0].number or 0
            return Board(groups=(group_of(things[0], known),))
        case "sharing" if fact.right <= _MOST_BASKETS:
            piece = Baskets(picture=first, loose=fact.left, inside=(0,) * fact.right)
        case "sharing" | "grouping":
            return Board(groups=(group_of(things[0], fact.left),))
        case "part" | "join change" | "separate change" | "join start" if fact.right <= _MOST_IN_A_ROW:
            return Board(
                words=as_words(f"{fact.left} in all"), piece=Hideout(picture=second, seen=fact.right)
            )
        case _:
            return None
    return Board(piece=piece)
