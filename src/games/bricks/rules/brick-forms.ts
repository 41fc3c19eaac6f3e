// The forms of a brick are the kinds that it can become through `damagedInto` and `healsInto`, and its own.
import { BRICK_TYPES, BrickKind, NONE } from '../levels/brick-types';

function collectForms(kind: number): ReadonlySet<number> {
  const forms = new Set([kind]);
  for (const form of forms) {
    const { damagedInto, healsInto } = BRICK_TYPES[form];
    if (damagedInto) forms.add(BrickKind[damagedInto]);
    if (healsInto) forms.add(BrickKind[healsInto]);
  }
  return forms;
}

const FORMS_BY_KIND = BRICK_TYPES.map((_, kind) => collectForms(kind));

export function isFormOf(kind: number, originalKind: number): boolean {
  return FORMS_BY_KIND[originalKind].has(kind);
}

/** Returns the kind that an ordinary hit on `kind` leaves, or NONE if the hit breaks it. */
export function getDamagedKind(kind: number): number {
  const { damagedInto } = BRICK_TYPES[kind];
  return damagedInto ? BrickKind[damagedInto] : NONE;
}

/** Returns the kind that `kind` heals into, or NONE if it does not heal or is itself NONE. */
export function getHealedKind(kind: number): number {
  const healsInto = kind === NONE ? undefined : BRICK_TYPES[kind].healsInto;
  return healsInto ? BrickKind[healsInto] : NONE;
}

export function isHealing(kind: number): boolean {
  return getHealedKind(kind) !== NONE;
}

/** Returns whether any form of `kind` heals. False for NONE. */
export function hasHealingForm(kind: number): boolean {
  return kind !== NONE && [...FORMS_BY_KIND[kind]].some(isHealing);
}
