/** Long enough for any browser to have started on the file. */
const URL_LIFE_MS = 60_000;

export function save(blob: Blob, name: string): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), URL_LIFE_MS);
}

/** With a text's own type, some browsers would add `.txt` to the name. */
export function saveCode(code: string, name: string): void {
  save(new Blob([code], { type: 'application/octet-stream' }), name);
}
