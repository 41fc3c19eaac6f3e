import { getRandomIndex, type Random } from '../../../core/math/random';
import { PIECE_KIND_COUNT } from './pieces';

/** The 7-bag randomizer. `kinds` holds every piece kind; the first `takenCount` have been drawn. */
interface Bag {
  kinds: number[];
  takenCount: number;
}

export function createBag(): Bag {
  return { kinds: Array.from({ length: PIECE_KIND_COUNT }, (_, kind) => kind), takenCount: 0 };
}

/** Returns a random kind that has not been drawn yet. Drawing the last one refills the bag. */
export function takeFromBag(bag: Bag, random: Random): number {
  const { kinds, takenCount } = bag;
  const drawnIndex = takenCount + getRandomIndex(random, PIECE_KIND_COUNT - takenCount);
  const kind = kinds[drawnIndex];
  kinds[drawnIndex] = kinds[takenCount];
  kinds[takenCount] = kind;
  bag.takenCount = (takenCount + 1) % PIECE_KIND_COUNT;
  return kind;
}
