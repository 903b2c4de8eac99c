import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { unique } from "@contract-check/core";
import { counted } from "../../terminal.ts";
import type { ContractMap, MappedEdge } from "../contract-map.ts";
import { sizeOf } from "../wording.ts";
import { diagrams } from "./diagram.ts";
import { findingList } from "./findings.ts";
import { linkTo } from "./links.ts";
import { type Content, Markup, markup } from "./markup.ts";
import { breakable, pathOf } from "./names.ts";
import { keyTables } from "./key-tables.ts";
import { View } from "./view.ts";

const EDGE_NAMES: Record<MappedEdge["kind"], string> = {
  edge: "edge",
  route: "route",
  send: "Send",
  join: "join",
  error: "on error",
  runs: "runs in its step",
};

const SCRIPTS = ["map-page.js", "map-search.js", "map-menu.js", "map-copy.js"];

/** A browser turns CRLF into LF before it checks the hash. */
function asset(...names: string[]): { content: Markup; hash: string } {
  const texts = names.map((name) => readFileSync(new URL(name, import.meta.url), "utf8"));
  const text = texts.join("\n").replaceAll("\r\n", "\n");
  return { content: new Markup(text), hash: `'sha256-${createHash("sha256").update(text).digest("base64")}'` };
}

function legend({ graphs }: View): Markup {
  const kinds = new Set<string>(graphs.flatMap(({ edges }) => edges.map(({ kind }) => kind)));
  const lines = Object.entries(EDGE_NAMES)
    .filter(([kind]) => kinds.has(kind))
    .map(
      ([kind, name]) => markup`<li><svg width="28" height="10" aria-hidden="true">
        <path class="edge ${kind}-edge" d="M0,5H27"/></svg>${name}</li>`,
    );
  const roles = ["writes", "reads", "mutates"].map((role) => markup`<li><i class="${role}"></i>${role}</li>`);
  return markup`<ul class="legend" aria-label="Legend">${roles}${lines}<li><span class="place">→ key</span>written</li></ul>`;
}

function tallies({ findings }: View): Content {
  return (["error", "warning"] as const).map((severity) => {
    const count = findings.filter((finding) => finding.severity === severity).length;
    return count > 0 && markup`<span class="tally ${severity}">${counted(count, severity)}</span>`;
  });
}

function parents(view: View): Content {
  const firsts = unique(view.root.parents.map(({ label }) => label)).map((label) =>
    view.root.parents.find((parent) => parent.label === label)!,
  );
  const links = firsts.map((parent, index) => {
    const link = view.parentLink(parent);
    return [index > 0 && ", ", link === undefined ? parent.label : markup`<a href="${link}">${parent.label}</a>`];
  });
  return links.length > 0 && markup`<p class="parents">A subgraph of ${links}</p>`;
}

function section(view: View, index: number): Markup {
  const { root, findings } = view;
  const drawn = diagrams(view);
  return markup`<section class="view" data-link="${linkTo({ graph: root.label })}"${index > 0 && " hidden"}>
    <header><h1>${breakable(root.label)}</h1>${pathOf(root.location)}
      <span class="quiet">${sizeOf(root)}</span>${tallies(view)}</header>
    <aside>
      ${parents(view)}
      <search><input type="search" placeholder="Search keys  /" aria-label="Search keys" autocomplete="off" spellcheck="false"></search>
      <div class="keys" role="radiogroup" aria-label="Keys">
        <p class="hint">Choose a key to see who writes and reads it. <kbd>↑</kbd> <kbd>↓</kbd> move, <kbd>Esc</kbd> clears.</p>
        ${keyTables(view)}<div class="elsewhere" aria-live="polite"></div></div>
      ${findings.length > 0 && markup`<div class="findings" role="radiogroup" aria-label="Findings"><h2>Findings</h2>${findingList(view)}</div>`}
    </aside>
    <div class="canvas" tabindex="0" role="region" aria-label="Diagram">${drawn}</div>
    <footer>${legend(view)}<div class="zoom">
      ${drawn.length > 1 && markup`<button class="fold"></button>`}
      <button data-zoom="out" aria-label="Zoom out">−</button><button data-zoom="in" aria-label="Zoom in">+</button>
      <button data-zoom="fit">Fit</button></div></footer>
  </section>`;
}

function picker(views: View[]): Markup {
  const inner = new Set(views.flatMap(({ graphs }) => graphs.slice(1)));
  const group = (label: string, isInner: boolean): Content => {
    const options = views
      .filter(({ root }) => inner.has(root) === isInner)
      .map(({ root, findings }) => {
        const count = findings.length > 0 && ` (${counted(findings.length, "finding")})`;
        return markup`<option value="${linkTo({ graph: root.label })}">${root.label}${count}</option>`;
      });
    return options.length > 0 && markup`<optgroup label="${label}">${options}</optgroup>`;
  };
  return markup`<nav><label>Graph <select autocomplete="off">${group("Graphs", false)}${group("Subgraphs", true)}</select></label></nav>`;
}

/** One file that loads nothing. Its policy lets only our own style and scripts run. */
export function page(map: ContractMap): string {
  const style = asset("map-page.css", "map-diagram.css", "map-panel.css");
  const scripts = SCRIPTS.map((name) => asset(name));
  const views = map.graphs.map((graph) => new View(map, graph));
  const document = markup`<!doctype html><html lang="en"><head><meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src ${style.hash}; script-src ${scripts.map(({ hash }) => hash).join(" ")}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${map.graphs[0]?.label} · contract map</title><style>${style.content}</style></head><body>
    <svg class="shared" aria-hidden="true"><marker id="arrow" viewBox="0 0 8 8" refX="7.5" refY="4" markerWidth="8"
      markerHeight="8" markerUnits="userSpaceOnUse" orient="auto"><path d="M0,0.5L8,4L0,7.5z"/></marker></svg>
    ${views.length > 1 && picker(views)}<main>${views.map(section)}</main>
    <div class="menu" popover></div><p class="notice" role="alert"></p><p class="copied" role="status"></p>
    ${scripts.map(({ content }) => markup`<script type="module">${content}</script>`)}</body></html>`;
  return `${document.source}\n`;
}
