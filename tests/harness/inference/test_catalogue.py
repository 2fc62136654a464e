import huggingface_hub
import pytest

from factlint.harness.errors import FactlintError
from factlint.harness.inference.catalogue import locate_model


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
