/* global document, window */

const menu = document.querySelector(".menu");
const MARGIN = 6;

/** Lists what "+5 more", a count, a node or a group of marks stands for, beneath it or as near as there is room. */
function open(source) {
  const { title, items } = JSON.parse(source.dataset.menu);
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const links = items.map(({ text, link }) => make("a", { textContent: text, href: link }));
  menu.replaceChildren(make("b", { textContent: title }), ...links);
  menu.showPopover();

  const { left, bottom } = source.getBoundingClientRect();
  const within = (start, size, room) => `${Math.max(MARGIN, Math.min(start, room - size - MARGIN))}px`;
  menu.style.left = within(left, menu.offsetWidth, window.innerWidth);
  menu.style.top = within(bottom + MARGIN, menu.offsetHeight, window.innerHeight);
  links[0].focus({ preventScroll: true });
}

document.addEventListener("click", ({ target }) => {
  const source = target.closest("[data-menu]");
  if (source) open(source);
  else if (target.closest(".menu a")) menu.hidePopover();
});
document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (target.matches("[data-menu]") && (key === "Enter" || key === " ")) open(target);
  else if (menu.contains(target) && key === "ArrowDown") target.nextElementSibling?.focus();
  else if (menu.contains(target) && key === "ArrowUp") target.previousElementSibling?.focus();
  else return;
  event.preventDefault();
});
window.addEventListener("hashchange", () => menu.hidePopover());
