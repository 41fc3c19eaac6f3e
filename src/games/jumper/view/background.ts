import type { CanvasLayer } from '../../../platform/graphics/canvas-layer';
import {
  createVerticalGradient,
  createGlowGradient,
  type FillStyle,
  type Context2D,
} from '../../../platform/graphics/drawing';
import { setAlpha, mixColors, palette } from '../../../platform/graphics/palette';
import { computeDaylight, getDaylightStep, type Daylight } from './daylight';
import { createLandscape, createCirclePath, type Landscape } from './landscape';
import type { Layout } from './layout';

/** A full repaint exceeds a frame without a GPU, so each frame repaints one of this many horizontal bands. */
const BAND_COUNT = 16;
const SUNLIGHT_COLOR = '#fff0c8';

/** A path with a solid or gradient fill. y = 0 is the horizon. */
type PathFill = { path: Path2D; style: FillStyle };

function createGlowFill(
  context: Context2D,
  color: string,
  x: number,
  y: number,
  radius: number,
  opacity: number,
): PathFill {
  return {
    path: new Path2D(createCirclePath(x, y, radius)),
    style: createGlowGradient(context, color, x, y, radius, opacity),
  };
}

/** The static layer (sky, mountains and lake), repainted whenever the daylight step changes. */
export class Background {
  private readonly landscape: Landscape;
  private fills: PathFill[] = [];
  private daylightStep = -1;
  private nextBand = BAND_COUNT;

  constructor(
    private readonly layer: Pick<CanvasLayer, 'getContext' | 'scale'>,
    private readonly layout: Layout,
  ) {
    this.landscape = createLandscape(layout);
  }

  draw(tick: number): void {
    const daylightStep = getDaylightStep(tick);
    if (daylightStep !== this.daylightStep) {
      const isBlank = this.daylightStep < 0;
      const context = this.layer.getContext();
      const daylight = computeDaylight(daylightStep);
      this.daylightStep = daylightStep;
      this.fills = [
        ...this.createSkyFills(context, daylight),
        ...this.createRidgeFills(context, daylight),
        ...this.createLakeFills(context, daylight),
      ];
      this.nextBand = 0;
      if (isBlank) this.drawBands(BAND_COUNT);
    }
    if (this.nextBand < BAND_COUNT) this.drawBands(1);
  }

  private drawBands(bandCount: number): void {
    const { fills, layer, layout } = this;
    // An integer band height in pixels prevents seams.
    const bandHeight = Math.ceil((layout.height * layer.scale + 1) / BAND_COUNT) / layer.scale;
    const context = layer.getContext();
    context.save();
    context.beginPath();
    context.rect(0, this.nextBand * bandHeight, layout.width + 1, bandCount * bandHeight);
    context.clip();
    context.translate(0, layout.horizonY);
    for (let index = 0; index < fills.length; index++) {
      context.fillStyle = fills[index].style;
      context.fill(fills[index].path);
    }
    context.restore();
    this.nextBand += bandCount;
  }

  private createSkyFills(
    context: Context2D,
    { skyColors, cloudColor, sunElevation, darkness }: Daylight,
  ): PathFill[] {
    const { horizonY, sceneryScale } = this.layout;
    const { sky, stars, moon, moonY, sunX, clouds } = this.landscape;
    const fills: PathFill[] = [
      { path: sky, style: createVerticalGradient(context, -horizonY, 0, ...skyColors) },
    ];
    if (darkness > 0) {
      fills.push(
        { path: stars, style: setAlpha(palette.chalk, darkness * 0.85) },
        createGlowFill(context, palette.mist, sunX, moonY, 90 * sceneryScale, 0.3 * darkness * darkness),
        { path: moon, style: setAlpha(palette.chalk, darkness * darkness) },
      );
    }
    if (darkness < 1) {
      const y = -sunElevation * 130 * sceneryScale;
      const radius = 36 * sceneryScale;
      fills.push(createGlowFill(context, SUNLIGHT_COLOR, sunX, y, radius * 3, 0.7 * (1 - darkness)), {
        path: new Path2D(createCirclePath(sunX, y, radius)),
        style: createVerticalGradient(
          context,
          y - radius,
          y + radius,
          '#fffdf0',
          mixColors(skyColors[3], SUNLIGHT_COLOR, 0.7),
        ),
      });
    }
    fills.push({
      path: clouds,
      style: createVerticalGradient(
        context,
        -horizonY,
        -horizonY * 0.4,
        mixColors(cloudColor, skyColors[1], 0.55),
        cloudColor,
      ),
    });
    return fills;
  }

  private createRidgeFills(context: Context2D, { skyColors, landColor, cloudColor }: Daylight): PathFill[] {
    const distantColor = mixColors(skyColors[1], skyColors[2], 0.4);
    return this.landscape.ridges.flatMap(({ height, outline, litSlopes }, ridgeIndex) => {
      const color = mixColors(distantColor, landColor, 0.2 + ridgeIndex * 0.34);
      const hazeColor = mixColors(color, skyColors[2], 0.75 - ridgeIndex * 0.25);
      return [
        { path: outline, style: createVerticalGradient(context, -height, 0, color, hazeColor) },
        {
          path: litSlopes,
          style: createVerticalGradient(
            context,
            -height,
            0,
            setAlpha(cloudColor, 0.7 - ridgeIndex * 0.24),
            setAlpha(cloudColor, 0),
          ),
        },
      ];
    });
  }

  private createLakeFills(context: Context2D, { skyColors, landColor, darkness }: Daylight): PathFill[] {
    const { lake, ridges, lightReflection, ripples } = this.landscape;
    const depth = Math.max(280, this.layout.height - this.layout.horizonY);
    const waterColors = [
      mixColors(skyColors[3], skyColors[2], 0.6),
      mixColors(skyColors[2], skyColors[1], 0.5),
      skyColors[1],
      skyColors[0],
      palette.night,
    ];
    const reflectionColor = setAlpha(mixColors(landColor, skyColors[1], 0.4), 0.2);
    const highlightColor = mixColors(SUNLIGHT_COLOR, palette.mist, darkness);
    return [
      { path: lake, style: createVerticalGradient(context, 0, depth, ...waterColors) },
      ...ridges.map(({ reflection }) => ({ path: reflection, style: reflectionColor })),
      {
        path: lightReflection,
        style: createVerticalGradient(
          context,
          0,
          depth,
          setAlpha(highlightColor, 0.9),
          setAlpha(highlightColor, 0.35),
          setAlpha(highlightColor, 0),
        ),
      },
      {
        path: ripples,
        style: createVerticalGradient(
          context,
          0,
          depth,
          setAlpha(highlightColor, 0.25),
          setAlpha(highlightColor, 0),
        ),
      },
    ];
  }
}
