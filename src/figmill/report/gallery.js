const COLOURS = { node: "#1a73e8", edge: "#e8590c", junction: "#c2255c", group: "#2b9348", text: "#9c36b5", mark: "#e03131", legend: "#0c8599", panel: "#2b9348" };
const FEW = 8; // words with more values than this get a menu as well as bars
const chosen = new Map(); // the value that each filtered knob must have
const overlays = new Set(["boxes", "points", "node", "edge", "junction", "group", "mark", "legend", "panel"]);
let shown = [], current = null, tab = "Tasks";

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const strings = (value) => (value && typeof value === "object" ? Object.values(value).flatMap(strings) : [value]);

// The grid

for (const figure of data.figures) {
  const { values, id } = figure;
  figure.words = strings([id, values, figure.truth, figure.tasks.map((task) => [task.prompt.split("\n")[0], task.answer])]).join(" ").toLowerCase();
  figure.tile = el("button", { class: "tile card", onclick: () => show(figure) },
    el("img", { src: figure.picture, alt: "", loading: "lazy", decoding: "async" }),
    el("b", {}, id),
    el("span", { class: "faint" }, [values.engine, values.type ?? values.difficulty, values.domain ?? values.theme].filter(Boolean).join(" · ")));
}
const grid = el("div", { id: "grid", onkeydown: walk }, data.figures.map((figure) => figure.tile));
const search = el("input", { type: "search", placeholder: "Search labels, questions, ids  ( / )", "aria-label": "Search", oninput: refresh });
const count = el("span", { id: "count", role: "status", class: "faint" }), chips = el("span", { class: "row" });
const knobs = el("div", { id: "knobs" }), scope = el("p", { id: "scope", class: "faint" });
const nothing = el("p", { class: "card" }, "No sampled figure matches. Remove a filter, or write the page with a higher --limit.");

function walk(event) {
  const across = getComputedStyle(grid).gridTemplateColumns.split(" ").length;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across }[event.key];
  if (!step || event.altKey) return;
  event.preventDefault();
  shown[shown.findIndex((figure) => figure.tile === event.target) + step]?.tile.focus();
}

function choose(name, value) {
  if (!value || chosen.get(name) === value) chosen.delete(name);
  else chosen.set(name, value);
  refresh();
}

function refresh() {
  const words = search.value.toLowerCase().split(/\s+/);
  for (const { tile, values, words: own } of data.figures) {
    tile.hidden = !([...chosen].every(([name, value]) => values[name] === value) && words.every((word) => own.includes(word)));
  }
  shown = data.figures.filter((figure) => !figure.tile.hidden);
  nothing.hidden = shown.length > 0;
  count.textContent = `${number(shown.length)} of ${number(data.figures.length)} pictures`;
  chips.replaceChildren(...[...chosen].map(([name, value]) =>
    el("button", { "aria-pressed": "true", title: "Remove this filter", onclick: () => (choose(name), search.focus()) }, `${name}: ${value} ×`)));
  const focused = document.activeElement.dataset.key, rows = total(data.groups.map(([, rows]) => rows));
  const within = data.groupedBy.filter((name) => chosen.has(name)).map((name) => ` · ${name} ${chosen.get(name)}`);
  scope.textContent = `Counted over all ${number(rows)} figures${within.join("")}. Choose a bar to filter the pictures.`;
  knobs.replaceChildren(...[...data.facets, { name: "redraws", fixed: true, ...data.redraws }].flatMap(distribution));
  [...knobs.querySelectorAll("[data-key]")].find((node) => node.dataset.key === focused)?.focus({ preventScroll: true });
}

// The distributions

/** Adds up the counts of the chosen split, kind and engine. A knob's own choice does not narrow its bars. */
function total(counts, except) {
  const kept = (group) => data.groupedBy.every((name, i) => name === except || (chosen.get(name) ?? group[i]) === group[i]);
  return sum(counts.filter((_, i) => kept(data.groups[i][0])));
}

