// These run in the page, so each uses nothing outside itself.

export function getRunState() {
  const { loadedGame, run } = document.querySelector('by-game-viewport');
  return loadedGame.game.rules.save(run.state).state;
}

/** Records in `window.probe` the initial state, whether a press reached the rules, and whether audio started. */
export function installPlayProbe() {
  const probe = (window.probe = {});
  new MutationObserver((_, observer) => {
    const viewport = document.querySelector('by-game-viewport');
    if (!viewport) return;
    observer.disconnect();
    const { rules } = viewport.loadedGame.game;
    const { step } = rules;
    probe.initialState = rules.save(viewport.run.state).state;
    rules.step = (state, input, events) => {
      probe.hasPress ||= Boolean(input.pressed || input.moveCount);
      step(state, input, events);
    };
  }).observe(document.body, { childList: true, subtree: true });

  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...args) {
    const isRealtimeContext = this.context instanceof AudioContext;
    probe.hasSound ||=
      isRealtimeContext && this.buffer.getChannelData(0).some((sample) => Math.abs(sample) > 0.01);
    start.apply(this, args);
  };
}

/** Returns the number of distinct colors in the playfield's canvases. */
export function countCanvasColors() {
  const colors = new Set();
  for (const canvas of document.querySelectorAll('by-game-viewport canvas')) {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    for (const color of new Uint32Array(data.buffer)) colors.add(color);
  }
  return colors.size;
}

export function getEditorGrid() {
  const grid = document.querySelector('by-level-grid');
  return { level: grid.level, pixels: grid.querySelector('[role=application]').toDataURL() };
}

/** Replays `inputs` through the built rules of the displayed game, and returns the final state. */
export function replayInputs(createInputSource, saved, inputs) {
  const { loadedGame, controller } = document.querySelector('by-game-viewport');
  const { rules } = loadedGame.game;
  const Session = controller.session.constructor;
  const session = new Session(rules, rules.restore(saved).value, createInputSource(inputs));
  session.run(inputs.length);
  return rules.save(session.state).state;
}
