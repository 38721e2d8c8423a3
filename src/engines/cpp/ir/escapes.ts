import { accessedBy, calleeOf, REGISTERS, resultOf } from './assembly';

/** The library's ways to make, read, print, join, compare and destroy a string. None hands it on. */
const KEEPS_NO_STRING =
  /^@_ZN(KSt3__212basic_string|St3__212basic_stringI\w+?IcEEE[CD][12]|St3__2(ls|pl|eq|ss)B\w+12basic_string)/;

/** The commonest library functions that take a key or an item by a reference, only to read it. */
const ONLY_READS =
  /^@_ZNK?St3__2(3m(ax|in)B|(6vector|3map|3set|13unordered_(map|set)|5stack|5queue)I\w+E(5count|4find|ix|9push_back|4push)[BE])/;
/** A parameter that is `string&&`. */
const MOVES = /ON?S/;

/** The registers whose address a function passes on, so that another frame may write there. */
export function escapingIn(body: readonly string[]): Set<string> {
  return new Set(
    body.flatMap((line) => {
      const isOwnBusiness = /#dbg_declare|!nosanitize|\.indirect_addr, /.test(line);
      const callee = calleeOf(line) ?? '';
      const isHarmless = KEEPS_NO_STRING.test(callee) || ONLY_READS.test(callee);
      if (isOwnBusiness || (isHarmless && !MOVES.test(callee))) return [];
      const used = [...(line.match(REGISTERS) ?? [])].slice(resultOf(line) ? 1 : 0);
      const place = used.lastIndexOf(accessedBy(line) ?? '');
      return place < 0 ? used : used.toSpliced(place, 1);
    }),
  );
}
