import { INPUT_KEYS, OUTPUT_KEYS, type Program, type Tree, variablesAssignedIn, walk } from "./tree.ts";

const isName = (code: string) => /^"[a-z]\w*"$/.test(code);
const member = (owner: string, key: string) => (isName(key) ? `${owner}.${key.slice(1, -1)}` : `${owner}[${key}]`);
const entry = (key: string, value: string) => `${isName(key) ? key.slice(1, -1) : `[${key}]`}: ${value}`;

/** Operations that are spelt from their operands alone. */
const SPELLINGS: Record<string, (...operands: string[]) => string> = {
  setHas: (set, text) => `${set}.has(${text})`,
  mapHas: (map, text) => `${map}.has(${text})`,
  recordHas: (record, key) => `(${key} in ${record})`,
  sizeOver: (set, limit) => `(${set}.size > ${limit})`,
  groupOver: (groups, key, limit) => `((${groups}.get(${key})?.length ?? 0) > ${limit})`,
  keysOver: (record, limit) => `(Object.keys(${record}).length > ${limit})`,
  includes: (list, text) => `${list}.includes(${text})`,
  lengthOver: (list, limit) => (limit === "0" ? `Boolean(${list}.length)` : `(${list}.length > ${limit})`),
  lengthIs: (list, length) => `(${list}.length === ${length})`,
  isEmpty: (list) => `(!${list}.length)`,
  lastIs: (list, text) => `(${list}.at(-1) === ${text})`,
  taken: (set, text) => `${set}.delete(${text})`,
  countedOver: (place, limit) => `(${place}++ > ${limit})`,
  fold: (list, step, start) => `${list}.reduce(${step}, ${start})`,
  some: (list, test) => `${list}.some(${test})`,
  every: (list, test) => `${list}.every(${test})`,
  found: (list, test) => `(${list}.find(${test}) !== undefined)`,
  equals: (left, right) => `(${left} === ${right})`,
  over: (left, right) => `(${left} > ${right})`,
  not: (flag) => `(!${flag})`,
  and: (left, right) => `(${left} && ${right})`,
  or: (left, right) => `(${left} || ${right})`,
  choice: (test, yes, no) => `(${test} ? ${yes} : ${no})`,
  length: (list) => `${list}.length`,
  size: (set) => `${set}.size`,
  mapGet: (map, key) => `(${map}.get(${key}) ?? 0)`,
  recordGet: (record, key) => `(${member(record, key)} ?? 0)`,
  plus: (left, right) => `(${left} + ${right})`,
  max: (left, right) => `Math.max(${left}, ${right})`,
  sum: (list, part) => `${list}.map(${part}).reduce((sum, one) => sum + one, 0)`,
  first: (list) => `(${list}[0] ?? "")`,
  firstOr: (list, other) => `(${list}[0] ?? ${other})`,
  firstItem: (items) => `${items}[0]`,
  pop: (list) => `(${list}.pop() ?? "")`,
  joined: (list) => `${list}.join("").slice(0, 2)`,
  listOf: (item) => `[${item}]`,
  appended: (list, item) => `[...${list}, ${item}]`,
  copyList: (list) => `[...${list}]`,
  deepCopy: (value) => `structuredClone(${value})`,
  slice: (list, from) => `${list}.slice(${from})`,
  filter: (list, test) => `${list}.filter(${test})`,
  map: (list, change) => `${list}.map(${change})`,
  flatMap: (list, change) => `${list}.flatMap(${change}).slice(0, 9)`,
  sorted: (list) => `${list}.toSorted()`,
  setItems: (set) => `Array.from(${set})`,
  mapKeys: (map) => `[...${map}.keys()]`,
  recordKeys: (record) => `Object.keys(${record})`,
  group: (groups, key) => `(${groups}.get(${key}) ?? [])`,
  setOf: (list) => `new Set(${list})`,
  copyRecord: (record) => `({ ...${record} })`,
  boxOf: (found, total, names) => `({ found: ${found}, total: ${total}, names: ${names} })`,
  updateOf: (key, value) => `({ ${entry(key, value)} })`,
  with: (update, key, value) => `({ ...${update}, ${entry(key, value)} })`,
  withState: (key, value, state) => `({ ...${state}, ${entry(key, value)} })`,
  merged: (left, right) => `({ ...${left}, ...${right} })`,
  mergedIf: (left, test, right) => `({ ...${left}, ...(${test} && ${right}) })`,
  fromKeys: (keys, value) => `Object.fromEntries(${keys}.map((key) => [key, ${value}]))`,
  lookUp: (text, a, b, other) => `({ a: ${a}, b: ${b} }[${text}] ?? ${other})`,
  plain: (value) => value,
  command: (update, route) => `new Command({ update: ${update}, goto: ${route} })`,
  goto: (route) => `new Command({ goto: ${route} })`,
  sends: (list, route) => `${list}.map((mode) => new Send(${route}, { mode }))`,

  push: (list, item) => `${list}.push(${item});`,
  pushAll: (list, items) => `${list}.push(...${items});`,
  unshift: (list, item) => `${list}.unshift(${item});`,
  dropLast: (list) => `${list}.pop();`,
  dropFirst: (list) => `${list}.splice(0, 1);`,
  clearList: (list) => `${list}.length = 0;`,
  sort: (list) => `${list}.sort();`,
  reverse: (list) => `${list}.reverse();`,
  setFirst: (list, item) => `${list}[0] = ${item};`,
  append: (list, item) => `${list} = [...${list}, ${item}];`,
  concat: (list, items) => `${list} = ${list}.concat(${items});`,
  setAdd: (set, item) => `${set}.add(${item});`,
  remove: (set, item) => `${set}.delete(${item});`,
  clear: (set) => `${set}.clear();`,
  mapSet: (map, key, value) => `${map}.set(${key}, ${value});`,
  mapCount: (map, key) => `${map}.set(${key}, (${map}.get(${key}) ?? 0) + 1);`,
  groupAdd: (groups, key, item) =>
    `if (!${groups}.has(${key})) ${groups}.set(${key}, []);\n${groups}.get(${key}).push(${item});`,
  recordSet: (record, key, value) => `${member(record, key)} = ${value};`,
  recordCount: (record, key) => `${member(record, key)} = (${member(record, key)} ?? 0) + 1;`,
  recordDelete: (record, key) => `delete ${member(record, key)};`,
  recordMerge: (record, more) => `Object.assign(${record}, ${more});`,
  rebuild: (record, key, value) => `${record} = { ...${record}, ${entry(key, value)} };`,
  assign: (place, value) => `${place} = ${value};`,
  add: (place, value) => `${place} += ${value};`,
  increment: (place) => `${place}++;`,
  decrement: (place) => `${place} -= 1;`,
  toggle: (place) => `${place} = !${place};`,
  raise: (place, flag) => `${place} ||= ${flag};`,
  swap: (left, right) => `[${left}, ${right}] = [${right}, ${left}];`,
  recordDefault: (record, key, value) => `${member(record, key)} ??= ${value};`,
  pushEither: (test, yes, no, item) => `(${test} ? ${yes} : ${no}).push(${item});`,
  pause: () => "await Promise.resolve();",
  do: (call) => `${call};`,
  parse: (state) => `JSON.parse(${state}.raw);`,
  return: (value = "") => `return ${value};`,
  throw: () => `throw new Error("failed");`,
  break: () => "break;",
  continue: () => "continue;",
};

