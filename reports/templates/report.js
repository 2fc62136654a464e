// Wires the report together. A case's address is #case-N, so links and the Back button work.

const cases = readCases(byId("case-data").textContent);
const list = new CaseList(cases);

function openAddressedCase() {
  const item = cases[location.hash.match(/^#case-(\d+)$/)?.[1] - 1];
  if (item) list.open(item);
}

if (byId("plot")) {
  new Plot(byId("plot"), cases, (item) => {
    location.hash = caseAnchor(item);
    list.open(item);
  });
}
for (const link of document.querySelectorAll("a:is([data-verdict], [data-check], [data-tag])")) {
  link.addEventListener("click", () => list.filterBy(link.dataset));
}
addEventListener("hashchange", openAddressedCase);
openAddressedCase();
