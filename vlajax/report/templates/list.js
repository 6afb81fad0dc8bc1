// The list of items: its filters, its tally, and one page of its rows.

const PAGE_ROWS = 50;
const MOST_MENU_ENTRIES = 5000;

/** An item's value in a column, in its language and tone. */
function valueElement(explorer, column, item) {
  const tone = column.valuesOf(column.codes[item]).map((value) => column.tones.get(value)).find(Boolean);
  const lang = explorer.column(column.language)?.value(item);
  return html("bdi", { lang, class: tone && `${tone}${column.kind === "tags" ? "" : " pill"}` }, column.text(item));
}

function filterMenu(column, route) {
  const chosen = route.query.getAll(column.key);
  const values = [...new Set(column.values.flat())];
  const offered = column.kind !== "number" && column.kind !== "text" && values.length <= MOST_MENU_ENTRIES ? values : [];
  const isUseless = offered.length < 2 && !(offered.length && column.codes.includes(-1));
  if (!chosen.length && (isUseless || column.shown === "neither")) return null;
  const options = [[[], "All"], ...offered.map((value) => [[value], column.label(value).slice(0, 120)])];
  let current = options.find(([each]) => JSON.stringify(each) === JSON.stringify(chosen));
  if (!current) options.splice(1, 0, (current = [chosen, chosen.map(column.label).join(", ").slice(0, 120)]));
  const choose = (wanted) => replaceRoute(changed(currentRoute(), { [column.key]: wanted, _page: [] }));
  const attributes = { name: column.key, class: chosen.length > 0 && "set" };
  return html("label", {}, column.title, menu(options, current[0], choose, attributes));
}

/** The controls are built once for a list, so that they keep the focus while its rows change. */
function listFrame(explorer, route) {
  const search = html("input", {
    type: "search",
    dir: "auto",
    value: route.query.get("_find"),
    input: () => replaceRoute(changed(currentRoute(), { _find: search.value || [], _page: [] })),
  });
  const unknown = filtersOf(route.query).filter(([key]) => !explorer.column(key));
  const menus = explorer.columns.map((column) => filterMenu(column, route));
  return [
    html("h2", { tabindex: -1 }),
    html("p", { class: "tally", role: "status" }),
    unknown.map(([key]) => html("p", { class: "warning" }, `This link filters by “${key}”, which the list does not have.`)),
    html("div", { class: "filters" }, menus, html("label", {}, "Search", search)),
    html("div", { class: "rows" }),
    explorer.notes.map((text) => note(text)),
  ];
}

/** A bare number says nothing in a heading, so it gets its column's title. */
const named = (column, text) => (/^[-\d., ]+$/.test(text) ? `${column.title} ${text}` : text);

function listTitle(explorer, query) {
  const parts = filtersOf(query).map(([key, values]) => {
    const column = explorer.column(key);
    if (!column) return key;
    const text = values.length > 3 ? `${column.title}: ${values.length} chosen` : values.map(column.label).join(", ");
    return named(column, text);
  });
  return parts.length ? parts.map((part, place) => [place > 0 && " · ", isolated(part)]) : `All ${explorer.noun}s`;
}

/** How many items there are, and how many have each value of the first column that tells good from bad. */
function tally(explorer, items) {
  const column = explorer.columns.find((each) => each.tones.size && each.kind === "choice");
  const counts = column?.values.map(() => 0) ?? [];
  if (column) for (const item of items) if (column.codes[item] >= 0) counts[column.codes[item]]++;
  const pill = (count, code) => {
    const tone = column.tones.get(column.values[code]) ?? "";
    return count > 0 && [" ", html("span", { class: `pill ${tone}` }, `${column.textOf(code)}: ${thousands(count)}`)];
  };
  return [counted(items.length, explorer.noun), counts.map(pill)];
}

function sortingHeader(column, route, hidden) {
  const order = { [column.key]: "ascending", [`-${column.key}`]: "descending" }[route.query.get("_sort")];
  const click = () => replaceRoute(changed(route, { _sort: (order === "ascending" ? "-" : "") + column.key, _page: [] }));
  const button = html("button", { "data-focus": `sort ${column.key}`, click }, column.title);
  return html("th", { scope: "col", class: column.kind, "aria-sort": order, hidden }, button);
}

/** A column in which all items agree is said once, above the rows. */
function itemTable(explorer, route, items, first) {
  const columns = explorer.columns.filter((column) => ["both", "list"].includes(column.shown));
  const agrees = ({ codes, tones, kind }) =>
    items.length > 1 && !(tones.size && kind === "choice") && items.every((item) => codes[item] === codes[items[0]]);
  const shared = new Set(columns.filter(agrees));
  const row = (item, place) => {
    const [href, label] = [addressOf(changed(route, explorer.naming(item))), `Open row ${first + place + 1}`];
    const link = html("a", { href, "data-focus": `item ${item}`, "aria-label": label }, "Open");
    const cell = (column) => {
      const name = column.text(item).length > 24 ? "long" : column.kind;
      return html("td", { class: name, hidden: shared.has(column) }, valueElement(explorer, column, item));
    };
    const click = (event) => event.target !== link && getSelection().isCollapsed && link.click();
    return html("tr", { click }, html("th", { scope: "row" }, link), columns.map(cell));
  };
  const said = [...shared].filter((column) => !route.query.has(column.key) && column.codes[items[0]] >= 0);
  const header = columns.map((column) => sortingHeader(column, route, shared.has(column)));
  const table = html(
    "table",
    { class: "items" },
    html("thead", {}, html("tr", {}, html("td"), header)),
    html("tbody", { keydown: moveAmongRows }, items.slice(first, first + PAGE_ROWS).map(row)),
  );
  const pair = (column) => html("span", {}, `${column.title}: `, valueElement(explorer, column, items[0]));
  return [html("p", { class: "shared note" }, said.map(pair)), html("div", { class: "scroll" }, table)];
}

function moveAmongRows(event) {
  const row = event.target.closest("tr");
  const next = { ArrowDown: row.nextElementSibling, ArrowUp: row.previousElementSibling }[event.key];
  if (next) event.preventDefault();
  next?.querySelector("a").focus();
}

/** Fills a list's frame, and gives the pager. It turns to the page of `lastItem`, if that is in the list. */
function fillList(body, explorer, route, lastItem) {
  const items = explorer.matches(route.query);
  const [pages, place] = [Math.ceil(items.length / PAGE_ROWS), items.indexOf(lastItem)];
  const asked = place >= 0 ? Math.floor(place / PAGE_ROWS) : (parseInt(route.query.get("_page")) || 1) - 1;
  const page = Math.max(0, Math.min(asked, pages - 1));
  refill(body.querySelector("h2"), listTitle(explorer, route.query));
  refill(body.querySelector(".tally"), tally(explorer, items));
  const empty = !items.length && note(`No ${explorer.noun} matches these filters.`);
  refill(body.querySelector(".rows"), itemTable(explorer, route, items, page * PAGE_ROWS), empty);
  for (const select of body.querySelectorAll(".filters select")) select.classList.toggle("set", select.selectedIndex > 0);
  const turn = (to) => replaceRoute(changed(route, { _page: to + 1 }));
  return pages > 1 && pager(page, pages, `Page ${thousands(page + 1)} of ${thousands(pages)}`, turn);
}
