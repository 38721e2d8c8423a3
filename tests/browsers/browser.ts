export interface Size {
  readonly width: number;
  readonly height: number;
}

/** What the tests ask of a browser that Playwright cannot drive as Debian ships it. */
export interface Tab {
  /** Loads the page afresh, even if only the hash differs. */
  open(url: string): Promise<void>;
  resize(size: Size): Promise<void>;
  /** Gives the value of an expression in the page, awaited, as JSON would carry it. */
  evaluate<Value>(expression: string): Promise<Value>;
  /** With the real pointer, at a point of the viewport. */
  click(x: number, y: number): Promise<void>;
  /** Turns the wheel over a point, far enough to reach the bottom. */
  scrollDown(x: number, y: number): Promise<void>;
  press(key: 'PageDown'): Promise<void>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<void>;
}

export interface Browser {
  newTab(): Promise<Tab>;
  close(): Promise<void>;
}
