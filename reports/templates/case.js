// One case: its output beside its evidence, with each finding linked to the words that it is about.

const STATUS_NAMES = { similar: "Similar but wrong", fail: "Failed", error: "Not judged", pass: "Passed" };
const FIELD_NAMES = { reference: "Reference", required_facts: "Required fact", source: "Source" };
const MODE_NAMES = { reference: "against a reference", answer: "as an answer", source: "against a source" };
const UNCITED_SHOWN = 2;
const EVIDENCE_BATCH = 50;

/** Undoes the pooling of page_data.py, where a number stands for a text that came earlier. */
function readCases(json) {
  const texts = [];
  const resolve = (entry) => (typeof entry === "number" ? texts[entry] : texts[texts.push(entry) - 1]);
  return JSON.parse(json).map((item, position) => {
    for (const field of Object.keys(item.evidence)) item.evidence[field] = item.evidence[field].map(resolve);
    return Object.assign(item, { position });
  });
}

const caseAnchor = (item) => `case-${item.position + 1}`;

const chip = (text) => element("span", { class: "chip" }, text);

function badge(status, name = STATUS_NAMES[status]) {
  const glyph = element("span", { class: `glyph ${status}`, "aria-hidden": true });
  return element("span", { class: `badge ${status}` }, glyph, name);
}

const LABEL_STATUSES = { correct: "pass", wrong: "fail" };
const reviewBadge = ({ review }) => review?.label && badge(LABEL_STATUSES[review.label], `Reviewed as ${review.label}`);

function similarityName({ rescaled, against, windowed }) {
  const caveats = [!rescaled && "raw", against === "source" && "against the source", windowed && "in windows"];
  return caveats.some(Boolean) ? `BERTScore (${caveats.filter(Boolean).join(", ")})` : "BERTScore";
}

function scoresView(item) {
  const score = (name, value) => element("span", {}, `${name} `, element("strong", {}, value));
  return element(
    "p", { class: "scores" },
    item.similarity && score(similarityName(item.similarity), decimal(item.similarity.f1)),
    item.score !== null && score("Factual score", decimal(item.score)),
    item.coverage !== null && score("Coverage", `${Math.round(100 * item.coverage)}%`),
    item.faithfulness !== null && score("Faithfulness", `${Math.round(100 * item.faithfulness)}%`),
  );
}

function caseHeader(item) {
  return element(
    "header", {},
    badge(item.status),
    reviewBadge(item),
    element("h3", {}, item.id),
    item.tags.map(chip),
    item.label && chip(`labelled ${item.label}`),
    scoresView(item),
  );
}

/** Every text that a finding cites, and the first few of each field that none cites; the rest on request. */
function evidenceSide(item, findings) {
  const passages = Object.entries(item.evidence).flatMap(([field, texts]) => {
    const citing = findings.filter(({ evidence }) => evidence?.field === field);
    return texts.map((text, index) => {
      const spans = citing
        .filter(({ evidence }) => evidence.index === index)
        .map((finding) => ({ ...finding, span: finding.evidence.span }));
      const title = FIELD_NAMES[field] + (texts.length > 1 ? ` ${index + 1} of ${thousands(texts.length)}` : "");
      return { title, text, spans, first: citing.length ? spans.length > 0 : index < UNCITED_SHOWN };
    });
  });
  const view = ({ title, text, spans }) => passageView(title, text, spans);
  const waiting = passages.filter(({ first }) => !first);
  const more = linkButton("", () => {
    const added = waiting.splice(0, EVIDENCE_BATCH).map(view);
    more.before(...added);
    added[0].querySelector(".text").focus();
    relabel();
  });
  function relabel() {
    more.hidden = !waiting.length;
    more.textContent = `Show ${counted(Math.min(waiting.length, EVIDENCE_BATCH), "other text")}`;
  }
  relabel();
  const none = !passages.length && element("p", { class: "note" }, "No reference or source.");
  return element("div", { class: "side evidence" }, passages.filter(({ first }) => first).map(view), none, more);
}

function findingView({ number, check, kind, severity, message }) {
  const nature = element("span", { class: "quiet" }, severity === "warning" ? ` ${kind}, warning` : ` ${kind}`);
  const button = element(
    "button", { type: "button", class: severity === "warning" ? "finding warning" : "finding", "data-findings": number },
    element("span", { class: "number" }, String(number)),
    element("span", { class: "origin" }, element("strong", {}, check), nature),
    element("span", { class: "message" }, message),
  );
  return element("li", {}, button);
}

/** Pointing at a finding or a mark, or focusing one, lights up all that belongs with it. */
function linkHighlights(card) {
  function light(target) {
    const numbers = target?.closest("[data-findings]")?.dataset.findings.split(" ") ?? [];
    for (const node of card.querySelectorAll("[data-findings]")) {
      node.classList.toggle("linked", node.dataset.findings.split(" ").some((number) => numbers.includes(number)));
    }
  }
  for (const type of ["pointerover", "focusin"]) card.addEventListener(type, ({ target }) => light(target));
  for (const type of ["pointerleave", "focusout"]) card.addEventListener(type, () => light(null));
  card.addEventListener("click", ({ target }) => {
    if (!target.closest(".finding")) return;
    light(target);
    for (const side of card.querySelectorAll(".side")) {
      side.querySelector("mark.linked")?.scrollIntoView({ block: "nearest" });
    }
  });
}

/** Errors first, numbered on from `earlier`. */
function numbered(findings, earlier = 0) {
  return [...findings]
    .sort((a, b) => (a.severity === "warning") - (b.severity === "warning"))
    .map((finding, index) => ({ ...finding, number: earlier + index + 1 }));
}

const questionView = (item) => item.question && element("div", { class: "question" }, passageView("Question", item.question));

function remarks(item, findings) {
  return [
    item.error && element("p", { class: "unjudged" }, element("strong", {}, "Not judged: "), item.error),
    item.review?.note && element("p", { class: "review-note" }, element("strong", {}, "Note: "), item.review.note),
    findings.length > 0 && element("ol", { class: "findings" }, findings.map(findingView)),
    item.overlap && element("p", { class: "note case-overlap" }, item.overlap),
  ];
}

function caseView(item) {
  const findings = numbered(item.findings);
  const title = item.mode ? `Output, judged ${MODE_NAMES[item.mode]}` : "Output";
  const card = element(
    "article", { class: "case", id: caseAnchor(item), tabindex: -1, "aria-label": `${item.id}: ${STATUS_NAMES[item.status]}` },
    caseHeader(item),
    questionView(item),
    element(
      "div", { class: "sides" },
      element("div", { class: "side output" }, passageView(title, item.candidate, findings)),
      evidenceSide(item, findings),
    ),
    remarks(item, findings),
  );
  linkHighlights(card);
  return card;
}
