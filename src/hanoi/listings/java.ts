import { BAD_COUNT, type Printer } from './printer';
import { backslashQuote, C_FAMILY } from './syntax';

const UTF8_IMPORTS = `import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
`;

const UTF8_OUTPUT = `
    System.setOut(new PrintStream(System.out, true, StandardCharsets.UTF_8));`;

function declared(pegs: readonly string[], numbered: boolean): string {
  return pegs.map((peg) => `${numbered ? 'int' : 'String'} ${peg}`).join(', ');
}

function unicodeEscape(codeUnit: string): string {
  return `\\u${codeUnit.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

export const java: Printer = {
  ...C_FAMILY,
  margin: '  ',
  // Before Java 18, javac reads source in the platform's encoding, so only ASCII is safe.
  quote: (text) => backslashQuote(text).replace(/[^ -~]/g, unicodeEscape),
  signature: (pegs, numbered) => `static void hanoi(int n, ${declared(pegs, numbered)}) {`,
  program: ({ solver, start, numbered, ascii }) => `\
${ascii ? '' : UTF8_IMPORTS}import java.util.Scanner;

public class Hanoi {
  static void move(int disk, ${declared(['from', 'to'], numbered)}) {
    System.out.println("Move disk " + disk + " from " + from + " to " + to);
  }

${solver}

  public static void main(String[] args) {${ascii ? '' : UTF8_OUTPUT}
    Scanner input = new Scanner(System.in);
    int n = input.hasNextInt() ? input.nextInt() : 0;
    if (n < 1) {
      System.err.println("${BAD_COUNT}");
      System.exit(1);
    }
    ${start}
  }
}
`,
};
