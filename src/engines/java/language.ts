import { cpp } from '../cpp/language';
import { QUOTED, type LanguageDescriptor } from '../language';

export const java: LanguageDescriptor = {
  name: 'Java',
  endings: ['java'],
  engine: 'java',
  isCompiled: true,
  needsCommand: true,
  indent: '    ',
  freeText: new RegExp(String.raw`("""[^]*?"""|${QUOTED}|//.*|/\*[^]*?\*/)`),
  functionName: cpp.functionName,
  sign: /^[ \t]*import\s+java\.|\bSystem\.(out|err|in)\b|\bvoid\s+main\s*\(\s*String\b/m,
};
