// One item beside its twin. A side is an item's details, with the `name` own or twin.

function fieldTable(explorer, sides) {
  const row = (label, cells) =>
    html("tr", {}, html("th", { scope: "row" }, label), cells.map((cell) => html("td", {}, cell ?? "–")));
  const columns = explorer.columns.filter(
    (column) => ["both", "item"].includes(column.shown) && sides.some((side) => column.codes[side.item] >= 0),
  );
  // The heading has what the two share of their identity, and the header has their captions.
  const isSaid = ({ key, codes }) =>
    explorer.caption.includes(key) ||
    (explorer.identity.includes(key) && sides.every((side) => codes[side.item] === codes[sides[0].item]));
  const ofColumn = (column) => {
    const cells = sides.map((side) => valueElement(explorer, column, side.item));
    return Object.assign(row(column.title, cells), { hidden: isSaid(column) });
  };
  const ofField = (label) => {
    const fields = sides.map((side) => side.fields.find((field) => field[0] === label));
    return row(label, fields.map((field) => field && isolated(field[1], field[2])));
  };
  const labels = [...new Set(sides.flatMap((side) => side.fields.map(([label]) => label)))];
  const head = sides.map((side) => html("th", { class: side.name, scope: "col" }, isolated(side.caption)));
  const body = html("tbody", {}, columns.map(ofColumn), labels.map(ofField));
  return html("table", { class: "fields" }, html("thead", {}, html("tr", {}, html("td"), head)), body);
}

/** A path is given from the page's folder. If the page was opened as a file, the whole path is known. */
function located([path]) {
  if (location.protocol !== "file:" || location.host) return path.startsWith("-") ? `./${path}` : path;
  const { pathname } = new URL(path.split("/").map(encodeURIComponent).join("/"), location.href);
  try {
    return decodeURIComponent(pathname).replace(/^\/(?=[A-Za-z]:\/)/, "").replace(/(?<=.)\/$/, "");
  } catch {
    return path; // The folder's name is not UTF-8.
  }
}

const shellQuoted = (word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'"'"'`)}'`);

function commandBox(explorer, words) {
  const text = words.map((word) => shellQuoted(Array.isArray(word) ? located(word) : word)).join(" ");
  const code = html("pre", { dir: "ltr" }, text);
  async function click({ target }) {
    getSelection().selectAllChildren(code);
    target.textContent = await (navigator.clipboard?.writeText(text) ?? Promise.reject()).then(() => "Copied", () => "Selected");
  }
  const where = location.protocol !== "file:" && " Run it in the folder in which this page was written.";
  return [note(explorer.commandNote, where), html("div", { class: "command" }, code, html("button", { click }, "Copy"))];
}

function animationPanel(explorer, sides) {
  const film = (side) => {
    const caption = html("figcaption", {}, isolated(side.caption));
    return html("figure", { class: side.name }, caption, picture(side.animation, `Animation: ${side.caption}`));
  };
  const films = sides.filter((side) => side.animation).map(film);
  const command = !sides[0].animation && sides[0].command.length > 0 && commandBox(explorer, sides[0].command);
  const content = [films.length > 0 && html("div", { class: "films" }, films), command];
  return content.some(Boolean) && panel("Animation", content);
}

function itemTitle(explorer, item) {
  const columns = explorer.identity.filter((key) => !explorer.caption.includes(key)).map(explorer.column);
  const varied = columns.filter((column, place) => place === 0 || column.values.length > 1);
  const part = (column) => named(column, column.text(item));
  const parts = varied.map((column, place) => [place > 0 && " · ", isolated(part(column))]);
  return html("h2", { tabindex: -1 }, parts.length ? parts : `${capitalised(explorer.noun)} ${thousands(item + 1)}`);
}

function twinControls(explorer, route, twins, twin) {
  if (!twin) return explorer.twins.length > 0 && note(`This ${explorer.noun} has no twin to be compared with.`);
  const choose = (label) => replaceRoute(changed(route, { _twin: label }));
  const choice = menu(twins.map(({ label }) => [label, label]), twin.label, choose, { "data-focus": "twin" });
  const label = twins.length > 1 ? html("label", {}, "Beside: ", choice) : html("span", {}, `Beside: ${twin.label}`);
  const href = addressOf(changed(route, explorer.naming(twin.item)));
  return html("div", { class: "controls" }, label, html("a", { href, "data-focus": "open twin" }, `Open that ${explorer.noun}`));
}

/** Gives an item's view, and the pager that leads through its list. */
async function itemView(explorer, route, item, width) {
  if (item < 0) {
    const missing = html("p", { class: "warning" }, `This page does not have the ${explorer.noun} that the link names.`);
    return { content: [html("h2", { tabindex: -1 }, "Not found"), missing] };
  }
  const twins = explorer.twinsOf(item);
  const twin = twins.find(({ label }) => label === route.query.get("_twin")) ?? twins[0];
  const sides = await Promise.all((twin ? [item, twin.item] : [item]).map((each) => explorer.details(each)));
  sides.forEach((side, place) => (side.name = place ? "twin" : "own"));
  if (sides[0].caption === (sides[1]?.caption ?? "")) {
    sides.forEach((side, place) => (side.caption = place ? twin.label : `This ${explorer.noun}`));
  }

  const cut = sides.filter((side) => side.isCut);
  const first = [animationPanel(explorer, sides), eventsPanel(sides)].filter(Boolean);
  const panels = [first.length > 0 && html("div", {}, first), pathPanel(sides)];
  const content = [
    itemTitle(explorer, item),
    twinControls(explorer, route, twins, twin),
    cut.map((side) => html("p", { class: "warning" }, "The page had no room for all details of ", isolated(side.caption), ".")),
    fieldTable(explorer, sides),
    html("div", { class: "panels" }, panels),
    timePanel(explorer, sides, width),
    attributionPanels(sides),
  ];
  const items = explorer.matches(route.query);
  const place = items.indexOf(item);
  const go = (to) => replaceRoute(changed(route, explorer.naming(items[to])));
  const position = `${thousands(place + 1)} of ${thousands(items.length)}`;
  return { content, pager: place >= 0 && pager(place, items.length, position, go) };
}
