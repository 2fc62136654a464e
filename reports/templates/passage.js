// A text with its spans marked. A long one shows the parts round its marks first.

const FIRST_CONTEXT = 200;
const CONTEXT_GROWTH = 8;
const BLOCK_LENGTH = 5000;
const astralPositions = new Map();

/** Spans count code points; JavaScript counts two units for an emoji or any other astral character. */
function toUnits(text, offset) {
  if (!astralPositions.has(text)) {
    const pairs = [...text.matchAll(/[\ud800-\udbff]/g)];
    astralPositions.set(text, pairs.map((pair, earlier) => pair.index - earlier));
  }
  return Math.min(offset + astralPositions.get(text).filter((position) => position < offset).length, text.length);
}

/** The nearest place to cut `text` from `position` outwards: a space if one is near, never inside a pair. */
function cutPoint(text, position, step) {
  for (let tried = 0, at = position; tried < 30; tried += 1, at += step) {
    if (at <= 0 || at >= text.length) return Math.min(Math.max(at, 0), text.length);
    if (/\s/.test(text[at])) return step < 0 ? at + 1 : at;
  }
  return /[\udc00-\udfff]/.test(text[position]) ? position + step : position;
}

function excerpts(text, marks, context) {
  if (text.length <= 4 * context) return [[0, text.length]];
  if (!marks.length) return [[0, cutPoint(text, 2 * context, 1)]];
  const ranges = [];
  for (const mark of [...marks].sort((a, b) => a.start - b.start)) {
    const start = cutPoint(text, mark.start - context, -1);
    const end = cutPoint(text, Math.min(mark.end, mark.start + 10 * context) + context, 1);
    const last = ranges.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else ranges.push([start, end]);
  }
  return ranges;
}

/** A browser takes minutes to lay out a megabyte as one paragraph, but skips blocks that are out of view. */
function inBlocks(text) {
  const pieces = [];
  for (let start = 0; start < text.length; start += pieces.at(-1).length) {
    pieces.push(text.slice(start, cutPoint(text, start + BLOCK_LENGTH, -1)));
  }
  const staysInline = (index) => index === 0 || index === pieces.length - 1;
  return pieces.map((piece, index) => (staysInline(index) ? piece : element("span", { class: "block" }, piece)));
}

/** Cuts the range at every edge of a mark, so that overlapping marks need no nesting. */
function markedRange(text, marks, [from, to]) {
  const edges = marks.flatMap((mark) => [mark.start, mark.end]).filter((edge) => from < edge && edge < to);
  const cuts = [...new Set([from, ...edges, to])].sort((a, b) => a - b);
  return cuts.slice(1).flatMap((end, index) => {
    const start = cuts[index];
    const covering = marks.filter((mark) => mark.start <= start && end <= mark.end);
    const words = inBlocks(text.slice(start, end));
    if (!covering.length) return words;
    const node = element("mark", { "data-findings": covering.map((mark) => mark.number).join(" ") }, words);
    node.classList.toggle("warning", covering.every((mark) => mark.severity === "warning"));
    node.classList.toggle("broad", covering.every((mark) => mark.broad));
    const ending = covering.filter((mark) => mark.end === end);
    if (ending.length) node.dataset.ends = ending.map((mark) => mark.number).join(",");
    return node;
  });
}

/** `spans` are `{number, severity, span}`, where `span` is in code points or is null. */
function passageView(title, text, spans = []) {
  const marks = spans
    .filter(({ span }) => span)
    .map(({ span, ...finding }) => ({ ...finding, start: toUnits(text, span[0]), end: toUnits(text, span[1]) }));
  // A mark on a whole claim must not drown the mark on the wrong word inside it.
  const length = (mark) => mark.end - mark.start;
  for (const mark of marks) {
    mark.broad = marks.some((inner) => mark.start <= inner.start && inner.end <= mark.end && length(inner) < length(mark));
  }
  const body = element("p", { class: "text", dir: "auto", tabindex: -1 });
  const gap = (label) => element("span", { class: "gap" }, label);
  let context = FIRST_CONTEXT;

  const more = linkButton("", () => {
    context *= CONTEXT_GROWTH;
    draw();
    if (more.hidden) body.focus({ preventScroll: true });
    body.querySelector("mark")?.scrollIntoView({ block: "nearest" });
  });

  function draw() {
    const ranges = excerpts(text, marks, context);
    const shown = ranges.reduce((sum, [start, end]) => sum + end - start, 0);
    const parts = ranges.flatMap((range, index) => [
      range[0] > 0 && gap(index ? " …\n… " : "… "),
      ...markedRange(text, marks, range),
    ]);
    body.replaceChildren();
    filled(body, {}, [parts, ranges.at(-1)[1] < text.length && gap(" …")]);
    more.hidden = shown === text.length;
    more.textContent = `Show more (${thousands(text.length - shown)} characters hidden)`;
  }

  draw();
  return element("div", { class: "passage" }, element("h4", {}, title, more), body);
}
