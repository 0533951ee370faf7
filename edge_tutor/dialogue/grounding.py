"""Holds a model's line to what is known: its numbers, sums and counts, and what it says a child did."""

import re

from edge_tutor.dialogue.limits import Limits
from edge_tutor.english.claims import Reasoning, reasoning_in
from edge_tutor.english.expressions import Expression
from edge_tutor.english.numbers import numbers_among, numbers_in
from edge_tutor.english.text import plural, sentences, words
from edge_tutor.screen.describing import in_words
from edge_tutor.screen.view import Group

# What a line may say of a child's method, and the sign of it that the facts or their own words must hold.
_METHODS = {
    r"count(ed|ing) (on|up)": r"count\w* (on|up)|start\w* (at|from|with)",
    r"count(ed|ing) (back|down)": r"count\w* (back|down)",
    r"skip count\w*|count(ed|ing) (in|by) \w+s": r"skip|count\w* (in|by)",
    r"(used|using) (your )?fingers": r"fingers?",
    r"(made|making) (a )?ten": r"ma[dk]\w+ (a )?ten|10|ten",
    r"doubled|(used|using) (a |your )?doubles?": r"doubl\w+",
    r"split|splitting|broke|breaking": r"split|br[oe]a?k\w*|apart|chunks?|tens and ones",
    r"sound(ed|ing) (\w+ ){0,2}out|blend(ed|ing)|(each|every) sound": r"sound\w*|blend\w*",
    r"touch(ed|ing)|point(ed|ing)": r"touch\w*|point\w*",
    r"check(ed|ing)": r"check\w*",
    r"look(ed|ing) back|(used|using) the (picture|story)": r"look\w* back|picture|story",
    r"(\w+ ){1,4}(in your head|by heart)": r"head|heart|kn[eo]wn?",
    r"counted|counting": r"count\w*|how many \w+ can you see|\d+ \d+ \d+",
}
_CREDITS = (  # what comes before a method that is put down to the child, and not suggested to them
    r"(\byou('ve| have| were)?( \w+ly| just| even| also)?|\b(and|by|for|good|great|nice|clever|careful|smart"
    r"|lovely|super|excellent|brilliant|your|job|work|done))"
)
_SKILLS_OF_COUNTING = ("counting", "numbers", "shapes")  # where to count is the task, and no method
_HEDGED = re.compile(r"\b(maybe|perhaps|might|if|try|let's|can|could|did you|when|keep)\b")
_KIN = re.compile(
    r"\b(?:your|a|the) (?:(?:new|little|big|baby) )?(mum|mom|mother|dad|father|nan|gran|aunt|uncle|cousin"
    r"|brother|sister|dog|pupp|cat|kitten)(?:my|dy|a|ny|ie|y|ies|d?ma|d?pa|dad)?s?\b"
)
_SAME_KIN = ("mum mom mother mam", "dad father papa", "nan gran", "dog pupp", "cat kitt")
_NEIGHBOUR = re.compile(r"\b(after|before)$")


def ungrounded(text: str, limits: Limits) -> str | None:
    """Why the line says more than is known, or None if it does not."""
    # "One" is mostly a pronoun: "this one".
    if set(numbers_in(text)) - {1, *_known_numbers(limits)}:
        return "use only the numbers that you were given"
    if any(_is_false(reasoning_in(sentence), limits) for sentence in sentences(text)):
        return "say only what is true"
    if _miscounts(words(text), limits):
        return "say only what is true"
    if any(_credits_unseen_method(" ".join(words(each)), limits) for each in sentences(text)):
        return "do not guess how they worked"
    return "mention only who they mentioned" if _invents_someone(text, limits) else None


