/** A key of the app's palette. */
type ColorName =
  | 'terracotta'
  | 'amber'
  | 'moss'
  | 'teal'
  | 'cobalt'
  | 'plum'
  | 'rose'
  | 'chalk'
  | 'mist'
  | 'steel'
  | 'kiln';

// prettier-ignore
type LbreakoutSymbol =
  | 'a' | 'b' | 'c' | 'd' | 'e' | 'f' | 'g' | 'h' | 'i' | 'j' | 'k' | 'v' | 'x' | 'y' | 'z' | '*' | '!' | '#' | '@' | 'E';

/** `symbol` is the brick's character in levels and saves. If LBreakout lacks it, exports write the substitute. */
type BrickSymbols =
  | { symbol: LbreakoutSymbol; lbreakoutSubstitute?: undefined }
  | { symbol: string; lbreakoutSubstitute: LbreakoutSymbol | '.' };

export type BrickRow<Id extends string = string> = BrickSymbols & {
  id: Id;
  color: ColorName;
  /** Awarded when a brick that started the level as this row breaks, whichever row it has become by then. */
  points: number;
  /** The brick that an ordinary hit leaves. Default: the hit breaks the brick. */
  damagedInto?: Id;
  /** The brick that it becomes after `BRICK.healTicks` without a hit. */
  healsInto?: Id;
  /** When it breaks, each empty neighbor cell receives one of these at random. */
  growsInto?: readonly Id[];
  /** Only the energy ball breaks `metal`, and nothing breaks `wall`. A level can end with either left. */
  armor?: 'metal' | 'wall';
  /** When it breaks, it breaks its eight neighbors after `BRICK.explosionDelayTicks`. */
  isExplosive?: boolean;
  /** Balls bounce off it in a random direction. */
  isScattering?: boolean;
  /** It is not drawn in play while a visible, reachable brick remains. */
  isHidden?: boolean;
  /** The brick that it becomes once no other brick is left to break. */
  unlocksInto?: Id;
  /** When the last brick of this row breaks, every brick with this id is removed. */
  opens?: Id;
  /** A ball whose direction has a positive component along this vector passes through. */
  passDirection?: readonly [x: number, y: number];
  /** A ball that hits it emerges from the other portal of its pair, in the same direction. */
  isPortal?: boolean;
  /** Its corners are fully rounded, and it accelerates the ball briefly. */
  isBumper?: boolean;
  /** Its art and its sound are in the world assets. */
  isLazyLoaded?: boolean;
};

const INDESTRUCTIBLE = { points: 0, armor: 'wall', lbreakoutSubstitute: 'E' } as const;
/** LBreakout gets an empty cell instead of a brick that the ball can pass, so that nothing is walled in. */
const PASSAGE = { ...INDESTRUCTIBLE, lbreakoutSubstitute: '.', isLazyLoaded: true } as const;
const SWITCH = { points: 300, lbreakoutSubstitute: 'a', isLazyLoaded: true } as const;

/** Row order determines only the order in the editor's palette and on the help page. */
export const BRICK_TABLE = [
  { id: 'terracotta', symbol: 'd', color: 'terracotta', points: 100 },
  { id: 'amber', symbol: 'e', color: 'amber', points: 100 },
  { id: 'moss', symbol: 'f', color: 'moss', points: 100 },
  { id: 'teal', symbol: 'g', color: 'teal', points: 100 },
  { id: 'cobalt', symbol: 'h', color: 'cobalt', points: 100 },
  { id: 'plum', symbol: 'i', color: 'plum', points: 100 },
  { id: 'rose', symbol: 'j', color: 'rose', points: 100 },
  { id: 'chalk', symbol: 'k', color: 'chalk', points: 100 },
  { id: 'stone1', symbol: 'a', color: 'mist', points: 100 },
  { id: 'stone2', symbol: 'b', color: 'mist', points: 200, damagedInto: 'stone1' },
  { id: 'stone3', symbol: 'c', color: 'mist', points: 300, damagedInto: 'stone2' },
  { id: 'hidden', symbol: 'v', color: 'mist', points: 400, damagedInto: 'stone3', isHidden: true },
  { id: 'healing1', symbol: 'x', color: 'moss', points: 200, healsInto: 'healing2' },
  { id: 'healing2', symbol: 'y', color: 'moss', points: 400, damagedInto: 'healing1', healsInto: 'healing3' },
  { id: 'healing3', symbol: 'z', color: 'moss', points: 600, damagedInto: 'healing2' },
  { id: 'explosive', symbol: '*', color: 'kiln', points: 200, isExplosive: true },
  {
    id: 'growing',
    symbol: '!',
    color: 'teal',
    points: 200,
    growsInto: ['moss', 'teal', 'cobalt', 'plum', 'rose', 'chalk'],
  },
  { id: 'metal', symbol: '#', color: 'mist', points: 1000, armor: 'metal' },
  { id: 'chaos', symbol: '@', color: 'plum', points: 1000, armor: 'metal', isScattering: true },
  { id: 'wall', symbol: 'E', color: 'steel', points: 0, armor: 'wall' },
  {
    ...INDESTRUCTIBLE,
    id: 'key',
    symbol: 'K',
    color: 'amber',
    unlocksInto: 'openKey',
    lbreakoutSubstitute: 'e',
  },
  { id: 'openKey', symbol: 'Y', color: 'amber', points: 2000, lbreakoutSubstitute: 'e' },
  { ...INDESTRUCTIBLE, id: 'bumper', symbol: 'O', color: 'rose', isBumper: true, isLazyLoaded: true },
  { ...PASSAGE, id: 'oneWayUp', symbol: 'U', color: 'teal', passDirection: [0, -1] },
  { ...PASSAGE, id: 'oneWayDown', symbol: 'D', color: 'teal', passDirection: [0, 1] },
  { ...PASSAGE, id: 'oneWayLeft', symbol: 'L', color: 'teal', passDirection: [-1, 0] },
  { ...PASSAGE, id: 'oneWayRight', symbol: 'R', color: 'teal', passDirection: [1, 0] },
  { ...SWITCH, id: 'switch1', symbol: 's', color: 'amber', opens: 'gate1' },
  { ...PASSAGE, id: 'gate1', symbol: 'S', color: 'amber' },
  { ...SWITCH, id: 'switch2', symbol: 't', color: 'teal', opens: 'gate2' },
  { ...PASSAGE, id: 'gate2', symbol: 'T', color: 'teal' },
  { ...SWITCH, id: 'switch3', symbol: 'w', color: 'rose', opens: 'gate3' },
  { ...PASSAGE, id: 'gate3', symbol: 'W', color: 'rose' },
  { ...PASSAGE, id: 'portal1', symbol: '1', color: 'amber', isPortal: true },
  { ...PASSAGE, id: 'portal2', symbol: '2', color: 'teal', isPortal: true },
  { ...PASSAGE, id: 'portal3', symbol: '3', color: 'rose', isPortal: true },
] as const satisfies readonly BrickRow[];
