"""The compiled matrix product, held to float64."""

import logging
import shutil
import sys

import pytest
import torch

from factlint.harness.inference import kernel

pytestmark = pytest.mark.skipif(
    not (
        sys.platform == "linux"
        and torch.backends.cpu.get_cpu_capability().startswith("AVX")
        and shutil.which("gcc")
    ),
    reason="needs Linux, AVX2 and gcc",
)


@pytest.fixture
def threads():
    torch.manual_seed(0)
    before = torch.get_num_threads()
    yield torch.set_num_threads
    torch.set_num_threads(before)


# The sizes fall on both sides of a tile (6 by 16), a block (64 by 1,024) and a thread's band of rows.
@pytest.mark.parametrize("count", [0, 1, 6, 7, 401])
@pytest.mark.parametrize(("inputs", "widths"), [(16, [16]), (384, [80, 64, 16]), (1024, [64]), (2064, [144])])
@pytest.mark.parametrize("stored_as", [torch.float32, torch.float16])
def test_it_gives_the_product(threads, count, inputs, widths, stored_as):
    threads(3)
    rows, bias = torch.randn(count, inputs), torch.randn(sum(widths))
    matrices = [(torch.randn(width, inputs) / inputs**0.5).to(stored_as) for width in widths]
    expected = rows.double() @ torch.cat(matrices).double().T + bias
    torch.testing.assert_close(kernel.linear(rows, matrices, bias), expected.float(), atol=1e-5, rtol=0)


def test_a_row_depends_neither_on_its_batch_nor_on_the_threads(threads):
    rows, matrix, bias = torch.randn(500, 1536), torch.randn(96, 1536), torch.randn(96)
    threads(1)
    alone = torch.cat([kernel.linear(row[None], [matrix], bias) for row in rows])
    threads(5)
    assert torch.equal(kernel.linear(rows, [matrix], bias), alone)


def test_rows_may_be_a_view_and_weights_unaligned():
    rows, bias = torch.randn(32, 9).T, torch.randn(32)[::2]
    matrix = torch.randn(16 * 32 + 1)[1:].view(16, 32)
    torch.testing.assert_close(kernel.linear(rows, [matrix], bias), rows @ matrix.T + bias)


@pytest.mark.parametrize(
    ("rows", "matrix", "bias"),
    [
        (torch.ones(2, 16), torch.ones(3, 16), torch.ones(3)),
        (torch.ones(2, 20), torch.ones(16, 20), torch.ones(16)),
        (torch.ones(2, 16), torch.ones(16, 32), torch.ones(16)),
        (torch.ones(2, 16), torch.ones(32, 16), torch.ones(16)),
        (torch.ones(2, 16), torch.ones(16, 32).T, torch.ones(32)),
        (torch.ones(2, 16), torch.ones(16, 16).bfloat16(), torch.ones(16)),
        (torch.ones(2, 16).half(), torch.ones(16, 16), torch.ones(16)),
        (torch.ones(2, 16, device="meta"), torch.ones(16, 16), torch.ones(16)),
    ],
)
def test_what_it_would_misread_is_refused(rows, matrix, bias):
    with pytest.raises(ValueError, match="cannot multiply"):
        kernel.linear(rows, [matrix], bias)


def test_an_install_without_it_says_what_is_lost(monkeypatch, caplog):
    monkeypatch.setattr(kernel, "find_spec", lambda name: None)
    with caplog.at_level(logging.INFO, "factlint"):
        assert kernel._function.__wrapped__() is None
    assert "gcc" in caplog.text