def implies_the_answer(text: str, limits: Limits) -> bool:
    """Without naming it: "it's ten and three", "one more than twelve", "between twelve and fourteen"."""
    question, given = limits.question, _workings(limits.given)
    if question.by_touch or question.is_a_choice or question.is_open_ended:
        return False
    found = [reasoning_in(sentence) for sentence in sentences(text)]
    if question.kind != "number":  # as in "Is 7 the same as 5 plus 2?", where any true sum settles it
        settles = any(bound.subject is not None for each in found for bound in each.bounds)
        return settles or any(claim.working not in given for each in found for claim in each.claims)
    answer, own = int(question.answer), set(numbers_in(f"{question.spoken} {question.written}"))
    said, given = words(text), [*given, *_workings(question.spoken)]
    return (
        any(
            each.value == answer and each not in given and not own.issuperset(each.numbers)
            for each in _workings(text)
        )
        or any(
            bound.relation == "between" and sorted(bound.limits) == [answer - 1, answer + 1]
            for each in found
            for bound in each.bounds
        )
        or any(
            number.value + (1 if near[1] == "after" else -1) == answer
            and f"{near[1]} {said[number.start]}" not in f"{question.spoken} {limits.given}".lower()
            for number in numbers_among(said)
            if (near := _NEIGHBOUR.search(" ".join(said[: number.start])))
        )
    )


def _workings(text: str) -> list[Expression]:
    found = [reasoning_in(sentence) for sentence in sentences(text.replace(";", "."))]
    sides = [side for each in found for claim in each.claims for side in (claim.left, claim.right)]
    return [each for each in (*sides, *(part for each in found for part in each.sums)) if each.signs]


def _known_numbers(limits: Limits) -> set[int]:
    question = limits.question
    solved = [question.answer, question.solved.text] if limits.outcome == "right" else []
    board = in_words(question.board.but(choices=()))
    texts = (question.spoken, question.written, *board, limits.given, limits.child_said, *solved)
    return {number for text in texts for number in numbers_in(text)}


def _is_false(found: Reasoning, limits: Limits) -> bool:
    answer = int(limits.question.answer) if limits.question.kind == "number" else None
    bounds = ((bound, answer if bound.subject is None else bound.subject) for bound in found.bounds)
    return (
        not all(claim.is_true for claim in found.claims)
        or (found.count is not None and found.count.slips_after is not None)
        or any(about is not None and bound.holds_for(about) == bound.is_negated for bound, about in bounds)
    )


def _miscounts(said: list[str], limits: Limits) -> bool:
    """Whether it gives a number of the things on the board that is not there to be seen."""
    question = limits.question
    told = " ".join(words(f"{question.spoken} {limits.given}"))
    for number in numbers_among(said):
        name, *after = said[number.end : number.end + 4] or [""]
        groups = [each for each in question.board.groups if each.name.split()[-1] in (name, plural(name))]
        ending = " ".join(after)
        is_quoted = " ".join([*said[number.start : number.end + 1], *after[:1]]) in told
        is_any_one = number.value == 1 and not re.match(r"(is )?left", ending)  # "one duck at a time"
        if groups and not (is_quoted or is_any_one) and number.value not in _counts(groups, ending):
            return True
    return False


def _counts(groups: list[Group], ending: str) -> set[int]:
    total, gone = sum(each.count for each in groups), sum(each.crossed for each in groups)
    if re.match(r"(are |is )?left", ending):
        return {total - gone}
    if re.match(r"in all|in total|altogether", ending):
        return {total}
    return {total, *(each.count for each in groups), *((gone, total - gone) if gone else ())}


def _credits_unseen_method(said: str, limits: Limits) -> bool:
    is_praise = limits.outcome == "right" or limits.happening == "true step"
    if _HEDGED.search(said) or not (is_praise or re.search(r"\byou('ve| have)? \w+(ed|de)\b", said)):
        return False
    task = "count" if limits.question.skill in _SKILLS_OF_COUNTING else limits.question.spoken
    evidence = " ".join(words(f"{limits.facts} {limits.authored} {limits.child_said} {task}"))
    claimed = (sign for method, sign in _METHODS.items() if re.search(rf"(^|{_CREDITS} )({method})\b", said))
    return any(not re.search(rf"\b({sign})\b", evidence) for sign in claimed)


def _invents_someone(text: str, limits: Limits) -> bool:
    if limits.happening not in ("talk", "feeling"):
        return False
    known = f"{limits.child_said} {limits.question.spoken} {limits.given}".lower()
    for kin in _KIN.findall(text.lower()):
        forms = next((each.split() for each in _SAME_KIN if kin[:4] in each), [kin])
        if not any(form in known for form in forms):
            return True
    return False
