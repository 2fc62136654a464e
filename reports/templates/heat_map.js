// BERTScore's token matches: every output token is paired with its nearest, however wrong that is.

const MOST_COLUMNS_WITH_FIGURES = 24;

const shownToken = (token) => token.trim() || "␣";

function heatRow(token, cosines, columns, lowest) {
  const best = cosines.indexOf(Math.max(...cosines));
  const unlike = shownToken(token).toLowerCase() !== columns[best].toLowerCase();
  const cell = (cosine, index) =>
    element(
      "td",
      {
        class: index === best ? "cell best" : "cell",
        style: `--heat: ${((cosine - lowest) / (1 - lowest || 1)) ** 2}`,
        title: `${shownToken(token)} and ${columns[index]}: ${decimal(cosine)}`,
      },
      decimal(cosine),
    );
  return element(
    "tr", { class: unlike ? "unlike" : "" },
    element("th", { scope: "row" }, shownToken(token)),
    cosines.map(cell),
    element("td", { class: "match" }, `${decimal(cosines[best])} ${unlike ? "≠" : "="} ${columns[best]}`),
  );
}

function heatMapView({ candidate_tokens: rows, reference_tokens: references, cosines, cut }) {
  const columns = references.map(shownToken);
  const lowest = Math.min(...cosines.flat());
  const heading = (token) => element("th", { scope: "col" }, element("span", { class: "token" }, token));
  const table = element(
    "table", { class: columns.length > MOST_COLUMNS_WITH_FIGURES ? "heat dense" : "heat" },
    element("thead", {}, element("tr", {}, element("td"), columns.map(heading), element("th", { scope: "col", class: "match" }, "Nearest"))),
    element("tbody", {}, rows.map((token, index) => heatRow(token, cosines[index], columns, lowest))),
  );
  return [
    element("h2", {}, "Token matches"),
    element(
      "p", { class: "note" },
      "The raw cosine of each output token (a row) with each token of the evidence. BERTScore averages the outlined ",
      "cells, so a wrong word with a high figure costs almost nothing.",
      cut && " The texts are longer than the part shown.",
    ),
    element("div", { class: "scroller", tabindex: 0 }, table),
  ];
}
