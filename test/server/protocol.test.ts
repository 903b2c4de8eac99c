import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { colliding, inFolder, nodeWith, programWith, PUSH_ITEM } from "../cli/programs.ts";
import { INSTALL_TIME, npm } from "../npm.ts";
import { packIn } from "../packed.ts";
import { workspace } from "../workspace.ts";
import { Client } from "./client.js";
import { APPEND_ITEM, pythonWith } from "./python-program.ts";

const CONFIG = "contract-check.json";
const BASELINE = "contract-check.baseline.json";
const MUTATION = "node.ts:2 state-mutation";
const PATIENT = { timeout: 30_000 };

let command;

beforeAll(() => {
  const folder = mkdtempSync(join(tmpdir(), "contract-check-"));
  mkdirSync(join(folder, "pack"));
  writeFileSync(join(folder, "package.json"), "{}");
  const install = npm(folder, "install", "--prefer-offline", "--no-audit", "--no-fund", packIn(join(folder, "pack")));
  expect(install.status, install.stderr).toBe(0);
  command = [process.execPath, join(folder, "node_modules/contract-check/dist/cli.cjs"), "server", "--stdio"];
  return () => rmSync(folder, { recursive: true });
}, INSTALL_TIME);

async function editing(user, options?, root = user.root) {
  const client = new Client(root, command);
  onTestFinished(() => void client.process.kill());
  return client.start(options);
}

test("started without an editor, it says how to check a folder of its name", () => {
  const { status, stderr } = spawnSync(command[0], command.slice(1), {
    stdio: ["ignore", "pipe", "pipe"],
    encoding: "utf8",
  });
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining("./server") });
});

