// The baseline: canvas renderer, Arcade physics, no sound, effects or saving, and Phaser's own
// default of one canvas pixel to a game unit.
import Phaser from 'phaser/dist/phaser-arcade-physics.min.js';

const [WIDTH, HEIGHT] = [480, 800];
const COLORS = [0xe2603f, 0xf5b63d, 0x7fb94f, 0x2fbfb0, 0x4a7df0, 0x9b63d9];

function createTexture(scene, key, color, width, height) {
  const graphics = scene.make.graphics({}, false).fillStyle(color);
  graphics.fillRoundedRect(0, 0, width, height, 4).generateTexture(key, width, height);
  return key;
}

function createScene() {
  const { physics, input } = this;
  physics.world.setBoundsCollision(true, true, true, false);
  const bricks = physics.add.staticGroup();
  COLORS.forEach((color, row) => {
    const key = createTexture(this, `brick${row}`, color, 44, 22);
    for (let column = 0; column < 10; column++) bricks.create(33 + column * 46, 120 + row * 24, key);
  });
  const paddle = physics.add
    .image(WIDTH / 2, 720, createTexture(this, 'paddle', 0xff8a3d, 90, 16))
    .setImmovable();
  const ball = physics.add.image(WIDTH / 2, 700, createTexture(this, 'ball', 0xffffff, 10, 10));
  ball.setCollideWorldBounds(true).setBounce(1);
  const label = this.add.text(16, 16, 'Score 0', { fontSize: 24 });
  let score = 0;

  const serveBall = () => ball.setPosition(paddle.x, 700).setVelocity(90, -350);
  physics.add.collider(ball, bricks, (_, brick) => {
    brick.disableBody(true, true);
    label.setText(`Score ${(score += 100)}`);
  });
  physics.add.collider(ball, paddle, () => ball.setVelocityX((ball.x - paddle.x) * 6 + 40));
  input.on('pointerdown', serveBall);
  input.on('pointermove', ({ x }) => (paddle.x = Phaser.Math.Clamp(x, 45, WIDTH - 45)));
  this.events.on('update', () => ball.y > HEIGHT && serveBall());
  window.breakout = { Phaser, scene: this, ball };
}

new Phaser.Game({
  type: Phaser.CANVAS,
  width: WIDTH,
  height: HEIGHT,
  backgroundColor: 0x10172e,
  banner: false,
  audio: { noAudio: true },
  scale: { mode: Phaser.Scale.FIT },
  physics: { default: 'arcade' },
  scene: { create: createScene },
});
