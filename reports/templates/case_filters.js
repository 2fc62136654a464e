// Which cases match the filters of parts.html.

const FILTER_NAMES = ["query", "verdict", "check", "tag"];

const hasFailed = (item) => item.status === "fail" || item.status === "similar";
const differs = (label, item) => (label === "correct" ? hasFailed(item) : label === "wrong" && item.status === "pass");
const VERDICT_FILTERS = {
  "": () => true,
  similar: (item) => item.status === "similar",
  fail: hasFailed,
  error: (item) => item.status === "error",
  pass: (item) => item.status === "pass",
  disagrees: (item) => differs(item.label, item),
  overruled: (item) => differs(item.review?.label, item),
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

function matchingCases(cases, verdicts = VERDICT_FILTERS) {
  const [query, verdict, check, tag] = FILTER_NAMES.map((name) => byId("filters").elements[name].value);
  const found = searchFor(query.trim());
  return cases.filter(
    (item) =>
      verdicts[verdict](item) &&
      (!check || item.findings.some((finding) => finding.check === check)) &&
      (!tag || item.tags.includes(tag)) &&
      found(item),
  );
}
