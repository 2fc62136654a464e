// Wires the review together: the queue, the keys, and what is shown.

const REASONS = {
  similar: "Reads like the evidence, and failed.",
  uncertain: "Its factual score is near the threshold.",
  failed: "Failed.",
  passed: "A pass, drawn at random to find missed errors.",
};
const REVIEWED_FILTERS = {
  "": () => true,
  no: (label) => !label,
  yes: (label) => label,
  differs,
};
const KEYS = {
  c: "correct", w: "wrong", u: "undo", t: "heat", l: "list",
  j: "next", ArrowRight: "next", k: "previous", ArrowLeft: "previous",
};

const places = JSON.parse(byId("queue-data").textContent);
const queue = readCases(byId("case-data").textContent);
for (const item of queue) [item.key, item.part] = places[item.position];

const decisions = new Decisions();
// Notes typed and not yet on disk, by case.
const drafts = new Map();
const view = { cases: queue, index: 0, asList: false, drawn: null };
const current = () => view.cases[view.index];
const isOpen = (item) => !decisions.of(item).label;

let waiting = Promise.resolve();
let failures = 0;

/** Quick keys take their turns. After a failure those still waiting are dropped: they meant other cases. */
function inTurn(action) {
  const failuresBefore = failures;
  waiting = waiting.then(async () => {
    if (failures !== failuresBefore) return;
    try {
      await action();
    } catch (error) {
      failures += 1;
      byId("saved").textContent = "";
      byId("trouble").textContent = error.message;
      byId("trouble").hidden = false;
    }
    draw();
  });
}

function announce(text) {
  byId("saved").textContent = text;
  byId("trouble").hidden = true;
}

async function save(item, edit = {}) {
  const note = drafts.get(item);
  if (note === undefined && !edit.label) return;
  await decisions.decide(item, note === undefined ? edit : { ...edit, note });
  if (drafts.get(item) === note) drafts.delete(item);
  announce(`Saved: ${item.id} ${edit.label ? `is ${edit.label}` : "has a note"}.`);
}

async function label(value) {
  if (!current()) return;
  await save(current(), { label: value });
  const next = view.cases.findIndex((item, index) => index > view.index && isOpen(item));
  view.index = next >= 0 ? next : Math.min(view.index + 1, view.cases.length - 1);
}

async function undo() {
  if (!decisions.history.length) return;
  const item = await decisions.undo();
  if (!view.cases.includes(item)) {
    byId("filters").reset();
    applyFilters();
  }
  view.index = view.cases.indexOf(item);
  announce(`Undone: ${item.id}.`);
}

/** The cases are chosen only when a filter changes, so that labelling one does not make it vanish. */
function applyFilters() {
  const wanted = REVIEWED_FILTERS[byId("filters").elements.reviewed.value];
  view.cases = matchingCases(queue).filter((item) => wanted(decisions.of(item).label, item));
  view.index = Math.max(view.cases.findIndex(isOpen), 0);
}

function toggleHeatMap() {
  const [item, panel] = [current(), byId("heat-map")];
  if (!item) return;
  view.asList = false;
  draw();
  panel.hidden = !panel.hidden;
  if (panel.hidden) return;
  panel.replaceChildren(element("p", { class: "note" }, "Matching tokens. The first time, the encoder has to load."));
  ask(`token-matches/${item.key}`)
    .then(heatMapView, (error) => [element("p", {}, error.message)])
    .then((content) => {
      if (item !== current()) return;
      panel.replaceChildren(...content);
      panel.scrollIntoView({ block: "nearest" });
    });
}

function openAt(index, asList = false) {
  inTurn(() => Object.assign(view, { index, asList }));
}

function drawStage(item) {
  const stage = byId("stage");
  const wanted = view.asList ? null : item;
  // Drawing a case again would close the texts that the reader has opened.
  if (wanted && wanted === view.drawn) return;
  view.drawn = wanted;
  byId("heat-map").hidden = true;
  if (!item) stage.replaceChildren(element("p", { class: "empty" }, "No case matches."));
  else if (view.asList) stage.replaceChildren(...queueView(view.cases, view.index, decisions, openAt));
  else stage.replaceChildren(caseView({ ...item, label: null }));
  if (view.asList) stage.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
  else scrollTo({ top: Math.min(scrollY, byId("filters").offsetTop) });
  if (item) history.replaceState(null, "", `#${caseAnchor(item)}`);
}

function draw() {
  const item = current();
  const decision = item && decisions.of(item);
  const reviewed = queue.length - queue.filter(isOpen).length;
  drawStage(item);
  Object.assign(byId("progress"), { max: queue.length, value: reviewed });
  byId("reviewed-count").textContent =
    `${thousands(reviewed)} of ${thousands(queue.length)} reviewed` +
    (item && !view.cases.some(isOpen) ? "; none is left in this selection" : "");
  byId("place").textContent = item ? `Case ${thousands(view.index + 1)} of ${thousands(view.cases.length)}` : "";
  byId("reason").textContent = item ? (decision.label ? `Reviewed as ${decision.label}.` : REASONS[item.part]) : "";
  byId("note").value = item ? (drafts.get(item) ?? decision.note) : "";
  for (const name of ["correct", "wrong"]) byId(name).setAttribute("aria-pressed", decision?.label === name);
  for (const name of ["correct", "wrong", "note"]) byId(name).disabled = !item;
  byId("heat").disabled = !item?.similarity;
  byId("undo").disabled = !decisions.history.length;
  byId("previous").disabled = view.index === 0;
  byId("next").disabled = view.index >= view.cases.length - 1;
  byId("list").firstChild.textContent = view.asList ? "One case" : "List";
}

const step = (by) => (view.index = Math.max(Math.min(view.index + by, view.cases.length - 1), 0));
const ACTIONS = {
  correct: () => label("correct"),
  wrong: () => label("wrong"),
  undo,
  next: () => step(1),
  previous: () => step(-1),
  heat: toggleHeatMap,
  list: () => (view.asList = !view.asList),
};

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  const { target } = event;
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  if (target.matches("input")) {
    if (key === "Enter" || key === "Escape") target.blur();
    return;
  }
  if (key.startsWith("Arrow") && target.matches("select, .scroller")) return;
  const action = KEYS[key];
  if (!action && key !== "n" && key !== "/") return;
  event.preventDefault();
  if (key === "n") inTurn(() => byId("note").focus());
  else if (key === "/") byId("filters").elements.query.focus();
  // A key held down may move through the cases, but must not label them unread.
  else if (!event.repeat || action === "next" || action === "previous") inTurn(ACTIONS[action]);
}

addEventListener("keydown", onKey);
for (const [name, action] of Object.entries(ACTIONS)) byId(name).addEventListener("click", () => inTurn(action));
byId("filters").addEventListener("input", () => inTurn(applyFilters));
byId("filters").addEventListener("submit", (event) => event.preventDefault());
byId("note").addEventListener("input", ({ target }) => drafts.set(current(), target.value));
byId("note").addEventListener("blur", () => inTurn(() => save(current())));
addEventListener("pagehide", () => drafts.forEach((note, item) => decisions.send(item, { note })));
// Another tab may have been at work.
addEventListener("focus", () => inTurn(() => decisions.refresh()));

inTurn(async () => {
  const addressed = queue[location.hash.match(/^#case-(\d+)$/)?.[1] - 1];
  await decisions.refresh();
  applyFilters();
  if (view.cases.includes(addressed)) view.index = view.cases.indexOf(addressed);
});
