/** A binary heap that gives back the item of lowest cost first. */
export class Heap<Item> {
  private readonly items: Item[] = [];
  private readonly costs: number[] = [];

  get size(): number {
    return this.items.length;
  }

  push(item: Item, cost: number): void {
    const { items, costs } = this;
    let i = items.length;
    for (let parent = (i - 1) >> 1; i > 0 && costs[parent] > cost; i = parent, parent = (i - 1) >> 1) {
      items[i] = items[parent];
      costs[i] = costs[parent];
    }
    items[i] = item;
    costs[i] = cost;
  }

  pop(): Item | undefined {
    const { items, costs } = this;
    const last = items.length - 1;
    if (last <= 0) {
      costs.pop();
      return items.pop();
    }
    const first = items[0];
    let i = 0;
    for (let child = 1; child < last; i = child, child = 2 * i + 1) {
      if (child + 1 < last && costs[child + 1] < costs[child]) child++;
      if (costs[child] >= costs[last]) break;
      items[i] = items[child];
      costs[i] = costs[child];
    }
    items[i] = items[last];
    costs[i] = costs[last];
    items.pop();
    costs.pop();
    return first;
  }
}
