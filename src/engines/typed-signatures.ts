// Reads functions that are declared with their types in front, as in C, C++ and Java.
import { bracketPairs, splitParameters, WORD } from './signature';
import type { OfferedCall, Signature } from './signature';

const NAME = WORD.source;
const HEADS = new RegExp(String.raw`(?<![\p{L}\d_$.~])(?:(${NAME})::)?(${NAME}) ?(?=\()`, 'gu');
const CLASSES = new RegExp(
  String.raw`\b(class|struct|record|interface|enum|namespace) (${NAME})(?: ?\([^()]*\))?[^{};()]*(?=\{)`,
  'gu',
);
const NOT_A_NAME = /^(if|for|while|switch|catch|try|synchronized|return|operator|noexcept)$/;
/** What may stand between the parameters and the body: qualifiers, initialisers, a result's type. */
const BEFORE_BODY = / ?(?:(?:const|noexcept|override|final) ?)*(?:(?:throws |->|:)[^{};]*)?(?=\{)/y;

export interface Definition {
  readonly name: string;
  /** Its modifiers and its result's type. */
  readonly lead: string;
  readonly parameters: string;
  readonly start: number;
  readonly body: string;
  /** The class that it names, as in `Tree::size`. */
  readonly qualifier?: string;
}

/** A class, or anything else whose braces hold functions. */
export interface Owner {
  readonly keyword: string;
  readonly name: string;
  /** Its text from its brace up to the function in question. */
  readonly before: string;
  /** Those of its first constructor. */
  readonly parameters?: string;
}

/** How a language calls a member from outside, if that is allowed. */
export type MemberCall = (member: Definition, owner: Owner) => OfferedCall | undefined;

function definitionsIn(code: string, pairs: Map<number, number>): Definition[] {
  return [...code.matchAll(HEADS)].flatMap(({ 0: head, 1: qualifier, 2: name = '', index }) => {
    const open = index + head.length;
    const close = pairs.get(open) ?? code.length;
    BEFORE_BODY.lastIndex = close + 1;
    if (NOT_A_NAME.test(name) || !BEFORE_BODY.test(code)) return [];
    const brace = BEFORE_BODY.lastIndex;
    const previous = Math.max(...[...';{}'].map((mark) => code.lastIndexOf(mark, index)));
    const lead = code.slice(previous + 1, index);
    // The last of a constructor's initialisers, an anonymous class and a record end in the same way.
    if (/\) ?[:,] ?$|\b(new|record) $/.test(lead)) return [];
    const [parameters, body] = [code.slice(open + 1, close), code.slice(brace, pairs.get(brace))];
    return { name, qualifier, lead, parameters, start: index, body };
  });
}

/** A call with the parameters that need a value. */
export function callOf(callee: string, declared = ''): OfferedCall {
  const needed = splitParameters(declared).flatMap((parameter) => {
    if (/=|\.\.\.|^void$/.test(parameter)) return [];
    // In `int (*compare)(int, int)` and `int a[][N]`, the name comes before the last brackets.
    const bare = parameter.replace(/\[[^\]]*\]|(?<=\)) ?\(.*/g, '');
    return bare.match(WORD)?.slice(-1) ?? [];
  });
  return { text: `${callee}(${needed.join(', ')})`, parameters: needed };
}

/** A call of a method on an object that `maker` makes. */
export function callOnNew(maker: string, member: Definition, owner: Owner): OfferedCall {
  const object = callOf(maker, owner.parameters);
  const method = callOf(`${object.text}.${member.name}`, member.parameters);
  return { ...method, parameters: [...object.parameters, ...method.parameters] };
}

export function readSignatures(spaced: string, memberCall: MemberCall): Signature[] {
  const code = spaced.replace(/^[ \t]*#.*/gm, '').replace(/\s+/g, ' ');
  const pairs = bracketPairs(code);
  const definitions = definitionsIn(code, pairs);
  const classes = new Map(
    [...code.matchAll(CLASSES)].map((head) => [head.index + head[0].length, head]),
  );

  function callFromTop(definition: Definition): OfferedCall | undefined {
    const { name, qualifier, parameters, start } = definition;
    // The call runs in its place.
    if (name === 'main') return undefined;
    const [outer, inner] = [...pairs].filter(([open, close]) => open < start && start < close);
    if (!outer && !qualifier) return callOf(name, parameters);
    const [, keyword = 'struct', owner = qualifier] = (outer && classes.get(outer[0])) ?? [];
    if (!owner || inner || name === owner) return undefined;
    return memberCall(definition, {
      keyword,
      name: owner,
      before: outer ? code.slice(outer[0], start) : '',
      parameters: definitions.find((other) => other.name === owner)?.parameters,
    });
  }

  return definitions.map((definition) => {
    const { name, body } = definition;
    return { name, body, call: callFromTop(definition) };
  });
}
