"""The tutor's hearing: finds turns on the event loop, and recognises them on the scheduler."""

from dataclasses import dataclass

from edge_tutor.engines.protocols import Recogniser
from edge_tutor.scheduler import Lane, Priority, Scheduler
from edge_tutor.sound import Samples
from edge_tutor.speech.ear import Ear
from edge_tutor.speech.hearing import Hearing, hear, patience_s
from edge_tutor.teaching.question import Question


@dataclass(frozen=True)
class Listener:
    ear: Ear
    recogniser: Recogniser
    scheduler: Scheduler

    async def understand(self, speech: Samples, question: Question) -> Hearing:
        """Also tells the ear how long to wait, now that it is known what was said."""
        hearing = await self.scheduler.submit(
            Lane.LISTENER, Priority.HEARING, lambda: hear(self.recogniser.recognise(speech), question)
        )
        self.ear.wait_for(patience_s(hearing, question))
        return hearing
