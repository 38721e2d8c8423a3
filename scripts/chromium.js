import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const COMMANDS = ['chromium', 'google-chrome', 'google-chrome-stable', 'chromium-browser'];

/** Without these, the browser calls home while it is being tested or timed. */
const OFFLINE_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
];

const DISABLED_FEATURES = [
  // Each new window would draw its address bar's popups as web pages: a second of processor time a test.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  // This list replaces Playwright's own, of which these keep the browser quiet and predictable.
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'SuppressFullscreenFromUnfocusedView',
  'TcpPortRandomizationWin',
  'ThirdPartyStoragePartitioning',
];

/**
 * @param {(string | undefined)[]} folders
 * @param {string[]} files
 * @returns {string[]}
 */
function pathsIn(folders, files) {
  return files.flatMap((file) => folders.flatMap((folder) => (folder ? [join(folder, file)] : [])));
}

/** @returns {string[]} */
function usualPlaces() {
  const { env, platform } = process;
  if (platform === 'win32') {
    return pathsIn(
      [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA],
      ['Chromium/Application/chrome.exe', 'Google/Chrome/Application/chrome.exe'],
    );
  }
  if (platform === 'darwin') {
    return pathsIn(
      ['/Applications', join(homedir(), 'Applications')],
      ['Chromium', 'Google Chrome'].map((name) => `${name}.app/Contents/MacOS/${name}`),
    );
  }
  return pathsIn((env.PATH ?? '').split(delimiter), COMMANDS);
}

/** @returns {string | undefined} the machine's Chromium or Chrome, or else Playwright's own */
export function findChromium() {
  return [...usualPlaces(), chromium.executablePath()].find(existsSync);
}

/**
 * Where no browser is found, Playwright says so when it launches.
 * @returns {import('@playwright/test').LaunchOptions}
 */
export function launchOptions() {
  return {
    executablePath: findChromium(),
    args: [...OFFLINE_FLAGS, `--disable-features=${DISABLED_FEATURES}`],
  };
}
