import json
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from factlint.harness.llm.client import chat


class Endpoint(ThreadingHTTPServer):
    """A chat completions server on loopback. It gives the `script`'s replies in turn, and then `reply`'s.

    A reply is a text, `(status, body)`, `(status, body, headers)`, or a function of the request's handler.
    """

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.script, self.requests = [], []
        self.reply = lambda prompt: prompt
        self.closing = threading.Event()

    @property
    def prompts(self):
        return [request.body["messages"][-1]["content"] for request in self.requests]

    @staticmethod
    def completion(content, finish_reason="stop", **message):
        choice = {"index": 0, "message": {"role": "assistant", "content": content, **message}}
        return 200, {"object": "chat.completion", "choices": [choice | {"finish_reason": finish_reason}]}


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.time = time.monotonic()
        self.server.requests.append(self)
        script, prompt = self.server.script, self.body["messages"][-1]["content"]
        reply = script.pop(0) if script else self.server.reply(prompt)
        with suppress(OSError):
            if callable(reply):
                reply(self)
            else:
                self.send(*self.server.completion(reply) if isinstance(reply, str) else reply)

    def send(self, status, body, headers=None):
        content = body if isinstance(body, bytes) else json.dumps(body).encode()
        self.send_response_only(status)
        for name, value in {"Content-Length": len(content), **(headers or {})}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(content)


@pytest.fixture
def endpoints(monkeypatch):
    monkeypatch.setattr(chat, "FIRST_WAIT", 0.01)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    servers = []

    def start(tls=None):
        servers.append(Endpoint())
        if tls:
            servers[-1].socket = tls.wrap_socket(servers[-1].socket, server_side=True)
        threading.Thread(target=servers[-1].serve_forever, args=(0.01,), daemon=True).start()
        return servers[-1]

    yield start
    for server in servers:
        server.closing.set()
        server.shutdown()
        server.server_close()


@pytest.fixture
def endpoint(endpoints):
    return endpoints()


@pytest.fixture
def key(monkeypatch):
    monkeypatch.setenv("BOT_KEY", value := "sk-test-4f9Qz/Lm2+Xc81VbTt70")
    return value
