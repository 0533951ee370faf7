"""An endless, shuffled stream of training examples."""

import random
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from edge_tutor.english.phonemes import STOPS
from edge_tutor.english.text import capitalised
from edge_tutor.stt.windows import window_s
from listener.cuttings import DIGITS, cut, lone_sounds, lone_words, pauses_in, said
from listener.recording import ADULT, Recording, joined
from listener.rooms import Rooms, lengthened
from listener.transcripts import as_written

_SORTED_TOGETHER = 160  # examples, so that a batch holds little padding
_BATCH_S = 26
_LONGEST_S = 27
_WITH_A_NEIGHBOUR = 0.06
_ENOUGH_OF_A_SOUND = 25  # cuttings; a rarer sound is drawn less often


class Examples:
    def __init__(
        self,
        real: Sequence[Recording],
        synthetic: Sequence[Recording],
        synthetic_sounds: Sequence[Recording],
        chance: random.Random,
        readings: Sequence[Recording] = (),
    ) -> None:
        self._readings = readings
        self._chance, self._synthetic, self._synthetic_sounds = chance, synthetic, synthetic_sounds
        children = [each for each in real if each.age < ADULT]
        self._rooms = Rooms(children, chance)
        self._children = _young_ones_more_often(children)
        self._well_read = [each for each in self._children if all(word.is_well_said for word in each.words)]
        # The aligner cannot tell "oh" from the letter, nor where one number ends and the next begins.
        self._adults = [each for each in real if each.age == ADULT and not _is_ambiguous(each)]
        words = [word for each in real for word in lone_words(each)]
        self._words = _young_ones_more_often([each for each in words if each.age < ADULT])
        self._digits = [each for each in self._words if _text(each) in DIGITS]
        adult_words = [each for each in words if each.age == ADULT and _text(each) != "oh"]
        self._letters = _grouped([each for each in adult_words if len(_text(each)) == 1], _text)
        self._adult_words = [each for each in adult_words if len(_text(each)) > 1]
        self._by_speaker = _grouped(words, lambda each: each.speaker)
        self._sounds = lone_sounds(real)
        self._sounds_by_speaker = _grouped(
            [*synthetic_sounds, *(each for found in self._sounds.values() for each in found)],
            lambda each: f"{each.speaker} {' '.join(each.phonemes)}".removesuffix(
                " AH" * (len(each.phonemes) > 1)
            ),
        )
        lone = [each for each in (*synthetic, *self._words) if " " not in each.written]
        self._to_sound_out = [each for each in lone if 2 <= len(each.phonemes) <= 4]
        self._by_voice = _grouped([*synthetic, *self._well_read], lambda each: each.speaker)

    def batches(self) -> Iterator[list[Recording]]:
        while True:
            drawn = sorted((self.draw() for _ in range(_SORTED_TOGETHER)), key=lambda each: each.seconds)
            batches: list[list[Recording]] = [[]]
            for each in drawn:
                if batches[-1] and (len(batches[-1]) + 1) * window_s(each.seconds) > _BATCH_S:
                    batches.append([])
                batches[-1].append(each)
            self._chance.shuffle(batches)
            yield from batches

    def draw(self) -> Recording:
        chance = self._chance
        if chance.random() < 0.045:
            return Recording(self._rooms.nobody(), "", ())
        kinds: dict[Callable[[], Recording], float] = {
            self._sentence: 19, self._until_a_pause: 4, self._part_of_a_sentence: 3, self._shuffled_words: 6,
            lambda: chance.choice(self._words): 7, self._digit: 7, self._digit_run: 1.5, self._letter: 5,
            lambda: chance.choice(self._adult_words): 5, self._adult: 2.5, self._sound: 6,
            self._sounding_out: 2, lambda: chance.choice(self._synthetic): 32, self._long_turn: 0.7,
            lambda: chance.choice(self._readings): 55 if self._readings else 0,
        }  # fmt: skip
        example = chance.choices(list(kinds), list(kinds.values()))[0]()
        neighbour = chance.choice(chance.choice((self._digits, self._words)))
        is_called = chance.random() < _WITH_A_NEIGHBOUR and neighbour.speaker != example.speaker
        samples = self._rooms.around(self._rooms.younger(example), neighbour.samples if is_called else None)
        return replace(example, samples=samples) if window_s(len(samples) / 16_000) < 30 else self.draw()

    def _tail_s(self) -> float:
        """The same for a finished turn and an unfinished one, so that it tells nothing."""
        return self._chance.uniform(0.08, 0.2)

    def _sentence(self) -> Recording:
        whole = self._chance.choice(self._well_read)
        return cut(whole, 0, len(whole.words) - 1, whole.written, self._tail_s())

    def _adult(self) -> Recording:
        whole = self._chance.choice(self._adults)
        return cut(whole, 0, len(whole.words) - 1, whole.written, self._tail_s())

    def _until_a_pause(self) -> Recording:
        whole = self._chance.choice(self._well_read)
        if not (pauses := [at for at in pauses_in(whole) if at]):
            return self._until_a_pause()
        last = self._chance.choice(pauses)
        return cut(
            whole, 0, last, as_written(said(whole.words[: last + 1]), is_finished=False), self._tail_s()
        )

    def _part_of_a_sentence(self) -> Recording:
        whole = self._chance.choice(self._children)
        first = self._chance.randrange(len(whole.words))
        part = whole.words[first : first + self._chance.randint(2, 5)]
        if len(part) < 2 or not all(word.is_well_said for word in part):
            return self._part_of_a_sentence()
        last = first + len(part) - 1
        return cut(whole, first, last, as_written(said(part), is_finished=last + 1 == len(whole.words)))

    def _shuffled_words(self) -> Recording:
        """They make no sense, so only the sound can tell what they are."""
        speaker = self._chance.choice(self._words).speaker
        return self._in_a_row(self._chance.choices(self._by_speaker[speaker], k=self._chance.randint(2, 5)))

    def _digit(self) -> Recording:
        digit = self._chance.choice(sorted(DIGITS))
        return self._chance.choice([each for each in self._digits if _text(each) == digit])

    def _digit_run(self) -> Recording:
        theirs = self._by_speaker[self._chance.choice(self._digits).speaker]
        digits = [each for each in theirs if _text(each) in DIGITS]
        return self._in_a_row(self._chance.choices(digits, k=self._chance.randint(2, 4)))

    def _letter(self) -> Recording:
        return self._chance.choice(self._chance.choice(list(self._letters.values())))

    def _in_a_row(self, words: Sequence[Recording]) -> Recording:
        gaps_s = [self._chance.uniform(0, 0.2) for _ in words]
        return joined(words, gaps_s, as_written(" ".join(map(_text, words))))

    def _sound(self) -> Recording:
        found = list(self._sounds.values())
        real = self._chance.choices(found, [min(len(each), _ENOUGH_OF_A_SOUND) for each in found])[0]
        sound = self._held(
            self._chance.choice(real if self._chance.random() < 0.55 else self._synthetic_sounds)
        )
        times = self._chance.choice((1, 1, 1, 1, 2, 3))
        written = capitalised(", ".join([sound.written] * times))
        return joined([sound] * times, [self._chance.uniform(0.1, 0.3)] * times, f"{written}.")

    def _held(self, sound: Recording) -> Recording:
        if sound.phonemes[0] in STOPS or len(sound.phonemes) > 1 or sound.seconds > 0.4:
            return sound
        return replace(
            sound, samples=lengthened(sound.samples, self._chance.uniform(0.25, 0.7) / sound.seconds)
        )

    def _sounding_out(self) -> Recording:
        word = self._chance.choice(self._to_sound_out)
        found = [self._sounds_by_speaker.get(f"{word.speaker} {phoneme}") for phoneme in word.phonemes]
        sounds = [self._held(self._chance.choice(each)) for each in found if each]
        if len(sounds) < len(found):
            return self._sounding_out()
        is_blended = self._chance.random() < 0.7
        parts = [*sounds, word] if is_blended else sounds[: self._chance.randint(2, len(sounds))]
        written = capitalised(", ".join(map(_text, parts))) + "." * is_blended
        return joined(parts, [self._chance.uniform(0.1, 0.4) for _ in parts], written)

    def _long_turn(self) -> Recording:
        theirs = self._by_voice[
            self._chance.choice(self._chance.choice((self._synthetic, self._well_read))).speaker
        ]
        finished = [each for each in theirs if each.written.endswith((".", "?"))]
        parts, wanted_s = list[Recording](), self._chance.uniform(7, _LONGEST_S - 4)
        for each in self._chance.sample(finished, len(finished)):
            if (wanted_s := wanted_s - each.seconds - 0.2) < 0 and parts:
                break
            parts.append(cut(each, 0, len(each.words) - 1, each.written) if each.words else each)
        return joined(parts, [0.2] * len(parts), " ".join(each.written for each in parts))


def _text(word: Recording) -> str:
    return word.written.rstrip(".?").lower()


def _is_ambiguous(recording: Recording) -> bool:
    return "oh" in said(recording.words).split() or any(map(str.isdigit, recording.written))


def _young_ones_more_often(recordings: Sequence[Recording]) -> list[Recording]:
    return [each for each in recordings for _ in range(4 if each.age <= 8 else 2 if each.age <= 10 else 1)]


def _grouped(recordings: Sequence[Recording], key: Callable[[Recording], str]) -> dict[str, list[Recording]]:
    groups = defaultdict(list)
    for each in recordings:
        groups[key(each)].append(each)
    return dict(groups)
