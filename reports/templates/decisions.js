// The labels as the server has them. Nothing changes here until the server says that it is on disk.

async function ask(path, options) {
  const response = await fetch(path, options).catch(() => {
    throw new Error("The server is not answering. Start factlint review again, and repeat this.");
  });
  const answer = await response.json().catch(() => ({}));
  if (!response.ok) throw new Error(answer.error ?? `The server answered ${response.status}.`);
  return answer;
}

class Decisions {
  byKey = {};
  history = [];

  of(item) {
    return this.byKey[item.key] ?? { label: null, note: "" };
  }

  async refresh() {
    this.byKey = await ask("labels");
  }

  /** `edit` has a label, a note or both. */
  async decide(item, edit) {
    const before = Object.fromEntries(Object.keys(edit).map((field) => [field, this.of(item)[field]]));
    await this.send(item, edit);
    this.history.push({ item, before });
  }

  /** Gives the case whose last edit was taken back. */
  async undo() {
    const { item, before } = this.history.at(-1);
    await this.send(item, before);
    this.history.pop();
    return item;
  }

  async send(item, edit) {
    const request = { method: "PATCH", headers: { "Content-Type": "application/json" }, body: JSON.stringify(edit) };
    // keepalive lets a note that is saved as the page closes still arrive.
    this.byKey = await ask(`labels/${item.key}`, { ...request, keepalive: true }).catch((error) => {
      throw new Error(`Not saved. ${error.message}`);
    });
  }
}
