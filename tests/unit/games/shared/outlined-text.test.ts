import { expect, it } from 'vitest';
import { drawOutlinedText } from '../../../../src/games/shared/outlined-text';
import { palette } from '../../../../src/platform/graphics/palette';

const STYLE = { color: palette.amber, fontSize: 20, maxWidth: 100 };
const FILL = { fillStyle: STYLE.color, x: 0, y: 0, maxWidth: STYLE.maxWidth };

function recordTextCalls(style) {
  const calls = [];
  const context = {
    save() {},
    restore() {},
    fillText: (_text, x, y, maxWidth) => calls.push({ fillStyle: context.fillStyle, x, y, maxWidth }),
    strokeText() {
      const { strokeStyle, lineWidth, globalCompositeOperation } = context;
      calls.push({ strokeStyle, lineWidth, globalCompositeOperation });
    },
  };
  drawOutlinedText(context, 'text', style);
  return calls;
}

it('draws the shadows before the text', () => {
  const [x, y] = [1, 2];
  expect(recordTextCalls({ ...STYLE, shadowOffsets: [[x, y]] })).toEqual([
    { ...FILL, fillStyle: palette.night, x, y },
    FILL,
  ]);
});

it('composites the stroke behind the text', () => {
  const strokeWidth = 5;
  expect(recordTextCalls({ ...STYLE, strokeWidth })).toEqual([
    FILL,
    { strokeStyle: palette.night, lineWidth: strokeWidth, globalCompositeOperation: 'destination-over' },
  ]);
});
