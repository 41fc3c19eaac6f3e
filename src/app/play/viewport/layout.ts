import type { VirtualControl } from '../../../platform/input/controls';
import type { Viewport } from '../../../platform/input/pointers';
import type { Size } from '../../../platform/graphics/render-surface';

/** The HUD and touch controls are above and below the field (`stacked`), beside it (`sidebars`) or over it. */
type LayoutMode = 'stacked' | 'sidebars' | 'overlay';

export interface Layout extends Viewport {
  mode: LayoutMode;
}

interface AvailableArea extends Size {
  left: number;
  top: number;
  hudHeight: number;
  /** The on-screen controls, if the player has a touch screen. */
  virtualControls?: readonly VirtualControl[];
}

const MIN_TOUCH_ZONE_HEIGHT_PX = 88;
const MIN_SIDEBAR_WIDTH_PX = 110;
const CONTROL_GAP_PX = 6;
/** Absorbs floating-point error when two scales are compared. */
const SCALE_TOLERANCE = 1e-6;
/** A taller landscape window is treated as a desktop, which gets a margin and two sidebars. */
const DESKTOP_MIN_HEIGHT_PX = 560;
const DESKTOP_MARGIN_PX = 24;
const DESKTOP_SIDEBAR_WIDTH_PX = 140;

/** Returns the largest field that fits `area` beside the HUD and the touch zone. Positions are in CSS pixels. */
export function computeLayout(area: AvailableArea, getFieldSize: (area: Size) => Size): Layout {
  const isPortrait = area.height > area.width;
  const isDesktop = !isPortrait && area.height > DESKTOP_MIN_HEIGHT_PX;
  const margin = isDesktop ? DESKTOP_MARGIN_PX : 0;
  const touchZoneHeight = area.virtualControls
    ? Math.max(
        MIN_TOUCH_ZONE_HEIGHT_PX,
        ...area.virtualControls.map(({ offsetBottom, diameter, canOverlapField }) =>
          canOverlapField ? 0 : offsetBottom + diameter / 2 + CONTROL_GAP_PX,
        ),
      )
    : 0;
  const topMargin = isPortrait ? area.hudHeight : margin;
  const availableSize = {
    width: area.width - (isDesktop ? DESKTOP_SIDEBAR_WIDTH_PX * 2 : 0),
    height: area.height - topMargin - (isPortrait ? touchZoneHeight : margin),
  };

  const fitField = (width: number): { size: Size; scale: number; sidebarWidth: number } => {
    const size = getFieldSize({ width, height: availableSize.height });
    const scale = Math.min(width / size.width, availableSize.height / size.height);
    return { size, scale, sidebarWidth: (area.width - size.width * scale) / 2 };
  };
  let field = fitField(availableSize.width);
  const controlsWidth = Math.max(
    0,
    ...(area.virtualControls ?? []).map(
      ({ offsetSide, diameter }) => offsetSide + diameter / 2 + CONTROL_GAP_PX,
    ),
  );
  if (!isPortrait && field.sidebarWidth >= MIN_SIDEBAR_WIDTH_PX && field.sidebarWidth < controlsWidth) {
    // The field is narrowed for the virtual controls only if the game can crop it without scaling it down.
    const cropped = fitField(area.width - controlsWidth * 2);
    if (cropped.scale >= field.scale * (1 - SCALE_TOLERANCE)) field = cropped;
  }
  const { size, scale, sidebarWidth } = field;
  // In portrait, three quarters of the spare height go to the touch zone.
  const verticalOffset = Math.max(0, availableSize.height - size.height * scale) * (isPortrait ? 0.25 : 0.5);
  return {
    mode: isPortrait ? 'stacked' : sidebarWidth >= MIN_SIDEBAR_WIDTH_PX ? 'sidebars' : 'overlay',
    size,
    scale,
    left: Math.round(area.left + sidebarWidth),
    top: Math.round(area.top + topMargin + verticalOffset),
  };
}
