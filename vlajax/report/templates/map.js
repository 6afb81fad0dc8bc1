// Gives a map, which is plain tables, its choice of layer, its arrow keys, and a line that reads a cell out.

const MOST_LAYER_BUTTONS = 8;
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const twinCell = (grid, cell) => grid.rows[cell.parentElement.rowIndex].cells[cell.cellIndex];

/** Moves to the next cell that has a link, or with Home and End to the row's first and last. */
function moveInGrid(event) {
  const cell = event.target.closest("td");
  if (!cell || event.altKey || event.metaKey) return;
  const [rows, links] = [cell.closest("table").rows, [...cell.parentElement.querySelectorAll("a")]];
  let next = { Home: links[0], End: links.at(-1) }[event.key];
  const [down, across] = ARROWS[event.key] ?? [];
  if (!next && down === undefined) return;
  event.preventDefault();
  let [row, column] = [cell.parentElement.rowIndex, cell.cellIndex];
  while (!next && rows[(row += down)]?.cells[(column += across)]) next = rows[row].cells[column].querySelector("a");
  next?.focus();
}

/** A grid is one stop for the Tab key: the cell that last had the focus. */
function makeTabStop(grid, link) {
  for (const each of grid.querySelectorAll("a:not([tabindex='-1'])")) each.tabIndex = -1;
  if (link) link.tabIndex = 0;
}

function layerChooser(title, grids, chosen, show) {
  const label = (grid) => grid.caption.querySelector("bdi").textContent;
  if (grids.length === 1) return html("span", {}, `${title}: `, isolated(label(grids[0])));
  if (grids.length > MOST_LAYER_BUTTONS) {
    return html("label", {}, `${title}: `, menu(grids.map((grid) => [grid, label(grid)]), chosen, show));
  }
  const buttons = grids.map((grid) => {
    function click({ currentTarget }) {
      for (const button of buttons) button.ariaPressed = button === currentTarget;
      show(grid);
    }
    return html("button", { "aria-pressed": String(grid === chosen), click }, label(grid));
  });
  return html("div", { class: "layers", role: "group", "aria-label": title }, `${title}:\u00a0`, buttons);
}

/** The chosen layer is kept in the browser's history, under the map's place on the page, so that it outlasts a reload. */
function enliven(map, place) {
  const [grids, key] = [[...map.querySelectorAll(".grid")], `layer ${place}`];
  const chosen = grids.find((grid) => grid.dataset.layer === history.state?.[key]) ?? grids[0];
  const texts = [...grids[0].querySelectorAll(".said")];
  const hint = `Choose a cell to list its ${storeOfLink(map.querySelector("a[href]"))?.dataset.noun ?? "item"}s. `;
  const readout = html("div", { class: "readout", "aria-live": "polite" });
  const prepare = remembered((grid) => {
    makeTabStop(grid, grid.querySelector("a"));
    if (grid !== grids[0]) for (const text of texts) twinCell(grid, text.parentElement).append(text.cloneNode(true));
  });

  function show(grid) {
    prepare(grid);
    for (const each of grids) each.classList.toggle("current", each === grid);
    const more = texts.length > 0 && `Point at one, or move with the arrow keys, to read its ${map.dataset.noun}.`;
    refill(readout, html("span", { class: "note" }, map.querySelector("a[href]") && hint, more));
  }

  function choose(grid) {
    history.replaceState({ ...history.state, [key]: grid.dataset.layer }, "");
    show(grid);
  }

  function readOut({ target, type }) {
    const cell = target.closest("td");
    if (!cell) return;
    const [grid, link, text] = [cell.closest("table"), cell.querySelector("a"), cell.querySelector(".said")];
    if (type === "focusin") makeTabStop(grid, link);
    const where = isolated(grid.rows[0].cells[cell.cellIndex].textContent);
    const figure = html("span", { class: "note" }, where, `: ${link?.title || link?.textContent || "–"}`);
    refill(readout, isolated((text ?? cell.parentElement.cells[0]).textContent, text?.lang), figure);
  }

  const change = ({ target }) => map.classList.toggle("with-texts", target.checked);
  const box = html("label", {}, html("input", { type: "checkbox", change }), ` Show each cell's ${map.dataset.noun}`);
  const chooser = grids[0].caption && layerChooser(map.dataset.layers, grids, chosen, choose);
  map.prepend(html("div", { class: "controls" }, chooser, texts.length > 0 && box));
  filled(map.querySelector(".scroll"), { keydown: moveInGrid, focusin: readOut, mouseover: readOut }, []).after(readout);
  show(chosen);
}
