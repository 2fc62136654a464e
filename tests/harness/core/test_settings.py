import pytest

from factlint import FactlintError
from factlint.harness.core.settings import Settings
from factlint.harness.data.suite import override_settings


@pytest.mark.parametrize("device", ["auto", "cpu", "mps", "cuda", "cuda:0", "cuda:12"])
def test_a_device_is_taken(device):
    assert override_settings(Settings(), {"inference.device": device}).inference.device == device


@pytest.mark.parametrize("device", ["gpu", "cuda:", "cuda:-1", "cuda:01", "cpu:0", "0"])
def test_a_wrong_device_is_refused_with_the_choices(device):
    with pytest.raises(FactlintError, match=f'inference.device: "{device}" is not a device.*cuda:N'):
        override_settings(Settings(), {"inference.device": device})
