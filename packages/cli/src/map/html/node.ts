import { groupBy, remember, START } from "@contract-check/core";
import { widthOf } from "../../terminal.ts";
import type { MappedFinding, MappedGraph, MappedKey, Use } from "../contract-map.ts";
import { lineOf } from "../wording.ts";
import { at, type Figure, measure, NAME_SIZE, shorten, SMALL_SIZE } from "./figure.ts";
import { opens } from "./links.ts";
import { type Content, markup, type Markup } from "./markup.ts";
import type { View } from "./view.ts";

const HEIGHT = 42;
const PADDING = 11;
const WALL_PADDING = 12;
const NAME_COLUMNS = 28;
const NOTE_COLUMNS = 22;
const MOST_MARKS = 3;

/** In the order in which they decide a node's colour. */
const ROLES: Record<string, (key: MappedKey) => Use[]> = {
  mutates: (key) => key.mutators,
  writes: (key) => key.writers,
  reads: (key) => key.readers.filter((use) => !use.router),
  routes: (key) => key.readers.filter((use) => use.router),
};

/** What a node does with a key, and the choices for which that is so. */
interface Part {
  roles: string[];
  choices: string;
}

function partsOf(view: View, graph: MappedGraph, node: string): Part[] {
  const rolesByChoice = new Map<string, Set<string>>();
  for (const [role, usesOf] of Object.entries(ROLES)) {
    for (const key of graph.keys.filter((one) => usesOf(one).some((use) => use.node === node))) {
      for (const choice of view.choicesFor(graph, key.name)) remember(rolesByChoice, choice, () => new Set()).add(role);
    }
  }
  return [...groupBy(rolesByChoice, ([, roles]) => [...roles].join(" "))].map(([roles, entries]) => ({
    roles: roles.split(" "),
    choices: entries.map(([choice]) => choice).join(" "),
  }));
}

function highlights(parts: Part[], shape: Markup, textAt: (text: Content) => Markup): Markup[] {
  return parts.map(({ roles, choices }) => {
    const words = roles.map((role, index) => markup`${index > 0 && " "}<tspan class="${role}">${role}</tspan>`);
    return markup`<g class="part ${roles[0]}" data-lit="${choices}">${shape}${textAt(words)}</g>`;
  });
}

export function marks(view: View, findings: MappedFinding[], right: number): Markup[] {
  const worstFirst = findings.toSorted((a, b) => Number(a.severity === "warning") - Number(b.severity === "warning"));
  const shown = findings.length > MOST_MARKS ? worstFirst.slice(0, MOST_MARKS - 1) : findings;
  const groups = [...shown.map((finding) => [finding]), findings.filter((finding) => !shown.includes(finding))];
  return groups
    .filter((group) => group.length > 0)
    .map((group, index, all) => {
      const ids = group.map((finding) => view.findingId(finding));
      const { severity } = group.find((finding) => finding.severity === "error") ?? group[0]!;
      const title = group.map(({ rule, message }) => `${rule}: ${message}`).join(" ");
      const items = group.map((one) => ({
        text: `${view.numberOf(one)} ${one.rule} ${one.keys.join(", ")}`,
        link: view.findingLink(one),
      }));
      const action = group.length > 1 ? opens("findings", items) : markup` data-choose="${ids[0]}"`;
      return at(
        right - 4 - (all.length - 1 - index) * 21,
        -1,
        markup`<g class="mark ${severity}"${action} data-lit="${ids.join(" ")}"><title>${title}</title>
          <rect x="-10" y="-10" width="20" height="20" rx="${severity === "error" ? 10 : 4}"/>
          <text y="4">${group.length > 1 ? "…" : view.numberOf(group[0]!)}</text></g>`,
      );
    });
}

