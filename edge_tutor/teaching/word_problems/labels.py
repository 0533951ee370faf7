"""The words under the parts of a bar model."""

from collections.abc import Sequence

from edge_tutor.teaching.word_problems.givens import Given
from edge_tutor.teaching.word_problems.operations import Operand


def labels_of(terms: Sequence[Operand], beside: Operand | None = None) -> list[str]:
    """What tells each from the others, and from the amount `beside` them: what it counts, or whose it is."""
    every = [*terms, *filter(None, [beside])]
    phrases = [term.phrase.split() if isinstance(term, Given) else [] for term in every]
    shared = set.intersection(*map(set, phrases))
    things = [" ".join(word for word in phrase if word not in shared) for phrase in phrases]
    owners = [term.clause.owner if isinstance(term, Given) else "" for term in every]
    for labels in (things, owners)[: len(terms)]:
        own = labels[: len(terms)]
        if all(own) and len(set(labels)) == len(labels):
            return own
    return [""] * len(terms)
