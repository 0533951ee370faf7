"""Every grown-ups' page, and who may ask for it."""

from starlette.routing import Route

from edge_tutor.web.gate import Rate
from edge_tutor.web.grown_ups import (
    check,
    children,
    lessons,
    overview,
    pins,
    records,
    safety,
    settings,
    sounds,
    tablets,
)
from edge_tutor.web.grown_ups.door import MAX_PAGES_PER_SECOND, Page, route
from edge_tutor.web.grown_ups.visit import Office

MAX_SOUND_BYTES = 8 << 20
MAX_RECORDS_BYTES = 2 << 30

PAGES = (
    Page("GET", "/pin", "anyone", pins.ask),
    Page("POST", "/pin", "anyone", pins.unlock),
    Page("POST", "/pin/first", "anyone", pins.set_first),
    Page("GET", "/pin/new", "teacher", pins.ask_for_new),
    Page("POST", "/pin/new", "teacher", pins.change),
    Page("GET", "", "teacher", overview.show),
    Page("GET", "/class.csv", "teacher", overview.spreadsheet),
    Page("POST", "/notices/read", "teacher", overview.clear_notices),
    Page("GET", "/children", "teacher", children.listing),
    Page("POST", "/children/typed", "teacher", children.add_typed, clears_the_desk=True),
    Page("POST", "/children/file", "teacher", children.add_from_file, clears_the_desk=True),
    Page("POST", "/children/unnamed", "teacher", children.settle_unnamed, clears_the_desk=True),
    Page("GET", "/child/{child}", "teacher", children.show),
    Page("POST", "/child/{child}", "teacher", children.change),
    Page("POST", "/child/{child}/delete", "teacher", children.delete, clears_the_desk=True),
    Page("GET", "/child/{child}/export", "teacher", records.export_child),
    Page("GET", "/child/{child}/lesson/{sitting}", "teacher", children.show_lesson),
    Page("POST", "/child/{child}/lesson/{sitting}", "teacher", children.correct_answer),
    Page("GET", "/name.wav", "teacher", sounds.name_as_said),
    Page("GET", "/safety", "teacher", safety.notes),
    Page("POST", "/safety/review", "teacher", safety.review_note),
    Page("POST", "/safety/missed", "teacher", safety.report_missed),
    Page("POST", "/safety/test", "teacher", safety.test_alert),
    Page("POST", "/safety/pin", "teacher", pins.unlock_lead),
    Page("POST", "/safety/pin/first", "teacher", pins.set_first_for_lead),
    Page("GET", "/safety/restricted", "lead", safety.restricted),
    Page("POST", "/safety/restricted/review", "lead", safety.review_restricted),
    Page("POST", "/safety/restricted/pin", "lead", pins.change_for_lead),
    Page("POST", "/safety/restricted/lock", "teacher", pins.lock_lead),
    Page("GET", "/lessons", "teacher", lessons.show),
    Page("POST", "/lessons/assign", "teacher", lessons.assign),
    Page("POST", "/lessons/unassign", "teacher", lessons.unassign),
    Page("POST", "/lessons/file", "teacher", lessons.add_from_file),
    Page("POST", "/lessons/typed", "teacher", lessons.add_typed),
    Page("POST", "/lessons/remove", "teacher", lessons.remove),
    Page("GET", "/sounds", "teacher", sounds.show),
    Page("GET", "/sounds/{sound}.wav", "teacher", sounds.as_said),
    Page("POST", "/sounds/{sound}", "teacher", sounds.record, MAX_SOUND_BYTES),
    Page("POST", "/sounds/{sound}/remove", "teacher", sounds.remove),
    Page("GET", "/records", "teacher", records.show),
    Page("GET", "/records/progress", "teacher", records.export_class),
    Page("POST", "/records/merge", "teacher", records.merge_files, MAX_RECORDS_BYTES, clears_the_desk=True),
    Page("GET", "/records/backup", "teacher", records.back_up),
    Page(
        "POST", "/records/restore", "teacher", records.restore_backup, MAX_RECORDS_BYTES, clears_the_desk=True
    ),
    Page("POST", "/records/keep", "teacher", records.keep_for, clears_the_desk=True),
    Page("GET", "/settings", "teacher", settings.show),
    Page("POST", "/settings", "teacher", settings.change),
    Page("POST", "/settings/try", "teacher", settings.try_remote),
    Page("POST", "/settings/restart", "teacher", settings.restart),
    Page("GET", "/tablets", "teacher", tablets.show),
    Page("POST", "/tablets/on", "teacher", tablets.turn_on),
    Page("POST", "/tablets/off", "teacher", tablets.turn_off),
    Page("POST", "/tablets/network", "teacher", tablets.choose_network),
    Page("POST", "/tablets/invite", "teacher", tablets.invite),
    Page("POST", "/tablets/unpair", "teacher", tablets.unpair),
    Page("GET", "/check", "teacher", check.show),
    Page("GET", "/check/machine", "teacher", check.machine),
    Page("GET", "/check/notes.wav", "teacher", check.notes_for_the_browser),
    Page("POST", "/check/notes", "teacher", check.play_notes),
    Page("POST", "/check/listen", "teacher", check.listen),
    Page("POST", "/check/level", "teacher", check.level),
)


def routes(office: Office) -> list[Route]:
    rate = Rate(MAX_PAGES_PER_SECOND)
    return [route(page, office, rate) for page in PAGES]
