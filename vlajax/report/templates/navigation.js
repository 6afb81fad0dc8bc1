// The address's hash says what covers the page: #/EXPLORER?KEY=VALUE is a list, and _at.KEY=VALUE adds an item.

function routeOf(hash) {
  const [, name, query] = hash.match(/^#\/([^?]*)\??(.*)$/s) ?? [];
  return name === undefined ? null : { name: new URLSearchParams(`_=${name}`).get("_"), query: new URLSearchParams(query) };
}

const currentRoute = () => routeOf(location.hash);
const addressOf = (route) => (route ? `#/${encodeURIComponent(route.name)}?${route.query}` : "");
const storeOfLink = (link) => link && storeOf(routeOf(link.dataset.to).name);
const itemKeys = (route) => [...route.query.keys()].filter((key) => key.startsWith("_at."));

/** A copy of a route with other values for some keys. An empty list removes a key. */
function changed(route, changes) {
  const query = new URLSearchParams(route.query);
  for (const [key, values] of Object.entries(changes)) {
    query.delete(key);
    for (const value of [values].flat()) query.append(key, value);
  }
  return { name: route.name, query };
}

/** Opening a list or an item is a step in the browser's history. Filtering, sorting and paging are not. */
function pushRoute(route) {
  history.pushState({ ...history.state, followedLink: true }, "", location.href.split("#")[0] + addressOf(route));
  render();
}

function replaceRoute(route) {
  history.replaceState(history.state, "", location.href.split("#")[0] + addressOf(route));
  render({ inPlace: true });
}

/** Returns to where the reader came from. One who came by a link from outside goes from an item to its list. */
function goBack() {
  if (history.state?.followedLink) return history.back();
  const route = currentRoute();
  const keys = route ? itemKeys(route) : [];
  replaceRoute(keys.length ? changed(route, Object.fromEntries(keys.map((key) => [key, []]))) : null);
}

const cover = { dialog: null, pager: html("div"), body: html("div"), opener: null, lastItem: -1, renders: 0 };

function uncover() {
  if (!cover.dialog.open) return;
  cover.dialog.close();
  delete cover.dialog.dataset.view;
  cover.opener?.focus();
}

function sayDamaged(error) {
  const cure = "The file may have been cut short or changed. Write the report again.";
  refill(cover.body, html("p", { class: "warning" }, `The page could not read its data (${error.message}). ${cure}`));
  throw error;
}

/** Draws what the address asks for. `inPlace` says that one of the view's own controls changed it. */
async function render({ inPlace = false } = {}) {
  const [route, { dialog, body }, turn] = [currentRoute(), cover, ++cover.renders];
  if (!route || !storeOf(route.name)) return uncover();
  const [view, focused] = [itemKeys(route).length ? "item" : "list", document.activeElement?.dataset.focus];
  const [stays, fromItem] = [inPlace && dialog.dataset.view === view, dialog.dataset.view === "item"];
  dialog.ariaBusy = true;
  if (!dialog.open) refill(body, note("Loading…")), refill(cover.pager), dialog.showModal();

  const explorer = await explorerNamed(route.name).catch(sayDamaged);
  const item = view === "item" ? explorer.named(route.query) : -1;
  const shown = view === "item" && (await itemView(explorer, route, item, body.clientWidth).catch(sayDamaged));
  if (turn !== cover.renders) return;
  if (shown || !stays) refill(body, shown ? shown.content : listFrame(explorer, route));
  refill(cover.pager, shown ? shown.pager : fillList(body, explorer, route, fromItem ? cover.lastItem : -1));
  Object.assign(dialog, { ariaBusy: null, ariaLabel: body.querySelector("h2").textContent }).dataset.view = view;

  if (!stays || !shown) dialog.scrollTop = 0;
  if (!stays || !dialog.contains(document.activeElement)) {
    const wanted = stays ? focused : fromItem && `item ${cover.lastItem}`;
    const target = [...dialog.querySelectorAll("[data-focus]:not(:disabled)")].find((each) => each.dataset.focus === wanted);
    (target ?? body.querySelector("h2")).focus({ preventScroll: stays });
  }
  cover.lastItem = item;
}

function followLink(event) {
  const link = event.target.closest("a[href^='#/']");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (!cover.dialog.open) cover.opener = link;
  pushRoute(routeOf(link.getAttribute("href")));
}

/** Escape goes back. In an item, the left and right arrows go through its list. */
function handleKey(event) {
  if (!cover.dialog.open || event.altKey || event.ctrlKey || event.metaKey || event.isComposing) return;
  if (event.key === "Escape") return event.preventDefault(), goBack();
  const name = { ArrowLeft: "Previous", ArrowRight: "Next" }[event.key];
  if (name && cover.dialog.dataset.view === "item" && !event.target.matches("input, select")) {
    cover.pager.querySelector(`[data-focus=${name}]`)?.click();
  }
}

/** Printing shows every section, also in a browser whose style sheets cannot unfold them. */
function unfoldForPrinting() {
  const folded = [...document.querySelectorAll("details:not([open])")];
  for (const each of folded) each.open = true;
  addEventListener("afterprint", () => folded.forEach((each) => (each.open = false)), { once: true });
}

function start() {
  for (const link of document.querySelectorAll("a[data-to]")) link.setAttribute("href", link.dataset.to);
  for (const link of document.querySelectorAll(".behind")) link.append(`See the ${storeOfLink(link).dataset.noun}s`);
  document.querySelectorAll(".map").forEach(enliven);

  const close = () => pushRoute(null);
  const back = html("button", { click: goBack, title: "Escape" }, "← Back");
  const bar = html("div", { class: "bar" }, back, cover.pager, html("button", { click: close }, "Close"));
  const isBeside = ({ clientX, target }) => target === cover.dialog && Math.abs(2 * clientX - innerWidth) > target.offsetWidth;
  const events = { cancel: close, click: (event) => isBeside(event) && close() };
  document.body.append((cover.dialog = html("dialog", events, bar, cover.body)));

  filled(document.documentElement, { click: followLink, keydown: handleKey }, []);
  addEventListener("popstate", () => render());
  addEventListener("beforeprint", unfoldForPrinting);
  render();
  explorerNamed(document.querySelector("[data-explorer]").dataset.explorer); // It is ready by the first click.
}

// An older browser keeps the plain page.
if ("DecompressionStream" in window) {
  document.documentElement.classList.add("scripted");
  document.addEventListener("DOMContentLoaded", start);
}