function literalOf({ type, value }: Tree): string {
  if (type === "set") return "new Set()";
  if (type === "map" || type === "groups") return "new Map()";
  const code = JSON.stringify(value);
  return code.startsWith("{") ? `(${code})` : code;
}

/** The module's statements, and the function `body`. Each lap of a loop starts with `onLap`. */
export function printBody({ tree: root }: Program, onLap = ""): string {
  const assigned = variablesAssignedIn(root);
  const isAsync = [...walk(root)].some(({ op }) => op === "gather" || op === "pause");

  function print(tree: Tree): string {
    const { op, name, binds = [] } = tree;
    const args = (tree.args ?? []).map(print);
    if (op in SPELLINGS) return SPELLINGS[op](...args);
    const blocks = (tree.blocks ?? []).map((block) => block.map(print).join("\n"));
    const [[a, b], [x, y], [block, second, third]] = [args, binds, blocks];
    const loop = (head: string, start = "") => `${head} {${onLap}${start}\n${block}\n}`;
    const cases = (end: string) =>
      `switch (${a}) {\n${blocks.map((arm, at) => `${tree.value![at] ? `case "${tree.value![at]}"` : "default"}: {\n${arm}\n${at === 0 ? end : "break;"}\n}`).join("\n")}\n}`;
    // prettier-ignore
    switch (op) {
      case "program": return `${block}\n${isAsync ? "async " : ""}function body(state) {\n${second}\n}`;
      case "literal": return literalOf(tree);
      case "variable": return name!;
      case "field": return `${a}.${name}`;
      case "call": return `${name}(${args.join(", ")})`;
      case "lambda": return `(${x}) => ${a}`;
      case "callback": return `(${binds.join(", ")}) => {${onLap}\n${block}\n}`;
      case "function": return `function ${x}(${binds.slice(1).join(", ")}) {\n${block}\n}`;
      case "closure": return `const ${x} = (${binds.slice(1).join(", ")}) => {\n${block}\n};`;
      case "declare": return `${assigned.has(x) ? "let" : "const"} ${x} = ${a};`;
      case "unpack": return `const { ${binds.map((bound, at) => `${tree.value![at]}: ${bound}`).join(", ")} } = ${a};`;
      case "if": return `if (${a}) {\n${block}\n}${second && ` else {\n${second}\n}`}`;
      case "switch": return cases("break;");
      case "fallThrough": return cases("");
      case "try": return `try {\n${block}\n} catch {\n${second}\n}${third && ` finally {\n${third}\n}`}`;
      case "tryFinally": return `try {\n${block}\n} finally {\n${second}\n}`;
      case "labelled": return a.replace(/^(let .*\n)?/, `$1${x}: `); // After the counter of the loop.
      case "breakTo": return `break ${name};`;
      case "continueTo": return `continue ${name};`;
      case "each": return loop(`for (const ${x} of ${a})`);
      case "enumerate": return loop(`for (const [${y}, ${x}] of ${a}.entries())`);
      case "indexed": return loop(`for (let ${y} = 0; ${y} < ${a}.length; ${y}++)`, `\nconst ${x} = ${a}[${y}];`);
      case "range": return loop(`for (let ${x} = 0; ${x} < ${a}; ${x}++)`);
      case "recordEntries": return loop(`for (const [${x}, ${y}] of Object.entries(${a}))`);
      case "mapEntries": return loop(`for (const [${x}, ${y}] of ${a})`);
      case "eachKey": return loop(`for (const ${x} in ${a})`);
      case "drain": return loop(`while (${a}.length > 0)`, `\nconst ${x} = ${a}.shift();`);
      case "while": return `let ${x} = 0;\n${loop(`while (${a} && ${x} < ${b})`, `\n${x} += 1;`)}`;
      case "forever": return `let ${x} = 0;\n${loop("while (true)", `\nif (++${x} > ${a}) break;`)}`;
      case "doWhile": return `let ${x} = 0;\n${loop("do", `\n${x}++;`)} while (${a} && ${x} < ${b});`;
      case "gather": return `await Promise.all(${a}.map(${loop(`async (${x}) =>`)}));`;
      case "forEach":
      case "mapEach": return `${a}.forEach(${loop(`(${x}, ${y}) =>`)});`;
      default: throw new Error(`JavaScript has no spelling for ${op}`);
    }
  }
  return print(root);
}

/** A module with one graph, in which the body is the only node that does anything, or the only router. */
export function printModule(program: Program): string {
  const wiring =
    program.role === "node"
      ? `.addNode("work", body)`
      : `.addNode("work", () => ({})).addConditionalEdges("work", body)`;
  return `import { Annotation, Command, Send, START, StateGraph } from "@langchain/langgraph";
const State = Annotation.Root({ ${[...INPUT_KEYS, ...OUTPUT_KEYS].map((key) => `${key}: Annotation()`).join(", ")} });
${printBody(program)}
export const graph = new StateGraph(State)${wiring}.addEdge(START, "work").compile();
`;
}
