// Which words and which parts of the scene a step depends on. Shares come in ten-thousandths.

const MOST_NAMED_TOKENS = 12;
const percentage = (share) => `${(share / 100).toFixed(share < 995 ? 1 : 0)}%`;

function shadedWords({ words, language }, shares) {
  const most = highest(shares) || 1;
  const word = (text, place) => {
    const share = html("small", { dir: "ltr" }, percentage(shares[place]));
    return html("span", { style: `--bad: ${shares[place] / most}` }, text.trim() || "␣", share);
  };
  return html("div", { class: "prompt", dir: "auto", lang: language }, words.map(word));
}

/** Veils each patch of a frame by how little it counts beside `most`, and tints those that count. */
function patches([rows, columns], shares, most) {
  const patch = (share, place) => {
    const box = { x: place % columns, y: Math.floor(place / columns), width: 1, height: 1 };
    const weight = share / most;
    const fill = `rgb(${255 * Math.sqrt(weight)} ${130 * weight} 0 / 0.55)`;
    return svg("rect", { ...box, fill }, svg("title", {}, percentage(share)));
  };
  const shape = { viewBox: `0 0 ${columns} ${rows}`, preserveAspectRatio: "none", "shape-rendering": "crispEdges" };
  return svg("svg", { ...shape, role: "img", "aria-label": "The share of each patch" }, shares.map(patch));
}

/** Bars for the named tokens. If there are many, only the largest are shown. */
function tokenBars(labels, shares, most) {
  const order = range(labels.length);
  if (labels.length > MOST_NAMED_TOKENS) order.sort((a, b) => shares[b] - shares[a]).splice(MOST_NAMED_TOKENS);
  const bar = (token) => [
    isolated(labels[token]),
    html("div", { style: `width: ${(100 * shares[token]) / most}%` }),
    html("span", {}, percentage(shares[token])),
  ];
  const cut = order.length < labels.length && note(`These are the ${order.length} largest of ${labels.length}.`);
  return [html("div", { class: "tokens" }, order.map(bar)), cut];
}

function cameraView(camera, place, most) {
  const frame = camera.frames[place] && picture(camera.frames[place], `What ${camera.name} shows at this step`);
  const shares = camera.shares[place];
  return html(
    "figure",
    {},
    html("figcaption", { class: "note" }, isolated(camera.name), `: ${percentage(camera.totals[place])} of the scene`),
    (frame || camera.grid) && html("div", { class: "frame" }, frame, camera.grid && patches(camera.grid, shares, most)),
    !camera.grid && tokenBars(camera.labels, shares, most),
  );
}

function attributionPanel({ attribution, caption, name }) {
  const shown = html("div");
  const slider = stepSlider(attribution.steps, (place) => {
    const most = highest(attribution.cameras.flatMap((camera) => camera.shares[place])) || 1;
    const cameras = html("div", { class: "cameras" }, attribution.cameras.map((camera) => cameraView(camera, place, most)));
    refill(shown, note(attribution.captions[place]), shadedWords(attribution, attribution.word_shares[place]), cameras);
  });
  return panel(["What a step depends on: ", isolated(caption)], [slider, shown], name);
}

function attributionPanels(allSides) {
  const sides = allSides.filter((side) => side.attribution?.steps.length);
  const notes = [...new Set(sides.map((side) => side.attribution.note))];
  const owner = (text) => notes.length > 1 && [isolated(sides.find((side) => side.attribution.note === text).caption), ": "];
  const hasPatches = sides.some((side) => side.attribution.cameras.some((camera) => camera.grid));
  return [
    html("div", { class: "panels" }, sides.map(attributionPanel)),
    hasPatches && note("At each step, the patch with the largest share is orange, and one with no share is dark."),
    notes.map((text) => note(owner(text), text)),
  ];
}
