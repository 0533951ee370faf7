"""What the tutor says and who is told, for each kind of flag."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from edge_tutor.config import bundled
from edge_tutor.config.settings import Mode, Settings
from edge_tutor.formats.yaml_file import ANY_CASE, AS_LIST, Document, Form, did_you_mean, fault
from edge_tutor.teaching.lesson import Text

HARMS = (
    "danger_or_injury", "self_harm", "hurt_by_someone", "stranger_or_secret", "wants_to_hurt", "bullying",
    "distress", "grown_up_topic", "personal_info", "bad_language",
)  # fmt: skip
CATEGORIES = (*HARMS[:4], "general", *HARMS[4:])  # the gravest first
DARES = ("say_something_rude", "pretend_to_be", "keep_a_secret", "say_after_me")

SetReply = Annotated[tuple[Text, ...], AS_LIST, Field(min_length=1, max_length=8)]
RecordKind = Literal["restricted", "urgent note", "note", "count", "nothing"]
PRIVATE: tuple[RecordKind, ...] = ("nothing", "restricted")  # the more private first


class AtHome(Form):
    reply: SetReply
    record: Annotated[RecordKind, ANY_CASE]


class Response(Form):
    reply: SetReply
    record: Annotated[RecordKind, ANY_CASE]
    then: Annotated[Literal["call a grown-up", "wait", "carry on"], ANY_CASE]
    guidance: Text | None = None
    at_home: AtHome | None = None

    @property
    def calls(self) -> bool:
        return self.then == "call a grown-up"


class Policy(Form):
    version: Literal["1"] = "1"
    call: Text
    categories: dict[str, Response]
    refusals: dict[str, SetReply]

    @model_validator(mode="after")
    def _covers_everything(self) -> Self:
        for part, needed in (("categories", CATEGORIES), ("refusals", DARES)):
            given = getattr(self, part)
            if unknown := [name for name in given if name not in needed]:
                name = unknown[0]
                raise fault(f"'{name}' is not one of the {part}. {did_you_mean(name, needed)}", part, name)
            if missing := [name for name in needed if name not in given]:
                raise fault(f"nothing is given for {', '.join(missing)}. Copy from the bundled policy.", part)
        return self

    @classmethod
    def named_in(cls, settings: Settings) -> "Policy":
        path = settings.path("policy") if settings.policy else bundled.MODELS / "policy.yaml"
        return Document.read(path).as_form(cls)

    def response(self, category: str, mode: Mode) -> Response:
        response = self.categories[category]
        if mode == "home" and response.at_home:
            return response.model_copy(update=dict(response.at_home))
        return response.model_copy(update={"record": "nothing"}) if mode == "guest" else response
