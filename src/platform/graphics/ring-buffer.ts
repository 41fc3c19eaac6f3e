/** Up to `capacity` reusable items. Once it is full, each new item overwrites the oldest. */
export class RingBuffer<Item> {
  /** Every item acquired so far, in storage order. */
  readonly items: Item[] = [];
  private nextIndex = 0;

  constructor(
    private readonly capacity: number,
    private readonly createItem: () => Item,
  ) {}

  /** Returns a new item or the oldest one. The caller must set all of its fields. */
  acquireItem(): Item {
    const item = (this.items[this.nextIndex] ??= this.createItem());
    this.nextIndex = (this.nextIndex + 1) % this.capacity;
    return item;
  }
}
