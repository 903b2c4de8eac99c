import { expect, test } from "vitest";
import { Rounds } from "./rounds.ts";

/** A clock that only the test and the looks move. */
function withCost(cost) {
  let time = 0;
  const rounds = new Rounds(() => time);
  const looks = (file) => {
    const before = time;
    rounds.before(file, () => (time += cost));
    return time > before;
  };
  return { looks, wait: (pause) => (time += pause) };
}

test("the number of looks in a full run does not grow with the number of files", () => {
  const { looks } = withCost(5);
  expect(Array.from({ length: 1000 }, (_, index) => `file ${index}`).filter(looks)).toHaveLength(2);
});

test("a file that comes up again gets a look, and so does any file after a second", () => {
  const { looks, wait } = withCost(20);
  expect(["a", "b", "a", "a", "c"].map(looks)).toEqual([true, false, true, true, false]);
  wait(1000);
  expect(["d", "e"].map(looks)).toEqual([true, false]);
});

test("slow looks take a small share of a long run", () => {
  const { looks, wait } = withCost(500);
  const count = Array.from({ length: 6000 }, (_, index) => wait(10) && looks(`file ${index}`)).filter(Boolean).length;
  expect(count).toBe(6);
});