function distribution({ name, numeric, fixed, bars: all }) {
  const bars = all.map(([value, counts]) => [value, total(counts, name)]).filter(([, n]) => n);
  if (!bars.length) return fixed ? el("section", { "data-knob": name }, el("h3", {}, "No redraws")) : [];
  const most = Math.max(...bars.map(([, n]) => n)), upright = numeric && bars.length > 3;
  if (!numeric) bars.sort((a, b) => b[1] - a[1]);
  const lows = bars.map(([value]) => parseFloat(value)), step = Math.min(...lows.slice(1).map((low, i) => low - lows[i]));
  const column = (i) => (upright ? Math.round((lows[i] - lows[0]) / step) + 1 : "auto"); // a value that never comes leaves a gap
  const bar = ([value, n], i) => el(fixed ? "div" : "button", {
    class: "bar", style: `--share:${(100 * n) / most}%;grid-column:${column(i)}`, title: `${value}: ${number(n)}`,
    ...(fixed ? {} : { "data-key": `${name}=${value}`, "aria-pressed": String(chosen.get(name) === value), onclick: () => choose(name, value) }),
  }, upright ? null : [el("span", {}, value), el("span", {}, number(n))]);
  const menu = !upright && !fixed && bars.length > FEW &&
    el("select", { "aria-label": name, "data-key": name, onchange: (event) => choose(name, event.target.value) },
      el("option", { value: "" }, `all ${number(bars.length)} values`),
      bars.toSorted((a, b) => a[0].localeCompare(b[0])).map(([value, n]) => el("option", { value, selected: chosen.get(name) === value }, `${value} (${number(n)})`)));
  return el("section", { "data-knob": name },
    el("h3", {}, fixed ? `redraws: ${number(sum(bars.map(([, n]) => n)))}` : name),
    el("div", { class: upright && "upright" }, (menu ? bars.slice(0, 5) : bars).map(bar)),
    upright && el("div", { class: "ends faint" }, el("span", {}, bars[0][0].split(" ")[0]), el("span", {}, bars.at(-1)[0].split(" ").at(-1))),
    menu);
}

// One figure

const dialog = el("dialog", { "aria-label": "Figure", onclose: () => current.tile.focus() });
const json = (value) => JSON.stringify(value);
const table = (head, rows) => el("div", { class: "wide" }, el("table", {},
  head && el("tr", {}, head.map((cell) => el("th", {}, String(cell)))),
  rows.map((row) => el("tr", {}, row.map((cell) => el("td", {}, cell && typeof cell === "object" ? json(cell) : String(cell ?? "")))))));

const TABS = {
  Tasks: (figure) => figure.tasks.map((task) => el("article", { class: "card" },
    el("p", { class: "faint" }, el("b", {}, task.task), ` · ${task.answer_type}${task.input === "text" ? " · picture not shown" : ""} · ${task.id}`),
    el("p", { class: "prompt" }, task.prompt),
    el("pre", { class: "answer" }, task.answer),
    task.alternatives.length > 0 && el("p", { class: "faint" }, `Also right: ${task.alternatives.join(" | ")}`),
    task.reasoning && el("p", { class: "prompt faint" }, `Reasoning: ${task.reasoning}`))),
  Truth: (figure) => Object.entries(figure.truth).filter(([, value]) => value?.length !== 0).map(([name, value]) =>
    el("article", { class: "card" }, el("h3", {}, name), truthPart(value))),
  Source: (figure) => el("pre", { class: "card" }, figure.source || "This figure has no source."),
  Params: (figure) => el("div", { class: "card" }, table(null, Object.entries(figure.params))),
};

function truthPart(value) {
  if (Array.isArray(value?.rows)) return table(value.columns, value.rows);
  if (Array.isArray(value) && value.every((item) => item && typeof item === "object")) {
    return table(Array.isArray(value[0]) ? null : Object.keys(value[0]), value.map(Object.values));
  }
  return el("pre", {}, typeof value === "string" ? value : json(value));
}

