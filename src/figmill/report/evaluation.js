const runs = data;
const several = runs.length > 1;
const RUN_COLOURS = ["#2f6fde", "#e07b00", "#14936b", "#c2379a", "#7a55d6", "#0e9fb5", "#b3861b", "#d9453a", "#6b8e23", "#7b8494"];
const KINDS = {
  "misread text": "#e08a00", "reversed arrow": "#9b3fe0", "missing arrow": "#e5261f", "invented arrow": "#1769ff",
  "wrong group": "#009e8e", "right box": "#12a150", "reply's box": "#e5261f", "value not in the reply": "#e5261f",
};
const MISTAKES = Object.keys(KINDS).slice(0, 5);
const COUNTS = ["n", "figures", "score", "interval", "failed", "cut", "unscored"];
const rows = [...new Set(runs.flatMap((run) => Object.keys(run.tasks)))];
runs.forEach((run, place) => (run.colour = RUN_COLOURS[place]));

const words = (name) => name.replaceAll("_", " ");
const percent = (share) => (share == null ? "–" : (share * 100).toFixed(1));
const signed = (share) => (share > 0 ? "+" : "") + percent(share);
const coloured = (colour) => `--colour: ${colour}`;
const key = (colour, text) => [el("span", { class: "key", style: coloured(colour) }), text];
const cell = (...content) => el("td", { class: "number" }, content);
const span = (name, from, to) => el("span", { class: name, style: `left: ${from * 100}%; width: ${(to - from) * 100}%` });
const having = (row) => runs.filter((run) => run.tasks[row]);

/** A score as a dot, on its interval. */
function track(sums, run) {
  if (sums.score == null) return el("div", { class: "faint" }, "not scored");
  const title = `${run.name}: ${percent(sums.score)} (${sums.interval.map(percent).join(" to ")}), n = ${sums.n}`;
  return el("div", { class: "track", style: coloured(run.colour), title, role: "img", "aria-label": title },
    span("spread", ...sums.interval), el("span", { class: "dot", style: `left: ${sums.score * 100}%` }));
}

/** A score that lacks tasks has no dot: it lies anywhere between its bounds. */
function boundsTrack(task, run) {
  const title = `${run.name}: incomplete, between ${task.bounds.map(percent).join(" and ")}`;
  return el("div", { class: "track", style: coloured(run.colour), title, role: "img", "aria-label": title },
    span("bounds", ...task.bounds));
}

function scoreCells(task, run) {
  const picture = (mark) => el("td", { style: "width: 28%" }, mark);
  if (task.complete) {
    return [picture(track(task, run)), cell(el("b", {}, percent(task.score))), cell(task.interval?.map(percent).join(" to "))];
  }
  const bounds = `bounds ${task.bounds.map(percent).join(" to ")}`;
  return [picture(boundsTrack(task, run)), cell(el("span", { class: "bad" }, "incomplete")), cell(bounds)];
}

function header() {
  const about = (run) => [
    run.model ?? run.predictions, run.server, run.adapter && `adapter ${run.adapter}`,
    `${run.dataset} (${Object.keys(run.splits).join(", ")})`, run.sampled_figures && `a sample of ${number(run.sampled_figures)} figures`,
    run.max_pixels && `at most ${number(run.max_pixels)} pixels`, run.max_new_tokens && `at most ${number(run.max_new_tokens)} new tokens`,
    run.extractor && `triples by ${run.extractor.model}`, run.judge && `judged by ${run.judge.model}`,
  ].filter(Boolean).join(" · ");
  return el("header", { class: "stack" },
    el("h1", {}, several ? `${runs.length} runs side by side` : "Evaluation"),
    runs.map((run) => el("p", {}, el("b", {}, key(run.colour, run.name)), " ", el("span", { class: "faint" }, about(run)))),
    runs.map((run) => [...run.unshared, ...run.notes].map((note) => el("p", { class: "warning" }, several && `${run.name}: `, note))));
}

function scores() {
  const gain = (run, row) => (several ? run.gains[row] : run.tasks[row].over_no_triples);
  const gains = rows.some((row) => having(row).some((run) => gain(run, row)));
  const heads = ["score", "95% interval", gains && (several ? `gain over ${runs[0].name}` : "gain from triples"),
    "published", "n", "failed", "cut", "unscored"];
  const line = (row, run, first) => {
    const task = run.tasks[row], paired = gain(run, row);
    return el("tr", {},
      el("th", {}, first && words(row)), several && el("td", {}, key(run.colour, run.name)),
      scoreCells(task, run),
      gains && cell(paired && `${signed(paired.gain)} (${paired.interval.map(signed).join(" to ")})`),
      cell(percent(task.complete ? task.published : null)), cell(number(task.n)),
      cell(el("span", { class: task.failed > 0 && "bad" }, number(task.failed))), cell(number(task.cut)), cell(number(task.unscored)));
  };
  return el("section", { class: "card stack", id: "scores" }, el("h2", {}, "Scores by task"),
    el("div", { class: "scroll" }, el("table", {},
      el("tr", {}, el("th", {}, "task"), several && el("th", {}, "run"), el("th"), heads.map((head) => head && el("th", { class: "number" }, head))),
      rows.map((row) => having(row).map((run, place) => line(row, run, !place))))),
    el("p", { class: "faint" }, "Out of 100. Intervals resample whole figures. “Published” follows the benchmark’s own protocol. ",
      "Where requests failed, the bounds count them as all wrong and as all right, and the plots below show only the rest. ",
      "Unscored replies are in no score.", gains && " A gain is measured on the tasks that both sides have."));
}

