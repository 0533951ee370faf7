"""Prepares and loads the real models that the settings name."""

import asyncio
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import version
from pathlib import Path

import gguf

from edge_tutor.config import bundled
from edge_tutor.config.settings import Settings, home
from edge_tutor.llm import converser_prompt, eager, planner_prompt
from edge_tutor.llm.engines.interface import Message
from edge_tutor.llm.engines.llama_model import LlamaModel
from edge_tutor.models.catalogue import PARAPHRASE_MODELS, Role, catalogue
from edge_tutor.models.classifier_loading import ClassifierLoader
from edge_tutor.models.engines import Engines
from edge_tutor.models.listener_loading import load_stt
from edge_tutor.models.model_store import ModelStore
from edge_tutor.models.remote_models import remote_models
from edge_tutor.problem import Problem
from edge_tutor.safety.classifier import Classifier
from edge_tutor.scheduler import Scheduler
from edge_tutor.storage.cache import Cache
from edge_tutor.tts.interface import TextToSpeech
from edge_tutor.understanding.paraphrase import ParaphraseModel

# A context's tokens and a temperature, when tuned and when prompted; and the fixed part of the prompt.
_JOBS: dict[str, tuple[tuple[int, float], tuple[int, float], tuple[Sequence[Message], str | None]]] = {
    "eager": ((256, 0.0), (512, 0.0), (eager.FIXED, eager.EXAMPLES)),
    "converser": ((512, 0.3), (2560, 0.6), (converser_prompt.FIXED, None)),
    "planner": ((1024, 0.0), (1024, 0.0), (planner_prompt.FIXED, None)),
}
_WITHOUT_PARAPHRASES = (
    "{} Until then, the tutor understands fewer story answers in a child's own words. "
    "`edge-tutor models prepare` fetches what is missing."
)


async def load_engines(settings: Settings, *, spoken: bool = True) -> Engines:
    # On a thread that then ends, taking its OpenMP team with it: see the scheduler.
    loader = ThreadPoolExecutor(1)
    try:
        return await asyncio.wrap_future(loader.submit(_load, settings, spoken))
    finally:
        loader.shutdown(wait=False)


def device_cache(settings: Settings) -> Cache:
    return Cache(home() / "cache.db", settings.cache_mb << 20)


def load_classifier(settings: Settings) -> Classifier:
    return ClassifierLoader(settings).classifier()


def paraphrase_folders(settings: Settings) -> list[Path]:
    return [ModelStore(settings).from_catalogue(catalogue()[name]).path for name in PARAPHRASE_MODELS]


def load_paraphrases(settings: Settings) -> ParaphraseModel | None:
    """A device that cannot fetch them still teaches, and offers taps for an answer that it cannot place."""
    from edge_tutor.understanding.onnx_paraphrase import OnnxParaphraseModel

    try:
        encoder, entailment = paraphrase_folders(settings)
        model = OnnxParaphraseModel(encoder, entailment, settings.threads)
    except Problem as problem:
        print(_WITHOUT_PARAPHRASES.format(problem), file=sys.stderr)
        return None
    model.compare("a stone", ["rock"])  # a first call is slow
    return model


def _load(settings: Settings, spoken: bool) -> Engines:
    remotes = remote_models(settings)
    loader, model_store = ClassifierLoader(settings), ModelStore(settings)
    with ThreadPoolExecutor(1) as beside:  # loading takes one core, so two things load at once
        judging = beside.submit(loader.classifier)
        stt, voice = (load_stt(settings), _voice(settings)) if spoken else (None, None)
        paraphrases = load_paraphrases(settings)
    classifier = judging.result()

    def language_model(job: Role) -> LlamaModel:
        model, (tuned, prompted, fixed) = model_store.for_role(job), _JOBS[job]
        adapter = adapter_for(job, model.identity) if settings.adapters else None
        size, temperature = tuned if adapter else prompted
        made = LlamaModel(loader.weights(model), size, settings.threads, temperature, adapter)
        if not adapter:  # saved state does not name its model, so its folder does
            identity = f"{model.identity}, llama-cpp-python {version('llama-cpp-python')}"
            made.remember(*fixed, model_store.made("prompts", identity, lambda folder: None) / f"{job}.state")
        return made

    responder, converser = language_model("eager"), language_model("converser")
    planner = language_model("planner") if settings.uses("planner") else None
    stoppable = (converser, planner, voice, *classifier.encoders)
    scheduler = Scheduler([each.set_abort for each in stoppable if each and hasattr(each, "set_abort")])
    return Engines(scheduler, classifier, responder, converser, planner, stt, voice, remotes, paraphrases)


def _voice(settings: Settings) -> TextToSpeech:
    from edge_tutor.models.voice_loading import load_voice

    return load_voice(settings)


def adapter_for(role: str, identity: str) -> Path | None:
    """A bundled LoRA adapter would do harm on any other weights, so those get a prompt with examples."""
    for file in sorted((bundled.MODELS / "adapters").glob(f"{role}-*.gguf")):
        if gguf.GGUFReader(file).fields["adapter.trained_on"].contents() == identity:
            return file
    return None