function overlay(figure, caption) {
  return el("svg", { viewBox: `0 0 ${figure.width} ${figure.height}`, preserveAspectRatio: "none" },
    figure.elements.filter(([role]) => overlays.has(role))
      .sort((a, b) => area(b[3]) - area(a[3])) // small ones on top, where the pointer can reach them
      .map(([role, ref, text, box, points]) => el("g", {
        "data-role": role, style: `color:${COLOURS[role] ?? "#846358"}`,
        onpointerenter: () => (caption.textContent = `${role} ${ref} ${text && json(text)} [${box.join(", ")}]`),
      },
      overlays.has("boxes") && el("rect", { x: box[0], y: box[1], width: box[2] - box[0], height: box[3] - box[1] }),
      overlays.has("points") && points.length > 0 && [
        el(role === "edge" ? "polyline" : "polygon", { points: points.join(" ") }),
        role === "edge" && el("circle", { cx: points.at(-1)[0], cy: points.at(-1)[1], r: Math.max(figure.width, figure.height) / 300 })])));
}
const area = ([x1, y1, x2, y2]) => (x2 - x1) * (y2 - y1);

function show(figure) {
  if (!figure) return;
  const place = shown.indexOf((current = figure)), focused = document.activeElement.dataset.key;
  const button = (key, act, attributes = {}, label = key) => el("button", { "data-key": key, onclick: act, ...attributes }, label);
  const toggle = (name, label) => button(name, () => (overlays.delete(name) || overlays.add(name), show(figure)),
    { "aria-pressed": String(overlays.has(name)), style: COLOURS[name] && `border-left:6px solid ${COLOURS[name]}` }, label);
  const roles = figure.elements.map(([role]) => role);
  const caption = el("p", { class: "caption faint" }, `${figure.width} × ${figure.height} px. Keys: ← → step, B boxes, P points, Z zoom, Esc closes.`);
  dialog.replaceChildren(
    el("header", { class: "row" }, el("h2", {}, figure.id), el("span", { class: "faint grow" }, `${figure.values.engine} · ${place + 1} of ${shown.length}`),
      button("Previous", () => show(shown[place - 1]), { disabled: place === 0 }),
      button("Next", () => show(shown[place + 1]), { disabled: place === shown.length - 1 }), button("Close", () => dialog.close())),
    el("div", { class: "picture" },
      el("div", { class: "row" }, roles.length > 0 && [toggle("boxes"), toggle("points")],
        [...new Set(roles)].map((role) => toggle(role, `${role} ${roles.filter((own) => own === role).length}`)), toggle("zoom")),
      el("div", { class: "stage", style: `--width:${figure.width};--height:${figure.height}` }, el("div", { class: overlays.has("zoom") ? "frame zoom" : "frame" },
        el("img", { src: figure.picture, alt: `Figure ${figure.id}` }), overlay(figure, caption))),
      caption),
    el("div", { class: "facts" },
      el("div", { class: "row" }, Object.keys(TABS).map((name) => button(name, () => ((tab = name), show(figure)), { "aria-pressed": String(tab === name) }))),
      el("div", { id: "panel", tabindex: 0 }, TABS[tab](figure))));
  if (!dialog.open) dialog.showModal();
  (dialog.querySelector(`[data-key="${CSS.escape(focused)}"]:enabled`) ?? dialog.querySelector("#panel")).focus({ preventScroll: true });
}

document.onkeydown = (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const key = { ArrowLeft: "Previous", ArrowRight: "Next", b: "boxes", p: "points", z: "zoom" }[event.key];
  if (dialog.open && key) dialog.querySelector(`[data-key="${key}"]`)?.click();
  else if (!dialog.open && event.key === "/" && event.target !== search) search.focus();
  else return;
  event.preventDefault();
};

const rows = sum(data.groups.map(([, rows]) => rows));
document.body.append(
  el("header", { id: "top", class: "row" }, el("h1", {}, data.name),
    el("span", { class: "faint grow" }, `${number(rows)} figures${data.figures.length < rows ? ", with an even sample shown" : ""}`),
    rows < data.planned && el("b", { id: "unfinished" }, `Unfinished: ${number(data.planned - rows)} figures are missing`), search),
  el("main", {}, el("div", { class: "row" }, count, chips), nothing, grid),
  el("details", { id: "side", class: "card", open: innerWidth > 800 }, el("summary", {}, "Filters and distributions"), scope, knobs),
  dialog);
refresh();
