"""Fits a grounding head to the features of labelled outputs."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from grounding_examples import LabelledOutput
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from factlint.checks.grounding.windows import Window
from factlint.harness.core.records import Span
from factlint.harness.models.grounding import Head
from factlint.harness.models.token_features import TokenFeatures

COMPONENTS = 160
EPOCHS = 4
BATCH = 16
LEARNING_RATE = 3e-3
WEIGHT_DECAY = 0.1
DROPOUT = 0.2
INPUT_NOISE = 0.5
WHITENING = 0.25
FAULT_WEIGHT = 3.0
CASE_WEIGHT = 0.5
# Replies to a question often hold chat that nobody marked. Summaries and descriptions hardly do.
CHATTY_SETS = ("ragtruth-qa", "mtrag", "written-everyday")
UNKNOWN = -1.0


class Projection:
    """Each kind of state's principal components, and the figures standardised. A head is fitted to these."""

    def __init__(self, sample: Sequence[TokenFeatures]) -> None:
        rows = torch.cat([each.rows for each in sample])
        self._mean, spread = rows.mean(dim=0), rows.std(dim=0) + 1e-6
        _, kinds, width = sample[0].states.shape
        blocks = []
        for block in ((rows - self._mean) / spread)[:, : kinds * width].split(width, dim=1):
            variances, directions = torch.linalg.eigh(block.T @ block / len(block))
            variances, directions = variances[-COMPONENTS:], directions[:, -COMPONENTS:]
            scales = variances**-WHITENING
            blocks.append(directions * scales / (variances * scales**2).mean().sqrt())
        self._blocks = [*blocks, 2 * torch.eye(rows.shape[1] - kinds * width)]
        self._spread = spread

    def __call__(self, features: TokenFeatures) -> Tensor:
        parts = ((features.rows - self._mean) / self._spread).split(
            [len(each) for each in self._blocks], dim=1
        )
        return torch.cat(
            [part @ block for part, block in zip(parts, self._blocks, strict=True)], dim=1
        ).half()

    def folded_into(self, head: Head) -> Head:
        """The same head, for features as they come."""
        folded = Head(len(self._mean)).eval()
        weights = head.state_dict()
        weights["narrow.weight"] = weights["narrow.weight"] @ torch.block_diag(*self._blocks).T / self._spread
        weights["narrow.bias"] = weights["narrow.bias"] - weights["narrow.weight"] @ self._mean
        folded.load_state_dict(weights)
        return folded


@dataclass(frozen=True)
class Lesson:
    """An example's windows laid end to end, each followed by a gap."""

    example: LabelledOutput
    rows: Tensor
    # For each row: whether it is a token, is in a claim, is at fault, and is chat.
    labels: Tensor


def lesson(
    example: LabelledOutput, read: Sequence[tuple[Window, TokenFeatures]], projection: Projection
) -> Lesson:
    rows, labels = [], []
    for window, features in read:
        projected = projection(features)
        rows += [projected, projected.new_zeros(Head.REACH, projected.shape[1])]
        labels += [_labels(example, _stored_span(window, Span(*place))) for place in features.places]
        labels += [(0.0, 0.0, UNKNOWN, UNKNOWN)] * Head.REACH
    return Lesson(example, torch.cat(rows), torch.tensor(labels))


def _stored_span(window: Window, token: Span) -> Span | None:
    """None outside the claims."""
    for claim, shift in window.claims:
        start, end = max(token.start - shift, claim.span.start), min(token.end - shift, claim.span.end)
        if start < end:
            return claim.sentence.document.original_span(Span(start, end))
    return None


def _labels(example: LabelledOutput, span: Span | None) -> tuple[float, float, float, float]:
    if span is None:
        return 1.0, 0.0, UNKNOWN, UNKNOWN
    at_fault = UNKNOWN if example.faults is None else float(any(map(span.overlaps, example.faults)))
    is_unmarked = example.set_name in CHATTY_SETS and at_fault != 1
    return 1.0, 1.0, at_fault, UNKNOWN if is_unmarked else float(any(map(span.overlaps, example.chat or ())))


def fit_head(lessons: Sequence[Lesson], epochs: int = EPOCHS) -> Head:
    torch.manual_seed(0)
    head = Head(lessons[0].rows.shape[1], DROPOUT)
    optimiser = torch.optim.AdamW(head.parameters(), weight_decay=WEIGHT_DECAY, fused=True)
    batches = [batch for _ in range(epochs) for batch in torch.randperm(len(lessons)).split(BATCH)]
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, LEARNING_RATE, len(batches), pct_start=0.1)
    # Drawing new noise for every batch would cost more than the fitting.
    noise = INPUT_NOISE * torch.randn(40_000, lessons[0].rows.shape[1])
    with torch.enable_grad():
        for positions in batches:
            batch = [lessons[n] for n in positions]
            rows = torch.cat([each.rows for each in batch]).float()
            start = int(torch.randint(len(noise) - len(rows), ()))
            optimiser.zero_grad()
            _loss(head, rows.add_(noise[start : start + len(rows)]), batch).backward()
            optimiser.step()
            schedule.step()
    return head.eval()


def _loss(head: Head, rows: Tensor, batch: Sequence[Lesson]) -> Tensor:
    """Of each token, and of each output by its most doubtful tokens, so that a short error counts too."""
    is_token, in_claim, at_fault, is_chat = torch.cat([each.labels for each in batch]).T
    doubt, chat = head(rows, is_token).unbind(dim=2)
    by_output = doubt.masked_fill(in_claim[:, None] == 0, -30).split([len(each.rows) for each in batch])
    worst = torch.stack(
        [each.topk(2, dim=0).values.mean(dim=0).maximum(each.amax(dim=0) - 1) for each in by_output]
    )
    is_wrong = torch.tensor([float(not each.example.is_correct) for each in batch])
    return (
        _surprise(doubt, at_fault, FAULT_WEIGHT)
        + _surprise(chat, is_chat, FAULT_WEIGHT)
        + CASE_WEIGHT * _surprise(worst, is_wrong, 1.0)
    )


def _surprise(log_odds: Tensor, labels: Tensor, weight_of_ones: float) -> Tensor:
    known = labels != UNKNOWN
    wanted = labels[known, None].expand(-1, Head.MEMBERS)
    total = binary_cross_entropy_with_logits(
        log_odds[known], wanted, pos_weight=torch.tensor(weight_of_ones), reduction="sum"
    )
    return total / max(wanted.numel(), 1)
