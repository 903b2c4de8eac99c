/* global document, location, window */

/** Below this, names are too small to read, so a diagram scrolls unless it is asked to fit. */
const LEGIBLE_SCALE = 0.85;
const LARGEST_FIRST_SCALE = 1.15;
const ZOOM_STEP = 1.25;

const views = [...document.querySelectorAll(".view")];
const picker = document.querySelector("select");
let view = views[0];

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

/** Chooses a key or a finding, or nothing. */
function choose(id) {
  view.classList.toggle("chosen", id !== undefined);
  for (const input of all("input")) input.checked = input.value === id;
  for (const element of all("[data-lit]")) element.classList.toggle("lit", element.dataset.lit.split(" ").includes(id));
  one("input:checked")?.closest("tbody, li").scrollIntoView({ block: "nearest" });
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

/** Starts at a size that can be read, with the first node or the choice in sight. */
function frameDiagram() {
  const fold = one(".fold");
  if (fold) fold.textContent = one(`${DIAGRAM}.folded`) ? "Unfold subgraphs" : "Fold subgraphs";
  zoom("first");
  const start = one(`${DIAGRAM} > .graph > g`);
  if (start) centre(start);
  reveal();
}

function show() {
  view = views.find(({ id }) => `#${id}` === location.hash) ?? views[0];
  for (const other of views) other.hidden = other !== view;
  if (picker) picker.value = view.id;
  frameDiagram();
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
  if (target === picker) {
    // Following the link itself would take the focus away from the list.
    window.history.pushState(null, "", `#${picker.value}`);
    show();
  } else choose(target.value);
});
document.addEventListener("click", ({ target }) => {
  if (target.closest("label, a")) return;
  const { choose: id, zoom: how } = target.closest("[data-choose], [data-zoom]")?.dataset ?? {};
  if (target.closest(".fold")) toggleFolding();
  else if (how) zoom(how);
  else if (id) {
    const input = one(`input[value="${id}"]`);
    choose(input?.checked ? undefined : id);
    input?.focus({ preventScroll: true });
  } else if (target.closest(".canvas") && !target.closest(".node")) choose(undefined);
});
document.addEventListener("keydown", ({ key, target }) => {
  if (key !== "Escape") return;
  choose(undefined);
  // Otherwise Chromium's next Tab stops in the same group again.
  target.blur();
  target.focus({ preventScroll: true });
});
document.addEventListener("pointerover", ({ target }) => trace(target));
window.addEventListener("hashchange", show);
show();
