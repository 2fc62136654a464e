"""The logs of Inspect, as .json and as .eval, which is a zip of JSON files."""

import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from factlint.harness.core import limits
from factlint.harness.core.errors import FactlintError
from factlint.harness.core.messages import quoted
from factlint.harness.data.readers.archives import damage_reported, member_sizes, refuse_bomb
from factlint.harness.data.readers.data_files import DataFile
from factlint.harness.data.readers.generations import cut_off, failed, metadata_columns
from factlint.harness.data.readers.json_text import DECODER
from factlint.harness.data.readers.table import Recogniser, Row, Table
from factlint.harness.data.readers.values import text_of_message

Record = Mapping[str, Any]

KIND = "an Inspect log", "Check that `inspect log dump` can read it."
# A log whose task never ended has only the second.
HEADERS = ("header.json", "_journal/start.json")


def is_inspect_log(document: object) -> bool:
    spec = document.get("eval") if isinstance(document, dict) else None
    return isinstance(spec, dict) and spec.keys() >= {"task", "model", "dataset"}


def read_eval_archive(file: DataFile, recognises: Recogniser) -> Table:
    with damage_reported(file, *KIND):
        sizes = member_sizes(file)
        refuse_bomb(file, max(sizes.values(), default=0))
        [header] = _members(file, [next((name for name in HEADERS if name in sizes), HEADERS[0])])
    samples = [name for name in sizes if name.startswith("samples/") and name.endswith(".json")]
    return read_inspect_log(file, header, lambda: _members(file, samples))


def _members(file: DataFile, names: list[str]) -> Iterator[Record]:
    # Inspect packs with Zstandard, which zipfile knows from Python 3.14.
    if sys.version_info >= (3, 14):
        from zipfile import ZipFile
    else:
        from backports.zstd.zipfile import ZipFile

    with ZipFile(file.path) as archive:
        for name in names:
            yield DECODER.decode(archive.read(name).decode())


def read_inspect_log(file: DataFile, header: Record, samples: Callable[[], Iterable[Record]]) -> Table:
    with damage_reported(file, *KIND):
        spec, status = header["eval"], header.get("status", "started")
        epochs = int((spec.get("config") or {}).get("epochs") or 1)
        planned = spec["dataset"].get("sample_ids") or []
    if status != "success" and not planned:
        raise FactlintError(
            f"{file.name}: the task's status is {quoted(status)}, so samples may be missing. "
            "Finish it with `inspect eval-retry`."
        )
    if epochs * len(planned) > limits.PLANNED_SAMPLES:
        raise FactlintError(f"{file.name}: plans over {limits.PLANNED_SAMPLES:,} samples. Split the task.")

    def row(sample_id: str, epoch: int, cells: Record) -> Row:
        if epochs == 1:
            return Row(f"{file.name}, sample {quoted(sample_id)}", {**cells, "id": sample_id})
        place = f"{file.name}, sample {quoted(sample_id)}, epoch {epoch}"
        return Row(place, {"group": sample_id, **cells, "id": f"{sample_id}/{epoch}"})

    def rows() -> Iterator[Row]:
        seen = set()
        with damage_reported(file, *KIND):
            for sample in samples():
                seen.add(key := (sample["id"], int(sample["epoch"])))
                yield row(*key, _cells(sample))
        absent = {"candidate": failed(f"not in the log, whose status is {status}")}
        for epoch in range(1, epochs + 1):
            yield from (row(each, epoch, absent) for each in planned if (each, epoch) not in seen)

    note = f"{file.name}: an Inspect log of {quoted(spec['model'])}; the candidate is each sample's output."
    return Table(file.name, rows, (note,))


def _cells(sample: Record) -> Record:
    own = {"input": sample["input"], "target": sample.get("target"), "candidate": _output(sample)}
    return metadata_columns(sample.get("metadata") or {}) | own


def _output(sample: Record) -> object:
    output = sample.get("output") or {}
    if error := sample.get("error"):
        return failed(error["message"])
    if output.get("error") or not (output.get("choices") or output.get("completion")):
        limit = (sample.get("limit") or {}).get("type")
        return failed(output.get("error") or (f"stopped by a {limit} limit" if limit else "no output"))
    choice = (output.get("choices") or [{}])[0]
    return (
        cut_off(choice.get("stop_reason")) or output.get("completion") or text_of_message(choice["message"])
    )
