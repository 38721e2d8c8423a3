import { receiveMessageOnPort, type MessagePort } from 'node:worker_threads';
import type { ProgramSource } from '../trace/program';

/**
 * What an engine's worker is started with. A running program never yields to the worker's events,
 * so the worker waits on shared memory for what it needs of the command.
 */
export interface WorkerLine {
  /** The name of the engine's folder. */
  readonly engine: string;
  /** Its one number is how many replies the command has yet to take. */
  readonly backlog: Int32Array;
  /** `isAnswered` is 1 while the text that was asked for is on `port`. */
  readonly input: { readonly port: MessagePort; readonly isAnswered: Int32Array };
}

/** Where a program runs. */
export interface Setting {
  /** That of its file. */
  readonly folder?: string;
  /** Whether the command's standard input is the program's, should that ask for any. */
  readonly readsPipe: boolean;
}

/** What the worker is sent for each run. */
export type Order = Setting & { readonly source: ProgramSource };

/** An engine can report faster than the command collects, and what waits between them takes memory. */
const MAX_BACKLOG = 4;

export const sharedNumber = (): Int32Array =>
  new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));

/** For the worker, before each reply. */
export function waitForRoom(backlog: Int32Array): void {
  while (Atomics.load(backlog, 0) >= MAX_BACKLOG) Atomics.wait(backlog, 0, MAX_BACKLOG);
  Atomics.add(backlog, 0, 1);
}

/** For the command, after each reply. */
export function makeRoom(backlog: Int32Array): void {
  Atomics.sub(backlog, 0, 1);
  Atomics.notify(backlog, 0);
}

export function askForInput({ port, isAnswered }: WorkerLine['input']): string {
  port.postMessage(undefined);
  Atomics.wait(isAnswered, 0, 0);
  Atomics.store(isAnswered, 0, 0);
  return receiveMessageOnPort(port)?.message as string;
}

export function answerWith(text: string, port: MessagePort, isAnswered: Int32Array): void {
  port.postMessage(text);
  Atomics.store(isAnswered, 0, 1);
  Atomics.notify(isAnswered, 0);
}
