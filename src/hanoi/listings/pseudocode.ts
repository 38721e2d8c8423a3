import { BAD_COUNT, type Printer } from './printer';
import { backslashQuote, infix, plainCall, reworded } from './syntax';

export const pseudocode: Printer = {
  indent: '  ',
  quote: backslashQuote,
  operation: infix('='),
  call: plainCall,
  signature: (pegs) => `procedure hanoi(n, ${pegs.join(', ')})`,
  conditional: (test, body) => [reworded(test, 'if ', ' then'), ...body, { text: 'end if' }],
  earlyReturn: 'return',
  end: 'end procedure',
  program: ({ solver, start }) => `procedure move(disk, from, to)
  print "Move disk ", disk, " from ", from, " to ", to
end procedure

${solver}

read n
if n is not a whole number or n < 1 then
  error "${BAD_COUNT}"
end if
${start}
`,
};
