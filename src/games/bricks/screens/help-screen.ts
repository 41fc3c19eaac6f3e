import './help.css';
import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { TICKS_PER_SECOND } from '../../../core/simulation/rules';
import { drawBrick } from '../view/brick-art';
import { drawCapsule } from '../view/capsule-art';
import { getBossMessages } from '../boss-messages';
import { BOSS_IDS } from '../levels/boss-ids';
import { drawBossPortrait, PORTRAIT_SIZE } from '../view/boss-skins/portrait';
import { drawDrifter } from '../view/drifter-art';
import { getEffectDurationTicks } from '../rules/effect-timers';
import { BRICK_TYPES, getBrickSymbol } from '../levels/brick-types';
import { CapsuleKind, CAPSULE_TYPES, type CapsuleId } from '../levels/capsule-types';
import { strokePath, type Context2D } from '../../../platform/graphics/drawing';
import { palette } from '../../../platform/graphics/palette';
import { AppElement } from '../../../ui/components/app-element';
import { getBrickMessages, getCapsuleMessages, type NamedDescription } from '../type-messages';
import { renderPageHeader } from '../../../ui/components/button';
import { renderLazyCanvas, type CanvasRenderer } from '../../../ui/components/lazy-canvas';

/** Returns a renderer that calls `draw` with the origin at the center of the canvas. */
function createCenteredRenderer<Subject>(
  width: number,
  height: number,
  draw: (context: Context2D, subject: Subject) => void,
): CanvasRenderer<Subject> {
  return {
    width,
    height,
    draw(context, subject) {
      context.translate(width / 2, height / 2);
      draw(context, subject);
    },
  };
}

const BRICK_RENDERER = createCenteredRenderer<string>(48, 32, (context, symbol) =>
  drawBrick(context, symbol, -22, -14, 44, 28),
);
const SLIDING_ROW_RENDERER = createCenteredRenderer(48, 32, (context) => {
  drawBrick(context, getBrickSymbol('cobalt'), -13, -9, 26, 18);
  strokePath(context, palette.chalk, 2, 'M-17-5l-5 5 5 5M17-5l5 5-5 5');
});
const CAPSULE_RENDERER = createCenteredRenderer<string>(48, 32, (context, symbol) =>
  drawCapsule(context, symbol, 0, 0),
);
const DRIFTER_RENDERER = createCenteredRenderer(48, 40, drawDrifter);
const BOSS_RENDERER = createCenteredRenderer(PORTRAIT_SIZE, PORTRAIT_SIZE, drawBossPortrait);

function renderItem(
  image: TemplateResult,
  { name, description }: NamedDescription,
  valueText?: string,
): TemplateResult {
  return html`<li>
    ${image}
    <p><b>${name}</b> <small>${description}</small></p>
    ${valueText ? html`<span class="item-value">${valueText}</span>` : nothing}
  </li>`;
}

function renderSection(title: string, intro: string, items: TemplateResult[]): TemplateResult {
  return html`<section class="card stack">
    <h2>${title}</h2>
    <p class="muted">${intro}</p>
    <ul>
      ${items}
    </ul>
  </section>`;
}

function renderControls(): TemplateResult {
  const entries = [
    [msg('Drag'), msg('Drag anywhere, and the paddle moves as your finger does.')],
    [msg('Follow finger'), msg('The paddle stays above your finger.')],
    [msg('Tilt'), msg('Lean the phone left or right. Calibrate it upright and sideways separately.')],
    [msg('Serve'), msg('Dots show where the ball will go. Tap, or lift your finger after aiming.')],
    [
      msg('Pull'),
      `${msg('Bends the ball towards the paddle. Combos charge it.')} ${msg('If the level allows it: flick down, tap, or press the serve button.')}`,
    ],
    [msg('Keyboard and mouse'), msg('Steer with the mouse or arrow keys. Click or press Space to serve.')],
    [msg('Gamepad'), msg('The stick steers. The bottom button serves.')],
  ];
  return html`<section class="card stack">
    <h2>${msg('Steer and serve')}</h2>
    <p class="muted">${msg('Choose Drag, Follow finger or Tilt in Settings.')}</p>
    <dl>
      ${entries.map(
        ([name, description]) =>
          html`<div>
            <dt><b>${name}</b></dt>
            <dd><small>${description}</small></dd>
          </div>`,
      )}
    </dl>
  </section>`;
}

function renderBrickItems(): TemplateResult[] {
  const messages = getBrickMessages();
  return BRICK_TYPES.map(({ id, symbol, points }) =>
    renderItem(renderLazyCanvas(BRICK_RENDERER, symbol), messages[id], points ? `+${points}` : undefined),
  );
}

function renderCapsuleItems(isHarmful: boolean): TemplateResult[] {
  const messages = getCapsuleMessages();
  return CAPSULE_TYPES.filter((capsule) => Boolean(capsule.isHarmful) === isHarmful).map(({ id, symbol }) =>
    renderItem(renderLazyCanvas(CAPSULE_RENDERER, symbol), messages[id], formatCapsuleDuration(id)),
  );
}

function formatCapsuleDuration(id: CapsuleId): string | undefined {
  const seconds = Math.round(getEffectDurationTicks(CapsuleKind[id]) / TICKS_PER_SECOND);
  return seconds ? msg(str`${seconds} s`) : undefined;
}

@customElement('by-help')
export class HelpScreen extends AppElement {
  protected override render(): TemplateResult {
    return html`<div class="page">
      ${renderPageHeader(msg('Help'), '/bricks')}
      <p>
        ${msg(
          'Keep the ball in play and break the bricks. The nearer the end of the paddle it lands, the wider it flies.',
        )}
        ${msg('To fast-forward, hold the button in the corner, or F.')}
      </p>
      ${renderControls()}
      ${renderSection(
        msg('Bricks'),
        msg('Break several before the ball returns, and their points multiply.'),
        [
          ...renderBrickItems(),
          renderItem(renderLazyCanvas(SLIDING_ROW_RENDERER, 0), {
            name: msg('Sliding rows'),
            description: msg('They move from side to side. Aim ahead of them.'),
          }),
        ],
      )}
      ${renderSection(
        msg('Good capsules'),
        msg('Bright and smooth: catch them. If you are stuck, one drops to help.'),
        renderCapsuleItems(false),
      )}
      ${renderSection(msg('Bad capsules'), msg('Dark and spiked: let them fall.'), renderCapsuleItems(true))}
      ${renderSection(msg('Enemies'), msg('Neither takes a life, but both make the next catch harder.'), [
        renderItem(renderLazyCanvas(DRIFTER_RENDERER, 0), {
          name: msg('Drifter'),
          description: msg('Knocks the ball off course.'),
        }),
      ])}
      ${renderSection(
        msg('Boss'),
        msg('Hit it until its bar is empty. Dodge when it shows a warning.'),
        BOSS_IDS.map((id) => renderItem(renderLazyCanvas(BOSS_RENDERER, id), getBossMessages()[id])),
      )}
    </div>`;
  }
}

export function renderHelpScreen(): TemplateResult {
  return html`<by-help></by-help>`;
}
