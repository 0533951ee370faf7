"""A tutor that stores nothing, for the commands that have no child."""

from collections.abc import Callable

from edge_tutor.config.settings import Settings, home
from edge_tutor.models.loading import load_engines
from edge_tutor.safeguarding.records import Records
from edge_tutor.safety.policy import Policy
from edge_tutor.session.tutor import Tutor
from edge_tutor.storage.cache import Cache


async def guest_tutor(
    settings: Settings, warn: Callable[[str], None], cache: Cache | None = None, *, spoken: bool = True
) -> Tutor:
    """The caller closes its engines."""
    policy = Policy.named_in(settings)  # a fault in it is reported before the wait for the models
    engines = await load_engines(settings, spoken=spoken)
    return Tutor(engines, policy, settings.as_guest, Records(home()), warn, cache)
