"""The class at a glance, as a page and as a spreadsheet."""

from datetime import date
from typing import Any

from starlette.responses import Response

from edge_tutor.config.settings import home
from edge_tutor.reports.glance import glance
from edge_tutor.reports.glance_csv import as_csv
from edge_tutor.safeguarding.records import Records
from edge_tutor.storage.store import Store
from edge_tutor.web.grown_ups.auth import Page
from edge_tutor.web.grown_ups.request_context import RequestContext, download

_PERIODS = {
    "today": ("Today", 1),
    "week": ("Last 7 days", 7),
    "month": ("Last 30 days", 30),
    "all": ("All time", None),
}


@Page("GET", "")
def show(context: RequestContext) -> Response:
    return context.page("overview", **overview_of(context.store, _period(context)))


def overview_of(store: Store, period: str) -> dict[str, Any]:
    records = Records(home())
    return {
        "glance": glance(store, _PERIODS[period][1]),
        "periods": _PERIODS,
        "period": period,
        "today": date.today(),
        "unread": [note for note in records.flags(restricted=False) if note.is_unread],
        "waiting": records.waiting(),
    }


@Page("GET", "/class.csv")
def spreadsheet(context: RequestContext) -> Response:
    content = as_csv(glance(context.store, _PERIODS[_period(context)][1]))
    return download(f"class-{date.today()}.csv", "text/csv", lambda file: file.write(content))


def _period(context: RequestContext) -> str:
    return context["period"] if context["period"] in _PERIODS else "week"
