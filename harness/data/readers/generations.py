"""What the logs of other harnesses have in common."""

from collections.abc import Mapping

from factlint.harness.core.messages import quoted
from factlint.harness.data.readers.columns import METADATA, text_field_named
from factlint.harness.data.readers.values import Unusable

# Inspect's and promptfoo's words for it, and those of providers, which promptfoo may pass on.
TOKEN_LIMITS = {"length", "max_tokens", "model_length", "max_output_tokens", "model_context_window_exceeded"}


def failed(reason: object) -> Unusable:
    return Unusable(f"was not generated ({quoted(reason)}). Run that case again.")


def cut_off(stop_reason: object) -> Unusable | None:
    """What stands for an output that was stopped before its end."""
    reason = str(stop_reason).lower()
    if reason in TOKEN_LIMITS:
        return Unusable("was cut off at the model's token limit. Raise the limit, and run that case again.")
    if reason == "content_filter":
        return Unusable("was cut off by the provider's content filter. Run that case again.")
    return None


def metadata_columns(metadata: Mapping[str, object]) -> dict[str, object]:
    """Metadata is about a case: its `source` is "wikipedia". So it is a text of the case only when mapped."""
    fields = user_fields(metadata)
    return {METADATA + name if text_field_named(name) else name: value for name, value in fields.items()}


def user_fields(fields: Mapping[str, object]) -> dict[str, object]:
    """Names that start with an underscore are the harness's own."""
    return {name: value for name, value in fields.items() if not name.startswith("_")}
