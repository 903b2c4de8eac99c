import { expect } from "vitest";
import { collisions, details, litChips, litNodes, open, radio, shown, test } from "./browser.ts";
import { DEEP_FILE, namesakes, RENAMING, WIDE, WIDE_KEYS } from "./programs.ts";

const hashOf = (page) => new URL(page.url()).hash;
const link = (within, name) => within.getByRole("link", { name, exact: true }).first();
const listedKeys = (page) => shown(page, ".key label").filter({ visible: true }).allTextContents();

/** Waits until the page shows this graph, with this key or finding chosen. */
const expectAt = (page, graph, choice) =>
  expect
    .poll(
      async () => [await shown(page, "h1").innerText(), ...(await shown(page, "label:has(:checked)").allInnerTexts())],
      {
        timeout: 20_000,
      },
    )
    .toEqual(choice ? [graph, expect.stringContaining(choice)] : [graph]);

test("the graph and the chosen key last through reload, Back and Forward", async () => {
  const page = await open();
  await radio(page, "topic").click();
  expect(hashOf(page)).toBe("#graph=agency&key=topic");
  await page.getByRole("combobox").selectOption({ index: 1 });
  await radio(page, "queries").click();
  await page.reload();
  await expectAt(page, "researcher", "queries");
  expect(await litNodes(page)).toEqual(["search writes", "read reads"]);
  expect(await page.getByRole("combobox").inputValue()).toBe("#graph=researcher");

  await page.goBack();
  await expectAt(page, "researcher");
  await page.goBack();
  await expectAt(page, "agency", "topic");
  await page.goBack();
  await expectAt(page, "agency");
  await page.goForward();
  await expectAt(page, "agency", "topic");
});

test("a link tells a subgraph's key from the parent's of the same name", async () => {
  const page = await open();
  await page.getByRole("radio", { name: "topic", exact: true }).last().click();
  expect(hashOf(page)).toBe("#graph=agency&in=researcher&key=topic");
  await page.reload();
  expect(await shown(page, "table:has(:checked) caption").innerText()).toBe("Inside researcher");
});

test("Back skips the keys that the arrows only passed", async () => {
  const page = await open();
  await radio(page, "messages").click();
  for (let step = 0; step < 2; step++) await page.keyboard.press("ArrowDown");
  expect(hashOf(page)).toBe("#graph=agency&key=outline");
  await page.goBack();
  await expectAt(page, "agency");
});

test("four graphs called workflow are told apart, and a link outlasts a fifth that comes before them", async () => {
  const folders = ["billing", "refunds", "search", "triage"];
  const page = await open(namesakes(...folders));
  expect(await page.getByRole("option").allInnerTexts()).toEqual(folders.map((folder) => `${folder}/workflow`));
  await page.getByRole("combobox").selectOption({ label: "search/workflow" });
  await radio(page, "searchResult").click();
  expect(hashOf(page)).toBe("#graph=search/workflow&key=searchResult");
  await expectAt(await open(namesakes("audit", ...folders), { hash: hashOf(page) }), "search/workflow", "searchResult");
});

test.for([
  ["#graph=gone&key=topic", 'graph "gone"'],
  ["#graph=agency&key=%3Cb%3E%", 'key "<b>%"'],
])("the link %s says what is missing", async ([hash, words]) => {
  const page = await open(undefined, { hash });
  await expectAt(page, "agency");
  expect(await page.getByRole("alert").innerText()).toContain(words);
  await radio(page, "topic").click();
  expect(await page.getByRole("alert").innerText()).toBe("");
});

test("keys can be searched, inside subgraphs too, and Enter chooses the best match", async () => {
  const page = await open();
  const all = await listedKeys(page);
  await page.keyboard.type("/Research_");
  expect(await listedKeys(page)).toEqual(["research", "researchSummary"]);
  await page.keyboard.type("sum");
  await page.keyboard.press("Enter");
  await expectAt(page, "agency", "researchSummary");

  await page.keyboard.type("/nothing like it");
  expect(await shown(page, ".keys").innerText()).toContain("No key of this graph matches.");
  await page.keyboard.press("Escape");
  expect(await listedKeys(page)).toEqual(all);
});

test("the search finds keys of other graphs", async () => {
  const page = await open(namesakes("billing", "triage"));
  await page.getByRole("searchbox").fill("triage");
  expect(await shown(page, ".elsewhere").innerText()).toContain("triage/workflow: triageResult");
  await link(page, "triageResult").click();
  await expectAt(page, "triage/workflow", "triageResult");
});

test("a key leads to its findings, and a finding to its key, even past the search", async () => {
  const page = await open();
  await radio(page, "headline").click();
  await link(details(page), "parallel-write").click();
  await expectAt(page, "agency", "parallel-write");
  await page.reload();
  await expectAt(page, "agency", "parallel-write");

  await page.getByRole("searchbox").fill("draft");
  await shown(page, ".message").filter({ hasText: "researchSummary" }).click();
  await link(shown(page, ".findings"), "researchSummary").click();
  await expectAt(page, "agency", "researchSummary");
  expect(await details(page).innerText()).toMatch(/silent-drop\s+at researcher/);
  expect(await shown(page, ".key :checked:focus").count()).toBe(1);

  await shown(page, ".key th a").first().click();
  await expectAt(page, "agency", "message-leak");
});

