package impera.source;

import impera.wire.Refusal;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The lines of a text, counted from 1. */
final class Lines {
  private final int[] starts;
  private final int length;

  Lines(String text) {
    length = text.length();
    starts =
        IntStream.rangeClosed(0, length)
            .filter(at -> at == 0 || text.charAt(at - 1) == '\n')
            .toArray();
  }

  int lineOf(int at) {
    int found = Arrays.binarySearch(starts, at);
    return found >= 0 ? found + 1 : -found - 1;
  }

  int start(int line) {
    return starts[line - 1];
  }

  int length(int line) {
    return (line < starts.length ? starts[line] - 1 : length) - start(line);
  }

  Refusal errorAt(int at, String message) {
    int line = lineOf(at);
    return Refusal.syntaxError(line, Math.min(at - start(line), length(line)) + 1, message);
  }
}
