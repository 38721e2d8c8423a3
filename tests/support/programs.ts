import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { connect, createServer, type AddressInfo } from 'node:net';
import { delimiter, join } from 'node:path';
import type { ChildProcess } from 'node:child_process';
import { setTimeout } from 'node:timers/promises';

export const LOOPBACK = '127.0.0.1';

/** Servers are in /usr/sbin, which only root has on its PATH. */
export function findProgram(name: string, folder?: string): string | undefined {
  const folders = [folder, ...(process.env.PATH ?? '').split(delimiter), '/usr/sbin'];
  const file = process.platform === 'win32' ? `${name}.exe` : name;
  return folders.flatMap((place) => (place ? [join(place, file)] : [])).find(existsSync);
}

/** For a program that cannot choose a port and tell which it chose. */
export async function freePort(): Promise<number> {
  const server = createServer().listen(0, LOOPBACK);
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export async function untilListening(program: ChildProcess, port: number): Promise<void> {
  while (program.exitCode === null) {
    const socket = connect(port, LOOPBACK);
    try {
      await once(socket, 'connect');
      return void socket.destroy();
    } catch {
      await setTimeout(50);
    }
  }
  throw new Error(`${program.spawnfile} ended with status ${program.exitCode}`);
}
