import type { Code } from '../../analysis/mistakes/code';

const STRING = String.raw`"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`;
const PYTHON = new RegExp(String.raw`#.*|"""[^]*?"""|'''[^]*?'''|${STRING}`, 'g');
const C_FAMILY = new RegExp(String.raw`//.*|/\*[^]*?\*/|\x60[^\x60]*\x60|${STRING}`, 'g');

const NOTHING: Partial<Record<string, string>> = {
  python: 'None',
  javascript: 'undefined',
  typescript: 'undefined',
};

/** A program's text as the analysis reads it, which is the same in every language. */
export function bareCode(text: string, language: string): Code {
  const bare = text.replace(language === 'python' ? PYTHON : C_FAMILY, (part) => {
    const breaks = part.replace(/[^\n]/g, '');
    return /^[#/]/.test(part) ? breaks : `""${breaks}`;
  });
  return { lines: bare.split(/\r?\n/), nothing: NOTHING[language] };
}
