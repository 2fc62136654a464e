import hashlib

import huggingface_hub
import pytest

from factlint.harness.core.errors import FactlintError
from factlint.harness.models.catalogue import locate_model


@pytest.fixture
def no_network(monkeypatch):
    def refuse(*_, **__):
        raise OSError("no route to host")

    monkeypatch.setattr(huggingface_hub, "snapshot_download", refuse)
    monkeypatch.setattr(huggingface_hub, "model_info", refuse)


@pytest.mark.models
def test_a_cached_model_needs_no_network_under_either_name(request):
    full = locate_model("distilbert/distilroberta-base", "models.encoder")
    request.getfixturevalue("no_network")
    assert locate_model("distilroberta-base", "models.encoder") == full


@pytest.mark.parametrize("name", ["nobody/no-such-model", "./no/such/folder"])
def test_a_model_that_cannot_be_had_names_its_setting(no_network, name):
    with pytest.raises(FactlintError, match=r"models\.nli: .*could not be downloaded.*Check the name"):
        locate_model(name, "models.nli")


def test_a_folder_is_known_by_its_content(tmp_path):
    (tmp_path / "config.json").write_text("{}")
    identities = set()
    for weights in (b"one", b"two", b"one"):
        (tmp_path / "model.safetensors").write_bytes(weights)
        identities.add(locate_model(str(tmp_path), "models.nli").identity)
    assert len(identities) == 2


def test_a_folder_with_no_model_is_refused(tmp_path):
    with pytest.raises(FactlintError, match=r"has no config\.json"):
        locate_model(str(tmp_path), "models.nli")


def test_large_weights_are_read_again_only_when_they_change(tmp_path, monkeypatch):
    reads, read = [], hashlib.file_digest
    monkeypatch.setattr(
        hashlib, "file_digest", lambda file, kind: reads.append(file.name) or read(file, kind)
    )
    (tmp_path / "config.json").write_text("{}")
    identities = set()
    for size in (11_000_000, 11_000_001):
        (tmp_path / "model.safetensors").write_bytes(bytes(size))
        identities |= {locate_model(str(tmp_path), "models.nli").identity for _ in range(3)}
    assert len(identities) == sum(name.endswith(".safetensors") for name in reads) == 2


def test_a_model_that_bert_score_cached_is_not_fetched_again(tmp_path, monkeypatch, no_network):
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_CACHE", str(tmp_path))
    folder = tmp_path / "models--roberta-base" / "snapshots" / "e2da8e2f811d1448a5b465c236feacd80ffbac7b"
    folder.mkdir(parents=True)
    for name in ("config.json", "model.safetensors"):
        (folder / name).write_text("{}")
    found = locate_model("roberta-base", "models.encoder")
    assert (found.name, found.folder) == ("FacebookAI/roberta-base", folder)
