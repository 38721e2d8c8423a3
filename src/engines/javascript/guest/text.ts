/** How Node writes single values. Both `console.log` and the trace build on this. */

const ESCAPES: Readonly<Record<string, string>> = {
  '\n': '\\n',
  '\t': '\\t',
  '\r': '\\r',
  '\b': '\\b',
  '\f': '\\f',
  '\\': '\\\\',
  "'": "\\'",
};

export function quote(text: string): string {
  const mark = !text.includes("'")
    ? "'"
    : !text.includes('"')
      ? '"'
      : !text.includes('`') && !text.includes('${')
        ? '`'
        : "'";
  const escaped = text.replace(/[\p{Cc}\\']/gu, (character) => {
    if (character === "'" && mark !== "'") return character;
    const code = character.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0');
    return ESCAPES[character] ?? `\\x${code}`;
  });
  return mark + escaped + mark;
}

export function isObject(value: unknown): value is object {
  return (typeof value === 'object' && value !== null) || typeof value === 'function';
}

export function primitiveText(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (typeof value === 'bigint') return `${value}n`;
  return Object.is(value, -0) ? '-0' : String(value);
}

export function keyText(key: string | symbol): string {
  if (typeof key === 'symbol') return `[${String(key)}]`;
  return /^[a-zA-Z_]\w*$/.test(key) ? key : quote(key);
}

export function className(value: object): string {
  const prototype: object | null = Object.getPrototypeOf(value);
  return prototype === null ? '[Object: null prototype]' : prototype.constructor.name;
}

export function isList(value: object): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && !(value instanceof DataView));
}

export function errorText({ name, message }: Error): string {
  return message ? `${name}: ${message}` : name;
}

/** The text of an object that is not written as its contents. */
export function atomText(value: object): string | undefined {
  if (typeof value === 'function') {
    if (!Function.prototype.toString.call(value).startsWith('class')) {
      return value.name ? `[Function: ${value.name}]` : '[Function (anonymous)]';
    }
    const parent: string = Object.getPrototypeOf(value).name;
    return `[class ${value.name || '(anonymous)'}${parent ? ` extends ${parent}` : ''}]`;
  }
  if (value instanceof Error) return errorText(value);
  if (value instanceof RegExp) return `/${value.source}/${value.flags}`;
  if (value instanceof Date) return value.toJSON() ?? 'Invalid Date';
  if (value instanceof Number || value instanceof String || value instanceof Boolean) {
    return `[${className(value)}: ${primitiveText(value.valueOf())}]`;
  }
  return undefined;
}
