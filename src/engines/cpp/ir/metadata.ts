import { PROGRAM_FILE } from '../toolchain/commands';

/** One entry of a module's debugging information, such as a type, a variable or a location. */
export class Node {
  readonly #fields = new Map<string, string>();

  constructor(
    private readonly all: Metadata,
    private readonly source: string,
  ) {
    for (const [, key = '', quoted, bare] of source.matchAll(/(\w+): (?:"([^"]*)"|([^,)]+))/g))
      this.#fields.set(key, quoted === undefined ? (bare as string) : unescaped(quoted));
  }

  /** Its tag, or else its class: `member`, `pointer_type`, `DISubprogram`. */
  get kind(): string {
    return this.text('tag').replace('DW_TAG_', '') || (/!(\w*)/.exec(this.source)?.[1] ?? '');
  }

  get name(): string {
    return this.text('name');
  }

  /** Whether it stands in the user's text. */
  get isOwn(): boolean {
    return this.child('file')?.text('filename') === PROGRAM_FILE;
  }

  text(key: string): string {
    return this.#fields.get(key) ?? '';
  }

  number(key: string): number {
    return Number(this.text(key));
  }

  is(flag: string): boolean {
    return this.text('flags').includes(flag);
  }

  child(key: string): Node | undefined {
    return this.all.node(this.text(key));
  }

  /** The entries of a list. `void` is a gap. */
  list(key: string): (Node | undefined)[] {
    const entries = /\{(.+)\}/.exec(this.child(key)?.source ?? '')?.[1];
    return entries?.split(', ').map((id) => this.all.node(id)) ?? [];
  }

  children(key: string): Node[] {
    return this.list(key).filter((node) => node !== undefined);
  }

  /** Itself and the scopes around it. */
  get scopes(): Node[] {
    return [this, ...(this.child('scope')?.scopes ?? [])];
  }
}

/** LLVM writes each byte beyond ASCII as `\C4`. */
function unescaped(text: string): string {
  return text.includes('\\') ? decodeURIComponent(text.replaceAll('\\', '%')) : text;
}

/** Most entries are the library's, so each is read only when it is asked for. */
export class Metadata {
  readonly #entries = new Map<string, string | Node>();

  constructor(lines: readonly string[]) {
    for (const line of lines) {
      if (line.startsWith('!')) this.#entries.set(line.slice(0, line.indexOf(' ')), line);
    }
  }

  node(id: string | undefined): Node | undefined {
    const entry = id === undefined ? undefined : this.#entries.get(id);
    if (typeof entry !== 'string') return entry;
    const node = new Node(this, entry.slice(entry.indexOf('=')));
    this.#entries.set(id as string, node);
    return node;
  }

  /** What an instruction or a definition has attached. */
  of(line: string): Node | undefined {
    return this.node(/!dbg (!\d+)/.exec(line)?.[1]);
  }
}
