// Builds elements. Text is only ever added as text nodes, so nothing that a user wrote is read as markup.

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (value || value === 0) node.setAttribute(name, value === true ? "" : value);
  }
  for (const child of children.flat(Infinity)) if (child || child === 0) node.append(child);
  return node;
}

/** An attribute that is a function listens to the event of its name. Empty attributes and children are left out. */
const html = (tag, attributes = {}, ...children) => filled(document.createElement(tag), attributes, children);
const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
const refill = (node, ...children) => (node.replaceChildren(), filled(node, {}, children));

const note = (...children) => html("p", { class: "note" }, children);
const isolated = (text, lang) => html("bdi", { lang }, text);
const panel = (title, children, name) => html("section", { class: name }, html("h3", {}, title), children);
const thousands = (count) => count.toLocaleString("en-US");
const counted = (count, noun) => `${thousands(count)} ${noun}${count === 1 ? "" : "s"}`;
const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
const range = (length) => Array.from({ length }, (_, index) => index);
const picture = (src, alt) => html("img", { src, alt });

/** Gives a function that computes each key's value once. */
function remembered(compute) {
  const known = new Map();
  return (key) => (known.has(key) || known.set(key, compute(key)), known.get(key));
}

/** Options are pairs of a value and a label. */
function menu(options, chosen, choose, attributes = {}) {
  const items = options.map(([value, label]) => html("option", { selected: value === chosen }, label));
  return html("select", { ...attributes, change: (event) => choose(options[event.target.selectedIndex][0]) }, items);
}

/** Buttons to the place before and after, among `count`. */
function pager(place, count, text, go) {
  const button = (name, by, ...label) => {
    const disabled = place + by < 0 || place + by >= count;
    return html("button", { "data-focus": name, "aria-label": name, disabled, click: () => go(place + by) }, label);
  };
  const word = (name) => html("span", { class: "wordy" }, name);
  const buttons = [button("Previous", -1, "‹", word(" Previous")), button("Next", 1, word("Next "), "›")];
  return html("div", { class: "pager" }, buttons[0], html("span", {}, text), buttons[1]);
}

/** A slider over steps, which calls `show` with a place among them, now and whenever it is moved. */
function stepSlider(steps, show) {
  const label = html("span");
  const input = html("input", { type: "range", min: 0, max: steps.length - 1, value: 0, input: () => update() });
  function update() {
    label.textContent = input.ariaValueText = `Step ${steps[input.valueAsNumber]}`;
    show(input.valueAsNumber);
  }
  update();
  return html("label", { class: "slider" }, label, input);
}
