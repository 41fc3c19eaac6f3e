// The stamps that ship with the game. Each symbol is a brick of the brick table.
import { msg } from '@lit/localize';
import { createGridFromRows } from '../../../levels/editing/tile-grid';
import type { Stamp } from '../../editor-plugin';
import { brickLevelType } from '../levels/level-type';

function createStamp(name: string, picture: string): Stamp {
  return { name, grid: createGridFromRows(brickLevelType.layers, 'bricks', picture.trim().split(/\s+/)) };
}

// prettier-ignore
export function createStamps(): Stamp[] {
  return [
    createStamp(msg('Fish'), `
      d...ede..
      dd.eedee.
      .ddeedeke
      dd.eedeee
      d...ede..`),
    createStamp(msg('Whale'), `
      ..g.g......
      ...g....h.h
      .hhhhh...h.
      hhhhhhh.hh.
      hkhhhhhhhh.
      hhhhhhhhh..
      .kkkkkhh...`),
    createStamp(msg('Crab'), `
      d.d...d.d
      ddd...ddd
      .d.k.k.d.
      .ddddddd.
      ..deeed..
      .ddddddd.
      d.d...d.d`),
    createStamp(msg('Octopus'), `
      ...iii...
      ..iiiii..
      ..ikiki..
      ..iiiii..
      j.iiiii.j
      jjj.j.jjj
      ..j.j.j..
      .jj.j.jj.`),
    createStamp(msg('Boat'), `
      ....dj...
      ...kd....
      ..kkdk...
      .kkkdkk..
      ....d....
      eeeeeeeee
      .ddddddd.`),
    createStamp(msg('Anchor'), `
      ...k...
      ..k.k..
      ...k...
      .eeeee.
      ...k...
      h..k..h
      hh.k.hh
      .hhhhh.`),
    createStamp(msg('Waves'), `
      .kk...kk...kk
      kgg..kgg..kgg
      ghhggghhggghh`),
    createStamp(msg('Star'), `
      ...e...
      ...e...
      eeekeee
      .eeeee.
      ..eee..
      .ee.ee.
      .e...e.`),
    createStamp(msg('Heart'), `
      .jj.jj.
      jkjjjjj
      jjjjjjj
      .jjjjj.
      ..jjj..
      ...j...`),
    createStamp(msg('Tree'), `
      ..fff..
      .fjfff.
      fffffjf
      ffjffff
      .fffff.
      ...d...
      ..ddd..`),
    createStamp(msg('Rocket'), `
      ..j..
      .jjj.
      .kkk.
      .khk.
      .kkk.
      jkkkj
      j.*.j
      ..e..`),
    createStamp(msg('Castle'), `
      j.......j
      a.a.a.a.a
      aaaaaaaaa
      aeaaaaaea
      aaadddaaa
      aaadddaaa`),
  ];
}
