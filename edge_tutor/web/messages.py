"""What the page may send."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, TypeAdapter

from edge_tutor.log.events import Control
from edge_tutor.teaching.lesson import MAX_CHARACTERS


class Start(BaseModel):
    type: Literal["start"]
    lesson: str


class Microphone(BaseModel):
    type: Literal["microphone"]
    rate: float | None = Field(ge=8_000, le=192_000)  # Hz of the binary messages that follow


class Played(BaseModel):
    type: Literal["played"]
    clip: int


class Talk(BaseModel):
    type: Literal["talk"]
    held: bool


class Tap(BaseModel):
    type: Literal["tap"]
    control: Control
    value: str = Field("", max_length=MAX_CHARACTERS)


class NameRequest(BaseModel):
    """Asks for a button or a lesson's card to be named aloud."""

    type: Literal["name"]
    button: str = ""
    lesson: str = ""


class SignInRequest(BaseModel):
    type: Literal["sign_in"]
    child: str | None  # None signs out


FromPage = SignInRequest | Start | Microphone | Played | Talk | Tap | NameRequest
FROM_PAGE: TypeAdapter[FromPage] = TypeAdapter(Annotated[FromPage, Field(discriminator="type")])
