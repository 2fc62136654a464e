"""One request through the openai package. That takes a second to import, so this is imported on first use."""

import os
import ssl
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import httpx2
import openai
from openai.resources.chat import Completions

from factlint.harness.core.keys import Key
from factlint.harness.core.llm_settings import CallSettings
from factlint.harness.llm.client.replies import Reply

_CONNECT_SECONDS = 10.0
_MOST_BYTES = 20_000_000
_NOT_REACHED = (httpx2.ConnectError, httpx2.ConnectTimeout, httpx2.ProxyError, httpx2.InvalidURL, ValueError)


class TooLong(Exception):
    pass


class ConnectionFailed(Exception):
    def __init__(self, error: BaseException) -> None:
        causes = list(_causes(error))
        # Only the innermost is in plain words.
        plain = causes[-1]
        super().__init__(getattr(plain, "strerror", None) or str(plain) or type(plain).__name__)
        self.is_tls = any(isinstance(cause, ssl.SSLError) for cause in causes)
        self.is_unreachable = any(isinstance(cause, _NOT_REACHED) for cause in causes[:2])


class _Refused(Exception):
    def __init__(self, reply: Reply) -> None:
        self.reply = reply


def post(settings: CallSettings, key: Key, messages: Sequence[Any], use_proxy: bool) -> Reply:
    """The reply as it was sent: compatible servers stray too far from the package's types."""
    assert settings.url and settings.model is not None
    deadline = time.monotonic() + settings.timeout

    def stop_at_refusal(response: httpx2.Response) -> None:
        # The package would read an error's body whole, however long or slow.
        if not response.is_success:
            raise _Refused(_read(response, deadline))

    try:
        client = openai.OpenAI(
            base_url=settings.url,
            # Or it would take OPENAI_API_KEY. The header is set below.
            api_key="unused",
            # Its own retries can be neither stopped nor held back together.
            max_retries=0,
            timeout=openai.Timeout(settings.timeout + 1, connect=min(settings.timeout / 2, _CONNECT_SECONDS)),
            http_client=httpx2.Client(
                follow_redirects=False,
                trust_env=use_proxy,
                verify=_certificates(settings.url),
                event_hooks={"response": [stop_at_refusal]},
            ),
        )
        call = Completions(client).with_streaming_response.create(
            model=settings.model,
            messages=messages,
            extra_body=settings.parameters,
            extra_headers=_headers(client, key),
        )
        with client, call as response:
            return _read(response.http_response, deadline)
    except _Refused as refused:
        return refused.reply
    except TimeoutError:
        raise
    except (openai.APIConnectionError, httpx2.HTTPError, httpx2.InvalidURL, OSError, ValueError) as error:
        raise ConnectionFailed(error) from None


def _headers(client: openai.OpenAI, key: Key) -> dict[str, str | openai.Omit]:
    # The package's own hold whatever OPENAI_ORG_ID, OPENAI_PROJECT_ID and OPENAI_CUSTOM_HEADERS say.
    return {
        **{name.lower(): openai.omit for name in client.default_headers},
        "accept": "application/json",
        "content-type": "application/json",
        "authorization": f"Bearer {key.value}" if key.value else openai.omit,
    }


def _certificates(url: str) -> ssl.SSLContext:
    if not url.lower().startswith("https:"):
        # None is needed, so a stale variable must not stop the call.
        return ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    if bundle := os.environ.get("REQUESTS_CA_BUNDLE") or os.environ.get("CURL_CA_BUNDLE"):
        file, folder = (None, bundle) if Path(bundle).is_dir() else (bundle, None)
        return ssl.create_default_context(cafile=file, capath=folder)
    return httpx2.create_ssl_context()


def _read(response: httpx2.Response, deadline: float) -> Reply:
    content = bytearray()
    for piece in response.iter_bytes():
        content += piece
        if time.monotonic() > deadline:
            raise TimeoutError
        if len(content) > _MOST_BYTES:
            raise TooLong(f"the reply has more than {_MOST_BYTES:,} bytes.")
    return Reply(response.status_code, dict(response.headers), bytes(content))


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__cause__ or error.__context__
