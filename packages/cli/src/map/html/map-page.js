/* global document, Event, history, location, URLSearchParams, window */

/** Below this, names are too small to read, so a diagram scrolls unless it is asked to fit. */
const LEGIBLE_SCALE = 0.85;
const LARGEST_FIRST_SCALE = 1.15;
const ZOOM_STEP = 1.25;

const views = [...document.querySelectorAll(".view")];
const picker = document.querySelector("select");
const notice = document.querySelector(".notice");
let view;
let isStepping = false;

const all = (selector) => [...view.querySelectorAll(selector)];
const one = (selector) => view.querySelector(selector);
const DIAGRAM = ".diagram:not([hidden])";

function centre(element) {
  const frame = one(".canvas").getBoundingClientRect();
  const { x, y, width, height } = element.getBoundingClientRect();
  one(".canvas").scrollBy(x + width / 2 - frame.x - frame.width / 2, y + height / 2 - frame.y - frame.height / 2);
}

/** Scrolls the diagram to the lit parts, unless one of them is in sight. */
function reveal() {
  const frame = one(".canvas").getBoundingClientRect();
  const lit = [".mark.lit", ".node.lit:not(.host)", ".lit"].flatMap((part) => all(`${DIAGRAM} ${part}`));
  const wanted = lit[0]?.matches(".mark") ? lit.slice(0, 1) : lit;
  const inSight = (element) => {
    const { top, bottom, left, right } = element.getBoundingClientRect();
    return top >= frame.top && bottom <= frame.bottom && left >= frame.left && right <= frame.right;
  };
  if (wanted.length > 0 && !wanted.some(inSight)) centre(wanted[0]);
}

/** Lights what belongs to a key's or a finding's radio button, or nothing. */
function light(chosen) {
  view.classList.toggle("chosen", chosen !== undefined);
  for (const input of all("[type=radio]")) input.checked = input === chosen;
  for (const element of all("[data-lit]")) {
    element.classList.toggle("lit", element.dataset.lit.split(" ").includes(chosen?.value));
  }
  chosen?.dispatchEvent(new Event("chosen", { bubbles: true }));
  // Of an entry that is taller than its list, the start stays in sight.
  for (const part of ["tbody, li", "label"]) chosen?.closest(part).scrollIntoView({ block: "nearest" });
  reveal();
}

function zoom(how) {
  const diagram = one(DIAGRAM);
  if (!diagram) return;
  const canvas = one(".canvas");
  const { width, height } = diagram.viewBox.baseVal;
  const scale = diagram.width.baseVal.value / width;
  const fitsAcross = (canvas.clientWidth - 1) / width;
  const fits = Math.min(fitsAcross, (canvas.clientHeight - 1) / height, LARGEST_FIRST_SCALE);
  const next = {
    first: fits >= LEGIBLE_SCALE ? fits : Math.max(LEGIBLE_SCALE, Math.min(1, fitsAcross)),
    fit: fits,
    in: Math.min(3, scale * ZOOM_STEP),
    out: Math.max(Math.min(fits, 0.5), scale / ZOOM_STEP),
  }[how];
  const x = (canvas.scrollLeft + canvas.clientWidth / 2) / canvas.scrollWidth;
  const y = (canvas.scrollTop + canvas.clientHeight / 2) / canvas.scrollHeight;
  diagram.setAttribute("width", width * next);
  diagram.setAttribute("height", height * next);
  canvas.scrollTo(x * canvas.scrollWidth - canvas.clientWidth / 2, y * canvas.scrollHeight - canvas.clientHeight / 2);
}

/** Starts at a size that can be read, with the choice, the graph's own wall or its first node in sight. */
function frameDiagram() {
  const fold = one(".fold");
  if (fold) fold.textContent = one(`${DIAGRAM}.folded`) ? "Unfold subgraphs" : "Fold subgraphs";
  zoom("first");
  const start = one(`${DIAGRAM} .graph > g`);
  if (one(".wall.own")) one(".canvas").scrollTo(0, 0);
  else if (start) centre(start);
  reveal();
}

