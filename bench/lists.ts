import { execFileSync, spawnSync } from 'node:child_process';
import { IMPERA } from './impera';
import { millisecondsOf, report } from './report';

const TEMPLATE = '{move}. Move disk {disk} from {from} to {to}';

function listOf(disks: number): Buffer {
  const args = [IMPERA, 'moves', String(disks), '--template', TEMPLATE];
  return execFileSync(process.execPath, args, { maxBuffer: Infinity });
}

/** Times the whole process, start-up included. */
function timeCheck(input: Buffer, verdict: string, ...options: string[]): number {
  return millisecondsOf(() => {
    const args = [IMPERA, 'check', '-', '--json', ...options];
    const { stdout, stderr } = spawnSync(process.execPath, args, { input, encoding: 'utf8' });
    if (!stdout.includes(`"${verdict}"`)) throw new Error(`Not ${verdict}: ${stdout}${stderr}`);
  });
}

export function lists(): void {
  const twenty = listOf(20);
  const [short, long] = [timeCheck(listOf(18), 'optimal'), timeCheck(twenty, 'optimal')];
  report('Check a list of 18 disks', short, 'ms');
  report('Check a list of 20 disks', long, 'ms', { under: 3000 });
  report('Time for four times the length', long / short, '×', { under: 5 });
  const unfinished = twenty.subarray(0, twenty.lastIndexOf('\n', -2) + 1);
  const wrong = timeCheck(unfinished, 'unfinished', '--disks', '20');
  report('Check a list of 20 disks that lacks its last move', wrong, 'ms', { under: 3000 });
}
