"""A word problem, read as far as it can be without its answer."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from edge_tutor.english.text import words
from edge_tutor.teaching.word_problems.clauses import Clause, clauses_of
from edge_tutor.teaching.word_problems.givens import Given, givens_in, has_other_numbers
from edge_tutor.teaching.word_problems.implied import implied_in
from edge_tutor.teaching.word_problems.nouns import SMALL_WORDS, counted_at, stem
from edge_tutor.teaching.word_problems.verbs import base_of, is_helping

_HOW = frozenset(words("many much long far old tall high heavy wide deep big"))
_TOTALS = frozenset(words("total altogether together difference cost left change"))
_NO_CALCULATION = words("which next between before after round nearest")
_SHARING = words("each equal equally evenly fairly same share shares shared sharing split divide divided")


@dataclass(frozen=True)
class WordProblem:
    text: str
    told: tuple[Clause, ...]
    asked: Clause
    givens: tuple[Given, ...]

    @property
    def clauses(self) -> tuple[Clause, ...]:
        return (*self.told, self.asked)

    @cached_property
    def wanted(self) -> str:
        """The noun of "how many", if it has one."""
        said = self.asked.said
        return counted_at(said, said.index("many") + 1)[0] if "many" in said else ""

    @cached_property
    def shares_out(self) -> bool:
        return self.asked.has("per", "every", "apiece", "one") or any(c.has(*_SHARING) for c in self.clauses)

    @property
    def asks_how_much(self) -> bool:
        return any(word == "how" and after in _HOW for word, after in pairwise(self.asked.said))

    @property
    def is_all_whole_numbers(self) -> bool:
        return not any(map(has_other_numbers, self.clauses))

    def only_asks_back(self, answer: int) -> bool:
        """As in "Sam has 4 pears and 2 plums. How many plums?", where 4 take away 2 is a coincidence."""
        asked = {
            stem(base_of(word))
            for word in self.asked.said
            if word not in SMALL_WORDS and not is_helping(word)
        }
        asked |= {"left", "now", "more", "fewer", "less", "each", "all"}.intersection(self.asked.said)
        fitting = [given for given in self.givens if not given.fact and asked <= self._words_about(given)]
        return bool(asked and fitting) and all(
            each.value == answer and self._still_stands(each) for each in fitting
        )

    def _still_stands(self, given: Given) -> bool:
        """It is what the question counts, and nothing has happened to it since."""
        if (
            given.clause is self.asked
            or given.clause.has("some")
            or (given.role == "each" and not self.asked.has("each"))
        ):
            return False
        later = self.told[self.told.index(given.clause) + 1 :]
        is_about_now = not (given.clause.change or self.asked.has("first", "start", "before", "begin"))
        return not (is_about_now and any(clause.change for clause in later))

    def _words_about(self, given: Given) -> set[str]:
        others = {word for each in self.givens if each.clause is given.clause for word in each.phrase.split()}
        own = (set(given.clause.said) - others) | set(given.phrase.split())
        return own | {stem(base_of(word)) for word in own}


def problem_in(text: str) -> WordProblem | None:
    """None unless it gives quantities, and asks for one."""
    told, asked = clauses_of(text)
    if (
        not asked
        or asked.has("or")
        or (asked.has(*_NO_CALCULATION) and not asked.has("many", "much", *_TOTALS))
    ):
        return None
    clauses = [*told, asked]
    givens = [given for clause in clauses for given in givens_in(clause)]
    givens = sorted([*givens, *implied_in(clauses, givens)], key=lambda given: given.start)
    problem = WordProblem(text, tuple(told), asked, tuple(givens))
    counts_something = any(given.noun for given in givens) or (told and problem.asks_how_much)
    return problem if givens and (counts_something or asked.has(*_TOTALS)) else None