/** Shows what the address names. Every choice goes through it, so reload and Back need nothing more. */
function show() {
  const partsOf = (link) => new URLSearchParams(link.slice(1));
  const wanted = partsOf(location.hash);
  const agreesOn = (names) => (element) =>
    names.every((name) => partsOf(element.dataset.link).get(name) === wanted.get(name));

  const named = wanted.has("graph") ? views.find(agreesOn(["graph"])) : views[0];
  if (view !== (named ?? views[0])) {
    view = named ?? views[0];
    for (const other of views) other.hidden = other !== view;
    if (picker) picker.value = view.dataset.link;
    frameDiagram();
  }
  const chosen = named && all("[type=radio]").find(agreesOn(["in", "key", "finding"]));
  light(chosen);
  document.title = [wanted.get("key"), one("h1").textContent, "contract map"].filter(Boolean).join(" · ");
  const missing = named ? !chosen && ["key", "finding"].find((name) => wanted.has(name)) : "graph";
  notice.textContent = missing ? `The link names the ${missing} "${wanted.get(missing)}", which is not here.` : "";
}

/** Following the link itself would take the focus away. Arrow keys pass many choices, and Back skips those. */
function go(link) {
  const isPassing = isStepping && view.matches(".chosen") && document.activeElement !== picker;
  if (link !== location.hash) history[isPassing ? "replaceState" : "pushState"](null, "", link);
  show();
}

function clear() {
  if (view.matches(".chosen") || notice.textContent) go(view.dataset.link);
}

/** A click anywhere on a key's row or a finding, or on what stands for one in the diagram. */
function toggle(id, target) {
  const input = one(`input[value="${id}"]`);
  if (!input) return;
  // The text of an open finding is there to be selected.
  if (input.checked && target.closest(".findings")) return;
  if (input.checked) clear();
  else go(input.dataset.link);
  input.focus({ preventScroll: true });
}

function toggleFolding() {
  for (const diagram of all(".diagram")) diagram.toggleAttribute("hidden");
  frameDiagram();
}

/** Pointing at a node picks out its own edges. */
function trace(target) {
  const node = target.closest("[data-node]");
  for (const edge of all(".edge.near")) edge.classList.remove("near");
  for (const edge of node?.closest(".graph").querySelectorAll(":scope > .edge") ?? []) {
    edge.classList.toggle("near", [edge.dataset.from, edge.dataset.to].includes(node.dataset.node));
  }
}

document.addEventListener("change", ({ target }) => {
  if (target === picker) go(picker.value);
  else if (target.dataset.link) go(target.dataset.link);
});
document.addEventListener("click", ({ target }) => {
  if (target.closest("label, a, .copy, [data-menu]")) return;
  const { choose: id, zoom: how } = target.closest("[data-choose], [data-zoom]")?.dataset ?? {};
  if (target.closest(".fold")) toggleFolding();
  else if (how) zoom(how);
  else if (id) toggle(id, target);
  else if (target.closest(".canvas") && !target.closest(".node")) clear();
});
document.addEventListener("keydown", ({ key, target }) => {
  isStepping = key.startsWith("Arrow");
  // The search and the menu have their own use for it.
  if (key !== "Escape" || target.matches("[type=search]") || document.querySelector(":popover-open")) return;
  clear();
  // Otherwise Chromium's next Tab stops in the same group again.
  target.blur();
  target.focus({ preventScroll: true });
});
document.addEventListener("pointerdown", () => (isStepping = false));
document.addEventListener("pointerover", ({ target }) => trace(target));
window.addEventListener("hashchange", () => {
  show();
  // The link that was followed may now be hidden, and the focus with it.
  one("input:checked")?.focus({ preventScroll: true });
});
show();