describe("diagnostics", () => {
  test("are the command line's findings, for files that are not open", async () => {
    const user = workspace();
    user.copyExample("faulty", "a b#ü");
    const editor = await editing(user);
    await editor.settled();

    const place = (file, { start, end }) => ({
      file,
      line: start.line + 1,
      column: start.character + 1,
      endLine: end.line + 1,
      endColumn: end.character + 1,
    });
    const shown = [...editor.diagnostics].flatMap(([file, all]) =>
      all.map(({ code, severity, message, range, relatedInformation, codeDescription }) => {
        expect(existsSync(fileURLToPath(codeDescription.href))).toBe(true);
        expect(codeDescription.href).toContain(`/${code}.md`);
        return {
          rule: code,
          severity: { 1: "error", 2: "warning" }[severity],
          message: message.split("\n")[0],
          help: message.split("\n")[1],
          location: place(file, range),
          related: relatedInformation.map(({ message, location }) => ({
            message,
            location: place(editor.nameOf(location.uri), location.range),
          })),
        };
      }),
    );
    expect(shown).toHaveLength(4);
    expect(user.report().findings).toMatchObject(shown);
    expect(await editor.stop()).toBe(0);
  });

  test("follow unsaved text in every open file, and the disk once a file is closed", async () => {
    const editor = await editing(workspace(programWith()));
    expect(await editor.places()).toEqual([]);
    editor.replace("state.ts", "answer:", "reply:");
    expect(await editor.places()).toEqual(["node.ts:2 unknown-update-key"]);
    editor.replace("node.ts", "answer:", "reply:");
    expect(await editor.places()).toEqual([]);
    editor.close("state.ts");
    expect(await editor.places()).toEqual(["node.ts:2 unknown-update-key"]);

    editor.close("node.ts");
    editor.open("new.ts", colliding("one", "two"));
    expect(await editor.places()).toEqual(["new.ts:5 parallel-write"]);
    editor.close("new.ts");
    expect(await editor.places()).toEqual([]);
  });

  test("outlive a graph that is typed letter by letter", async () => {
    const editor = await editing(workspace());
    const text = colliding("one", "two");
    editor.open("graph.ts", "");
    for (let end = 1; end < text.length; end += 3) {
      editor.change("graph.ts", { text: text.slice(0, end) });
      expect((await editor.places()).join()).not.toContain("failure");
      await editor.hover("graph.ts", text.slice(Math.max(0, end - 6), end));
      await editor.actions("graph.ts", text.slice(0, end));
    }
    editor.change("graph.ts", { text });
    expect(await editor.places()).toEqual(["graph.ts:5 parallel-write"]);
    editor.replace("graph.ts", ".compile()", ".compile(");
    expect(await editor.places()).toEqual([expect.stringContaining("unchecked-graph")]);
  });

  test("follow files that the editor reports as changed, new or gone", async () => {
    const user = workspace(programWith());
    const editor = await editing(user);
    await expect
      .poll(() => editor.registrations.map(({ method }) => method))
      .toContain("workspace/didChangeWatchedFiles");
    await editor.settled();
    user.write({ "node.ts": nodeWith(PUSH_ITEM) });
    editor.reportOnDisk("node.ts", 2);
    await expect.poll(() => editor.places(), PATIENT).toEqual([MUTATION]);
    user.write({ "more/new.ts": colliding("one", "two") });
    editor.reportOnDisk("more", 1);
    await expect.poll(() => editor.places(), PATIENT).toEqual(["more/new.ts:5 parallel-write", MUTATION]);
    rmSync(user.path("more"), { recursive: true });
    editor.reportOnDisk("more", 3);
    await expect.poll(() => editor.places(), PATIENT).toEqual([MUTATION]);
  });

  test("follow the baseline in an editor that reports nothing", async () => {
    const user = workspace(programWith(PUSH_ITEM));
    const editor = await editing(user, { capabilities: {} });
    expect(await editor.places()).toEqual([MUTATION]);
    user.run("--update-baseline");
    await expect.poll(() => editor.places(), PATIENT).toEqual([]);
    expect(editor.registrations).toEqual([]);
  });

  test("follow the config, and mark one that is broken", async () => {
    const user = workspace({ ...programWith(), [CONFIG]: '{\n  "rules": { "state-mutation": "warning" }\n}' });
    const editor = await editing(user);
    editor.change("node.ts", { text: nodeWith(PUSH_ITEM) });
    expect(await editor.places()).toEqual([MUTATION]);
    expect(editor.diagnostics.get("node.ts")[0].severity).toBe(2);

    editor.replace(CONFIG, "warning", "warn");
    expect(await editor.places()).toEqual([`${CONFIG}:2 failure`, "node.ts:1 failure"]);
    expect(editor.diagnostics.get(CONFIG)[0]).toMatchObject({
      message: expect.stringContaining('unknown level "warn"'),
      range: { start: editor.rangeOf(CONFIG, '"warn"').start },
    });
    editor.change(CONFIG, { text: '{ "ignore": ["*.ts"] }' });
    expect(await editor.places()).toEqual([]);
    editor.close(CONFIG);
    expect(await editor.places()).toEqual([MUTATION]);

    user.write({ [BASELINE]: "{\n<<<<<<< HEAD" });
    editor.reportOnDisk(BASELINE, 1);
    await expect.poll(() => editor.places(), PATIENT).toEqual([`${BASELINE}:2 failure`, "node.ts:1 failure"]);
  });

  test("come from each open folder, under the nearest config", async () => {
    const faulty = programWith(PUSH_ITEM);
    const user = workspace({
      ...inFolder("one/plain", faulty),
      ...inFolder("one/lax", { ...faulty, [CONFIG]: '{ "rules": { "state-mutation": "off" } }' }),
      ...inFolder("two", faulty),
    });
    user.commit("Start");
    const editor = await editing(user, { folders: ["one"] });
    expect(await editor.places()).toEqual([`one/plain/${MUTATION}`]);
    editor.changeFolders(["two"], ["one"]);
    expect(await editor.places()).toEqual([`two/${MUTATION}`]);
  });

  test("come for a file that is opened without a folder", async () => {
    const editor = await editing(workspace(programWith(PUSH_ITEM)), { folders: [] });
    expect(await editor.places()).toEqual([]);
    editor.open("node.ts");
    expect(await editor.places()).toEqual([MUTATION]);
  });

  test("name files as the editor does, where its folder is a link", async () => {
    const user = workspace(inFolder("real", programWith()));
    symlinkSync(user.path("real"), user.path("link"), "junction");
    const editor = await editing(user, {}, user.path("link"));
    editor.replace("state.ts", "answer:", "reply:");
    expect(await editor.places()).toEqual(["node.ts:2 unknown-update-key"]);
  });

  test("mark the same text whatever the line ends, marks and characters before it", async () => {
    const editor = await editing(workspace(programWith()));
    const node = `export function work(state) { ${PUSH_ITEM} }\n`;
    const marked = new Set();
    for (const start of ["", "\uFEFF", "//\r\n", "/* 😀 */", "/* \u2028 */\n"]) {
      editor.change("node.ts", { text: start + node });
      await editor.settled();
      marked.add(editor.textAt("node.ts", editor.diagnostics.get("node.ts")[0].range));
    }
    expect([...marked]).toEqual(['state.items.push("x")']);
  });
});

describe("code actions", () => {
  test("repair a finding in another file, which may be closed and just changed", async () => {
    const user = workspace(programWith());
    const editor = await editing(user);
    editor.replace("node.ts", "answer:", "verdict:");
    await editor.settled();
    user.write({ "state.ts": `// A new first line\r\n${user.read("state.ts").replaceAll("\n", "\r\n")}` });

    const [action] = await editor.actions("node.ts", "verdict");
    await editor.settled();
    expect(action).toMatchObject({ kind: "quickfix", diagnostics: editor.diagnostics.get("node.ts") });
    editor.apply(action);
    expect(editor.textOf("state.ts")).toContain(",\r\n  verdict: Annotation<string>");
    expect(await editor.places()).toEqual([]);
  });

  test("silence a finding, and leave another tool's comment beside its code", async () => {
    const editor = await editing(workspace(programWith("// eslint-disable-next-line no-undef", PUSH_ITEM)));
    expect(await editor.actions("node.ts", "export")).toEqual([]);
    expect(await editor.actions("node.ts", "push", ["source.organizeImports"])).toEqual([]);
    editor.apply((await editor.actions("node.ts", "push")).at(-1));
    expect(editor.textOf("node.ts")).toBe(
      nodeWith("// contract-check-ignore state-mutation", "// eslint-disable-next-line no-undef", PUSH_ITEM),
    );
    expect(await editor.places()).toEqual([]);
  });

  test("put no comment into a string", async () => {
    const editor = await editing(workspace(programWith("console.log(`Now", '${state.items.push("x")} items`);')));
    expect(await editor.places()).toEqual(["node.ts:3 state-mutation"]);
    expect(await editor.actions("node.ts", "push")).toEqual([]);
  });
});

