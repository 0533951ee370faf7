"""`edge-tutor models`."""

import asyncio

import typer
from rich.console import Console
from rich.table import Table

from edge_tutor.config.settings import Settings
from edge_tutor.models.catalogue import PARAPHRASE_MODELS, catalogue

app = typer.Typer(help="List and prepare models.", no_args_is_help=True)


@app.command("list")
def list_models() -> None:
    """List the catalogue. A star marks the roles that each model fills now."""
    settings = Settings.load()
    table = Table("name", "roles", "source", "download", "prepared", "licence", box=None)
    for name, entry in catalogue().items():
        roles = (f"{role}*" if getattr(settings, role).lower() == name else role for role in entry.roles)
        used = "paraphrase*" if name in PARAPHRASE_MODELS else " ".join(roles)
        sizes = f"{entry.download_bytes / 1e6:.0f} MB", f"{entry.prepared_mb} MB"
        table.add_row(name, used, entry.source, *sizes, entry.licence)
    Console().print(table)


@app.command()
def prepare() -> None:
    """Fetch and prepare all that the tutor and its benchmark need, so that both then run offline."""
    from edge_tutor.models.child_voice import second_voice
    from edge_tutor.models.loading import load_engines, paraphrase_folders

    settings = Settings.load()
    second_voice(settings)
    paraphrase_folders(settings)  # a lesson would go on without them
    asyncio.run(load_engines(settings))
    print(f"The models are ready in {settings.path('models')}.")
