/* global document */

const plain = (text) => text.toLowerCase().replace(/[\s_-]/g, "");
const nameOf = (input) => input.getAttribute("aria-label");
const current = () => document.querySelector(".view:not([hidden])");

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** For each graph that this view does not list, a line with its keys that match. */
function matchesElsewhere(view, matches) {
  const listed = new Set([...view.querySelectorAll("caption b")].map((name) => name.textContent));
  return [...document.querySelectorAll(".view")].flatMap((other) => {
    const label = other.querySelector("h1").textContent;
    const inputs = listed.has(label) ? [] : [...other.querySelector("table").querySelectorAll("input")].filter(matches);
    const links = inputs.flatMap((input) => [" ", element("a", { href: input.dataset.link }, nameOf(input))]);
    return links.length > 0 ? [element("p", {}, `${label}:`, ...links)] : [];
  });
}

function filter(view) {
  const query = plain(view.querySelector("[type=search]").value);
  const matches = (input) => plain(nameOf(input)).includes(query);
  for (const row of view.querySelectorAll(".key")) row.hidden = !matches(row.querySelector("input"));
  const hasMatch = (part) => query === "" || part.querySelector(".key:not([hidden])") !== null;
  for (const table of view.querySelectorAll(".table")) table.hidden = !hasMatch(table);

  const others = query === "" ? [] : matchesElsewhere(view, matches);
  view
    .querySelector(".elsewhere")
    .replaceChildren(
      ...(hasMatch(view) ? [] : [element("p", {}, "No key of this graph matches.")]),
      ...(others.length > 0 ? [element("h2", {}, "In other graphs"), ...others] : []),
    );
}

document.addEventListener("input", ({ target }) => target.matches("[type=search]") && filter(current()));
document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  const view = current();
  const search = view.querySelector("[type=search]");
  if (target === search && (key === "Enter" || key === "ArrowDown")) {
    const found = [...view.querySelectorAll(".key:not([hidden]) input, .elsewhere a")];
    const best = found.find((one) => one.matches("input") && plain(nameOf(one)) === plain(search.value)) ?? found[0];
    best?.focus();
    best?.click();
  } else if (key === "/" && target !== search && !event.ctrlKey && !event.metaKey) {
    search.focus();
    search.select();
  } else return;
  event.preventDefault();
});
// A link or the diagram may choose a key that the search has hidden.
document.addEventListener("chosen", ({ target }) => {
  if (!target.closest(".key[hidden]")) return;
  current().querySelector("[type=search]").value = "";
  filter(current());
});
