/** Each finding is a radio button, which gives the keyboard for free. */
import { groupBy } from "@contract-check/core";
import type { MappedFinding } from "../contract-map.ts";
import { markup, type Markup } from "./markup.ts";
import { breakable, pathOf } from "./names.ts";
import type { View } from "./view.ts";

export function badge(view: View, finding: MappedFinding): Markup {
  return markup`<span class="badge ${finding.severity}">${view.numberOf(finding)}</span>`;
}

export function findingList(view: View): Markup {
  const keysByFinding = groupBy(
    view.graphs.flatMap((graph) =>
      graph.keys.flatMap(({ name }) => view.findingsOn(graph, name).map((finding) => ({ finding, graph, name }))),
    ),
    ({ finding }) => finding,
  );
  const items = view.findings.map((finding) => {
    const id = view.findingId(finding);
    const keys = (keysByFinding.get(finding) ?? []).map(({ graph, name }, index) => [
      index > 0 && ", ",
      markup`<a href="${view.keyLink(graph, name)}">${breakable(name)}</a>`,
      graph !== view.root && ` in ${graph.label}`,
    ]);
    const parent = view.root.parents.find(({ findings }) => findings.includes(finding));
    return markup`<li data-choose="${id}">
      <div class="title"><label><input type="radio" name="${view.id}-findings" value="${id}" autocomplete="off"
        data-link="${view.findingLink(finding)}" aria-describedby="${view.id}-${id}">${badge(view, finding)}
        <b class="${finding.severity}">${finding.severity}</b> <b>${finding.rule}</b>
        ${parent && markup`<span class="quiet">in ${parent.label}</span>`}</label>${pathOf(finding.location)}</div>
      <p class="message" id="${view.id}-${id}">${finding.message}</p><p class="help">${finding.help}</p>
      ${keys.length > 0 && markup`<p class="about">${keys.length > 1 ? "Keys" : "Key"} ${keys}</p>`}
    </li>`;
  });
  return markup`<ol>${items}</ol>`;
}
