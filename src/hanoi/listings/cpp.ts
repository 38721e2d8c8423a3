import { BAD_COUNT, type Printer } from './printer';
import { backslashQuote, C_FAMILY } from './syntax';

export const cpp: Printer = {
  ...C_FAMILY,
  // Before C++17, two question marks open a trigraph.
  quote: (text) => backslashQuote(text).replace(/(?<=\?)\?/g, '\\?'),
  signature: (pegs) => `void hanoi(int n, ${pegs.map((peg) => `Peg ${peg}`).join(', ')}) {`,
  program: ({ solver, start, numbered }) => `#include <iostream>
#include <sstream>
#include <string>

using Peg = ${numbered ? 'int' : 'std::string'};

void move(int disk, Peg from, Peg to) {
  std::cout << "Move disk " << disk << " from " << from << " to " << to << '\\n';
}

${solver}

int main() {
  std::string line;
  std::getline(std::cin, line);
  std::istringstream input(line);
  int n;
  char extra;
  if (!(input >> n) || input >> extra || n < 1) {
    std::cerr << "${BAD_COUNT}\\n";
    return 1;
  }
  ${start}
  return 0;
}
`,
};
