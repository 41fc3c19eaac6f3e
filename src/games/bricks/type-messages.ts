import { msg, str } from '@lit/localize';
import { createRecord } from '../shared/create-record';
import { getCapsuleNames } from './capsule-names';
import type { BrickId } from './levels/brick-types';
import type { CapsuleId } from './levels/capsule-types';

export interface NamedDescription {
  name: string;
  /** One short line. */
  description: string;
}

const createDescription = (name: string, description: string): NamedDescription => ({ name, description });

export function getBrickMessages(): Record<BrickId, NamedDescription> {
  const oneHitDescription = msg('Breaks in one hit.');
  const healingDescription = msg('Mends itself if left alone.');
  const createOneWay = (arrow: string): NamedDescription =>
    createDescription(msg(str`One-way ${arrow}`), msg('Lets the ball through along its arrow only.'));
  const createSwitch = (number: number): NamedDescription =>
    createDescription(msg(str`Switch ${number}`), msg('Break all with its mark to open their gates.'));
  const createGate = (number: number): NamedDescription =>
    createDescription(msg(str`Gate ${number}`), msg('A wall until its switches are broken.'));
  const createPortal = (number: number): NamedDescription =>
    createDescription(msg(str`Portal ${number}`), msg('The ball comes out of its twin.'));
  return {
    terracotta: createDescription(msg('Terracotta'), oneHitDescription),
    amber: createDescription(msg('Amber'), oneHitDescription),
    moss: createDescription(msg('Moss'), oneHitDescription),
    teal: createDescription(msg('Teal'), oneHitDescription),
    cobalt: createDescription(msg('Cobalt'), oneHitDescription),
    plum: createDescription(msg('Plum'), oneHitDescription),
    rose: createDescription(msg('Rose'), oneHitDescription),
    chalk: createDescription(msg('Chalk'), oneHitDescription),
    stone1: createDescription(msg('Broken stone'), oneHitDescription),
    stone2: createDescription(msg('Cracked stone'), msg('Takes two hits.')),
    stone3: createDescription(msg('Stone'), msg('Takes three hits.')),
    hidden: createDescription(msg('Hidden'), msg('Unseen until a hit turns it to stone.')),
    healing1: createDescription(msg('Broken healer'), healingDescription),
    healing2: createDescription(msg('Cracked healer'), healingDescription),
    healing3: createDescription(msg('Healer'), healingDescription),
    explosive: createDescription(msg('Explosive'), msg('Takes its neighbours with it.')),
    growing: createDescription(msg('Seed'), msg('Sprouts new bricks when it breaks.')),
    metal: createDescription(msg('Metal'), msg('Only the energy ball breaks it.')),
    chaos: createDescription(msg('Chaos'), msg('Metal that throws the ball anywhere.')),
    wall: createDescription(msg('Wall'), msg('Nothing breaks it.')),
    key: createDescription(msg('Key'), msg('Locked until every other brick is gone.')),
    openKey: createDescription(msg('Unlocked key'), oneHitDescription),
    bumper: createDescription(msg('Bumper'), msg('Kicks the ball away, for points.')),
    oneWayUp: createOneWay('↑'),
    oneWayDown: createOneWay('↓'),
    oneWayLeft: createOneWay('←'),
    oneWayRight: createOneWay('→'),
    switch1: createSwitch(1),
    gate1: createGate(1),
    switch2: createSwitch(2),
    gate2: createGate(2),
    switch3: createSwitch(3),
    gate3: createGate(3),
    portal1: createPortal(1),
    portal2: createPortal(2),
    portal3: createPortal(3),
  };
}

function getCapsuleDescriptions(): Record<CapsuleId, string> {
  const pointsDescription = msg('Adds to your score.');
  return {
    wide: msg('The paddle grows.'),
    multiBall: msg('The ball splits in three.'),
    extraBall: msg('One more ball joins in.'),
    laser: msg('Tap to shoot.'),
    catch: msg('Balls stick until you serve.'),
    slow: msg('Balls slow down.'),
    life: msg('One more life.'),
    energy: msg('Cuts through all but walls.'),
    blast: msg('Every brick it hits explodes.'),
    seeker: msg('Balls curve towards bricks.'),
    floor: msg('No ball can fall out.'),
    magnet: msg('Good capsules drift to you.'),
    goldRush: msg('Bricks drop points.'),
    joker: msg('Good capsules now falling count twice.'),
    moreTime: msg('Every effect lasts longer.'),
    mystery: msg('Any capsule, good or bad.'),
    exit: msg('Skips the rest of the level.'),
    points200: pointsDescription,
    points500: pointsDescription,
    points1000: pointsDescription,
    points2000: pointsDescription,
    points5000: pointsDescription,
    points10000: pointsDescription,
    narrow: msg('The paddle shrinks.'),
    freeze: msg('The paddle is stuck for a moment.'),
    fast: msg('Balls speed up.'),
    darkness: msg('The bricks are hidden.'),
    wild: msg('Balls bounce off bricks at random.'),
    ghost: msg('Keep moving, or the paddle fades.'),
    dispel: msg('Ends every effect.'),
    badMagnet: msg('Bad capsules drift to you.'),
    weak: msg('Some hits do no harm.'),
  };
}

export function getCapsuleMessages(): Record<CapsuleId, NamedDescription> {
  const [names, descriptions] = [getCapsuleNames(), getCapsuleDescriptions()];
  return createRecord(Object.keys(names) as CapsuleId[], (id) =>
    createDescription(names[id], descriptions[id]),
  );
}
