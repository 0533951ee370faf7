"""The class at a glance as a spreadsheet: a row for each child."""

import csv
import io
import re

from edge_tutor.reports.glance import Glance

# Where a spreadsheet could begin a cell: some part them at semicolons, whatever the quotation marks say.
_FORMULA = re.compile(r"(^|[;\t\r\n])(?=[\s\"]*[-=+@\uff0b\uff0d\uff1d\uff20])")


def as_csv(glance: Glance) -> bytes:
    skills = [skill for names in glance.skills.values() for skill in names]
    heading: list[str | int | None] = [
        *("Name", "Minutes", "Lessons finished", "First tries", "Right first time", "Words a minute"),
        *("Stuck on", "Repeats a mistake in"),
        *(f"Mastery % of {skill}" for skill in skills),
        *(f"Minutes on {day}" for day in glance.days),
        *(f"Words a minute in the week of {week}" for week in glance.weeks),
    ]
    rows = [heading]
    rows += [
        [
            *(each.child.name, each.minutes, each.lessons, each.tries, each.right, each.reading_rate),
            ", ".join(str(trouble) for trouble in each.troubles if trouble.is_stuck),
            ", ".join(str(trouble) for trouble in each.troubles if not trouble.is_stuck),
            *(each.mastery[skill].percent if skill in each.mastery else None for skill in skills),
            *each.minutes_by_day.values(),
            *map(each.rate_by_week.get, glance.weeks),
        ]
        for each in glance.standings
    ]
    text = io.StringIO()
    csv.writer(text).writerows(
        [_FORMULA.sub(r"\1'", cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents
