"""The commands and their options. Each imports what it needs when it runs, so that --help is quick."""

import logging
import sys
from importlib.metadata import version
from pathlib import Path
from typing import Annotated, Literal

import typer

from factlint.cli import cache_commands, score_commands, setup_commands
from factlint.harness.core.errors import FactlintError
from factlint.harness.core.messages import refuse
from factlint.harness.core.tuning import tune_process
from factlint.harness.data.readers.data_files import missing_file

app = typer.Typer(
    help="Find generated text that sounds like its reference but is wrong.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)

PresetOption = Annotated[
    Literal["fast", "default", "thorough"] | None, typer.Option(help="Trade speed against accuracy.")
]
SetOption = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="KEY=VALUE", help="Set a suite's key, such as gate.min_pass_rate=0.9."),
]
NoCacheOption = Annotated[
    bool, typer.Option("--no-cache", help="Neither read nor write cached model outputs.")
]
AllowChangedOption = Annotated[
    Literal["source"] | None,
    typer.Option(help="Pair cases though this differs, as after a change of retriever."),
]


def _print_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"factlint {version('factlint')}")
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[bool, typer.Option("--version", callback=_print_version, help="Show the version.")] = False,
) -> None:
    pass


@app.command()
def run(
    suite: Annotated[
        Path | None,
        typer.Argument(
            metavar="[INPUT]",
            help="A suite (.yaml), a data file, a run folder, or - for standard input.",
            readable=False,
        ),
    ] = None,
    candidates: Annotated[
        Path | None,
        typer.Option(
            "--candidate", "-c", metavar="FILE", help="The outputs, in place of INPUT.", readable=False
        ),
    ] = None,
    references: Annotated[
        list[str] | None,
        typer.Option(
            "--reference", "-r", metavar="FILE", help="References, one a line or joined by id; may repeat."
        ),
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="The run folder; by default a new one under .factlint/runs/."),
    ] = None,
    preset: PresetOption = None,
    assignments: SetOption = None,
    limit: Annotated[int | None, typer.Option(metavar="N", min=1, help="Score the first N cases.")] = None,
    no_cache: NoCacheOption = False,
    allow_changed: AllowChangedOption = None,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace whatever run DIR holds.")] = False,
    executor: Annotated[
        Literal["local", "ray"],
        typer.Option(help="Score with one copy of the models, or with one in each Ray worker."),
    ] = "local",
    address: Annotated[
        str | None, typer.Option(metavar="HOST:PORT", help="A Ray cluster; by default the workers run here.")
    ] = None,
) -> None:
    """Score a suite or a data file.

    With no INPUT, scores the packaged example.
    Exits 0 if the gate holds, 1 if it fails, 2 for bad input or unjudged cases.
    """
    from factlint.cli import commands
    from factlint.harness.run.executors import executor_named

    if suite and candidates:
        raise FactlintError(
            f"both {suite} and -c {candidates} name the outputs. Keep one. "
            "Each file of references needs its own -r."
        )
    suite = suite or candidates
    if references and not suite:
        raise FactlintError("-r names the references, but nothing names the outputs. Add -c FILE.")
    refuse([problem for name in references or [] if (problem := missing_file(Path(name)))])
    overrides = commands.overrides_of(assignments, preset, allow_changed) | (
        {"references": references} if references else {}
    )
    chosen = executor_named(executor, address)
    raise typer.Exit(
        commands.run(
            suite, overrides, out, limit=limit, cache=not no_cache, overwrite=overwrite, executor=chosen
        )
    )


@app.command()
def check(
    candidate: Annotated[str, typer.Option("--candidate", "-c", metavar="TEXT", help="The output to check.")],
    references: Annotated[
        list[str] | None, typer.Option("--reference", "-r", metavar="TEXT", help="A right text; may repeat.")
    ] = None,
    sources: Annotated[
        list[str] | None,
        typer.Option("--source", metavar="TEXT", help="A passage to be true to; may repeat."),
    ] = None,
    question: Annotated[str | None, typer.Option(metavar="TEXT", help="What was asked.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as one JSON line.")] = False,
    preset: PresetOption = None,
    assignments: SetOption = None,
    no_cache: NoCacheOption = False,
) -> None:
    """Check one output. Exits 1 if it fails."""
    from factlint.cli import commands

    if not references and not sources:
        raise FactlintError("nothing to check against. Give -r TEXT or --source TEXT.")
    case = {"candidate": candidate, "references": references, "source": sources, "question": question}
    overrides = commands.overrides_of(assignments, preset)
    raise typer.Exit(commands.check(case, overrides, as_json=as_json, cache=not no_cache))


