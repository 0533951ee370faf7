"""Every check, in the order that they are shown."""

from collections.abc import Callable, Iterator

from edge_tutor.config.settings import Settings
from edge_tutor.deploy.checks import files, machine, models, sound
from edge_tutor.deploy.checks.finding import Finding


def all_findings(prompt: Callable[[str], None]) -> Iterator[Finding]:
    """`prompt` tells the adult when to listen and when to speak."""
    finding, settings = files.check_settings()
    yield finding
    if settings is None:
        prompt("The other checks use the default settings.")
        settings = Settings()
    yield from models.check_agreement(settings)
    yield from silent_findings(settings)
    prompt("Listen for three notes.")
    yield sound.check_speaker(settings)
    prompt("Now count to five, aloud, from where the child sits.")
    yield sound.check_microphone(settings)


def silent_findings(settings: Settings) -> Iterator[Finding]:
    """Those that need neither the sound devices nor a person."""
    yield machine.check_processor(settings)
    yield machine.check_memory(settings)
    yield machine.check_disk()
    yield from models.check_models(settings)
    yield from files.check_lessons()
    yield from files.check_stores()
    yield machine.check_port(settings)
    yield machine.check_browser()
