// The cases, filtered and a page at a time: only one page is ever in the document.

const PAGE_SIZE = 25;

class CaseList {
  /** `orders` has the same cases under each value of the Order field; with no such field, once. */
  constructor(orders, view = caseView, verdicts = VERDICT_FILTERS) {
    Object.assign(this, { orders, view, verdicts });
    this.fields = byId("filters").elements;

    byId("filters").addEventListener("input", () => this.refresh());
    byId("filters").addEventListener("submit", (event) => event.preventDefault());
    byId("clear-filters").addEventListener("click", () => {
      this.filterBy({});
      this.fields.query.focus();
    });
    byId("previous-page").addEventListener("click", () => this.turnPage(-1));
    byId("next-page").addEventListener("click", () => this.turnPage(1));
    for (const link of document.querySelectorAll("a:is([data-verdict], [data-check], [data-tag])")) {
      link.addEventListener("click", () => this.filterBy(link.dataset));
    }
    this.refresh();
  }

  /** Sets the named filters and clears the others. */
  filterBy(values) {
    for (const name of FILTER_NAMES) this.fields[name].value = values[name] ?? "";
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
    const cases = this.orders[this.fields.order?.value] ?? Object.values(this.orders)[0];
    this.matching = matchingCases(cases, this.verdicts);
    const filtered = FILTER_NAMES.some((name) => this.fields[name].value);
    const total = counted(cases.length, "case");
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
    const cards = this.matching.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE).map(this.view);
    byId("case-list").replaceChildren(...(cards.length ? cards : [element("p", { class: "empty" }, "No case matches.")]));
    byId("pager").hidden = pages < 2;
    byId("page-number").textContent = `Page ${thousands(page + 1)} of ${thousands(pages)}`;
    byId("previous-page").disabled = page === 0;
    byId("next-page").disabled = page + 1 >= pages;
  }
}
