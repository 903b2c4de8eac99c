/**
 * The `this` type of a check: anything when there is no problem, otherwise the problems as sentences.
 * A mismatched argument makes the compiler print the argument's whole type first. A mismatched `this` is only `void`,
 * so the sentence lands on the first line. The template makes a new union, or its alias would be printed in its place.
 */
export type Verdict<Problems> = [Problems] extends [never] ? unknown : `${Problems & string}.`;

/** Keys as they appear in a sentence. */
export type Quoted<Key> = `'${Key & (string | number)}'`;

/** The keys that a type names. `any` and records name none, so nothing is concluded from them. */
export type NamedKeys<T> = T extends unknown ? (string extends keyof T ? never : keyof T) : never;
