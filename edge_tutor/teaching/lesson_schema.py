"""The JSON Schema of a lesson file, as an editor sees it: there 13 is a number, and `no` may be false."""

from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from edge_tutor.teaching.item import KEYS_BY_KIND
from edge_tutor.teaching.lesson import Lesson
from edge_tutor.teaching.lesson_values import GRADE_SPELLINGS, SUBJECT_SPELLINGS
from edge_tutor.teaching.phonics_order import STAGES

_SCALAR = ["string", "number", "boolean"]


class _AsTyped(GenerateJsonSchema):
    def str_schema(self, schema: core_schema.StringSchema) -> JsonSchemaValue:
        return super().str_schema(schema) | {"type": _SCALAR}

    def literal_schema(self, schema: core_schema.LiteralSchema) -> JsonSchemaValue:
        names = schema["expected"]
        tables = [each for each in (GRADE_SPELLINGS, SUBJECT_SPELLINGS) if set(each.values()) == set(names)]
        others = [spelling for each in tables for spelling in each if spelling not in names]
        return {"enum": [*names, *(int(name) for name in names if name.isdecimal()), *others]}

    def tuple_schema(self, schema: core_schema.TupleSchema) -> JsonSchemaValue:
        """A list of text may also be typed on one line."""
        listed = super().tuple_schema(schema)
        return listed if "$ref" in listed["items"] else listed | {"type": ["array", *_SCALAR]}

    def nullable_schema(self, schema: core_schema.NullableSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        has_one = schema.get("default") not in (None, ())
        return super().default_schema(schema) if has_one else self.generate_inner(schema["schema"])

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        return super().model_schema(schema) | {"additionalProperties": False}

    def field_title_should_be_set(self, schema: object) -> bool:
        return False


def lesson_schema() -> dict[str, Any]:
    """It names no pictures or makers, so that a copy stays true as they are added."""
    lesson = Lesson.model_json_schema(schema_generator=_AsTyped)
    item = lesson["$defs"]["Item"]
    lesson["properties"]["items"]["minItems"] = 1
    for form in (lesson, item):
        form["properties"]["phonics"] |= {"type": "string", "enum": list(STAGES)}
    item["oneOf"] = [
        {"required": [kind, "answer"] if kind == "ask" else [kind], "propertyNames": {"enum": [kind, *keys]}}
        for kind, keys in KEYS_BY_KIND.items()
    ]
    return {"$schema": _AsTyped.schema_dialect, **lesson}