describe("hover", () => {
  test("tells a key's reducer, writers and readers, wherever the key is named", async () => {
    const user = workspace(programWith("if (state.answer) return {};"));
    const editor = await editing(user, { capabilities: {} });
    const value = [
      'State key "answer" of "graph"',
      "",
      "- Reducer: none. A write replaces the value, and two writes in one step are an error.",
      '- Written by "work"',
      '- Read by "work"',
    ].join("\n");
    for (const [name, text] of [
      ["state.ts", "answer"],
      ["node.ts", "answer)"],
      ["node.ts", "answer:"],
    ])
      expect((await editor.hover(name, text)).contents).toEqual({ kind: "plaintext", value });
    expect(await editor.hover("node.ts", "done")).toBeNull();

    editor.replace("node.ts", "return {};", "return globalThis.unknown(state);");
    expect((await editor.hover("state.ts", "tags")).contents.value).toContain("Written by no code that could be read");
  });

  test("keeps the user's names as text, as diagnostics do", async () => {
    const editor = await editing(workspace({ "graph.ts": colliding("![x](y)<b>`\\n# z", "two") }));
    const { contents } = await editor.hover("graph.ts", "answer");
    const uri = editor.uriOf("graph.ts");
    expect(contents.kind).toBe("markdown");
    expect(contents.value).toContain(`Written by [\`![x](y)<b>\\u0060\\u000a# z\`](${uri}#L4), [\`two\`](${uri}#L5)\n`);
    expect(editor.diagnostics.get("graph.ts")[0].message.split("\n")).toHaveLength(2);
  });
});

describe("Python", () => {
  test("gets the same service", async () => {
    const editor = await editing(workspace(pythonWith(APPEND_ITEM)));
    expect(await editor.places()).toEqual(["node.py:5 state-mutation"]);
    expect((await editor.hover("node.py", "items")).contents.value).toMatch(/Written by .*work.* \(in place\)/);
    editor.apply((await editor.actions("node.py", "append")).at(-1));
    expect(editor.textOf("node.py")).toContain(`    # contract-check-ignore state-mutation\n    ${APPEND_ITEM}`);
    expect(await editor.places()).toEqual([]);

    editor.replace("state.py", "answer", "verdict");
    expect(await editor.places()).toEqual(["node.py:7 unknown-update-key"]);
    editor.apply((await editor.actions("node.py", "answer"))[0]);
    expect(editor.textOf("state.py")).toContain("    answer: ");
    expect(await editor.places()).toEqual([]);
  });

  test("is loaded when its first graph is typed, and may be half typed", async () => {
    const { "graph.py": graph, ...rest } = pythonWith(APPEND_ITEM);
    const editor = await editing(workspace({ ...rest, ...programWith(PUSH_ITEM) }));
    editor.open("graph.py", "");
    for (let end = 1; end < graph.length; end += 3) {
      editor.change("graph.py", { text: graph.slice(0, end) });
      const places = await editor.places();
      expect(places).toContain(MUTATION);
      expect(places.join()).not.toContain("failure");
    }
    editor.change("graph.py", { text: graph });
    expect(await editor.places()).toEqual(["node.py:5 state-mutation", MUTATION]);
  });

  test("is marked rightly after a line separator, and gets no comment after a backslash", async () => {
    const editor = await editing(workspace(pythonWith('print("\u2028")', "nothing = \\", `    ${APPEND_ITEM}`)));
    await editor.settled();
    expect(editor.textAt("node.py", editor.diagnostics.get("node.py")[0].range)).toBe(APPEND_ITEM);
    expect(await editor.actions("node.py", "append")).toEqual([]);
  });

  test("is checked in a notebook as it is saved", async () => {
    const { "graph.py": graph, ...rest } = pythonWith();
    const notebook = (code) => {
      const cells = [{ cell_type: "code", metadata: {}, outputs: [], source: code.split(/(?<=\n)/) }];
      return { "graph.ipynb": JSON.stringify({ cells, metadata: {}, nbformat: 4, nbformat_minor: 4 }, null, 1) };
    };
    const user = workspace({ ...rest, ...notebook(graph) });
    const editor = await editing(user);
    expect(await editor.places()).toEqual([]);
    user.write(notebook(graph.replace('"work", work', '"work", lambda state: {"other": 1}')));
    editor.reportOnDisk("graph.ipynb", 2);
    const place = `graph.ipynb:${user.lineOf("graph.ipynb", "other")} unknown-update-key`;
    await expect.poll(() => editor.places(), PATIENT).toEqual([place]);
  });
});
