/** Repeatable choices for test cases, from a Weyl sequence put through MurmurHash3's finaliser. */
export class Random {
  private state: number;

  constructor(seed: number) {
    this.state = mix(seed) ^ mix(~Math.floor(seed / 2 ** 32));
  }

  /** A whole number from `least` to `most`. */
  between(least: number, most: number): number {
    this.state = (this.state + 0x9e3779b9) | 0;
    return least + Math.floor((mix(this.state) / 2 ** 32) * (most - least + 1));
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

function mix(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}
