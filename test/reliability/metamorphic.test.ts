import { format } from "prettier";
import { expect, test } from "vitest";
import { FIXTURES, judge } from "./fixtures.ts";
import { moveFunctions, onOneLine, renameVariables } from "./rewrite.ts";

const lineOf = ({ file, line }) => `${file}:${line}`;
const exactPlace = (location) => JSON.stringify(location);

/** Neither layout nor a move changes the word at which a finding starts. */
function firstWordAt({ file, line, column }, project) {
  const rest = project
    .text(file)
    .split("\n")
    .slice(line - 1)
    .join("\n");
  return rest.slice(column - 1).match(/\w+/)[0];
}

const formatted = (options) => async (file, text) => ({ [file]: await format(text, { filepath: file, ...options }) });

/** How to rewrite a file, and what stays the same about a finding's place. */
const REWRITES = {
  "renaming variables": [renameVariables, lineOf],
  "narrow lines, tabs and single quotes": [
    formatted({ printWidth: 20, useTabs: true, singleQuote: true, semi: false, arrowParens: "avoid" }),
    firstWordAt,
  ],
  "putting all code on one line": [onOneLine, firstWordAt],
  "a BOM and CRLF": [(file, text) => ({ [file]: `\uFEFF${text.replaceAll("\n", "\r\n")}` }), exactPlace],
  "moving functions to another file": [moveFunctions, firstWordAt],
};

/** Messages are left out, since they quote code and name variables. So does the `<name>` of a node named at run time. */
function verdict(fixture, texts, placeOf) {
  const { project, findings, gaps, unreadable, crashes } = judge(fixture, texts);
  const describe = ({ rule, severity, node, keys, location }) =>
    `${severity} ${rule} node=${node?.replaceAll(/<\w+>/g, "<>")} keys=${keys} at ${placeOf(location, project)}`;
  return {
    findings: findings.map(describe).sort(),
    graphs: gaps.size,
    gaps: [...gaps.values(), unreadable].flat().length,
    crashes,
  };
}

test.each(Object.keys(REWRITES))("the findings stay the same after %s", async (name) => {
  const [rewrite, placeOf] = REWRITES[name];
  let changed = 0;
  for (const fixture of FIXTURES) {
    const texts = { ...fixture.texts };
    for (const [file, text] of Object.entries(fixture.texts)) Object.assign(texts, await rewrite(file, text));
    if (JSON.stringify(texts) !== JSON.stringify(fixture.texts)) changed++;
    expect.soft(verdict(fixture, texts, placeOf), fixture.name).toEqual(verdict(fixture, fixture.texts, placeOf));
  }
  expect(changed, "fixtures that the rewrite changes").toBeGreaterThan(FIXTURES.length * 0.8);
});
