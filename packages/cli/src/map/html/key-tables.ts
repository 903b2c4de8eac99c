/** The key tables. Each key is a radio button, which gives the keyboard for free. */
import type { CallerUse, Crossing, MappedFinding, MappedGraph, MappedKey, Use, Wall } from "../contract-map.ts";
import {
  ALL_SIDES,
  asIs,
  caveatsOf,
  crossingsAt,
  crossingText,
  KEY_COLUMNS,
  readersOf,
  REDUCERS,
  type Side,
  userOf,
  writersOf,
} from "../wording.ts";
import { badge } from "./findings.ts";
import { linkTo } from "./links.ts";
import { type Content, markup, type Markup } from "./markup.ts";
import { breakable, pathOf } from "./names.ts";
import type { View } from "./view.ts";

const MOST_LINES = 3;
/** About how many characters fit on a line of a column. */
const COLUMN = 20;

/** A click on the row opens the details, which have the whole list. */
function names(all: string[]): Content {
  if (all.length === 0) return markup`<span class="quiet">–</span>`;
  const whole = all.join(", ");
  const lines = whole.length <= COLUMN ? [whole] : all.length > MOST_LINES ? all.slice(0, MOST_LINES - 1) : all;
  const rest = lines[0] === whole ? 0 : all.length - lines.length;
  return [
    lines.map((line) => markup`<div class="line" title="${whole}">${line}</div>`),
    rest > 0 && markup`<div class="more">+${rest} more</div>`,
  ];
}

const CROSSING_WORDS: Record<Side, string> = {
  goesIn: "goes into",
  comesOut: "comes out of",
  staysPrivate: "private to",
  dropped: "dropped by",
};

/** At the walls around its own graph, and at those of the subgraphs in it. */
function wallsMet(view: View, graph: MappedGraph, name: string, side: Side): string[] {
  const at = (wall: Wall, place: string, isThisKey: (crossing: Crossing) => boolean): string[] =>
    crossingsAt(wall, side)
      .filter(isThisKey)
      .map((crossing) => crossingText(crossing, side, asIs))
      .map((text) => (text === name ? place : `${place} (${text})`));
  const parents = graph.parents.filter(
    ({ label }) => graph === view.root || view.graphs.some((one) => one.label === label),
  );
  const met = [
    ...parents.flatMap((wall) =>
      at(wall, graph === view.root ? `${wall.node} in ${wall.label}` : wall.node, ({ key }) => key === name),
    ),
    ...graph.walls.flatMap((wall) => at(wall, wall.node, ({ parentKeys }) => parentKeys.includes(name))),
  ];
  return met.length > 0 ? [met.join(", ")] : [];
}

function details(view: View, graph: MappedGraph, key: MappedKey): Markup {
  const entry = (term: string, style: string, lines: Content[]): Content =>
    lines.length > 0 &&
    markup`<dt class="${style}">${term}</dt><dd>${lines.map((line) => markup`<div>${line}</div>`)}</dd>`;
  const place = (use: Use | CallerUse): Markup => markup`<span>${userOf(use, asIs)}</span> ${pathOf(use.location)}`;
  const finding = (one: MappedFinding): Markup =>
    markup`${badge(view, one)}<a href="${view.findingLink(one)}">${one.rule}</a>${one.node !== undefined && markup` <span>at ${one.node}</span>`}`;
  const origins = [key.input && "the graph's input", key.hasDefault && "its default"].filter(Boolean).join(" or ");
  return markup`<dl>
    ${entry("findings", "", view.findingsOn(graph, key.name).map(finding))}
    ${entry("reducer", "", [REDUCERS[key.reducer].meaning])}
    ${entry("declared", "", key.location ? [pathOf(key.location)] : [])}
    ${entry("starts from", "", origins ? [origins] : [])}
    ${entry("written by", "writes", [...key.givenBy, ...key.writers].map(place))}
    ${entry("mutated by", "mutates", key.mutators.map(place))}
    ${entry("read by", "reads", [...key.readers, ...key.takenBy].map(place))}
    ${ALL_SIDES.map((side) => entry(CROSSING_WORDS[side], side, wallsMet(view, graph, key.name, side)))}
  </dl>`;
}

function keyRows(view: View, graph: MappedGraph, key: MappedKey): Markup {
  const id = view.keyId(graph, key.name);
  const detailsId = `${view.id}-${id}`;
  // The keyboard reaches the same links in the details.
  const badges = view
    .findingsOn(graph, key.name)
    .map(
      (finding) =>
        markup` <a href="${view.findingLink(finding)}" title="${finding.rule}" tabindex="-1">${badge(view, finding)}</a>`,
    );
  return markup`<tbody class="key" data-lit="${view.choicesFor(graph, key.name).join(" ")}">
    <tr data-choose="${id}">
      <th scope="row"><label><input type="radio" name="${view.id}-keys" value="${id}" aria-label="${key.name}"
        autocomplete="off" data-link="${view.keyLink(graph, key.name)}"
        aria-describedby="${detailsId}"><span>${breakable(key.name)}</span></label>${badges}</th>
      <td><span class="reducer ${key.reducer}">${REDUCERS[key.reducer].label}</span></td>
      <td>${names(writersOf(graph, key, asIs))}</td>
      <td>${names(readersOf(graph, key, asIs))}</td>
    </tr>
    <tr class="details"><td colspan="4" id="${detailsId}">${details(view, graph, key)}</td></tr>
  </tbody>`;
}

export function keyTables(view: View): Markup[] {
  return view.graphs.map(
    (graph) => markup`<div class="table"><table>
      <caption>${graph === view.root ? markup`Keys of <b>${graph.label}</b>` : markup`Inside <b><a href="${linkTo({ graph: graph.label })}" tabindex="-1">${graph.label}</a></b>`}</caption>
      <thead><tr>${KEY_COLUMNS.map((title) => markup`<th scope="col">${title}</th>`)}</tr></thead>
      ${graph.keys.map((key) => keyRows(view, graph, key))}
    </table>${caveatsOf(graph, asIs).map((caveat) => markup`<p class="caveat">${caveat}</p>`)}</div>`,
  );
}