test.for([1440, 390])("at %i pixels, long paths are whole", async (width) => {
  const page = await open(WIDE, { hash: "#graph=first&key=field0", viewport: { width, height: 900 } });
  const paths = shown(page, ".path").filter({ visible: true });
  expect(new Set((await paths.allInnerTexts()).map((text) => text.replace(/:\d+$/, "")))).toEqual(new Set([DEEP_FILE]));
  const isCut = (all) =>
    all.some((path) => {
      const [inner, outer] = [path, path.closest("header, dd, li")].map((one) => one.getBoundingClientRect());
      return inner.left < outer.left - 1 || inner.right > Math.min(outer.right, window.innerWidth) + 1;
    });
  expect(await paths.evaluateAll(isCut)).toBe(false);
});

test("the path of a graph, a key and a finding can be copied, and the choice stays", async () => {
  const page = await open(undefined, { permissions: ["clipboard-read", "clipboard-write"] });
  const copy = async (within, text) => {
    await within.getByRole("button", { name: "Copy path" }).first().click();
    await page.getByText(`Copied ${text}`).waitFor();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(text);
  };
  await copy(shown(page, "header"), "graph.ts:8");
  await radio(page, "messages").click();
  await copy(details(page), "state.ts:4");
  await expectAt(page, "agency", "messages");
  await shown(page, ".message").first().click();
  await copy(shown(page, ".findings"), "editors.ts:8");
  await expectAt(page, "agency", "parallel-write");
});

test("without a clipboard, the path is selected", async () => {
  const page = await open();
  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await page.getByRole("button", { name: "Copy path" }).click();
  expect(await page.evaluate(() => String(getSelection()))).toBe("graph.ts:8");
  expect(await page.getByRole("status").innerText()).toContain("The path is selected");
});

test("a subgraph's own view shows its wall, the findings there and its parent", async () => {
  const page = await open();
  await link(page, "Open researcher").click();
  await expectAt(page, "researcher");
  expect(await shown(page, ".chip > title").allTextContents()).toEqual([
    "goes in: messages",
    "goes in: topic",
    "private: queries",
    "private: sources",
    "comes out: messages",
    "comes out: topic",
    "dropped: researchSummary",
  ]);
  expect(await page.evaluate(collisions)).toEqual([]);
  await shown(page, ".mark").filter({ hasText: "silent-drop" }).click();
  expect(await litNodes(page)).toEqual(["summarize writes"]);
  await expectAt(page, "researcher", "silent-drop in agency");
  await link(shown(page, ".findings"), "researchSummary").click();
  await expectAt(page, "researcher", "researchSummary");
  expect(await details(page).innerText()).toMatch(/dropped by\s+researcher in agency/);
  await link(page, "Open agency").click();
  await expectAt(page, "agency");
});

test("a subgraph links to each of its parents", async () => {
  const page = await open(WIDE, { hash: "#graph=inner" });
  expect(await shown(page, ".parents").innerText()).toBe("A subgraph of first, second");
  await link(page, "Open second").click();
  await expectAt(page, "second");
});

test("a subgraph that is mapped alone keeps its wall, and names its parent without a link", async () => {
  const page = await open(RENAMING, { args: ["--graph", "lookup"] });
  expect(await shown(page, ".parents").innerText()).toBe("A subgraph of desk");
  expect(await page.getByRole("link").count()).toBe(0);
  await radio(page, "query").click();
  expect(await litChips(page)).toEqual(["goes in: question → query"]);
});

test('"+5 more" on a wall opens, by pointer and by keyboard, and its keys can be chosen', async () => {
  const page = await open(WIDE);
  const more = shown(page, ".chip.goesIn").filter({ hasText: "+5 more" });
  const menu = page.locator(".menu");
  await more.click();
  expect(await menu.getByRole("link").allInnerTexts()).toEqual(WIDE_KEYS.slice(7));
  await link(menu, "field9").click();
  await expectAt(page, "first", "field9");
  expect(await menu.isVisible()).toBe(false);

  await more.press("Enter");
  await page.keyboard.press("Escape");
  expect(await menu.isVisible()).toBe(false);
  await expectAt(page, "first", "field9");
  for (const key of ["Enter", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expectAt(page, "first", "field8");
});

test("a table's short list, a node and a group of marks open too", async () => {
  const page = await open(WIDE);
  await shown(page, ".key").filter({ hasText: "field11" }).getByText("+3 more").click();
  expect((await details(page).innerText()).match(/read_field\d/g)).toHaveLength(5);

  await shown(page, '[data-node="read_field2"]').click();
  await link(page.locator(".menu"), "field2").click();
  await expectAt(page, "first", "field2");

  await shown(page, ".mark[data-menu]").click();
  await page.locator(".menu a").last().click();
  await expectAt(page, "first", "state-mutation");
  expect(await shown(page, ".findings li:has(:checked) .about").innerText()).toContain("field3");
});
