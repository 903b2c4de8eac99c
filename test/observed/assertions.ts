import { expect } from "vitest";

/** Ends normally with exactly these values. `undefined` stands for a key that holds none. */
export const ends = (values) => async (run) => {
  const result = await run();
  expect(Object.fromEntries(Object.keys(values).map((key) => [key, result[key]]))).toEqual(values);
};
export const throws = (error) => (run) => expect(run()).rejects.toMatchObject(error);
export const collides = (key) =>
  throws({ lc_error_code: "INVALID_CONCURRENT_GRAPH_UPDATE", message: expect.stringContaining(`"${key}"`) });
export const neverEnds = throws({ name: "GraphRecursionError" });
export const saying = (...texts) => texts.map((content) => expect.objectContaining({ content }));
