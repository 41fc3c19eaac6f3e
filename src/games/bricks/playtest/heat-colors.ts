import { palette } from '../../../platform/graphics/palette';

/** Ordered from the bricks that are destroyed first to those that are destroyed last. */
export const HEAT_MAP_COLORS = [
  palette.slate,
  palette.steel,
  palette.plum,
  palette.terracotta,
  palette.kiln,
  palette.amber,
  palette.chalk,
];
