// A bare Phaser scene: 200 rectangles that stand still, and 430 stars that all move in every frame.

import { Game, WEBGL } from 'phaser';

const BLOCKS = 200;
const STARS = 430;
const SIZE = { width: 160, height: 90 };

const stars = [];
let frame = 0;

function create() {
  const rectangle = (x, y, width, height) => this.add.image(x, y, '__WHITE').setDisplaySize(width, height);
  for (let i = 0; i < STARS; i++) stars.push(rectangle(0, (i * 53) % (SIZE.height - 1), 1, 1));
  for (let i = 0; i < BLOCKS; i++) rectangle(4 + (i % 20) * 8, 5 + Math.floor(i / 20) * 9, 6, 3).setTint(0x4466aa);
}

function update() {
  frame++;
  for (let i = 0; i < STARS; i++) stars[i].x = (i * 37 + frame * (0.05 + (i % 5) / 20)) % SIZE.width;
}

new Game({
  ...SIZE,
  type: WEBGL,
  canvas: document.querySelector('canvas'),
  banner: false,
  audio: { noAudio: true },
  render: { antialiasGL: false },
  scene: { create, update },
});