/** As many of the written keys as fit, with a count of the rest. */
function writtenNote(keys: string[], understood: boolean, columns: number): string {
  const end = (rest: number): string => (rest > 0 ? ` +${rest}` : "") + (understood ? "" : " +?");
  if (keys.length === 0) return understood ? "writes nothing" : "writes unknown";
  for (let count = keys.length; count > 1; count--) {
    const note = `→ ${keys
      .slice(0, count)
      .map((key) => shorten(key, columns))
      .join(", ")}${end(keys.length - count)}`;
    if (widthOf(note) <= columns) return note;
  }
  return `→ ${shorten(keys[0]!, columns - 2 - end(keys.length - 1).length)}${end(keys.length - 1)}`;
}

function terminal(name: string, parts: Part[]): Figure {
  const label = name === START ? "START" : "END";
  const [width, height] = [56, 22];
  const shape = markup`<rect width="${width}" height="${height}" rx="11"/>`;
  const lit = highlights(parts, shape, (words) => markup`<text class="role" x="8" y="-5">${words}</text>`);
  return {
    width,
    height,
    content: markup`<g class="node terminal" data-lit="${parts.map((part) => part.choices).join(" ")}">
      <g class="box">${shape}</g>${lit}<text x="${width / 2}" y="15">${label}</text></g>`,
  };
}

/** `inside` is what a node with subgraphs holds beneath its name. */
export function drawNode(
  view: View,
  graph: MappedGraph,
  name: string,
  findings: MappedFinding[],
  inside?: Figure,
): Figure {
  const parts = partsOf(view, graph, name);
  const node = graph.nodes.find((one) => one.name === name);
  if (!node) {
    const figure = terminal(name, parts);
    return { ...figure, content: [figure.content, marks(view, findings, figure.width)] };
  }

  const title = shorten(name, inside ? 2 * NAME_COLUMNS : NAME_COLUMNS);
  const written = graph.keys.filter((key) => key.writers.some((use) => use.node === name)).map((key) => key.name);
  const note = writtenNote(
    written,
    node.understood,
    Math.max(NOTE_COLUMNS, title.length, Math.floor(((inside?.width ?? 0) / SMALL_SIZE) * 1.6)),
  );
  const padding = inside ? WALL_PADDING : PADDING;
  const texts = [note, ...parts.map(({ roles }) => roles.join(" "))].map((text) => measure(text, SMALL_SIZE));
  const width = Math.max(measure(title, NAME_SIZE), ...texts, inside?.width ?? 0) + 2 * padding;
  const top = inside ? 4 : 0;
  const height = inside ? top + HEIGHT + 8 + inside.height + padding : HEIGHT;

  const outline = markup`<rect width="${width}" height="${height}" rx="${inside ? 10 : 7}"/>`;
  const head = inside ? markup`<rect x="4" y="4" width="${width - 8}" height="${HEIGHT}" rx="7"/>` : outline;
  const line = (style: string, y: number, text: Content): Markup =>
    markup`<text class="${style}" x="${padding}" y="${top + y}">${text}</text>`;
  const choices = [...parts.map((part) => part.choices), ...findings.map((finding) => view.findingId(finding))].join(
    " ",
  );
  const tip = `${name} (${lineOf(node.location)})${written.length > 0 ? ` writes ${written.join(", ")}` : ""}`;
  const items = written.map((key) => ({ text: key, link: view.keyLink(graph, key) }));
  const menu = items.length > 0 && opens(`${name} writes`, items);
  return {
    width,
    height,
    content: [
      inside && markup`<g class="wall">${outline}</g>`,
      markup`<g class="node${inside && " host"}${!node.understood && " unread"}" data-node="${name}" data-lit="${choices}"${menu}>
        <title>${tip}</title><g class="box">${head}</g>
        ${highlights(parts, head, (words) => line("role", 33, words))}
        ${line("name", 18, title)}${line("note", 33, note)}</g>`,
      inside && at(padding, top + HEIGHT + 8, inside.content),
      marks(view, findings, width),
    ],
  };
}
