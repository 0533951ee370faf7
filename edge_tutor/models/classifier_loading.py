"""Loads the classifier, with heads that fit the models that the settings name."""

import sys
from functools import cache
from pathlib import Path

from edge_tutor.config import bundled
from edge_tutor.config.settings import Settings, home
from edge_tutor.llm.engines.llama import Weights, can_use_gpu
from edge_tutor.llm.engines.llama_encoder import LlamaEncoder
from edge_tutor.models.model_store import ModelStore
from edge_tutor.safeguarding import reviews
from edge_tutor.safety.classifier import Classifier, Encoders, Heads
from edge_tutor.safety.head import Encoder, Head
from edge_tutor.safety.training import LARGE_HEADS, SMALL_HEADS, load_heads, save_heads, train

_SMALL_DEPTHS, _LARGE_DEPTHS = (0.44, 0.625), (0.375, 0.5)


class ClassifierLoader:
    def __init__(self, settings: Settings) -> None:
        if settings.gpu_layers and not can_use_gpu():
            raise settings.problem(
                "gpu_layers",
                "this llama.cpp was built without a GPU. Set it to 0, or rebuild as docs/models.md says.",
            )
        self._settings, self._model_store = settings, ModelStore(settings)
        # Loaded once, however many roles a model fills.
        self.weights = cache(lambda model: Weights(model.path, model.identity, settings.gpu_layers))

    def encoders(self) -> Encoders:
        threads = self._settings.threads
        small = self.weights(self._model_store.for_role("safety"))
        child, tutor = (LlamaEncoder(small, threads, _SMALL_DEPTHS) for _ in range(2))
        if not self._settings.uses("deeper"):
            return Encoders(child, tutor)
        large = self.weights(self._model_store.for_role("deeper"))
        return Encoders(child, tutor, LlamaEncoder(large, threads, _LARGE_DEPTHS))

    def as_shipped(self) -> Classifier:
        return self._fitted(self.encoders())

    def classifier(self) -> Classifier:
        """With what it has learnt from the reviews on this device."""
        return reviews.applied(self.as_shipped(), home(), lambda text: print(text, file=sys.stderr))

    def _fitted(self, encoders: Encoders) -> Classifier:
        shipped = load_heads(bundled.MODELS / "heads")
        heads = self._heads_for(encoders.child, {name: shipped[name] for name in SMALL_HEADS})
        if encoders.deeper:
            heads |= self._heads_for(encoders.deeper, {name: shipped[name] for name in LARGE_HEADS})
        return Classifier(encoders, Heads(**heads))

    def _heads_for(self, encoder: Encoder, shipped: dict[str, Head]) -> dict[str, Head]:
        """On another model's activations a head would give confident nonsense, so it gets its own."""

        def retrain(folder: Path) -> None:
            notice = f"Training the safety classifier for {encoder.identity}. This happens once."
            print(notice, file=sys.stderr)
            save_heads(train(shipped, encoder), folder)

        if all(head.model == encoder.identity for head in shipped.values()):
            return shipped
        release = " ".join(head.digest for head in shipped.values())  # a new or retrained head, new heads
        return load_heads(self._model_store.made("heads", f"{encoder.identity}, after {release}", retrain))
