"""Why an answer that a child gave cannot be right, without saying what is."""

from edge_tutor.teaching.methods.features import is_a_word_problem, sum_in
from edge_tutor.teaching.mistakes import hint_aimed_at
from edge_tutor.teaching.question import Question
from edge_tutor.teaching.sums import Sum


def why_not(question: Question, given: str) -> list[str]:
    """The plainest reason comes first. There may be none."""
    fact = None if is_a_word_problem(question) else sum_in(question)
    reasons = [_by_size(fact, int(given))] if fact and given.isdecimal() else []
    if hint := hint_aimed_at(question, given):
        reasons.append(hint.line)
    if fact and given.isdecimal():
        reasons.append(_by_undoing(fact, int(given)))
    return list(filter(None, reasons))


def _by_size(fact: Sum, given: int) -> str:
    smaller, bigger = sorted((fact.left, fact.right))
    if fact.sign == "+" and smaller and given <= bigger:
        return f"We already have {bigger}, and more are joining. So it must be more than {bigger}."
    if fact.sign == "-" and fact.right and given >= fact.left:
        return f"We start with {fact.left}, and some go. So it must be less than {fact.left}."
    if fact.sign == "x" and smaller > 1 and given <= bigger:
        return f"Just a single group of {bigger} is already {bigger}. There are more groups than that."
    if fact.sign == "/" and fact.right > 1 and given >= fact.left > 0:
        return f"There are only {fact.left} to share. So each group must get less than that."
    return ""


def _by_undoing(fact: Sum, given: int) -> str:
    left, right = fact.left, fact.right
    if fact.sign == "+" and given >= right:
        return f"We can check by going backwards. {given} take away {right} does not get back to {left}."
    if fact.sign == "-":
        return f"We can check by putting them back. {given} plus {right} does not make {left}."
    if fact.sign == "/":
        return f"We can check with times. {right} groups of {given} do not make {left}."
    return ""