/** `lines` holds a label, a mark and a figure for each line. */
function plot(title, lines, ticks) {
  return el("section", { class: "card" }, el("h3", {}, title), el("div", { class: "plot" },
    lines.map(([label, mark, figure]) => [el("span", {}, label), mark, el("span", { class: "number" }, figure)]),
    ticks && [el("span"), el("div", { class: "ticks faint" }, ["0", "50", "100"].map((tick) => el("span", {}, tick)))]));
}

/** A line for each label, and within it for each run that has a value for it. */
function lines(labels, row, draw) {
  return labels.flatMap((label) => having(row).map((run) => draw(label, run.tasks[row], run)).filter(Boolean)
    .map((line, place) => [place ? "" : words(label), ...line]));
}

function plots(row) {
  const union = (list) => [...new Set(having(row).flatMap((run) => list(run.tasks[row])))];
  const bar = (share, colour) => el("div", { class: "track", style: coloured(colour) }, span("bar", 0, share));
  const metrics = union((task) => Object.keys(task).filter((name) => typeof task[name] === "number" && !COUNTS.includes(name)));
  const most = Math.max(0, ...union((task) => Object.values(task.mistakes)));
  const facets = union((task) => Object.keys(task.by)).map((facet) => {
    const labels = union((task) => Object.keys(task.by[facet] ?? {}));
    if (labels.every((label) => /^\d/.test(label))) labels.sort((a, b) => parseFloat(a) - parseFloat(b));
    return labels.length > 1 && plot(`By ${words(facet)}`, lines(labels, row, (label, task, run) => {
      const sums = task.by[facet]?.[label];
      return sums && [track(sums, run), [percent(sums.score), el("span", { class: "faint" }, ` n=${number(sums.n)}`)]];
    }), true);
  });
  return el("div", { class: "grid", id: "plots" },
    most > 0 && plot("Errors by kind", lines(MISTAKES, row, (kind, task, run) => {
      const count = task.mistakes[kind] ?? 0;
      return [bar(count / most, several ? run.colour : KINDS[kind]), number(count)];
    })),
    metrics.length > 0 && plot("Further metrics", lines(metrics, row, (name, task, run) =>
      name in task && [bar(task[name], run.colour), percent(task[name])]), true),
    facets);
}

function overlay(marks, kind) {
  return el("g", { style: coloured(KINDS[kind]), class: kind === "invented arrow" && "dashed" }, marks.map(({ box, line }) => box
    ? el("rect", { x: Math.min(box[0], box[2]), y: Math.min(box[1], box[3]), width: Math.abs(box[2] - box[0]), height: Math.abs(box[3] - box[1]) })
    : el("polyline", { points: line.join(" ") })));
}

function worstCase(run, one) {
  const picture = run.pictures[one.figure];
  const triple = (parts) => `<${parts.join(", ")}>`;
  const drawn = one.mistakes.map((mistake) => overlay(mistake.marks, mistake.kind));
  const text = (title, content) => el("div", {}, el("h3", {}, title), el("pre", {}, content));
  const card = el("article", { class: "card case" },
    el("div", { class: "stack" },
      el("div", { class: "picture", onclick: () => card.classList.toggle("large") },
        el("img", { src: picture.uri, alt: one.figure }),
        el("svg", { viewBox: `0 0 ${picture.width} ${picture.height}` }, drawn, one.marks.map((mark) => overlay([mark], mark.kind)))),
      el("div", { class: "row faint" }, [...new Set([...one.mistakes.flatMap((mistake) => mistake.marks), ...one.marks].map((mark) => mark.kind))]
        .map((kind) => el("span", {}, key(KINDS[kind], kind))))),
    el("div", { class: "stack" },
      el("p", {}, el("b", {}, `${percent(one.score)} `), several && key(run.colour, `${run.name} `),
        el("span", { class: "faint" }, one.id), one.cut && el("span", { class: "bad" }, " cut by the token limit")),
      one.note && el("p", { class: "faint" }, one.note),
      one.row.startsWith("qa") || one.row === "grounding" ? text("Prompt", one.prompt)
        : el("details", {}, el("summary", {}, "Prompt"), el("pre", {}, one.prompt)),
      text("Reply", one.reply), text("Right answer", one.answer),
      one.mistakes.length > 0 && el("ul", { class: "mistakes" }, one.mistakes.map((mistake, place) => el("li", {
        onmouseenter: () => drawn[place].classList.add("lit"), onmouseleave: () => drawn[place].classList.remove("lit"),
      }, key(KINDS[mistake.kind], `${mistake.kind}: `), [mistake.gold, mistake.predicted].filter(Boolean).map(triple).join(" read as "))),
      one.more_mistakes > 0 && el("li", { class: "faint" }, `and ${number(one.more_mistakes)} more`))));
  return card;
}

const details = el("section", { class: "stack" });
function show(row) {
  const cases = runs.flatMap((run) => run.cases.filter((one) => one.row === row).map((one) => worstCase(run, one)));
  const reasons = having(row).flatMap((run) => Object.entries(run.tasks[row].errors).slice(0, 10)
    .map(([error, count]) => el("p", { class: "warning" }, several && `${run.name}: `, `${number(count)} failed: ${error}`)));
  details.replaceChildren(
    el("nav", { class: "row" }, el("h2", {}, "Where it fails"),
      rows.map((name) => el("button", { "aria-pressed": String(name === row), onclick: () => show(name) }, words(name)))),
    ...reasons, plots(row), el("h2", {}, "Worst cases"),
    ...(cases.length ? cases : [el("p", { class: "faint" }, "No scored reply to this task was wrong.")]));
}
show(rows[0]);
document.body.append(el("main", {}, header(), scores(), details));
