import {
  allKeys,
  behaviorsOf,
  Contracts,
  inputOf,
  isNode,
  START,
  type Finding,
  type Variant,
} from "@contract-check/core";
import { run, RunError, type LedgerEntry, type LedgerStep, type State } from "@contract-check/runtime";
import { keyInWords } from "./constants.ts";
import { PathDirector } from "./director.ts";
import { formOf, itemsOf, placeholder } from "./placeholders.ts";
import { StandIn } from "./stand-in.ts";
import { withRepeatedTotals } from "./totals.ts";

export interface Replay {
  /** Up to the step of the fault, with the entries that bear on it. */
  steps: LedgerStep[];
  /** What to say after the last entry, where the ledger has no word for it. */
  verdict?: string;
}

/** The ledger events in which each rule's fault shows. */
const MOMENTS: Record<string, LedgerEntry["event"][] | undefined> = {
  "silent-drop": ["dropped"],
  "unknown-update-key": ["dropped"],
  "parallel-write": ["collided"],
  "lost-write": ["replaced-unread"],
  "state-mutation": ["mutated"],
  "duplicate-append": ["echoed"],
  "whole-state-return": ["echoed", "collided"],
  "dropped-reducer": ["collided", "replaced-unread"],
  "message-leak": ["wrote"],
  "ineffective-reset": ["wrote"],
};

/** What to say at the end, for the faults that leave no entry of their own in a ledger. */
const VERDICTS: Record<string, ((keys: string, node?: string) => string | undefined) | undefined> = {
  "unknown-update-key": (keys, node) => (keys ? undefined : `DROPPED: what ${node} returns is not an update`),
  "invalid-update": (_, node) => `INVALID: what ${node} returns here is not applied as it was meant`,
  "ineffective-reset": (keys) => `IGNORED: the reducer does not take this write for a reset of ${keys}`,
  "missing-input": (keys, node) => `MISSING: ${keys} does not get through to ${node}`,
  "unknown-read-key": (keys) => `MISSING: ${keys} is read in this step, and has no value there`,
  "unknown-route": (_, node) => `NOWHERE: the route chosen after ${node === START ? "START" : node} leads to no node`,
};

/** Placeholders do not show these, so the replay runs up to the node and says what happens there. */
const VARIANT_VERDICTS: Record<Variant, ((keys: string, node?: string) => string) | undefined> = {
  withheld: (keys, node) => `DROPPED: the output schema of ${node} keeps ${keys} inside`,
  conversation: (keys, node) => `LOST: ${keys} now holds only what ${node} wrote`,
  "partial-object": (keys, node) => `LOST: ${keys} now has only the parts that ${node} wrote`,
  reset: (keys, node) => `LOST: ${node} also writes the starting value of ${keys}`,
  "lost-edit": (keys, node) => `LOST: ${node} changes its own copy of ${keys}, and the state keeps the old value`,
  refused: (keys, node) => `REFUSED: the run stops with an error here, at what ${node} does with ${keys}`,
  "ignored-default": undefined,
  revised: (keys) => `DOUBLED: the new versions are added to ${keys}, and the old ones stay`,
  "nested-list": (keys, node) => `DOUBLED: the whole list of ${node} is added to ${keys} as one item`,
  unset: (keys) => `MISSING: ${keys} is used here, and nothing has set it yet`,
  "removed-inside": (keys, node) => `IGNORED: what ${node} removed from its copy is still in the parent's ${keys}`,
  "error-handler": (keys) =>
    `COLLISION: when a node of this step fails, its error handler writes ${keys} in the same step`,
  "tool-calls": (keys) => `COLLISION: when the model makes a second such call at once, ${keys} is written twice`,
  "not-callable": undefined,
  "in-caller": undefined,
};

/** Other findings are about how a graph is declared, wired or called, and not about one moment of a run. */
export function hasMoment({ rule, variant }: Finding): boolean {
  if (variant) return VARIANT_VERDICTS[variant] !== undefined;
  return rule in MOMENTS || rule in VERDICTS;
}

const ATTEMPTS = 60;
/** Once an attempt has shown the fault, this many are compared for the shortest. */
const ENOUGH_ATTEMPTS = 12;

/** The nodes of each step up to a finding, if it lies on a path. */
export function pathOf({ steps, graph, node }: Finding): string[][] | undefined {
  const target = graph.nodes.find(({ name }) => name === node);
  return steps ?? (target && new Contracts([graph]).of(graph).steps.pathTo(target));
}

