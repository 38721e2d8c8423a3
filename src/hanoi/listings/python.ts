import { BAD_COUNT, type Printer } from './printer';
import { backslashQuote, infix, plainCall, reworded } from './syntax';

const UTF8_OUTPUT = `
    sys.stdout.reconfigure(encoding="utf-8")`;

export const python: Printer = {
  indent: '    ',
  renamed: { from: 'from_' },
  quote: backslashQuote,
  operation: infix('=='),
  call: plainCall,
  signature: (pegs) => `def hanoi(n, ${pegs.join(', ')}):`,
  conditional: (test, body) => [reworded(test, 'if ', ':'), ...body],
  earlyReturn: 'return',
  end: '    return',
  program: ({ solver, start, ascii }) => `import sys


def move(disk, from_, to):
    print(f"Move disk {disk} from {from_} to {to}")


${solver}


def main():${ascii ? '' : UTF8_OUTPUT}
    try:
        n = int(input())
    except (ValueError, EOFError):
        n = 0
    if n < 1:
        sys.exit("${BAD_COUNT}")
    ${start}


if __name__ == "__main__":
    main()
`,
};
