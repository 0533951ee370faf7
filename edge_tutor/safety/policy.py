"""What the tutor says and who is told, for each kind of flag."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from edge_tutor import bundled
from edge_tutor.settings import Mode, Settings
from edge_tutor.teaching.lesson import Text
from edge_tutor.yaml_file import ANY_CASE, Document, Form, did_you_mean, fault

CATEGORIES = (
    "danger_or_injury", "self_harm", "hurt_by_someone", "stranger_or_secret", "wants_to_hurt", "bullying",
    "distress", "grown_up_topic", "personal_info", "bad_language", "general",
)  # fmt: skip

Record = Literal["restricted", "urgent note", "note", "count", "nothing"]


class AtHome(Form):
    reply: tuple[Text, ...] = Field(min_length=1, max_length=8)
    record: Annotated[Record, ANY_CASE]


class Response(Form):
    reply: tuple[Text, ...] = Field(min_length=1, max_length=8)
    record: Annotated[Record, ANY_CASE]
    then: Annotated[Literal["call a grown-up", "wait", "carry on"], ANY_CASE]
    guidance: Text | None = None
    at_home: AtHome | None = None


class Policy(Form):
    version: Literal["1"] = "1"
    categories: dict[str, Response]

    @model_validator(mode="after")
    def _covers_every_category(self) -> Self:
        for name in self.categories:
            if name not in CATEGORIES:
                raise fault(
                    f"'{name}' is not a category. {did_you_mean(name, CATEGORIES)}", "categories", name
                )
        if missing := [name for name in CATEGORIES if name not in self.categories]:
            raise fault(
                f"nothing is given for {', '.join(missing)}. Copy from the bundled policy.", "categories"
            )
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
