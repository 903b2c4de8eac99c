/** The key tables and the findings. Each key and finding is a radio button, which gives the keyboard for free. */
import type { Location } from "@contract-check/core";
import type { Crossing, MappedFinding, MappedGraph, MappedKey, Use } from "../contract-map.ts";
import {
  ALL_SIDES,
  asIs,
  caveatsOf,
  crossingsAt,
  crossingText,
  KEY_COLUMNS,
  lineOf,
  readersOf,
  REDUCERS,
  type Side,
  userOf,
  writersOf,
} from "../wording.ts";
import { type Content, markup, type Markup } from "./markup.ts";
import type { View } from "./view.ts";

const MOST_LINES = 3;
/** About how many characters fit on a line of a column. */
const COLUMN = 20;

/** Long names break between their words rather than anywhere. */
function breakable(text: string): Content {
  return text
    .split(/(?<=[a-z_/-])(?=[A-Z])|(?<=[_/])(?=[a-z])/)
    .map((word, index) => [index > 0 && markup`<wbr>`, word]);
}

/** The details have the whole list. */
function names(all: string[]): Content {
  if (all.length === 0) return markup`<span class="quiet">–</span>`;
  const whole = all.join(", ");
  const lines = whole.length <= COLUMN ? [whole] : all.length > MOST_LINES ? all.slice(0, MOST_LINES - 1) : all;
  const rest = lines[0] === whole ? 0 : all.length - lines.length;
  return [
    lines.map((line) => markup`<div class="line" title="${whole}">${line}</div>`),
    rest > 0 && markup`<div class="quiet">+${rest} more</div>`,
  ];
}

/** A long path loses its start, not its file name. */
function placeOf(location: Location): Markup {
  return markup`<span class="place path" title="${lineOf(location)}"><bdi dir="ltr">${lineOf(location)}</bdi></span>`;
}

function badge(view: View, finding: MappedFinding): Markup {
  return markup`<span class="badge ${finding.severity}" title="${finding.rule}">${view.numberOf(finding)}</span>`;
}

const CROSSING_WORDS: Record<Side, string> = {
  goesIn: "goes into",
  comesOut: "comes out of",
  staysPrivate: "private to",
  dropped: "dropped by",
};

/** At the walls around its own graph, and at those of the subgraphs in it. */
function wallsMet(view: View, graph: MappedGraph, name: string, side: Side): string[] {
  const met = view.graphs.flatMap((parent) =>
    parent.walls.flatMap((wall) => {
      const isThisKey = ({ key, parentKeys }: Crossing): boolean =>
        (parent === graph && parentKeys.includes(name)) || (view.map.graphs[wall.graph] === graph && key === name);
      const texts = crossingsAt(wall, side)
        .filter(isThisKey)
        .map((crossing) => crossingText(crossing, side, asIs));
      return texts.map((text) => (text === name ? wall.node : `${wall.node} (${text})`));
    }),
  );
  return met.length > 0 ? [met.join(", ")] : [];
}

function details(view: View, graph: MappedGraph, key: MappedKey): Markup {
  const entry = (term: string, style: string, lines: Content[]): Content =>
    lines.length > 0 &&
    markup`<dt class="${style}">${term}</dt><dd>${lines.map((line) => markup`<div>${line}</div>`)}</dd>`;
  const place = (use: Use): Markup => markup`<span>${userOf(use, asIs)}</span> ${placeOf(use.location)}`;
  const origins = [key.input && "the graph's input", key.hasDefault && "its default"].filter(Boolean).join(" or ");
  return markup`<dl>
    ${entry("reducer", "", [REDUCERS[key.reducer].meaning])}
    ${entry("declared", "", key.location ? [placeOf(key.location)] : [])}
    ${entry("starts from", "", origins ? [origins] : [])}
    ${entry("written by", "writes", key.writers.map(place))}
    ${entry("mutated by", "mutates", key.mutators.map(place))}
    ${entry("read by", "reads", key.readers.map(place))}
    ${ALL_SIDES.map((side) => entry(CROSSING_WORDS[side], side, wallsMet(view, graph, key.name, side)))}
  </dl>`;
}

function keyRows(view: View, graph: MappedGraph, key: MappedKey): Markup {
  const id = view.keyId(graph, key.name);
  const detailsId = `${view.id}-${id}`;
  return markup`<tbody class="key" data-lit="${view.choicesFor(graph, key.name).join(" ")}">
    <tr data-choose="${id}">
      <th scope="row"><label><input type="radio" name="${view.id}-keys" value="${id}" aria-label="${key.name}"
        aria-describedby="${detailsId}"><span>${breakable(key.name)}</span></label>${view.findingsOn(graph, key.name).map((finding) => [" ", badge(view, finding)])}</th>
      <td><span class="reducer ${key.reducer}">${REDUCERS[key.reducer].label}</span></td>
      <td>${names(writersOf(graph, key, asIs))}</td>
      <td>${names(readersOf(graph, key, asIs))}</td>
    </tr>
    <tr class="details"><td colspan="4" id="${detailsId}">${details(view, graph, key)}</td></tr>
  </tbody>`;
}

export function keyTables(view: View): Markup[] {
  return view.graphs.map(
    (graph) => markup`<table>
      <caption>${graph === view.root ? "Keys of" : "Inside"} <b>${graph.name}</b></caption>
      <thead><tr>${KEY_COLUMNS.map((title) => markup`<th scope="col">${title}</th>`)}</tr></thead>
      ${graph.keys.map((key) => keyRows(view, graph, key))}
    </table>${caveatsOf(graph, asIs).map((caveat) => markup`<p class="caveat">${caveat}</p>`)}`,
  );
}

export function findingList(view: View): Markup {
  const items = view.findings.map((finding) => {
    const id = view.findingId(finding);
    return markup`<li><label>
      <input type="radio" name="${view.id}-findings" value="${id}">${badge(view, finding)}
      <b class="${finding.severity}">${finding.severity}</b> <b>${finding.rule}</b> ${placeOf(finding.location)}
      <span class="message">${finding.message}</span><span class="help">${finding.help}</span>
    </label></li>`;
  });
  return markup`<ol>${items}</ol>`;
}
