"""The client against `transformers serve` and a small instruct model, on loopback."""

import json
import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import httpx2
import pytest

from factlint import FactlintError
from factlint.harness.cache.output_cache import OutputCache
from factlint.harness.core.llm_settings import CallSettings, JudgeSettings
from factlint.harness.llm.client.chat import ChatClient
from factlint.harness.llm.judge.asking import Brief, LlmJudge

pytestmark = [pytest.mark.slow, pytest.mark.models]

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
QUESTION = "What is the capital of France?"


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    log = tmp_path_factory.mktemp("server") / "log"
    options = ["--host", "127.0.0.1", "--port", str(port), "--device", "cpu", "--dtype", "float32"]
    with log.open("w") as output:
        command = [Path(sys.executable).with_name("transformers"), "serve", MODEL, *options]
        server = subprocess.Popen(command, stdout=output, stderr=output, start_new_session=True)
    try:
        deadline = time.monotonic() + 600
        while not is_up(f"http://127.0.0.1:{port}/health"):
            assert server.poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.5)
        yield f"http://127.0.0.1:{port}/v1"
    finally:
        with suppress(ProcessLookupError):
            os.killpg(server.pid, signal.SIGKILL)
        server.wait()


def is_up(address):
    with suppress(httpx2.HTTPError):
        return httpx2.get(address, timeout=5, trust_env=False).is_success
    return False


def test_a_real_model_is_asked_checked_and_gated(factlint, url):
    cases = [
        {"question": QUESTION, "reference": "The capital of France is Paris."},
        {"question": QUESTION, "reference": "The capital of France is Lyon."},
        {"question": "Write a long story about a fox.", "reference": "A fox lived in a wood."},
    ]
    generate = {"url": url, "model": MODEL, "parameters": {"temperature": 0, "max_tokens": 12}}
    gate = {"min_pass_rate": 1, "max_errors": 1}
    Path("suite.yaml").write_text(json.dumps({"cases": cases, "generate": generate, "gate": gate}))
    assert factlint("run", "suite.yaml", "--preset", "fast", "--out", "out").returncode == 1
    right, wrong, cut = map(json.loads, Path("out/results.jsonl").read_text().splitlines())
    assert "Paris" in right["candidate"]
    assert [right["verdict"], wrong["verdict"], cut["verdict"]] == ["pass", "fail", "error"]
    assert "cut off" in cut["error"]


def test_a_wrong_address_and_a_wrong_model(url):
    asked = [{"role": "user", "content": QUESTION}]
    with pytest.raises(FactlintError, match="most end in /v1"):
        ChatClient(CallSettings(url=url.removesuffix("/v1"), model=MODEL), "generate").complete(asked)
    assert "400" in ChatClient(CallSettings(url=url, model="other"), "generate").complete(asked).cause


def test_a_judge_that_cannot_finish_gives_no_opinion(url):
    settings = JudgeSettings(url=url, model=MODEL, parameters={"temperature": 0, "max_tokens": 3})
    (outcome,) = LlmJudge(settings, OutputCache(None)).opinions([Brief('{"output": "Paris."}', "Paris.")])
    assert "cut off" in outcome.cause


def test_a_whole_reply_in_prose_is_quoted_and_gives_no_opinion(url):
    # A model this small answers the question in place of judging the output.
    case = {"question": QUESTION, "accepted_answers": ["Paris"], "output": "Lyon."}
    settings = JudgeSettings(url=url, model=MODEL, parameters={"temperature": 0, "max_tokens": 60})
    (outcome,) = LlmJudge(settings, OutputCache(None)).opinions([Brief(json.dumps(case), "Lyon.")])
    assert "not the JSON object" in outcome.cause
    assert "Paris" in outcome.cause
