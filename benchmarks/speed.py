"""factlint and the usual pipeline in turn, as whole processes, on the same cases. Prints Markdown.

python benchmarks/speed.py DATA_DIR/demetr.jsonl
python benchmarks/speed.py DATA_DIR/demetr.jsonl --only presets host --earlier CHECKOUT
python benchmarks/speed.py <(cat DATA_DIR/ragtruth-*.jsonl) --only long-answers --cases 30

Run it on a quiet machine, with the models downloaded. It needs Linux or macOS.
CHECKOUT holds an earlier factlint to time beside this one: `git worktree add CHECKOUT 8b93e54`.
"""

from __future__ import annotations

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import Any

from joblib import cpu_count

Row = dict[str, Any]

CONTENDERS = Path(__file__).with_name("speed_contenders.py")
STAND_INS = Path(__file__).with_name("speed_stand_ins.py")


@dataclass(frozen=True)
class Timing:
    seconds: float
    # Of the process and its workers.
    cpu_seconds: float
    gigabytes: float
    # What the contender wrote about its own run.
    record: dict[str, Any]


class Bench:
    def __init__(
        self, folder: Path, rows: Sequence[Row], count: int, seed: int, earlier: Path | None
    ) -> None:
        self.folder, self.count, self.earlier = folder, count, earlier
        self.shuffled = random.Random(seed).sample(rows, len(rows))
        self.cases = self.write("cases", self.shuffled[:count])
        self._caches = 0

    def write(self, name: str, rows: Iterable[Row]) -> Path:
        path = self.folder / f"{name}.jsonl"
        path.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")
        return path

    def time(self, name: str, *arguments: object, keep_cache: bool = False, earlier: bool = False) -> Timing:
        self._caches += not keep_cache
        environment = {**os.environ, "FACTLINT_CACHE": str(self.folder / f"cache-{self._caches}")}
        if earlier:
            name, environment["PYTHONPATH"] = f"{name}, earlier", str(self.earlier / "src")
        record, log = self.folder / "record.json", self.folder / "log.txt"
        record.write_text("{}")
        with log.open("w") as output:
            start = time.perf_counter()
            command = [sys.executable, *map(str, arguments)]
            process = subprocess.Popen(
                command, cwd=self.folder, env=environment, stdout=output, stderr=output
            )
            _, status, usage = os.wait4(process.pid, 0)
            seconds = time.perf_counter() - start
        if status:
            sys.exit(f"{name} failed:\n{log.read_text()}")
        gigabytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e9
        cpu_seconds = usage.ru_utime + usage.ru_stime
        print(f"| {name} | {seconds:.2f} | {cpu_seconds:.2f} | {gigabytes:.2f} |", flush=True)
        return Timing(seconds, cpu_seconds, gigabytes, json.loads(record.read_text()))

    def run(self, name: str, cases: Path, preset: str, keep_cache: bool = False) -> Timing:
        """An empty cache also times the stages. That imports torch, which a cached run must not."""
        program = ("-m", "factlint") if keep_cache else (CONTENDERS, "factlint")
        return self.time(name, *program, "run", cases, "--preset", preset, keep_cache=keep_cache)

    def balanced_accuracy(self) -> float:
        """Of the last run."""
        path = max(self.folder.glob(".factlint/runs/*/results.jsonl"), key=os.path.getmtime)
        results = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
        return 100 * fmean(
            fmean(result["verdict"] == verdict for result in results if result["label"] == label)
            for label, verdict in (("correct", "pass"), ("wrong", "fail"))
        )


