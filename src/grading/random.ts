import { Dice } from "../dice.js";

/** Repeatable choices for test cases. */
export class Random {
  private readonly dice: Dice;

  constructor(seed: number) {
    this.dice = new Dice(seed, 0);
  }

  /** A whole number from `least` to `most`. */
  between(least: number, most: number): number {
    return least + this.dice.below(most - least + 1);
  }

  coin(): boolean {
    return this.between(0, 1) === 1;
  }

  pick<Item>(items: readonly Item[]): Item | undefined {
    return items[this.between(0, items.length - 1)];
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const order: Item[] = [];
    for (const item of items) {
      const place = this.between(0, order.length);
      order.push(order[place] ?? item);
      order[place] = item;
    }
    return order;
  }
}
