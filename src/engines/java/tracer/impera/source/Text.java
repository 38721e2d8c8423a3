package impera.source;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** A text that was made from another by insertions, and knows where each character came from. */
final class Text {
  /** `origins` has one for each of its characters. Without it, they come from where they go. */
  record Insertion(int at, String chars, IntUnaryOperator origins) {
    Insertion(int at, String chars) {
      this(at, chars, null);
    }
  }

  final String chars;

  /** One for each character, and one for the end. */
  private final int[] origins;

  Text(String chars) {
    this(chars, new int[chars.length() + 1]);
    Arrays.setAll(origins, at -> at);
  }

  private Text(String chars, int[] origins) {
    this.chars = chars;
    this.origins = origins;
  }

  int originOf(int at) {
    return origins[Math.max(0, Math.min(at, chars.length()))];
  }

  /** Those at one place keep their order. */
  Text with(List<Insertion> insertions) {
    List<Insertion> sorted = new ArrayList<>(insertions);
    sorted.sort(Comparator.comparingInt(Insertion::at));
    int added = sorted.stream().mapToInt(each -> each.chars.length()).sum();
    int[] from = new int[origins.length + added];
    StringBuilder text = new StringBuilder();
    int copied = 0;
    for (Insertion each : sorted) {
      System.arraycopy(origins, copied, from, text.length(), each.at - copied);
      text.append(chars, copied, each.at);
      copied = each.at;
      for (int at = 0; at < each.chars.length(); at++) {
        from[text.length() + at] =
            each.origins == null ? origins[copied] : each.origins.applyAsInt(at);
      }
      text.append(each.chars);
    }
    System.arraycopy(origins, copied, from, text.length(), origins.length - copied);
    return new Text(text.append(chars, copied, chars.length()).toString(), from);
  }
}
