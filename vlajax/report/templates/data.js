// Unpacks what `packing.py` wrote, and finds the items that an address asks for.

async function unpacked(element) {
  if (!element) return null;
  const text = atob(element.textContent);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"))).json();
}

/** Each item has a code, which is the place of its value among the sorted `values`, or -1 for none. */
class Column {
  constructor(packed) {
    Object.assign(this, packed, { labels: new Map(packed.labels), tones: new Map(packed.tones) });
  }

  label = (value) => this.labels.get(value) ?? value;
  valuesOf = (code) => (code < 0 ? [] : [this.values[code]].flat());
  textOf = (code) => (code < 0 ? "–" : this.valuesOf(code).map(this.label).join(", "));
  value = (item) => this.values[this.codes[item]];
  text = (item) => this.textOf(this.codes[item]);

  /** Gives whether an item's value passes a test, which runs once for each distinct value. */
  matcher(test) {
    const passes = this.values.map((_, code) => this.valuesOf(code).some(test));
    return (item) => passes[this.codes[item]] === true;
  }
}

class Explorer {
  constructor(name, part, about, columns, twins) {
    Object.assign(this, about, { name, part, twins, columns: columns.map((packed) => new Column(packed)) });
  }

  column = (key) => this.columns.find((column) => column.key === key);

  /** The items that have one of the values under each key. A key that no column has matches nothing. */
  where(filters) {
    let items = range(this.size);
    for (const [key, values] of filters) {
      items = items.filter(this.column(key)?.matcher((value) => values.includes(value)) ?? (() => false));
    }
    return items;
  }

  /** The items of a list, filtered, searched and sorted. The last list is kept, for paging through it. */
  matches(query) {
    const [filters, sought, sort] = [filtersOf(query), query.get("_find")?.toLowerCase(), query.get("_sort") ?? ""];
    const key = JSON.stringify([filters, sought, sort]);
    if (this.last?.key === key) return this.last.items;
    let items = this.where(filters);
    if (sought) {
      const searched = this.columns.filter((column) => column.kind !== "number" && column.shown !== "neither");
      const finders = searched.map((each) => each.matcher((value) => each.label(value).toLowerCase().includes(sought)));
      items = items.filter((item) => finders.some((finds) => finds(item)));
    }
    const [codes, sign] = [this.column(sort.replace(/^-/, ""))?.codes, sort.startsWith("-") ? -1 : 1];
    if (codes) items.sort((a, b) => (codes[a] < 0) - (codes[b] < 0) || sign * (codes[a] - codes[b]));
    this.last = { key, items };
    return items;
  }

  /** The parameters that name an item in an address. */
  naming(item) {
    const pairs = this.identity.map((key) => [`_at.${key}`, this.column(key).value(item) ?? ""]);
    return Object.fromEntries(pairs.length ? pairs : [["_at.", item]]);
  }

  /** The item that an address names, or -1. */
  named(query) {
    if (!this.identity.length) return range(this.size).indexOf(Number(query.get("_at.") || NaN));
    const wanted = this.identity.map((key) => [this.column(key), query.get(`_at.${key}`)]);
    return range(this.size).findIndex((item) => wanted.every(([column, value]) => (column.value(item) ?? "") === value));
  }

  /** The item's twins, each with its label. One that is a twin in two ways is given once. */
  twinsOf(item) {
    const all = this.twins.map(([label, offsets]) => ({ label, item: item + offsets[item] }));
    return all.filter((twin, place) => twin.item !== item && all.findIndex((each) => each.item === twin.item) === place);
  }

  /** All that is shown of an item. `isCut` says that the page had no room for its details. */
  async details(item) {
    const [chunk, media] = await Promise.all([`details-${Math.floor(item / this.chunk)}`, `media-${item}`].map(this.part));
    const [fields, events, path, series, command] = chunk?.[item % this.chunk] ?? [[], null, null, [], []];
    const [animation, attribution] = media ?? [];
    const isCut = (this.hasDetails && !chunk) || (this.media.includes(item) && !media);
    const caption = this.caption.map((key) => this.column(key).text(item)).join(", ");
    const drawn = { events, path: path && positions(path), series: new Map(series), animation, attribution };
    return { item, caption, fields, command, isCut, ...drawn };
  }
}

function positions([recorded, exponent, ...moves]) {
  const summed = (axis, sum = 0) => axis.map((move) => (sum += move) * 2 ** exponent);
  return { recorded, axes: moves.map((axis) => summed(axis)) };
}

/** Parameters that start with an underscore are the page's own, and the others are filters. */
function filtersOf(query) {
  return [...new Set(query.keys())].filter((key) => !key.startsWith("_")).map((key) => [key, query.getAll(key)]);
}

const storeOf = (name) => [...document.querySelectorAll("[data-explorer]")].find((each) => each.dataset.explorer === name);

const explorerNamed = remembered(async (name) => {
  const part = remembered((key) => unpacked(storeOf(name).querySelector(`[data-part="${key}"]`)));
  return new Explorer(name, part, ...(await Promise.all(["about", "columns", "twins"].map(part))));
});
