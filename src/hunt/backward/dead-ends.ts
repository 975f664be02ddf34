import type { Tapes } from "./tapes.js";

const SLOT_BITS = 14;
/** A slot holds a key, then a reach and the stamp there for each hand. */
const SLOT_SIZE = 5;

export function mixIn(key: number, value: number): number {
  return Math.imul(((key << 5) | (key >>> 27)) ^ value, 0x9e3779b1);
}

function slotOf(key: number): number {
  return (key >>> (32 - SLOT_BITS)) * SLOT_SIZE;
}

/**
 * The same piles can be given back in many orders, which differ only in the cards near the tops of the hands. A search
 * that ended without reaching those cards ends the same way for every such order, so it is remembered, with the cards
 * that it did reach. A clash of keys can only hide a branch.
 */
export class DeadEnds {
  private readonly slots = new Int32Array(SLOT_SIZE << SLOT_BITS);

  /** `key` stands for all that the search depended on, but for the cards within each hand's reach. */
  add(key: number, { a, b }: Tapes): void {
    if (a.reach <= a.top || b.reach <= b.top) return;
    const { slots } = this;
    const slot = slotOf(key);
    slots[slot] = key;
    slots[slot + 1] = a.reach;
    slots[slot + 2] = a.stampAt(a.reach);
    slots[slot + 3] = b.reach;
    slots[slot + 4] = b.stampAt(b.reach);
  }

  /** If so, each hand's reach becomes what the search would have made it. */
  has(key: number, { a, b }: Tapes): boolean {
    const { slots } = this;
    const slot = slotOf(key);
    if (slots[slot] !== key) return false;
    const reachOfA = slots[slot + 1] as number;
    const reachOfB = slots[slot + 3] as number;
    if (a.stampAt(reachOfA) !== slots[slot + 2] || b.stampAt(reachOfB) !== slots[slot + 4]) return false;
    a.reach = reachOfA;
    b.reach = reachOfB;
    return true;
  }
}
