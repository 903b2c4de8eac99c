/** Drives the map's page in Chromium. */
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { outputOf, testWith } from "../outside-programs.ts";
import { workspace } from "../workspace.ts";
import { example } from "./programs.ts";

const executablePath = process.env.CHROMIUM ?? outputOf("which", "chromium");
export const test = testWith({
  program: "Chromium",
  isInstalled: executablePath !== undefined,
  install: "Install it (apt-get install chromium), or set CHROMIUM to the path of Chrome.",
});

let browser;
beforeAll(async () => {
  browser = await chromium.launch({ executablePath });
});
afterAll(() => browser?.close());

/** Opens the map of some files, or of the example. A request, an error or a policy violation fails the test. */
export async function open(files, { args = [], hash = "", ...options } = {}) {
  const user = files ? workspace(files) : example();
  const { status, stderr } = user.run("map", "--format", "html", "--output-file", "map.html", ...args);
  expect(status, stderr).toBe(0);

  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, offline: true, ...options });
  const url = pathToFileURL(user.path("map.html")).href;
  const events = [];
  page.on("request", (request) => request.url().split("#")[0] !== url && events.push(request.url()));
  page.on("console", (message) => events.push(message.text()));
  page.on("pageerror", (error) => events.push(error.message));
  onTestFinished(async () => {
    await page.close();
    expect(events).toEqual([]);
  });
  await page.goto(url + hash);
  return page;
}

export const shown = (page, selector) =>
  page.locator(`.view:not([hidden]) :is(${selector}):not(.diagram[hidden], .diagram[hidden] *)`);
export const radio = (page, name) => page.getByRole("radio", { name, exact: true }).first();
export const details = (page) => shown(page, ".details").filter({ visible: true });
export const litChips = (page) => shown(page, ".chip.lit > title").allTextContents();
export const litNodes = (page) =>
  shown(page, ".part")
    .filter({ visible: true })
    .evaluateAll((parts) => parts.map((part) => `${part.parentNode.dataset.node} ${part.textContent}`));

/** Runs in the page: boxes that overlap, text that leaves its box, and lines that cross a box. */
export function collisions() {
  const view = document.querySelector(".view:not([hidden]) .diagram:not([hidden])");
  const holds = (box, x, y, margin) =>
    x > box.left + margin && x < box.right - margin && y > box.top + margin && y < box.bottom - margin;
  const found = [];
  for (const graph of view.querySelectorAll(".graph")) {
    const boxes = [...graph.querySelectorAll(":scope > g")].map((g) => g.querySelector("rect").getBoundingClientRect());
    boxes.forEach((a, index) => {
      const meets = (b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      if (boxes.slice(index + 1).some(meets)) found.push(`box ${index}`);
    });
    for (const edge of graph.querySelectorAll(":scope > .edge")) {
      for (let along = 0; along < edge.getTotalLength(); along += 6) {
        const { x, y } = edge.getPointAtLength(along).matrixTransform(edge.getScreenCTM());
        if (boxes.some((box) => holds(box, x, y, 1))) found.push(`edge from ${edge.dataset.from}`);
      }
    }
  }
  for (const text of view.querySelectorAll(".node > text, .chip > text")) {
    const { right, y, height } = text.getBoundingClientRect();
    const box = text.parentNode.querySelector("rect").getBoundingClientRect();
    if (!holds(box, right, y + height / 2, 0)) found.push(text.textContent);
  }
  return found;
}
