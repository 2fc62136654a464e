"""One pass of an NLI model over evidence and an output, as a row of features for each token of the output."""

from __future__ import annotations

from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn.functional import normalize

from factlint.harness.core.grounding import GroundingText
from factlint.harness.models.deberta import LeanDeberta
from factlint.harness.models.tokenizer import Tokenizer

# Layers, as twelfths of the model's depth.
_STATE_LAYERS = (7, 10, 12)
_MATCH_LAYERS = (1, 3, 5, 7, 10)
# The evidence has read the output too, so the state of a token's match says whether the two agree.
_MATCHED_BY, _MATCH_STATE = 3, 10
_MATCH_SHARPNESS = 30
_LONGEST_PHRASE = 4


@dataclass(frozen=True)
class TokenFeatures:
    places: list[tuple[int, int]]
    # Tokens by kinds of state by the model's width.
    states: Tensor
    # How near the evidence comes to each token, and whether it has the same words.
    figures: Tensor

    @property
    def rows(self) -> Tensor:
        return torch.cat([self.states.flatten(1).float(), self.figures], dim=1)


@torch.inference_mode()
def token_features(model: LeanDeberta, tokenizer: Tokenizer, text: GroundingText) -> TokenFeatures:
    evidence = tokenizer.ids(text.evidence) or [tokenizer.padding]
    question = tokenizer.ids(text.question)
    output, places = tokenizer.placed_ids(text.output)
    row, _ = tokenizer.frame(evidence + question, output)
    layers = list(model.hidden_states([row]))

    def states(twelfths: int) -> tuple[Tensor, Tensor]:
        hidden = layers[len(layers) * twelfths // 12 - 1].float()
        return hidden[-1 - len(output) : -1], hidden[1 : 1 + len(evidence)]

    cosines = {n: normalize(states(n)[0]) @ normalize(states(n)[1]).T for n in _MATCH_LAYERS}
    matched = (cosines[_MATCHED_BY] * _MATCH_SHARPNESS).softmax(dim=1) @ states(_MATCH_STATE)[1]
    nearness = torch.stack([each.amax(dim=1) for each in cosines.values()], dim=1).cpu()
    held = [_held(output, evidence, length) for length in range(1, _LONGEST_PHRASE + 1)]
    return TokenFeatures(
        places,
        torch.stack([*(states(n)[0] for n in _STATE_LAYERS), matched], dim=1),
        torch.cat([nearness, torch.tensor([*held, _held(output, question, 1)]).T], dim=1),
    )


def _held(output: list[int], evidence: list[int], length: int) -> list[float]:
    """Whether the evidence has the run of this many tokens that ends at each token of the output."""
    runs = {tuple(evidence[n : n + length]) for n in range(len(evidence))}
    return [float(tuple(output[max(n - length, 0) : n]) in runs) for n in range(1, len(output) + 1)]
