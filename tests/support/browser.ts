import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import which from 'which';

const BROWSER_COMMANDS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'microsoft-edge',
];

/**
 * Debian's package and command for Chromium without its user interface. It runs the tests in about half the time,
 * but cannot install an app.
 */
const HEADLESS_SHELL = 'chromium-headless-shell';

const BROWSER_INSTALL_PATHS = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge',
  ...[process.env.PROGRAMFILES, process.env['PROGRAMFILES(X86)'], process.env.LOCALAPPDATA]
    .filter(Boolean)
    .flatMap((root) => [
      join(root, 'Google/Chrome/Application/chrome.exe'),
      join(root, 'Microsoft/Edge/Application/msedge.exe'),
    ]),
];

function findBrowser() {
  const commandPaths = BROWSER_COMMANDS.map((command) => which.sync(command, { nothrow: true }));
  return [...commandPaths, ...BROWSER_INSTALL_PATHS, chromium.executablePath()].find(
    (path) => path && existsSync(path),
  );
}

/** Installs Debian packages. Returns false if `apt-get` or root permission is unavailable. */
export function installAptPackages(packages) {
  if (process.getuid?.() !== 0 || !which.sync('apt-get', { nothrow: true })) return false;
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  execSync(`apt-get update -qq && apt-get install -y -qq ${packages}`, { stdio: 'inherit', env });
  return true;
}

function resolveBrowserPath() {
  if (!process.env.CHROME_PATH && !findBrowser() && !installAptPackages(`chromium ${HEADLESS_SHELL}`)) {
    execSync('npx playwright install chromium', { stdio: 'inherit' });
  }
  const path = process.env.CHROME_PATH || findBrowser();
  if (!path || !existsSync(path))
    throw new Error('No browser found. Set CHROME_PATH to Chrome, Chromium or Edge.');
  return path;
}

/** Returns the options for `chromium.launch`, and installs a browser if none is found. */
export function getLaunchOptions() {
  return {
    executablePath: resolveBrowserPath(),
    args: [
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
    ],
  };
}

/** Like `getLaunchOptions`, with the headless shell if it is installed and `CHROME_PATH` is not set. */
export function getShellLaunchOptions() {
  const options = getLaunchOptions();
  const shellPath = !process.env.CHROME_PATH && which.sync(HEADLESS_SHELL, { nothrow: true });
  return shellPath ? { ...options, executablePath: shellPath } : options;
}

export const PHONE_DEVICE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
  locale: 'en-GB',
};
