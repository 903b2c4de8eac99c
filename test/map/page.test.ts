import { expect } from "vitest";
import { printable } from "../../packages/cli/src/terminal.ts";
import { collisions, details, litChips, litNodes, open, radio, shown, test } from "./browser.ts";
import { HOSTILE, HOSTILE_NAMES, pipeline, project, RENAMING } from "./programs.ts";

test("choosing a key lights its writers, readers and crossings", async () => {
  const page = await open();
  expect(await litNodes(page)).toEqual([]);
  await radio(page, "topic").click();
  expect(await litNodes(page)).toEqual(["planner reads", "researcher reads", "search reads", "searchEditor reads"]);
  expect(await litChips(page)).toEqual(["goes in: topic", "comes out: topic"]);

  await radio(page, "outline").click();
  expect(await litNodes(page)).toEqual(["planner writes", "writer mutates reads"]);
  expect(await litChips(page)).toEqual([]);
  expect(await details(page).innerText()).toMatch(/mutated by\s+writer\s+writer\.ts:6/);
});

test("a key is followed across a wall that renames it, from either side", async () => {
  const page = await open(RENAMING);
  for (const key of ["answer", "found"]) {
    await radio(page, key).click();
    expect(await litNodes(page)).toEqual(["ask writes", "pick writes"]);
    expect(await litChips(page)).toEqual(["comes out: found → answer"]);
  }
});

test("findings are marked on their nodes, and a mark chooses its finding", async () => {
  const page = await open();
  expect(await shown(page, ".mark").count()).toBe(4);
  await shown(page, ".mark").filter({ hasText: "silent-drop" }).click();
  expect(await shown(page, ".findings li:has(:checked)").innerText()).toContain('Did you mean "research"?');
  expect(await litNodes(page)).toEqual(["summarize writes"]);
  expect(await litChips(page)).toEqual(["dropped: researchSummary"]);
});

test("a folded subgraph still shows what crosses, and its findings", async () => {
  const page = await open();
  await page.getByRole("button", { name: "Fold subgraphs" }).click();
  expect(await shown(page, ".chip > text").allTextContents()).toEqual(["2 in", "2 out", "2 private", "1 dropped"]);
  expect(await shown(page, ".mark").count()).toBe(4);
  await radio(page, "queries").click();
  expect(await litChips(page)).toEqual(["private: queries, sources"]);
  await page.getByRole("button", { name: "Unfold subgraphs" }).click();
  expect(await litNodes(page)).toEqual(["search writes", "read reads"]);
});

test("everything can be reached by keyboard, and the focus shows", async () => {
  const page = await open();
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const title = () => page.getByRole("heading", { level: 1 }).innerText();
  await press("Tab", "ArrowDown");
  expect(await title()).toBe("researcher");
  await press("ArrowUp");
  expect(await title()).toBe("agency");

  await press("Tab", "Tab", "Tab", "Space");
  expect(await radio(page, "messages").isChecked()).toBe(true);
  await press("ArrowDown", "ArrowDown");
  expect(await litNodes(page)).toEqual(["planner writes", "writer mutates reads"]);
  expect(await shown(page, ".key:focus-within").evaluate((row) => getComputedStyle(row).outlineStyle)).toBe("solid");
  await press("Escape");
  expect(await litNodes(page)).toEqual([]);

  await press("Tab", "Space");
  expect(await shown(page, ".findings :checked").count()).toBe(1);
  const width = async () => (await shown(page, ".diagram").boundingBox()).width;
  const before = await width();
  const tabTo = async (name) => {
    const button = page.getByRole("button", { name }).and(page.locator(":focus"));
    for (let presses = 0; presses < 10 && (await button.count()) === 0; presses++) await press("Tab");
  };
  await tabTo("Zoom out");
  await press("Enter");
  expect(await width()).toBeLessThan(before);
  await press("Shift+Tab", "Enter");
  expect(await shown(page, "[data-node]").count()).toBe(5);
});

