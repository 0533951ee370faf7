"""Reads the text files beside this one. Under a line of tags, each entry is `wording | wording => reply`."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import Final, Literal, NamedTuple

from edge_tutor.english.asking import is_a_question
from edge_tutor.teaching.methods.features import features_of
from edge_tutor.teaching.question import Question

About = Literal["work", "story", "any", "chat"]
ANY: Final = "any"
CHAT: Final = "chat"


class ForeseenRemark(NamedTuple):
    wording: str
    reply: str
    about: About

    @property
    def is_news(self) -> bool:
        return self.about in ("chat", "story") and not is_a_question(self.wording)


def foreseen_on(*questions: Question) -> list[ForeseenRemark]:
    makers = [question.recipe.make for question in questions if question.recipe]
    tags = sorted({ANY, CHAT, *makers}.union(*map(features_of, questions)))
    return list(dict.fromkeys(each for tag in tags for each in foreseen_by_tag().get(tag, ())))


@cache
def foreseen_by_tag() -> dict[str, list[ForeseenRemark]]:
    found = defaultdict(list)
    for tag, remark in _entries():
        found[tag].append(remark)
    return dict(found)


def _entries() -> Iterator[tuple[str, ForeseenRemark]]:
    tags: list[str] = []
    for file in sorted(files(__package__).iterdir(), key=str):
        for line in file.read_text(encoding="utf-8").splitlines() if file.name.endswith(".txt") else ():
            wordings, _, reply = line.partition(" => ")
            if line.startswith("["):
                tags = line.strip("[] ").split(", ")
            elif reply:
                for wording in wordings.split(" | "):
                    about: About = CHAT if CHAT in tags else ANY if ANY in tags else "work"
                    remark = ForeseenRemark(wording, reply, about)
                    yield from ((tag, remark) for tag in tags)
