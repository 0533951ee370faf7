"""A tuned converser's prompt. Its first line is the same for all the replies on a question."""

from dataclasses import replace

from edge_tutor.dialogue.move import Brief
from edge_tutor.dialogue.situation import Situation
from edge_tutor.teaching.question import Question

_MOST_WORDS_OF_A_QUESTION = 32  # its end says what is wanted
_MOST_WORDS_OF_THE_CHILDS = 20  # each costs the child a wait


def tuned_prompt(brief: Brief) -> str:
    """It does without the chat template, and without a story's sentences, which take too long to read."""
    situation = brief.situation
    child = " ".join(situation.child.split()[-_MOST_WORDS_OF_THE_CHILDS:])
    facts = "" if situation.happening == "open reply" else situation.facts
    turn = replace(situation, child=child, facts=facts).turn
    return f"{_setting(situation, brief.limits.question)}{turn}\n"


def _setting(situation: Situation, question: Question) -> str:
    asked = " ".join(question.spoken.split()[-_MOST_WORDS_OF_A_QUESTION:])
    before = f" | after {situation.before}" if situation.before else ""
    return f"{situation.setting} | {asked}{before}\n"
