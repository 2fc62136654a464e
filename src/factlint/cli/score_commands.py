"""BERTScore on its own."""

from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from factlint.harness.core.errors import FactlintError

commands = typer.Typer()

LangOption = Annotated[
    str | None, typer.Option(metavar="CODE", help="The texts' language, such as en, which picks an encoder.")
]
ModelOption = Annotated[
    str | None, typer.Option("--model", "-m", metavar="NAME", help="The encoder: a Hub id or a folder.")
]
LayerOption = Annotated[
    int | None,
    typer.Option("--num_layers", "-l", metavar="N", min=0, help="The layer; by default the published best."),
]


class _SeveralReferences(TyperCommand):
    """Reads `-r a b` as `-r a -r b`: Typer's options take a fixed number of values."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        spread: list[str] = []
        for word in args:
            follows_a_reference = spread[-2:-1] in (["-r"], ["--ref"])
            # As for argparse, a word with a space in it is never an option.
            is_value = not word.startswith("-") or " " in word
            spread += ["-r", word] if follows_a_reference and is_value else [word]
        return super().parse_args(ctx, spread)


@commands.command(cls=_SeveralReferences)
def score(
    candidates: Annotated[
        str, typer.Option("--cand", "-c", metavar="FILE", help="The outputs, one a line; or one sentence.")
    ],
    references: Annotated[
        list[str],
        typer.Option("--ref", "-r", metavar="FILE...", help="The references, line for line; or sentences."),
    ],
    lang: LangOption = None,
    model: ModelOption = None,
    layer: LayerOption = None,
    idf: Annotated[
        bool, typer.Option("--idf", help="Weigh tokens by their rarity in the references.")
    ] = False,
    rescale: Annotated[
        bool, typer.Option("--rescale_with_baseline", help="Put unrelated texts near 0.")
    ] = False,
    baseline_path: Annotated[
        Path | None,
        typer.Option("--baseline_path", metavar="FILE", help="Your own baseline to rescale with."),
    ] = None,
    each: Annotated[bool, typer.Option("--seg_level", "-s", help="Print each line's scores too.")] = False,
    verbose: Annotated[bool, typer.Option("--verbose", "-v", help="Say how long it took.")] = False,
    _batch_size: Annotated[int, typer.Option("--batch_size", "-b", hidden=True)] = 64,
    _threads: Annotated[int, typer.Option("--nthreads", hidden=True)] = 4,
    _fast_tokenizer: Annotated[bool, typer.Option("--use_fast_tokenizer", hidden=True)] = False,
) -> None:
    """BERTScore alone, with the flags of the bert-score command.

    --batch_size, --nthreads and --use_fast_tokenizer are accepted, and change nothing.
    """
    from factlint.cli import scoring

    _require_encoder(lang, model)
    scoring.score(
        candidates,
        references,
        each=each,
        idf=idf,
        lang=lang,
        model_type=model,
        num_layers=layer,
        rescale_with_baseline=rescale,
        baseline_path=baseline_path,
        verbose=verbose,
    )


@commands.command()
def baseline(
    texts: Annotated[
        Path, typer.Argument(metavar="TEXTS", help="A text file of unrelated texts, one a line.")
    ],
    lang: LangOption = None,
    model: ModelOption = None,
    layer: LayerOption = None,
    out: Annotated[Path, typer.Option(metavar="FILE", help="Where to write it.")] = Path("baseline.csv"),
    limit: Annotated[int, typer.Option(metavar="N", min=20, help="Sample at most N texts.")] = 2000,
) -> None:
    """Compute an encoder's rescaling baseline from your own texts."""
    from factlint.cli import scoring

    _require_encoder(lang, model)
    scoring.baseline(texts, out, lang=lang, model=model, layer=layer, limit=limit)


def _require_encoder(lang: str | None, model: str | None) -> None:
    if not (lang or model):
        raise FactlintError("no encoder is named. Give --lang, such as --lang en, or --model.")
