"""What a text affirms and what it denies."""

from __future__ import annotations

from factlint.harness.analysis.document import Document


def yes_or_no(document: Document) -> bool | None:
    """The yes or no that a text opens with."""
    words = [token.lower for token in document.tokens[:2]]
    if words[1:] in ([], [","], ["."], ["!"]) and words:
        return {"yes": True, "no": False}.get(words[0])
    return None
