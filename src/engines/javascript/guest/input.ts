import { libraryObjects } from './shapes';

type Listener = (...values: unknown[]) => void;
interface Writable {
  write(text: string): unknown;
}

export class Emitter {
  private listeners: { event: string; listener: Listener; isOnce: boolean }[] = [];

  constructor() {
    libraryObjects.add(this);
  }

  on(event: string, listener: Listener): this {
    this.listeners.push({ event, listener, isOnce: false });
    return this;
  }

  once(event: string, listener: Listener): this {
    this.listeners.push({ event, listener, isOnce: true });
    return this;
  }

  off(event: string, listener: Listener): this {
    this.listeners = this.listeners.filter(
      (entry) => entry.event !== event || entry.listener !== listener,
    );
    return this;
  }

  protected hears(event: string): boolean {
    return this.listeners.some((entry) => entry.event === event);
  }

  emit(event: string, ...values: unknown[]): void {
    const due = this.listeners.filter((entry) => entry.event === event);
    this.listeners = this.listeners.filter((entry) => !(entry.isOnce && due.includes(entry)));
    for (const { listener } of due) listener.apply(this, values);
  }
}

/** Stands for a `Buffer`, which programs only turn into text. */
export class Bytes {
  constructor(private readonly text: string) {}

  toString(): string {
    return this.text;
  }
}

/** `process.stdin`, and the source of every other way to read. */
export class StandardInput extends Emitter {
  readonly fd = 0;
  private encoding: unknown;
  private position = 0;
  private known: string | undefined;
  private isResumed = false;

  constructor(private readonly readInput: () => string) {
    super();
  }

  private get text(): string {
    return (this.known ??= this.readInput());
  }

  setEncoding(encoding: unknown): this {
    this.encoding = encoding;
    return this;
  }

  resume(): this {
    this.isResumed = true;
    return this;
  }

  pause(): this {
    return this;
  }

  nextLine(): string | null {
    if (this.position >= this.text.length) return null;
    const start = this.position;
    const newline = this.text.indexOf('\n', start);
    this.position = newline < 0 ? this.text.length : newline + 1;
    return this.text.slice(start, this.position).replace(/\r?\n$/, '');
  }

  rest(encoding: unknown): string | Bytes {
    const rest = this.text.slice(this.position);
    this.position = this.text.length;
    return encoding ? rest : new Bytes(rest);
  }

  read(): string | Bytes | null {
    return this.position < this.text.length ? this.rest(this.encoding) : null;
  }

  /** Runs the callbacks that wait for input, as Node does once the top level has run. */
  deliver(): void {
    const isAwaited = this.isResumed && (this.hears('end') || this.hears('close'));
    if (!this.hears('data') && !this.hears('readable') && !isAwaited) return;
    this.emit('readable');
    const data = this.read();
    if (data !== null) this.emit('data', data);
    this.emit('end');
    this.emit('close');
  }
}

/** What `readline.createInterface` gives. */
export class LineReader extends Emitter {
  private answer: Listener | undefined;
  private promptText = '> ';
  private isClosed = false;

  constructor(
    input: StandardInput,
    private readonly output: Writable | undefined,
  ) {
    super();
    const take: Listener = (data) => {
      const lines = String(data).split(/\r?\n/);
      if (lines.at(-1) === '') lines.pop();
      for (const line of lines) this.receive(line);
    };
    input.on('data', take);
    this.on('close', () => input.off('data', take));
    input.on('end', () => this.close());
  }

  question(query: string, answer: Listener): void {
    this.output?.write(query);
    this.answer ??= answer;
  }

  setPrompt(text: string): void {
    this.promptText = text;
  }

  prompt(): void {
    this.output?.write(this.promptText);
  }

  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.emit('close');
  }

  private receive(line: string): void {
    const { answer } = this;
    this.answer = undefined;
    if (answer) answer(line);
    else this.emit('line', line);
  }
}
