"""The rungs of help that follow from how a problem's quantities relate."""

from collections.abc import Sequence

from edge_tutor.screen.pieces import BarModel, BarPart
from edge_tutor.screen.view import Board
from edge_tutor.teaching.arithmetic import SKILL_BY_SIGN
from edge_tutor.teaching.calculating import holds_number, with_first_step, with_split_step
from edge_tutor.teaching.numbers import number_question
from edge_tutor.teaching.question import Line, Question, Tip, as_words, offering
from edge_tutor.teaching.sums import Sum
from edge_tutor.teaching.word_problems import wording
from edge_tutor.teaching.word_problems.problem_types import StoryRelation

_IN_STEPS = ("This takes more than a single step. Let's find the first.", "Let's take it a step at a time.")
_HAS_A_REMAINDER = ("dropped", "rounded up", "wanted")


def sums_of(relations: Sequence[StoryRelation]) -> tuple[Sum, ...]:
    return tuple(fact for relation in relations for fact in relation.sums)


def asked_on(question: Question, board: Board) -> Question:
    return question.but(board=board.but(choices=question.board.choices))


def keeping_the_answer(question: Question, lines: Sequence[Line]) -> tuple[Line, ...]:
    """A number of the story can happen to be the answer too, so each line must stand alone."""
    answer = int(question.answer)
    return offering(question.board, [line for line in lines if not holds_number(line.text, answer)])


def with_relation(
    question: Question, relations: Sequence[StoryRelation], board: Board | None = None
) -> Question:
    """What answers "is it plus or minus?". `board` is a picture of things, in place of the bar model."""
    first, *rest = relations
    said = [*wording.why(first), f"So {'first ' * bool(rest)}we {wording.operation(first)}."]
    for relation in rest[:1]:
        said += [*wording.why(relation, follows_a_step=True), f"So next we {wording.operation(relation)}."]
    lines = keeping_the_answer(question, [Line(text, board or Board(piece=first.model)) for text in said])
    return question.but(relation=lines, sums=sums_of(relations))


def with_bar_model(question: Question, relations: Sequence[StoryRelation]) -> Question:
    """The second rung. It leaves the choice of operation to the child."""
    first, form = relations[0], relations[0].model.form
    wanted = f"{'First we' if relations[1:] else 'We'} need to find {wording.wanted(first)}."
    lines = [Line(text, Board(piece=first.model)) for text in (*first.facts, wording.known(first), wanted)]
    return question.but(
        hints=tuple(map(Tip, _IN_STEPS if relations[1:] else wording.HINTS[form])),
        shows={wording.SHOWN_AS[form]: keeping_the_answer(question, lines)},
    )


def with_reason(question: Question, relation: StoryRelation, board: Board | None = None) -> Question:
    """Puts why this is the sum before the third and fourth rungs of a question that only helps to do it."""
    fact = relation.sums[0]
    picture = board or Board(piece=relation.model)
    chosen = Line(f"So we work out {fact.in_digits}.", picture.but(words=as_words(fact.shown())))
    reason = _reason(relation, picture)[:-1]
    *working, solved = question.worked
    if not board:
        solved = _solved(relation, solved.text)
        question = question.but(solved=_solved(relation, question.solved.text))
    scaffold = (*reason, chosen, *question.scaffold) if question.step else ()
    return question.but(scaffold=scaffold, worked=(*reason, chosen, *working, solved))


def in_steps(text: str, relations: Sequence[StoryRelation]) -> Question:
    """A question of several sums, with its third and fourth rungs."""
    sums, first, last = sums_of(relations), relations[0], relations[-1]
    if first.kind in _HAS_A_REMAINDER:
        return _with_a_remainder(text, first)
    signs = {fact.sign for fact in sums}
    solved = _solved(last, f"{sums[-1].in_digits} is {sums[-1].result}.")
    worked = [line for at, relation in enumerate(relations) for line in _worked(relation, at > 0)]
    question = number_question(text, sums[-1].result, Board()).but(
        skill=SKILL_BY_SIGN[sums[0].sign] if len(signs) == 1 else "numbers",
        solved=solved,
        worked=(*worked[:-1], solved),
    )
    onward = [f"Now work out {sums[1].in_digits}.", *["Then there is a little more to do."] * (len(sums) > 2)]
    after = [*(wording.why(relations[1])[:-1] if len(first.sums) == 1 else ()), *onward]
    board = Board(words=as_words(sums[0].shown()), piece=first.model if len(first.sums) == 1 else None)
    link = " ".join(text for text in after if not holds_number(text, sums[-1].result))
    ask, lead = f"What is {sums[0].in_digits}?", "Let's do just the first part."
    question = with_first_step(question, lead, ask, sums[0].result, board, link or "Now do the next part.")
    question = with_split_step(question, sums[0])
    # The step's own question names the operation.
    reason = _reason(first, Board(piece=first.model))[:-1]
    return question.but(
        scaffold=(*question.scaffold[:1], *reason, *question.scaffold[1:]) if question.step else ()
    )


def _reason(relation: StoryRelation, board: Board, follows_a_step: bool = False) -> list[Line]:
    told = wording.why(relation, follows_a_step=follows_a_step)
    return [Line(text, board) for text in (*told, f"So we {wording.operation(relation)}.")]


def _worked(relation: StoryRelation, follows_a_step: bool) -> list[Line]:
    board = Board(piece=relation.model)
    done = [
        Line(f"{fact.in_digits} is {fact.result}.", board.but(words=as_words(fact.shown(fact.result))))
        for fact in relation.sums
    ]
    return [*_reason(relation, board, follows_a_step), *done[:-1], _solved(relation, done[-1].text)]


def _filled(model: BarModel, *numbers: int) -> BarModel:
    """With these in place of its question marks."""
    unknown = iter(numbers)

    def filled(part: BarPart) -> BarPart:
        return part if part.number is not None else part.but(number=next(unknown))

    return model.but(whole=filled(model.whole), parts=tuple(map(filled, model.parts)))


def _solved(relation: StoryRelation, text: str) -> Line:
    fact = relation.sums[-1]
    written = as_words(fact.shown(fact.result), "right")
    return Line(text, Board(words=written, piece=_filled(relation.model, fact.result)))


def _with_a_remainder(text: str, relation: StoryRelation) -> Question:
    fact, answer = relation.sums[0], relation.sums[-1].result
    count, over = divmod(fact.left, fact.right)
    board, done = Board(piece=relation.model), Board(piece=_filled(relation.model, fact.left - over, over))
    ending = {
        "dropped": f"Only the full groups count, so the answer is {answer}.",
        "rounded up": f"What is left over needs a group as well. That makes {answer}.",
        "wanted": f"{fact.left} take away {fact.left - over} leaves {answer} over.",
    }[relation.kind]
    solved = Line(ending, done.but(words=as_words(str(answer), "right")))
    fits = Line(f"{count} times {fact.right} is {fact.left - over}. Another {fact.right} will not fit.", done)
    question = number_question(text, answer, Board()).but(
        skill="dividing", solved=solved, worked=(*_reason(relation, board), fits, solved)
    )
    ask = f"How many full groups of {fact.right} can we make from {fact.left}?"
    after = f"Those use up {fact.left - over}. Now think about the rest."
    question = with_first_step(question, "Let's make the full groups first.", ask, count, board, after)
    return with_split_step(question, fact)
