import { msg } from '@lit/localize';
import type { ThemeId } from '../../levels/theme-ids';

export function getThemeTitles(): Record<ThemeId, string> {
  return {
    brickyard: msg('Night yard'),
    harbor: msg('Harbor'),
    garden: msg('Garden'),
    ice: msg('Ice cave'),
    clockwork: msg('Clock tower'),
    orbit: msg('Orbit'),
  };
}
