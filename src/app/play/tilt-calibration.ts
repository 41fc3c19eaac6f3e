import './tilt-calibration.css';
import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { watchTilt } from '../../platform/input/tilt';
import { getTiltAxis } from '../../platform/input/tilt-axis';
import { setPreferences, preferences } from '../../storage/preferences';
import { AppElement } from '../../ui/components/app-element';
import { requestTiltAndReport } from './user-activation';
import { renderButton } from '../../ui/components/button';
import { renderSlider, renderToggle } from '../../ui/components/form-fields';

/** The fields for tilt calibration, sensitivity and inversion, with a live indicator of the tilt axis. */
@customElement('by-tilt-calibration')
export class TiltCalibration extends AppElement {
  @state() private reading?: { degrees: number; screenAngle: number };

  constructor() {
    super();
    this.subscribeTo(preferences);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    watchTilt((degrees, screenAngle) => (this.reading = { degrees, screenAngle }), this.disconnectSignal);
  }

  /** iOS resets the permission at each launch, and sends no sensor events until it is requested again. */
  private readonly calibrate = (): unknown => {
    if (!this.reading) return requestTiltAndReport();
    const { degrees, screenAngle } = this.reading;
    return setPreferences({
      tiltCenterDegreesByAngle: { ...preferences.value.tiltCenterDegreesByAngle, [screenAngle]: degrees },
    });
  };

  protected override render(): TemplateResult {
    const tiltSettings = preferences.value;
    const { reading } = this;
    const percent = reading
      ? Math.round(getTiltAxis(reading.degrees, tiltSettings, reading.screenAngle) * 100)
      : 0;
    return html`<div class="card stack">
      <div
        class="tilt-indicator"
        role="meter"
        aria-label=${msg('Tilt')}
        aria-valuemin="-100"
        aria-valuemax="100"
        aria-valuenow=${percent}
      >
        <i .style=${`translate:${percent * 2}%`}></i>
      </div>
      <div class="bar">
        <p class="muted">${msg('Hold the phone as you like, then calibrate.')}</p>
        ${renderButton(msg('Calibrate'), this.calibrate)}
      </div>
      ${renderSlider(
        msg('Tilt sensitivity'),
        tiltSettings.tiltSensitivity,
        { min: 1, max: 10, step: 1 },
        (tiltSensitivity) => setPreferences({ tiltSensitivity }),
      )}
      ${renderToggle(msg('Invert'), tiltSettings.isTiltInverted, (isTiltInverted) =>
        setPreferences({ isTiltInverted }),
      )}
    </div>`;
  }
}
