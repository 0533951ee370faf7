"""Who is in a story, and who each "he" and "she" in it stands for."""

import re
from collections.abc import Iterable

from edge_tutor.english.text import words
from edge_tutor.teaching.comprehension import word_lists
from edge_tutor.teaching.comprehension.terms import is_a_past_tense, is_a_plural, is_content, root, roots

PRONOUNS = {"he": "he", "him": "he", "his": "he", "she": "she", "her": "she"}

_KNOWN_PRONOUNS = dict.fromkeys(roots(word_lists.MALES), "he") | dict.fromkeys(
    roots(word_lists.FEMALES), "she"
)
BEINGS = roots(word_lists.BEINGS) | _KNOWN_PRONOUNS.keys()
_SPEECH = re.compile(r'"[^"]*"')
_NAME = r"(?P<name>[A-Z][a-z]+)"
_INTRODUCTIONS = [
    re.compile(pattern)
    for pattern in (
        rf"\b(?P<being>[a-z]+),? (?:is |was )?(?:named |called )?{_NAME}",
        rf"{_NAME} the (?P<being>[a-z]+)",
        rf"{_NAME} (?:is|was) an? (?:[a-z]+,? )?(?P<being>[a-z]+)[.,!]",
    )
]


class Cast:
    """A character is known by the root of their name, or else of what they are."""

    def __init__(self, text: str) -> None:
        self.names = {root(name): name for name in _names_in(text)}
        introduced = [found for pattern in _INTRODUCTIONS for found in pattern.finditer(text)]
        self._named = {
            being: name
            for found in reversed(introduced)
            if ((being := root(found["being"])) in BEINGS or _is_said_outright(found))
            and (name := root(found["name"])) in self.names.keys() - BEINGS
        }
        self._members = self.names.keys() | self._named.keys() | (BEINGS & set(map(root, words(text))))
        self._pronouns = {self._named.get(being, being): said for being, said in _KNOWN_PRONOUNS.items()}
        self._lately: list[str] = []  # the likeliest to be meant by a pronoun comes first

    def character(self, name: str) -> str | None:
        """From a root: "dog" is Chip, if the story has said so."""
        return self._named.get(name, name) if name in self._members else None

    def among(self, names: Iterable[str]) -> frozenset[str]:
        return frozenset(filter(None, map(self.character, names)))

    def may_be(self, character: str, pronoun: str) -> bool:
        return self._pronouns.get(character, pronoun) == pronoun

    def follow(self, sentence: str) -> list[str]:
        """Those in the story's next sentence, its subject first. It learns which are "he" and which "she"."""
        said, found = words(_SPEECH.sub(" ", sentence)), list[str]()
        for word, after in zip(said, [*said[1:], "."], strict=False):
            is_an_object = word == "him" or (word == "her" and not (after.isalpha() and is_content(after)))
            if pronoun := PRONOUNS.get(word.partition("'")[0]):
                options = [each for each in self._lately if each not in found[:1]]
                options = options if is_an_object else [*found[:1], *options]
                if meant := next((each for each in options if self.may_be(each, pronoun)), None):
                    self._pronouns[meant] = pronoun
                    found.append(meant)
            elif is_content(word) and (character := self.character(root(word))):
                found.append(character)
        if not said:  # speech that goes on from the sentence before
            found = self._lately[:1]
        spoken_of = sorted(self.among(map(root, words(" ".join(_SPEECH.findall(sentence))))))
        several = self.among(root(word) for word in said if is_a_plural(word))
        self._lately = list(dict.fromkeys([*(each for each in found if each not in several), *self._lately]))
        return list(dict.fromkeys([*found, *spoken_of]))


def _is_said_outright(introduction: re.Match[str]) -> bool:
    """Anything can be a character, as in "a yak named Bo", if the story names it so."""
    return is_content(introduction["being"]) and bool(re.search(r"\b(named|called)\b", introduction[0]))


def _names_in(text: str) -> list[str]:
    """A capital shows a name in mid-sentence. At the start of one, a verb must follow."""
    inside = re.findall(r"(?<=[a-z,] )[A-Z][a-z]+", text)
    leading = [
        name
        for name, after in re.findall(r"\b([A-Z][a-z]+) (?=([a-z]+))", text)
        if is_a_past_tense(after) or after in ("is", "was", "did", "can", "could")
    ]
    in_lower_case = set(re.findall(r"\b[a-z]+", text))
    names = [*inside, *(name for name in leading if name.lower() not in in_lower_case)]
    return [
        name for name in names if is_content(name.lower()) and not name.endswith(("body", "one", "thing"))
    ]
