import type { Trace } from '../trace/model';
import { recordsOf } from '../trace/walk';
import { signaturesIn as cpp } from './cpp/signatures';
import { signaturesIn as java } from './java/signatures';
import { signaturesIn as javascript } from './javascript/signatures';
import { bareCode, type ProgramLanguage } from './languages';
import { signaturesIn as python } from './python/signatures';
import { WORD, type OfferedCall, type Signature } from './signature';

/** They are no part of a language's descriptor, which the first screen loads. */
const READERS: Record<ProgramLanguage, (code: string) => Signature[]> = {
  python,
  javascript,
  typescript: javascript,
  c: cpp,
  cpp,
  java,
};

/** In characters: some 500 lines. The offer is worked out at every key, so the rest is not read. */
const MAX_READ = 20_000;

/** The names of the functions that each one leads to, itself among them only if it recurses. */
function reaches(signatures: readonly Signature[]): Map<string, Set<string>> {
  const mentions = new Map(signatures.map(({ name }) => [name, new Set<string>()]));
  for (const { name, body } of signatures) {
    for (const word of body.match(WORD) ?? [])
      if (mentions.has(word)) mentions.get(name)?.add(word);
  }
  return new Map(
    [...mentions].map(([start, direct]) => {
      const reached = new Set(direct);
      for (const name of reached) mentions.get(name)?.forEach((next) => reached.add(next));
      return [start, reached];
    }),
  );
}

/** The call to try: of those that lead to a recursion, the one that leads to the most functions. */
export function offeredCall(language: ProgramLanguage, code: string): OfferedCall | undefined {
  const signatures = READERS[language](bareCode(language, code).slice(0, MAX_READ));
  const reach = reaches(signatures);
  const ranked = signatures.flatMap(({ name, call }) => {
    const reached = new Set(reach.get(name)).add(name);
    const recurses = [...reached].some((other) => reach.get(other)?.has(other));
    return call ? { call, recurses: Number(recurses), size: reached.size } : [];
  });
  return ranked.sort((one, other) => other.recurses - one.recurses || other.size - one.size)[0]
    ?.call;
}

/** Whether a run only prepared for the offered call, as by building a tree, and printed nothing. */
export function awaitsOffer({ root, ending }: Trace, { text }: OfferedCall): boolean {
  if (ending.reason !== 'finished' || root.totals.outputs > 0n) return false;
  const [offered] = text.slice(0, text.lastIndexOf('(')).match(WORD)?.slice(-1) ?? [];
  return !recordsOf(root).some(({ name }) => name.split(/\.|::/).at(-1) === offered);
}

/** Where the offer's parameters still stand in a call, each as a whole argument. */
export function blanksIn(call: string, offer: OfferedCall | undefined): [number, number][] {
  const blanks = [...new Set(offer?.parameters)].flatMap((parameter) => {
    const escaped = parameter.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
    const places = call.matchAll(new RegExp(String.raw`(?<=[(,=]\s*)${escaped}(?=\s*[,)])`, 'g'));
    return [...places].map(({ index }): [number, number] => [index, index + parameter.length]);
  });
  return blanks.sort(([one], [other]) => one - other);
}
