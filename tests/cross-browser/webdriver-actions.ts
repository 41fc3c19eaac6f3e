// WebDriver input actions, which classic WebDriver and BiDi share.

export function createMouseDragActions([first, ...rest]) {
  const moveTo = ([x, y]) => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y) });
  const actions = [
    moveTo(first),
    { type: 'pointerDown', button: 0 },
    ...rest.map(moveTo),
    { type: 'pointerUp', button: 0 },
  ];
  return [{ type: 'pointer', id: 'mouse', actions }];
}

const KEY_VALUES = { Space: ' ', ArrowLeft: '\ue012', ArrowUp: '\ue013', ArrowRight: '\ue014' };

export function createKeyActions(type, code) {
  return [{ type: 'key', id: 'keyboard', actions: [{ type, value: KEY_VALUES[code] }] }];
}