/** Plays the model on the reference runtime until the fault shows. Undefined if no attempt shows it. */
export async function replay(finding: Finding): Promise<Replay | undefined> {
  const path = pathOf(finding) ?? [];
  let best: Replay | undefined;
  for (let attempt = 0; attempt < (best ? ENOUGH_ATTEMPTS : ATTEMPTS); attempt++) {
    // The shortest path to a node may miss the earlier write that fills a key, so later attempts roam.
    const guide = attempt % 3 === 2 ? [] : path;
    const inputs = best?.steps[0]?.entries.length === 0 ? [{}] : [{}, inputFor(finding)];
    // A key can be seen not to arrive only if it holds something.
    for (const input of finding.variant ? [{}] : finding.rule in MOMENTS ? inputs : [inputFor(finding)]) {
      const graph = new StandIn(finding.graph, new PathDirector(finding, guide, attempt)).definition();
      const { ledger } = await run(graph, input, { recursionLimit: path.length + 12 }).catch((error: unknown) => {
        if (error instanceof RunError) return error;
        throw error;
      });
      const found = upToFault(finding, withRepeatedTotals(ledger.steps));
      if (found && (!best || found.steps.length < best.steps.length)) best = found;
      if (found) break;
    }
  }
  return best;
}

/** Some faults show only once the caller has supplied the key. */
function inputFor({ graph, keys }: Finding): State {
  const given = inputOf(graph).keys.filter(({ name }) => keys.includes(name));
  return Object.fromEntries(
    given.map(({ name }) => [
      name,
      placeholder(formOf(graph, name, allKeys(graph).get(name)), [`<${keyInWords(name)} from the caller>`]),
    ]),
  );
}

function upToFault(finding: Finding, steps: LedgerStep[]): Replay | undefined {
  const { rule, keys, variant } = finding;
  // The reference runtime has no error handlers, so another node of the step stands for one.
  const node = variant === "error-handler" ? finding.steps?.at(-1)?.[0] : finding.node;
  const events = keys.length > 0 && !variant ? MOMENTS[rule] : undefined;
  const isAboutKey = (entry: LedgerEntry): boolean =>
    keys.includes(entry.key) && events?.includes(entry.event) === true;
  const isMoment = (step: LedgerStep): boolean => {
    if (step.graph.length > 0 || (node !== undefined && !step.nodes.includes(node))) return false;
    if (!events) return node !== undefined;
    return step.entries.some(
      (entry) => isAboutKey(entry) && (finding.steps !== undefined || (node ?? entry.node) === entry.node),
    );
  };
  const end = steps.findIndex(isMoment);
  if (end < 0) return undefined;

  const shownKeys = keysBehind(finding);
  const isShown = (entry: LedgerEntry, index: number): boolean =>
    (index === end && isAboutKey(entry)) ||
    (entry.event === "mutated" && shownKeys.has(entry.key)) ||
    (entry.event === "wrote" && (keys.length === 0 || shownKeys.has(entry.key)));
  const shown = steps.slice(0, end + 1).map((step, index) => ({
    ...step,
    entries: step.entries.filter((entry) => isShown(entry, index)).map((entry) => asWritten(entry, finding)),
  }));
  if (rule === "message-leak") return leakIn(shown, finding);
  const verdict = variant ? VARIANT_VERDICTS[variant] : VERDICTS[rule];
  return { steps: shown, verdict: verdict?.(keys.map(keyInWords).join(", "), node) };
}

/** A finding's keys, and the names that their content has inside a subgraph. */
function keysBehind({ graph, keys, node }: Finding): Set<string> {
  const writes = graph.nodes.find(({ name }) => name === node)?.outcomes.flatMap((outcome) => outcome.writes) ?? [];
  const values = writes.filter(({ key }) => keys.includes(key)).flatMap((write) => write.values);
  return new Set([...keys, ...values.flatMap((value) => value.carries.map(({ key }) => key))]);
}

/** A stand-in edits every value in one way; the model knows what the code does. */
function asWritten(entry: LedgerEntry, { graph, location }: Finding): LedgerEntry {
  if (entry.event !== "mutated") return entry;
  const ofKey = behaviorsOf(graph)
    .filter((behavior) => (isNode(behavior) ? behavior.name : behavior.source) === entry.node)
    .flatMap(({ mutations }) => mutations.filter(({ key, depth }) => key === entry.key && depth === entry.depth));
  const mutation = ofKey.find((one) => one.location === location) ?? ofKey[0];
  return { ...entry, path: "", operation: mutation?.operation ?? entry.operation };
}

function leakIn(steps: LedgerStep[], { keys: [key], node }: Finding): Replay | undefined {
  const outer = steps.flatMap((step) => step.entries).filter((entry) => entry.graph.length === 0 && entry.key === key);
  const values = outer.flatMap((entry) => (entry.event === "wrote" ? [entry] : []));
  const crossing = values.findLast((entry) => entry.node === node);
  const earlier = values.filter((entry) => entry !== crossing).flatMap((entry) => itemsOf(entry.value));
  const count = itemsOf(crossing?.value).filter((item) => !earlier.includes(item)).length;
  if (count < 2) return undefined;
  return { steps, verdict: `LEAKED: ${count} messages from inside ${node} are now in the parent's ${key}` };
}