@app.command()
def init(
    folder: Annotated[Path, typer.Argument(metavar="[DIR]", help="Where to write it.")] = Path(),
    rag: Annotated[bool, typer.Option("--rag", help="For answers from retrieved passages.")] = False,
) -> None:
    """Write a commented starter suite and its data."""
    from factlint.cli.starter import write_starter

    suite = write_starter(folder, rag=rag)
    typer.echo(f"Wrote {suite} and its data. Run it with:\n  factlint run {suite}")


@app.command()
def report(
    folder: Annotated[Path, typer.Argument(metavar="RUN", help="A run folder.")],
    assignments: SetOption = None,
    allow_changed: AllowChangedOption = None,
) -> None:
    """Redo verdicts, gate and reports from stored measurements. Loads no model."""
    from factlint.cli import commands

    raise typer.Exit(commands.report(folder, commands.overrides_of(assignments, allow_changed=allow_changed)))


@app.command()
def compare(
    base: Annotated[Path, typer.Argument(metavar="BASE_RUN", help="The earlier run's folder.")],
    new: Annotated[Path, typer.Argument(metavar="NEW_RUN", help="The later run's folder.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the comparison as JSON.")] = False,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write comparison.html, .md and .json there.")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Compare runs whose settings differ.")] = False,
    allow_changed: AllowChangedOption = None,
) -> None:
    """Say what regressed or was fixed, and which run is better."""
    from factlint.cli import comparing

    comparing.compare(
        base, new, out, as_json=as_json, force=force, allow_changed=[allow_changed] if allow_changed else []
    )


@app.command()
def history(
    folders: Annotated[list[Path], typer.Argument(metavar="RUN...", help="Run folders, the oldest first.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the history as JSON.")] = False,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write history.html and .json there.")
    ] = None,
    allow_changed: AllowChangedOption = None,
) -> None:
    """Show one suite over its releases, and when each case broke."""
    from factlint.cli import history

    history.show(folders, out, as_json=as_json, allow_changed=[allow_changed] if allow_changed else [])


@app.command()
def review(
    folder: Annotated[Path, typer.Argument(metavar="RUN", help="A run folder.")],
    port: Annotated[
        int | None, typer.Option(metavar="N", min=0, max=65535, help="By default 8765, or any that is free.")
    ] = None,
) -> None:
    """Label a run's cases in the browser, the most telling first."""
    from factlint.cli import reviewing

    reviewing.review(folder, port)


@app.command()
def calibrate(
    folders: Annotated[
        list[Path],
        typer.Argument(metavar="RUN...", help="A run folder, or several of the same cases to rank."),
    ],
    precision: Annotated[
        float | None, typer.Option(metavar="SHARE", help="Aim for this share of failures to be truly wrong.")
    ] = None,
    recall: Annotated[
        float | None, typer.Option(metavar="SHARE", help="Aim for this share of wrong outputs to fail.")
    ] = None,
) -> None:
    """Measure agreement with labels, and propose thresholds. Loads no model."""
    from factlint.cli import calibrating

    calibrating.calibrate_runs(folders, precision, recall)


app.add_typer(score_commands.commands)
app.add_typer(setup_commands.commands)
app.add_typer(cache_commands.commands, name="cache")


class _Notices(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        from factlint.reports.safe_text import printable

        # sys.stderr is looked up each time: the progress bar swaps it to keep notes above itself.
        print(printable(record.getMessage()), file=sys.stderr)


def main() -> None:
    tune_process()
    log = logging.getLogger("factlint")
    log.handlers, log.propagate = [_Notices()], False
    log.setLevel(logging.INFO)
    try:
        app(prog_name="factlint")
    except FactlintError as error:
        _stop(str(error))
    except OSError as error:
        _stop(
            f"{error.filename or 'a file'}: {error.strerror or error}. Mend that, and run the command again."
        )
    except Exception:
        # Python's own status would be 1, which CI would read as a failed gate.
        sys.excepthook(*sys.exc_info())
        _stop("that is a bug in factlint. Please report it with the lines above.")


def _stop(message: str) -> None:
    from factlint.reports.safe_text import printable

    print(f"factlint: {printable(message)}", file=sys.stderr)
    sys.exit(2)
