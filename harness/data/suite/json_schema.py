"""A suite's JSON Schema: that of `SuiteFile`, widened by the short forms that the loader expands."""

from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue

from factlint.harness.core.settings import PluginSettings
from factlint.harness.data.suite.schema import Columns, SuiteFile

# An editor reads `name: 7` as a number, where the loader keeps the text.
_TEXT = ["string", "number", "boolean"]
# To YAML 1.2, which editors follow, these switches are words.
_SWITCH_WORDS = "^([Yy]es|YES|[Nn]o|NO|[Oo]n|ON|[Oo]ff|OFF|true|false)$"


def suite_schema() -> dict[str, Any]:
    schema = SuiteFile.model_json_schema(schema_generator=_WithShortForms)
    # A case may carry fields of its own, so these are only offered.
    schema["properties"]["cases"]["items"] = {
        "type": "object",
        "properties": {field: {} for field in Columns.model_fields},
    }
    return {"$schema": _WithShortForms.schema_dialect, **schema, "title": "factlint suite"}


class _WithShortForms(GenerateJsonSchema):
    """A section, mapping or list may also be null: a heading with all its lines commented out."""

    def str_schema(self, schema: Any) -> JsonSchemaValue:
        return super().str_schema(schema) | {"type": _TEXT}

    def bool_schema(self, schema: Any) -> JsonSchemaValue:
        return {"type": ["boolean", "string"], "pattern": _SWITCH_WORDS}

    def model_schema(self, schema: Any) -> JsonSchemaValue:
        section = super().model_schema(schema)
        if schema["cls"] is PluginSettings:
            return section | {"type": ["object", "string"]}
        if "enabled" in section.get("properties", {}):
            return section | {"type": ["object", "null", "boolean", "string"], "pattern": _SWITCH_WORDS}
        return section | {"type": ["object", "null"]}

    def dict_schema(self, schema: Any) -> JsonSchemaValue:
        return super().dict_schema(schema) | {"type": ["object", "null"]}

    def list_schema(self, schema: Any) -> JsonSchemaValue:
        return super().list_schema(schema) | {"type": ["array", "null"]}

    def tuple_schema(self, schema: Any) -> JsonSchemaValue:
        several = super().tuple_schema(schema)
        if "items" not in several:
            return several
        # A single value stands for a list of one. A single mapping does not.
        single = several["items"] | {"not": {"type": "object"}}
        return {"anyOf": [several, single, {"type": "null"}]}

    def default_schema(self, schema: Any) -> JsonSchemaValue:
        described = super().default_schema(schema)
        # A section's defaults are stated key by key, and a preset may fill a key that has none.
        if not isinstance(described.get("default"), str | int | float):
            described.pop("default", None)
        return described

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False
