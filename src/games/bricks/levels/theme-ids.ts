export const THEME_IDS = ['brickyard', 'harbor', 'garden', 'ice', 'clockwork', 'orbit'] as const;
export type ThemeId = (typeof THEME_IDS)[number];

export function getThemeId({ theme }: { readonly theme?: ThemeId }): ThemeId {
  return theme ?? 'brickyard';
}
