export * from "./model.ts";
export type * from "./finding.ts";
export * from "./steps/advance.ts";
export * from "./wall.ts";
