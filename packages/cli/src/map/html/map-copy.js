/* global clearTimeout, document, getSelection, navigator, setTimeout */

const SHOWN_FOR = 2500;

const status = document.querySelector(".copied");
let timer;

document.addEventListener("click", async ({ target }) => {
  const path = target.closest(".copy")?.previousElementSibling;
  if (!path) return;
  try {
    await navigator.clipboard.writeText(path.textContent);
    status.textContent = `Copied ${path.textContent}`;
  } catch {
    // A page that is served over plain HTTP, or in a frame, has no clipboard.
    getSelection().selectAllChildren(path);
    status.textContent = "The browser does not let this page copy. The path is selected for you to copy.";
  }
  clearTimeout(timer);
  timer = setTimeout(() => (status.textContent = ""), SHOWN_FOR);
});
