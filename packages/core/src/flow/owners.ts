import type { Contract, NodeWrite } from "./contract.ts";

/** The first write of each node that writes a key. */
export function ownersOf(contract: Contract, key: string): NodeWrite[] {
  return contract.writers(key).filter(({ node }, index, all) => all[index - 1]?.node !== node);
}
