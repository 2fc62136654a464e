// Wires the report together. A case's address is #case-N, so links and the Back button work.

const cases = readCases(byId("case-data").textContent);
const byUrgency = (a, b) => a.urgency[0] - b.urgency[0] || a.urgency[1] - b.urgency[1];
const list = new CaseList({ input: cases, urgency: [...cases].sort(byUrgency) });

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
addEventListener("hashchange", openAddressedCase);
openAddressedCase();