/** Runs in the page: the WCAG contrast of each text that is not dimmed, against what lies behind it. */
function contrasts() {
  const luminance = (colour) => {
    const channels = colour.match(/[\d.]+/g).map((value) => value / 255);
    const [r, g, b] = channels.map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
    return 0.2126 * r + 0.7152 * g + 0.0722 * b;
  };
  const paint = (element, property) => getComputedStyle(element)[element instanceof SVGElement ? "fill" : property];
  const texts = [...document.querySelectorAll(".view:not([hidden]) *")].filter(
    (element) =>
      [...element.childNodes].some((child) => child.data?.trim()) &&
      element.getBoundingClientRect().width > 0 &&
      !element.closest(".chosen :is(.node, .chip):not(.lit)"),
  );
  return texts.map((element) => {
    element.scrollIntoView({ block: "center" });
    const { x, y, width, height } = element.getClientRects()[0];
    const behind = document
      .elementsFromPoint(x + width / 2, y + height / 2)
      .filter((other) => other.matches("rect") || !(other instanceof SVGElement))
      .map((other) => paint(other, "backgroundColor"))
      .find((colour) => colour.startsWith("rgb("));
    const [text, ground] = [paint(element, "color"), behind].map(luminance);
    const ratio = (Math.max(text, ground) + 0.05) / (Math.min(text, ground) + 0.05);
    return { text: element.textContent, ratio, isDarkText: text < ground };
  });
}

test.for(["light", "dark"])("all text has a contrast of 4.5 or more in %s", async (colorScheme) => {
  const page = await open(undefined, { colorScheme });
  const texts = await page.evaluate(contrasts);
  for (const key of ["outline", "topic", "researchSummary"]) {
    await radio(page, key).click();
    texts.push(...(await page.evaluate(contrasts)));
  }
  expect(texts[0]).toMatchObject({ text: "agency", isDarkText: colorScheme === "light" });
  expect(texts.filter(({ ratio }) => !(ratio >= 4.5))).toEqual([]);
});

test("at 40 nodes, nothing collides, names stay legible, and a choice scrolls into sight", async () => {
  const page = await open(pipeline(10));
  expect(await shown(page, "[data-node]").count()).toBe(40);
  expect(await page.evaluate(collisions)).toEqual([]);
  const nameSize = (name) => parseFloat(getComputedStyle(name).fontSize) * name.getScreenCTM().a;
  expect(await shown(page, ".name").first().evaluate(nameSize)).toBeGreaterThanOrEqual(12);

  const last = shown(page, '[data-node="collectStage9"]');
  const canvas = await shown(page, ".canvas").boundingBox();
  const isInSight = ({ y }) => y > canvas.y && y < canvas.y + canvas.height;
  expect(isInSight(await last.boundingBox())).toBe(false);
  await radio(page, "notes9").click();
  expect(isInSight(await last.boundingBox())).toBe(true);
});

test("walls, loops, joins and Sends do not collide", async () => {
  const page = await open(RENAMING);
  expect(await shown(page, ".wall").count()).toBe(1);
  expect(await page.evaluate(collisions)).toEqual([]);
});

test("on a phone, the page does not scroll sideways", async () => {
  const page = await open(undefined, { viewport: { width: 390, height: 800 } });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

test("hostile names stay text, even without the page's policy", async () => {
  const page = await open(HOSTILE_NAMES, { bypassCSP: true });
  const nodes = await shown(page, "[data-node]").evaluateAll((all) => all.map((node) => node.dataset.node));
  expect(nodes).toEqual(["inner", "idle", ...HOSTILE.map(printable)]);
  for (const name of HOSTILE.map(printable)) {
    await radio(page, `${name}!`).click();
    await page.reload();
    expect(await litNodes(page)).toEqual([`${name} mutates writes reads`]);
    expect(await shown(page, ".key:has(:checked) label").innerText()).toBe(`${name}!`);
  }
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Fold subgraphs" }).click();
  await shown(page, ".chip[data-menu]").first().click();
  expect(await page.locator(".menu a").allTextContents()).toEqual(HOSTILE.map((name) => printable(`${name}!`)));
  expect(await page.locator("script:not(body > [type=module]), img").count()).toBe(0);
  expect(await page.evaluate(() => window.hacked)).toBeUndefined();
  expect(await page.evaluate(collisions)).toEqual([]);
});

test("a subgraph too large to draw inside its parent is a link to its own diagram", async () => {
  const { "graph.ts": source } = pipeline(26);
  const outer = 'export const outer = new StateGraph(State).addNode("all", pipeline).addEdge(START, "all").compile();';
  const page = await open({ ...project(""), "graph.ts": source + outer });
  expect(await shown(page, "[data-node]").count()).toBe(1);
  await page.getByRole("link", { name: "Open pipeline" }).click();
  await page.getByRole("heading", { name: "pipeline" }).waitFor();
  expect(await shown(page, "[data-node]").count()).toBe(104);
});

test("past the limit there is no diagram, but the keys are still listed", async () => {
  const page = await open(pipeline(76));
  expect(await shown(page, ".canvas").innerText()).toContain("more than 300 nodes");
  await radio(page, "notes75").click();
  expect(await details(page).innerText()).toContain("collectStage75");
});