def presets(bench: Bench) -> Iterator[str]:
    rates = bench.time("matrix products", CONTENDERS, "matrix").record
    rate = max(rates.values())
    yield "GFLOP/s in a matrix product: " + ", ".join(
        f"{name} {its / 1e9:.0f}" for name, its in rates.items()
    )
    baseline = bench.time("bert-score, then an NLI pipeline", CONTENDERS, "baseline", bench.cases)
    for preset in ("fast", "default"):
        if bench.earlier:
            before = bench.time(
                f"`{preset}`", "-m", "factlint", "run", bench.cases, "--preset", preset, earlier=True
            )
            yield f"`{preset}`, earlier: {baseline.seconds / before.seconds:.2f}x the baseline's speed"
        first = bench.run(f"`{preset}`", bench.cases, preset)
        yield (
            f"`{preset}`: {baseline.seconds / first.seconds:.2f}x the baseline's speed, "
            f"balanced accuracy {bench.balanced_accuracy():.1f}\n{stage_table(first, rate)}"
        )
    again = bench.run("`default`, unchanged", bench.cases, "default", keep_cache=True)
    yield f"An unchanged suite again: {first.seconds / again.seconds:.1f}x its first run"
    # Every tenth case gives way to one that was not drawn.
    rows = [bench.shuffled[n if n % 10 else bench.count + n // 10] for n in range(bench.count)]
    changed = bench.run(
        "`default`, a tenth changed", bench.write("changed", rows), "default", keep_cache=True
    )
    yield f"A tenth of the cases changed: {changed.seconds / first.seconds:.0%} of the first run's time"


def stage_table(timing: Timing, rate: float) -> str:
    stages = timing.record["stages"]
    lines = ["", "  | Stage | Seconds | Tokens | GFLOP/s | Of the matrix rate |", "  |---|---|---|---|---|"]
    for name, stage in stages.items():
        speed = stage["operations"] / stage["seconds"]
        work = f"{stage['tokens']:,} | {speed / 1e9:.0f} | {speed / rate:.0%}" if speed else " | | "
        lines.append(f"  | {name} | {stage['seconds']:.1f} | {work} |")
    rest = timing.seconds - sum(stage["seconds"] for stage in stages.values())
    return "\n".join([*lines, f"  | Rules, reports and the rest | {rest:.1f} | | | |", ""])


def bertscore(bench: Bench) -> Iterator[str]:
    theirs = bench.time("bert-score", CONTENDERS, "bert_score", bench.cases)
    ours = bench.time("`factlint.bertscore`", CONTENDERS, "factlint.bertscore", bench.cases)
    gap = max(abs(a - b) for a, b in zip(theirs.record["scores"], ours.record["scores"], strict=True))
    yield f"BERTScore alone: {theirs.seconds / ours.seconds:.2f}x bert-score, scores within {gap:.0e}"


def distinct_rows(bench: Bench, count: int) -> Iterator[Row]:
    """The set is too small, so each pass through it gets an opening of its own."""
    for n in range(count):
        day, position = divmod(n, len(bench.shuffled))
        row = bench.shuffled[position]
        yield {
            key: f"On day {day + 1}, {row[key]}" for key in ("candidate", "reference", "source") if key in row
        }


def host(bench: Bench) -> Iterator[str]:
    """All but the neural models, on 25 times the cases."""
    count = 25 * bench.count
    run = (STAND_INS, "run", bench.write("many", distinct_rows(bench, count)), "--overwrite", "--out", "host")

    def three_ways(*options: str, earlier: bool = False) -> dict[str, Timing]:
        ways = {"uncached": (*run, *options), "cached": run, "`report`": ("-m", "factlint", "report", "host")}
        return {
            way: bench.time(
                f"{count:,} cases, {way}", *command, keep_cache=way != "uncached", earlier=earlier
            )
            for way, command in ways.items()
        }

    before = three_ways(earlier=True) if bench.earlier else {}
    now = three_ways("--set=workers=0")
    for way, theirs in before.items():
        yield (
            f"With no models, {way}: {theirs.seconds / now[way].seconds:.2f}x the earlier speed, "
            f"{theirs.cpu_seconds / now[way].cpu_seconds:.2f}x by CPU time"
        )
    results = (bench.folder / "host" / "results.jsonl").read_bytes()
    for workers in (2**power for power in range(1, cpu_count().bit_length())):
        shared = bench.time(f"{count:,} cases, {workers} workers", *run, f"--set=workers={workers}")
        if (bench.folder / "host" / "results.jsonl").read_bytes() != results:
            sys.exit(f"{workers} workers gave other results than none.")
        gain = now["uncached"].seconds / shared.seconds
        yield f"With no models, {workers} workers: {gain:.2f}x the speed of none"


def host_long(bench: Bench) -> Iterator[str]:
    """All but the neural models, where each case has a long source of its own."""
    for sentences, count in ((40, bench.count), (200, bench.count // 4)):
        rows = list(distinct_rows(bench, sentences * count))
        cases = (
            {"candidate": its[0]["candidate"], "source": " ".join(row["reference"] for row in its[::-1])}
            for its in (rows[n : n + sentences] for n in range(0, len(rows), sentences))
        )
        name, path = f"{count} sources of {sentences} sentences", bench.write("long", cases)
        now = bench.time(name, STAND_INS, "run", path, "--set=workers=0")
        yield f"With no models, {name}: {count / now.seconds:.1f} cases a second"
        if bench.earlier:
            before = bench.time(name, STAND_INS, "run", path, earlier=True)
            yield f"With no models, {name}: {before.seconds / now.seconds:.2f}x the earlier speed"


def scaling(bench: Bench) -> Iterator[str]:
    few, many = (
        bench.run(f"`fast`, {count:,} cases", bench.write(str(count), distinct_rows(bench, count)), "fast")
        for count in (bench.count, 10 * bench.count)
    )
    yield (
        f"Ten times the cases: {many.seconds / few.seconds:.1f}x the time, "
        f"{many.gigabytes / few.gigabytes:.2f}x the memory"
    )


def long_sources(bench: Bench) -> Iterator[str]:
    def run(sentences: int) -> Timing:
        rows = list(distinct_rows(bench, sentences))
        source = "\n".join(row["candidate"] for row in rows)
        case = bench.write("long", [{"candidate": rows[0]["reference"], "source": source}])
        return bench.run(f"`fast`, a source of {len(source.split()):,} words", case, "fast")

    short, long = run(1000), run(4000)
    yield f"A source four times as long: {long.seconds / short.seconds:.1f}x the time"


def long_answers(bench: Bench) -> Iterator[str]:
    theirs = bench.time("one pass of ModernBERT-base", CONTENDERS, "one pass", bench.cases)
    for preset in ("fast", "default", "thorough"):
        arguments = ("run", bench.cases, "--preset", preset, "--set", "similarity=false")
        ours = bench.time(f"`{preset}`, without BERTScore", "-m", "factlint", *arguments)
        yield f"`{preset}`: {ours.seconds / theirs.seconds:.2f}x the time of one pass"


def start_up(bench: Bench) -> Iterator[str]:
    yield f"`factlint --help`: {bench.time('`factlint --help`', '-m', 'factlint', '--help').seconds:.2f} s"


PARTS: dict[str, Callable[[Bench], Iterator[str]]] = {
    "presets": presets,
    "host": host,
    "host-long": host_long,
    "bertscore": bertscore,
    "scaling": scaling,
    "long-sources": long_sources,
    "start-up": start_up,
}
# It needs cases with a source, so it runs only when it is named.
LONG_ANSWERS = {"long-answers": long_answers}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a .jsonl file with candidate, reference and label")
    parser.add_argument("--cases", type=int, default=400, help="how many to draw")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--earlier", type=lambda path: Path(path).absolute(), metavar="CHECKOUT")
    parser.add_argument("--only", nargs="+", choices=PARTS | LONG_ANSWERS, default=list(PARTS))
    options = parser.parse_args()
    rows = [json.loads(line) for line in options.data.read_text(encoding="utf-8").splitlines() if line]
    if len(rows) <= 1.1 * options.cases:
        sys.exit(f"{options.data} has {len(rows)} cases: too few to draw {options.cases} and change a tenth.")
    if options.earlier and not (options.earlier / "src" / "factlint").is_dir():
        sys.exit(f"--earlier: {options.earlier} is no checkout of factlint.")
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder), rows, options.cases, options.seed, options.earlier)
        print("| Process | Seconds | CPU seconds | Peak GB |\n|---|---|---|---|")
        findings = [finding for part in options.only for finding in (PARTS | LONG_ANSWERS)[part](bench)]
    print("", *(f"- {finding}" for finding in findings), sep="\n")


if __name__ == "__main__":
    main()
