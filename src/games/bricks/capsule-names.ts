import { msg, str } from '@lit/localize';
import type { CapsuleId } from './levels/capsule-types';

/** Play shows only these. The descriptions are in type-messages.ts, which loads with the editor and the help. */
export function getCapsuleNames(): Record<CapsuleId, string> {
  const formatPoints = (points: number): string => msg(str`${points} points`);
  return {
    wide: msg('Wide paddle'),
    multiBall: msg('Multi-ball'),
    extraBall: msg('Extra ball'),
    laser: msg('Laser'),
    catch: msg('Catch'),
    slow: msg('Slow ball'),
    life: msg('Extra life'),
    energy: msg('Energy ball'),
    blast: msg('Blast ball'),
    seeker: msg('Seeker'),
    floor: msg('Floor'),
    magnet: msg('Magnet'),
    goldRush: msg('Gold rush'),
    joker: msg('Joker'),
    moreTime: msg('More time'),
    mystery: msg('Mystery'),
    exit: msg('Way out'),
    points200: formatPoints(200),
    points500: formatPoints(500),
    points1000: formatPoints(1000),
    points2000: formatPoints(2000),
    points5000: formatPoints(5000),
    points10000: formatPoints(10000),
    narrow: msg('Narrow paddle'),
    freeze: msg('Freeze'),
    fast: msg('Fast ball'),
    darkness: msg('Darkness'),
    wild: msg('Wild ball'),
    ghost: msg('Ghost paddle'),
    dispel: msg('Dispel'),
    badMagnet: msg('Bad magnet'),
    weak: msg('Weak ball'),
  };
}
