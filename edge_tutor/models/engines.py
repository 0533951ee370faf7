"""The loaded models and the scheduler. Every session shares them, and they know no child."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from edge_tutor.llm.engines.interface import ChatServer, LanguageModel
from edge_tutor.safety.classifier import Classifier
from edge_tutor.scheduler import Scheduler
from edge_tutor.stt.interface import SpeechToText
from edge_tutor.tts.interface import TextToSpeech
from edge_tutor.understanding.paraphrase import ParaphraseModel


@dataclass(frozen=True)
class Engines:
    """A typed chat does without the recogniser and the voice."""

    scheduler: Scheduler
    classifier: Classifier
    eager: LanguageModel
    converser: LanguageModel
    planner: LanguageModel | None  # with none, mastery's rules choose
    stt: SpeechToText | None = None
    voice: TextToSpeech | None = None
    remotes: Mapping[str, ChatServer] = field(default_factory=dict)  # by role
    paraphrases: ParaphraseModel | None = None  # with none, only written synonyms are understood

    async def close(self) -> None:
        self.scheduler.close()
        for remote in self.remotes.values():
            await remote.close()
