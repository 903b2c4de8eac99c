/** Prints nodes and routers. Where they branch they ask `choose`, which the analyzer cannot see into. */
import { END, KEY_TYPES, targetOf } from "./graph-spec.ts";
import type { KeyName, MutationSpec, NodeSpec, OutcomeSpec, RouterSpec, RouteSpec, WriteSpec } from "./graph-spec.ts";

export type Dialect = "langgraph" | "reference";

export const quote = (name: string): string => ({ [END]: "END", __start__: "START" })[name] ?? JSON.stringify(name);

/** A value that names its writer. Numbers are large, so that none is mistaken for a count plus one. */
export function sampleValue(key: KeyName, writer: string): unknown {
  const number = 100 * [...writer].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  return { list: [writer], number, text: writer, record: { [writer]: 1 } }[KEY_TYPES[key]];
}

const fresh = (key: KeyName, writer: string): string => JSON.stringify(sampleValue(key, writer));

function printValue({ key, value }: WriteSpec, writer: string, idiom: number): string {
  if (value === "fresh") return fresh(key, writer);
  if (value === "overwrite") return `new Overwrite(${fresh(key, writer)})`;
  if (value === "undefined") return "undefined";
  const more = quote(`${writer} again`);
  return {
    list: idiom % 2 ? `(state.${key} ?? []).concat([${more}])` : `[...(state.${key} ?? []), ${more}]`,
    number: `(state.${key} ?? 0) + 1`,
    text: `\`\${state.${key}}!\``,
    record: `{ ...state.${key}, ${more}: 1 }`,
  }[KEY_TYPES[key]];
}

function printMutation({ key, depth }: MutationSpec, writer: string, idiom: number): string {
  if (depth === "top") return `state.${key} = ${fresh(key, `${writer} assigned`)};`;
  const edit = (target: string): string =>
    KEY_TYPES[key] === "list"
      ? `${target}.${idiom % 2 ? "unshift" : "push"}("edited");`
      : `${target}.edits = (${target}.edits ?? 0) + 1;`;
  return [
    `if (state.${key}) ${edit(`state.${key}`)}`,
    `const { ${key}: held } = state; if (held) ${edit("held")}`,
    `const touch = (target) => { ${edit("target")} }; touch(state.${key} ?? ${KEY_TYPES[key] === "list" ? "[]" : "{}"});`,
  ][idiom % 3]!;
}

function printRoutes(routes: RouteSpec[], label: (target: string) => string = quote): string {
  const items = routes.map((route) => {
    if ("to" in route) return label(route.to);
    const send = `new Send(${quote(route.send)}, { ${route.payload.map((key) => `${key}: state.${key} ?? ${fresh(key, "payload")}`).join(", ")} })`;
    return route.many ? `...jobs().map(() => ${send})` : send;
  });
  return items.length === 1 && !items[0]!.startsWith("...") ? items[0]! : `[${items.join(", ")}]`;
}

function printOutcome(outcome: OutcomeSpec, writer: string, idiom: number): string {
  if (outcome.throws) return `throw new Error("planned failure");`;
  const properties = outcome.writes.map((write) => [write.key, printValue(write, writer, idiom)] as const);
  const spread = outcome.spreadsState ? ["...state"] : [];
  const literal = `{ ${[...spread, ...properties.map(([key, value]) => `${key}: ${value}`)].join(", ")} }`;
  const finish = (update: string): string => {
    if (outcome.goto.length === 0 && !outcome.toParent && idiom % 7 !== 6) return `return ${update};`;
    const goto = outcome.goto.length > 0 ? `, goto: ${printRoutes(outcome.goto)}` : "";
    return `return new Command({ update: ${update}${goto}${outcome.toParent ? ", graph: Command.PARENT" : ""} });`;
  };
  const assignments = properties.map(([key, value]) => `update.${key} = ${value};`).join(" ");
  return [
    finish(literal),
    finish(literal),
    `const update = ${literal}; ${finish("update")}`,
    `const update = { ${spread.join("")} }; ${assignments} ${finish("update")}`,
    finish(`Object.assign({}, ${literal})`),
  ][idiom % 5]!;
}

function printBranches(site: string, branches: string[], idiom: number): string[] {
  if (branches.length === 1) return branches;
  const choice = `choose(${quote(site)}, ${branches.length}, context)`;
  const last = branches.length - 1;
  if (idiom % 2) {
    const cases = branches.map((code, index) => `  ${index === last ? "default" : `case ${index}`}: { ${code} }`);
    return [`switch (${choice}) {`, ...cases, "}"];
  }
  const tests = branches.map((code, index) => (index === last ? code : `if (choice === ${index}) { ${code} }`));
  return [`const choice = ${choice};`, ...tests];
}

/** A declaration, and the expression by which the graph refers to it. */
export interface Printed {
  declaration: string;
  reference: string;
}

function printFunction(name: string, lines: string[], idiom: number): Printed {
  const body = `{\n${lines.map((line) => `  ${line}\n`).join("")}}`;
  const forms: Printed[] = [
    { declaration: `async function ${name}(state, context) ${body}`, reference: name },
    { declaration: `const ${name} = async (state, context) => ${body};`, reference: name },
    { declaration: "", reference: `async (state, context) => ${body}` },
    { declaration: `const make_${name} = () => async (state, context) => ${body};`, reference: `make_${name}()` },
    { declaration: `const ${name} = { async step(state, context) ${body} };`, reference: `${name}.step` },
    {
      declaration: `class Owner_${name} { async step(state, context) ${body} }\nconst ${name} = new Owner_${name}();`,
      reference: `${name}.step.bind(${name})`,
    },
    { declaration: `async function ${name}(state, context) ${body}`, reference: `passOn(${name})` },
  ];
  return forms[Math.floor(idiom / 8) % forms.length]!;
}

export function printNode({ name, action, idiom }: NodeSpec, dialect: Dialect): Printed {
  if (action.kind === "mount") return { declaration: "", reference: action.graph.name };
  if (action.kind === "wrapper") {
    const child = action.graph.name;
    const call = dialect === "langgraph" ? `${child}.invoke(state)` : `context.invoke(${child}, state)`;
    const whole = [`return ${call};`, `const result = await ${call}; return { ...result };`][idiom % 2]!;
    const key = action.picks;
    const picked = `const result = await ${call}; return result?.${key} ? { ${key}: result.${key} } : {};`;
    return printFunction(name, [key ? picked : whole], idiom);
  }
  const outcomes = action.outcomes.map((outcome, index) => printOutcome(outcome, `${name}.${index}`, idiom));
  const mutation = action.mutation ? [printMutation(action.mutation, name, idiom)] : [];
  return printFunction(name, [...mutation, ...printBranches(name, outcomes, idiom)], idiom);
}

export function printRouter(router: RouterSpec, graph: string, nodes: string[]): Printed & { pathMap?: string } {
  const { source, choices, hasPathMap, mutation, idiom } = router;
  const name = `after_${source}_${graph}`;
  const label = (target: string): string => quote(hasPathMap && idiom % 3 ? `to ${target}` : target);
  const branches = choices.map((routes) => `return ${printRoutes(routes, label)};`);
  const lines = [...(mutation ? [printMutation(mutation, name, idiom)] : []), ...printBranches(name, branches, idiom)];
  const targets = [...new Set(choices.flat().map(targetOf))].filter((target) => [END, ...nodes].includes(target));
  const pathMap = `{ ${targets.map((target) => `[${label(target)}]: ${quote(target)}`).join(", ")} }`;
  return { ...printFunction(name, lines, idiom), pathMap: hasPathMap ? pathMap : undefined };
}
