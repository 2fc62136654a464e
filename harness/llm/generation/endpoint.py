"""A system behind an OpenAI-compatible endpoint."""

from factlint.harness.llm.client.chat import ChatClient, Message
from factlint.harness.llm.client.outcomes import Outcome
from factlint.harness.llm.generation.settings import GenerateSettings
from factlint.harness.llm.generation.system import Prompt


class EndpointSystem:
    def __init__(self, settings: GenerateSettings, place: str) -> None:
        self._client = ChatClient(settings, place)
        self.identity = settings.model_dump(include={"url", "model", "parameters"})

    def answer(self, prompt: Prompt) -> Outcome:
        messages = [Message(role="system", content=prompt.instructions)] if prompt.instructions else []
        return self._client.complete([*messages, Message(role="user", content=prompt.text)])

    def close(self) -> None:
        self._client.close()
