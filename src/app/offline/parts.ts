/** The files that have arrived or are on their way, by address. One that fails is taken out. */
const files = new Map<string, Promise<unknown>>();

function addStyles(href: string): Promise<unknown> {
  return new Promise((onload, onerror) => {
    const link = document.createElement('link');
    document.head.append(Object.assign(link, { rel: 'stylesheet', href, onload, onerror }));
  });
}

async function fetchWhole(address: string): Promise<unknown> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response.blob();
}

function bring(address: string): Promise<unknown> | undefined {
  const first = document.querySelectorAll<HTMLScriptElement | HTMLLinkElement>(
    'head [crossorigin]',
  );
  if ([...first].some((tag) => ('src' in tag ? tag.src : tag.href) === address)) return undefined;
  if (!files.has(address)) {
    const arrival = address.endsWith('.css') ? addStyles(address) : fetchWhole(address);
    files.set(
      address,
      arrival.then(() => undefined),
    );
    files.get(address)?.catch(() => files.delete(address));
  }
  return files.get(address);
}

/**
 * The build wraps every `import()` in this. Firefox remembers a failed import until a reload, so a
 * part is imported only once all of its files have arrived, and can be tried again until then.
 */
export async function importPart<Part>(
  load: () => Promise<Part>,
  needed: readonly string[] = [],
  importer?: string,
): Promise<Part> {
  await Promise.all(needed.map((path) => bring(new URL(path, importer).href)));
  return load();
}

/** Waits for the parts that have been asked for so far. */
export async function partsSettled(): Promise<void> {
  await Promise.allSettled(files.values());
}
