// Two sequences of events side by side, with their differences marked.

const FIRST_EVENT_ROWS = 12;

/** Pairs of places in two lists of names, along a longest common subsequence. A place is null where only one has it. */
function aligned(left, right) {
  const common = range(left.length + 1).map(() => new Uint16Array(right.length + 1));
  for (let i = left.length - 1; i >= 0; i--) {
    for (let j = right.length - 1; j >= 0; j--) {
      common[i][j] = left[i] === right[j] ? common[i + 1][j + 1] + 1 : Math.max(common[i + 1][j], common[i][j + 1]);
    }
  }
  const pairs = [];
  for (let i = 0, j = 0; i < left.length || j < right.length; ) {
    if (i < left.length && left[i] === right[j]) pairs.push([i++, j++]);
    else if (j === right.length || (i < left.length && common[i + 1][j] >= common[i][j + 1])) pairs.push([i++, null]);
    else pairs.push([null, j++]);
  }
  return pairs;
}

/** Sets the unmatched events between two matches beside each other, so that the table has no needless gaps. */
function comparedRows(left, right) {
  const rows = [];
  let unmatched = [[], []];
  const flush = () => {
    for (const place of range(Math.max(...unmatched.map((side) => side.length)))) {
      rows.push({ events: unmatched.map((side) => side[place]), mark: "only" });
    }
    unmatched = [[], []];
  };
  for (const [i, j] of aligned(...[left, right].map((events) => events.map(([name]) => name)))) {
    if (j === null) unmatched[0].push(left[i]);
    else if (i === null) unmatched[1].push(right[j]);
    else flush(), rows.push({ events: [left[i], right[j]], mark: left[i][1] === right[j][1] ? "" : "changed" });
  }
  flush();
  return rows;
}

function eventCell(event, side, mark) {
  if (!event) return html("td");
  const sign = mark && html("mark", {}, mark === "only" ? "+ " : "≠ ");
  const more = event[1] && html("small", { dir: "auto" }, event[1]);
  return html("td", { class: `${side.name} ${mark}` }, sign, isolated(event[0]), more);
}

function eventsSummary(rows, isCut) {
  const has = (mark) => rows.some((row) => row.mark === mark);
  const signs = [
    has("only") && "+ marks an event that the other side does not have at that point.",
    has("changed") && "≠ marks the same event with other arguments.",
  ].filter(Boolean);
  return signs.join(" ") || (isCut ? "The events shown are the same." : "The events are the same.");
}

function eventsPanel(sides) {
  const known = sides.filter((side) => side.events);
  if (!known.length) return null;
  const lists = known.map((side) => side.events[0].map((event) => [event].flat()));
  const rows = known.length > 1 ? comparedRows(...lists) : lists[0].map((event) => ({ events: [event], mark: "" }));
  const cut = known.filter((side) => side.events[1]);
  const shown = rows.length > 1.5 * FIRST_EVENT_ROWS ? FIRST_EVENT_ROWS : rows.length;
  const row = ({ events, mark }, number) =>
    html("tr", { hidden: number >= shown }, events.map((event, place) => eventCell(event, known[place], mark)));
  const head = html("tr", {}, known.map((side) => html("th", { class: side.name, scope: "col" }, isolated(side.caption))));
  const table = html("table", { class: "events", tabindex: -1 }, html("thead", {}, head), html("tbody", {}, rows.map(row)));
  function showAll({ target }) {
    for (const each of table.rows) each.hidden = false;
    table.focus({ preventScroll: true });
    target.remove();
  }
  return panel("Events", [
    rows.length ? table : note("There were no events."),
    shown < rows.length && html("button", { click: showAll }, `Show the other ${rows.length - shown} rows`),
    rows.length > 0 && known.map((side, place) => !lists[place].length && note(isolated(side.caption), " has no events.")),
    rows.length > 0 && known.length > 1 && note(eventsSummary(rows, cut.length)),
    cut.map((side) => note(isolated(side.caption), ` has ${counted(side.events[1], "more event")} than the page holds.`)),
  ]);
}
