// The hand's path, and the series over steps, as SVG.

const lowest = (values) => values.reduce((a, b) => Math.min(a, b), Infinity);
const highest = (values) => values.reduce((a, b) => Math.max(a, b), -Infinity);
const scaled = (low, high, from, to) => (value) => from + ((value - low) / (high - low || 1)) * (to - from);
const legend = (sides) => sides.map((side) => html("span", { class: `key ${side.name}` }, isolated(side.caption)));
const tickLabel = (x, y, anchor, text) => svg("text", { x, y, "text-anchor": anchor }, String(text));

/** Round values between two bounds, about `count` of them. */
function ticks(low, high, count, leastGap = 0) {
  const rough = (high - low) / count || 1;
  const power = 10 ** Math.floor(Math.log10(rough));
  const gap = Math.max(leastGap, power * [1, 2, 5, 10].find((times) => times * power >= rough * 0.999));
  const first = Math.ceil(low / gap);
  return range(Math.floor(high / gap) - first + 1).map((place) => Number(((first + place) * gap).toPrecision(8)));
}

/** A line through points, broken wherever one is null. */
function curve(points) {
  const move = (point, place) => (point ? `${points[place - 1] ? "L" : "M"}${point}${points[place - 1] ? "" : "h0"}` : "");
  return svg("path", { class: "line", d: points.map(move).join("") });
}

/** The paths on x and one other axis. Both axes, and both views, have the same scale. */
function pathView(sides, title, upward, span) {
  const [left, size, top] = [42, 240, 6];
  const bounds = (axis) => {
    const values = sides.flatMap((side) => side.path.axes[axis]);
    const middle = (lowest(values) + highest(values)) / 2;
    return [middle - span / 2, middle + span / 2];
  };
  const [x, y] = [scaled(...bounds(0), left, left + size), scaled(...bounds(upward), top + size, top)];
  const rule = (d) => svg("path", { class: "rule", d });
  const drawn = (side) => {
    const points = side.path.axes[0].map((value, place) => [x(value), y(side.path.axes[upward][place])]);
    const dot = (name, [cx, cy]) => svg("circle", { class: name, cx, cy, r: 4 });
    return svg("g", { class: side.name }, curve(points), dot("start", points[0]), dot("end", points.at(-1)));
  };
  const chart = svg(
    "svg",
    { viewBox: `0 0 ${left + size + 6} ${top + size + 20}`, role: "img", "aria-label": title },
    rule(`M${left},${top}h${size}v${size}h${-size}z`),
    ticks(...bounds(0), 5).map((at) => [rule(`M${x(at)},${top}v${size}`), tickLabel(x(at), top + size + 15, "middle", at)]),
    ticks(...bounds(upward), 5).map((at) => [rule(`M${left},${y(at)}h${size}`), tickLabel(left - 5, y(at) + 4, "end", at)]),
    sides.map(drawn),
  );
  return html("figure", {}, html("figcaption", { class: "note" }, title), chart);
}

function pathPanel(allSides) {
  const sides = allSides.filter((side) => side.path);
  if (!sides.length) return null;
  const extents = range(3).map((axis) => sides.flatMap((side) => side.path.axes[axis])).map((all) => highest(all) - lowest(all));
  const span = 1.15 * highest(extents) || 1;
  const views = [
    pathView(sides, "From above: x across, y up", 1, span),
    extents[2] > 0 && pathView(sides, "From the side: x across, z up", 2, span),
  ];
  const thinned = sides.filter(({ path }) => path.axes[0].length < path.recorded);
  return panel("The hand's path", [
    html("div", { class: "views" }, views),
    note(legend(sides)),
    note(
      "A ring marks the start, and a dot the end. Positions are in the simulator's units.",
      !views[1] && " The hand stays at one height, so there is no view from the side.",
      thinned.map(({ caption, path }) => [
        " The path of ",
        isolated(caption),
        ` is drawn through ${path.axes[0].length} of its ${thousands(path.recorded)} points.`,
      ]),
    ),
  ]);
}

/** Gives the height and the marks of a series: a strip for each side if it is on or off, and otherwise lines. */
function seriesMarks(name, sides, x) {
  const all = sides.map((side) => side.series.get(name));
  if (typeof all[0] === "string") {
    const width = Math.max(0.5, (x(1) - x(0)) * 0.9);
    const box = (row) => (mark, step) =>
      svg("rect", { class: mark === "1" ? "on" : "off", x: x(step) - width / 2, y: 18 * row, width, height: 14, rx: 2 });
    return [18 * sides.length, sides.map((side, row) => svg("g", { class: side.name }, [...all[row]].map(box(row))))];
  }
  const values = [0, ...all.flat().filter((value) => value !== null)];
  const [low, high, height] = [lowest(values), highest(values), 76];
  const y = scaled(low, high, height - 4, 4);
  const level = (at) => [svg("path", { class: "rule", d: `M48,${y(at)}H4000` }), tickLabel(42, y(at) + 4, "end", at)];
  const points = (series) => series.map((value, step) => (value === null ? null : [x(step), y(value)]));
  const lines = sides.map((side, row) => svg("g", { class: side.name }, curve(points(all[row]))));
  return [height, [ticks(low, high, 3).map(level), lines]];
}

function seriesValue(value) {
  if (value === undefined) return "ended";
  return typeof value === "string" ? { 0: "no", 1: "yes" }[value] : String(value ?? "–");
}

/** The series one above another over the same steps, with a slider that reads their values. */
function timePanel(explorer, sides, width) {
  const having = (name) => sides.filter((side) => side.series.get(name)?.length);
  const names = explorer.series.map(([name]) => name).filter((name) => having(name).length);
  const absent = explorer.series.filter(([name, why]) => why && !sides[0].series.has(name)).map(([, why]) => why);
  const notes = absent.length > 0 && !sides[0].isCut && note([...new Set(absent)].join(" "));
  if (!names.length) return notes && panel("Step by step", notes);

  const steps = highest(names.flatMap((name) => having(name).map((side) => side.series.get(name).length)));
  const x = scaled(-0.5, steps - 0.5, 48, width);
  const chart = (height, label, ...marks) =>
    svg("svg", { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label, style: "overflow: hidden" }, marks);
  const rows = names.map((name) => {
    const [[height, marks], output] = [seriesMarks(name, having(name), x), html("output")];
    const cursor = svg("path", { class: "cursor" });
    const show = (step) => {
      cursor.setAttribute("d", `M${x(step)},0V${height}`);
      const read = (side) => [isolated(side.caption), ` at step ${step}: ${seriesValue(side.series.get(name)[step])}`];
      refill(output, having(name).map((side) => [" ", html("span", { class: side.name }, read(side))]));
    };
    const title = html("p", {}, html("strong", {}, name), output);
    return { show, element: html("div", { class: "series" }, title, chart(height, name, marks, cursor)) };
  });
  const axis = ticks(0, steps - 1, width / 70, 1).map((step) => tickLabel(x(step), 13, "middle", step));
  const slider = stepSlider(range(steps), (step) => rows.forEach((row) => row.show(step)));
  const charts = [rows.map((row) => row.element), chart(18, "Steps", tickLabel(0, 13, "start", "Step"), axis)];
  return panel("Step by step", [charts, slider, notes]);
}
