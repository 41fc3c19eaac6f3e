// Separate from icons.ts, because only the editor chunk uses these.
export const MIRROR_ICONS = {
  leftRight: 'M12 3v18M8 7v10H2zM16 7v10h6z',
  upDown: 'M3 12h18M7 8h10V2zM7 16h10v6z',
};
