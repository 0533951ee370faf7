"""A tutor as one would build it with Pipecat."""

from hearing import PeerWhisper
from pipecat.audio.vad.silero import SileroVADAnalyzer
from pipecat.audio.vad.vad_analyzer import VADParams
from pipecat.observers.base_observer import BaseObserver
from pipecat.pipeline.pipeline import Pipeline
from pipecat.pipeline.worker import PipelineParams, PipelineWorker
from pipecat.processors.aggregators.llm_context import LLMContext
from pipecat.processors.aggregators.llm_response_universal import (
    LLMContextAggregatorPair,
    LLMUserAggregatorParams,
)
from pipecat.services.openai.llm import OpenAILLMService
from pipecat.turns.user_stop import SpeechTimeoutUserTurnStopStrategy
from pipecat.turns.user_turn_strategies import UserTurnStrategies
from speaking import Speaking
from trial import Trial
from virtual_transport import VirtualMicrophone, VirtualSpeaker

_MOST_TOKENS = 40
_INSTRUCTION = "You are a kind maths tutor for a young child. Reply in one or two very short sentences."
# Nothing is spoken until a sentence is whole, so the examples teach short ones.
_EXAMPLES = (
    ("user", "My dog is called Max."),
    ("assistant", "What a good name! What is 2 plus 2?"),
    ("user", "Four."),
    ("assistant", "Four is right! What is 3 plus 2?"),
)


class VoiceBot:
    def __init__(self, trial: Trial, observer: BaseObserver) -> None:
        self.microphone, self.speaker = VirtualMicrophone(), VirtualSpeaker(trial.rig.audible)
        self.hearing = PeerWhisper(trial.rig, trial.set_up)
        self._context, self._model = LLMContext(), _language_model(trial.server_url)
        speaking = Speaking(trial.rig, trial.set_up)
        child, tutor = LLMContextAggregatorPair(self._context, user_params=_turn_taking(trial))
        self.worker = PipelineWorker(
            Pipeline([self.microphone, self.hearing, child, self._model, speaking, self.speaker, tutor]),
            params=PipelineParams(
                audio_in_sample_rate=trial.rig.hearing_rate,
                audio_out_sample_rate=speaking.voice_rate,  # so that nothing is resampled
            ),
            observers=[observer],
            enable_rtvi=False,
            enable_turn_tracking=False,
            idle_timeout_secs=None,
        )

    def start_afresh(self) -> None:
        """With no history, the server has all but the child's words cached and the least to attend to."""
        self._context.set_messages([{"role": role, "content": text} for role, text in _EXAMPLES])
        self.speaker.forget()

    async def read_the_prompt(self) -> None:
        self.start_afresh()
        self._context.add_message({"role": "user", "content": "Hello."})
        await self._model.run_inference(self._context)

    def said_by(self, role: str) -> str:
        this_turn = self._context.get_messages()[len(_EXAMPLES) :]
        return " ".join(message["content"].strip() for message in this_turn if message["role"] == role)


def _language_model(url: str) -> OpenAILLMService:
    settings = OpenAILLMService.Settings(
        model="converser", system_instruction=_INSTRUCTION, max_tokens=_MOST_TOKENS, temperature=0
    )
    model = OpenAILLMService(base_url=url, api_key="unused", settings=settings)
    model.supports_developer_role = False
    return model


def _turn_taking(trial: Trial) -> LLMUserAggregatorParams:
    """A timeout is quicker than Smart Turn, and the default detector misses short, quiet words."""
    detection = VADParams(start_secs=0.1, stop_secs=0.2, confidence=0.5, min_volume=0.3)
    timeout = SpeechTimeoutUserTurnStopStrategy(user_speech_timeout=trial.set_up.turn_timeout_s)
    return LLMUserAggregatorParams(
        vad_analyzer=SileroVADAnalyzer(params=detection),
        user_turn_strategies=UserTurnStrategies(stop=[timeout]),
    )
