// The cases, filtered and a page at a time: only one page is ever in the document.

const PAGE_SIZE = 25;

const hasFailed = (item) => item.status === "fail" || item.status === "similar";
const VERDICT_FILTERS = {
  "": () => true,
  similar: (item) => item.status === "similar",
  fail: hasFailed,
  error: (item) => item.status === "error",
  pass: (item) => item.status === "pass",
  disagrees: (item) => (item.label === "correct" ? hasFailed(item) : item.label === "wrong" && item.status === "pass"),
};

function searchFor(query) {
  if (!query) return () => true;
  const pattern = new RegExp(query.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(/\s+/g, "\\s+"), "i");
  // A long source may be shared by every case, and is searched once.
  const searched = new Map();
  const inShared = (text) => searched.get(text) ?? searched.set(text, pattern.test(text)).get(text);
  return (item) =>
    [item.id, item.candidate, item.question, item.error, ...item.tags].some((text) => text && pattern.test(text)) ||
    item.findings.some(({ message }) => pattern.test(message)) ||
    Object.values(item.evidence).some((texts) => texts.some(inShared));
}

class CaseList {
  constructor(cases) {
    const byUrgency = (a, b) => a.urgency[0] - b.urgency[0] || a.urgency[1] - b.urgency[1];
    this.orders = { input: cases, urgency: [...cases].sort(byUrgency) };
    this.fields = byId("filters").elements;

    byId("filters").addEventListener("input", () => this.refresh());
    byId("filters").addEventListener("submit", (event) => event.preventDefault());
    byId("clear-filters").addEventListener("click", () => {
      this.filterBy({});
      this.fields.query.focus();
    });
    byId("previous-page").addEventListener("click", () => this.turnPage(-1));
    byId("next-page").addEventListener("click", () => this.turnPage(1));
    this.refresh();
  }

  /** Sets the named filters and clears the others. */
  filterBy(values) {
    for (const name of ["query", "verdict", "check", "tag"]) this.fields[name].value = values[name] ?? "";
    this.refresh();
  }

  /** Brings a case into view, giving up the filters only if they hide it. */
  open(item) {
    if (!this.matching.includes(item)) this.filterBy({});
    this.showPage(Math.floor(this.matching.indexOf(item) / PAGE_SIZE));
    const card = byId(caseAnchor(item));
    card.scrollIntoView();
    card.focus({ preventScroll: true });
  }

  refresh() {
    const [query, verdict, check, tag] = ["query", "verdict", "check", "tag"].map((name) => this.fields[name].value);
    const found = searchFor(query.trim());
    this.matching = this.orders[this.fields.order.value].filter(
      (item) =>
        VERDICT_FILTERS[verdict](item) &&
        (!check || item.findings.some((finding) => finding.check === check)) &&
        (!tag || item.tags.includes(tag)) &&
        found(item),
    );
    const filtered = Boolean(query || verdict || check || tag);
    const total = counted(this.orders.input.length, "case");
    byId("case-count").textContent = filtered ? `${thousands(this.matching.length)} of ${total}` : total;
    byId("clear-filters").hidden = !filtered;
    this.showPage(0);
  }

  turnPage(step) {
    this.showPage(this.page + step);
    byId("cases").scrollIntoView();
    byId("case-count").focus({ preventScroll: true });
  }

  showPage(page) {
    this.page = page;
    const pages = Math.ceil(this.matching.length / PAGE_SIZE);
    const cards = this.matching.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE).map(caseView);
    byId("case-list").replaceChildren(...(cards.length ? cards : [element("p", { class: "empty" }, "No case matches.")]));
    byId("pager").hidden = pages < 2;
    byId("page-number").textContent = `Page ${thousands(page + 1)} of ${thousands(pages)}`;
    byId("previous-page").disabled = page === 0;
    byId("next-page").disabled = page + 1 >= pages;
  }
}
