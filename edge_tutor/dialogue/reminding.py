"""A word that puzzled a child on an earlier day may be what is in their way now."""

from edge_tutor.dialogue.context import LessonContext
from edge_tutor.dialogue.defining import WordExplanation, surroundings_of
from edge_tutor.dialogue.segment import ReplySegment
from edge_tutor.english.text import sentences, words
from edge_tutor.log.events import WordExplained
from edge_tutor.teaching.glossary.finding import WordAsked
from edge_tutor.teaching.glossary.surroundings import runs_in, with_signs_named
from edge_tutor.teaching.needs import words_to_recall

_LEADS_IN = ("Here is a word you asked about before.", "Remember this word?")


def word_reminder(context: LessonContext) -> list[ReplySegment]:
    """To go with the first help on a question that holds such a word. It leaves the board as it is."""
    puzzling, question = words_to_recall(context.learner), context.question
    if not puzzling or context.progress.rung or question.kind == "read":
        return []
    around = surroundings_of(context)
    for phrase in runs_in(words(with_signs_named(question.spoken))):
        senses = around.likeliest(phrase)
        if not senses or senses[0].word not in puzzling:
            continue
        explanation, meaning = WordExplanation(context, WordAsked(phrase), around, ""), senses[0].meaning
        if any(line.text == meaning for line in explanation.lines):  # so none of it had to be kept back
            reminded = WordExplained(word=senses[0].word, as_a_reminder=True)
            lead_in = ReplySegment(context.pick(_LEADS_IN), events=(reminded,))
            return [lead_in, *map(ReplySegment, sentences(meaning))]
    return []
