package impera.wire;

import java.util.Collection;
import java.util.StringJoiner;

/** Events are written as JSON by hand, and in ASCII, so that no locale can spoil them. */
public final class Json {
  private Json() {}

  public static String quote(CharSequence text) {
    StringBuilder json = new StringBuilder(text.length() + 2).append('"');
    for (int at = 0; at < text.length(); at++) {
      char letter = text.charAt(at);
      if (letter == '"' || letter == '\\') json.append('\\').append(letter);
      else if (letter == '\n') json.append("\\n");
      else if (letter >= ' ' && letter <= '~') json.append(letter);
      else json.append("\\u").append(Integer.toHexString(0x10000 | letter), 1, 5);
    }
    return json.append('"').toString();
  }

  public static String strings(Collection<String> texts) {
    return array(texts.stream().map(Json::quote).toList());
  }

  /** Of numbers, or of items that are JSON already. */
  public static String array(Collection<?> items) {
    StringJoiner json = new StringJoiner(",", "[", "]");
    for (Object item : items) json.add(item.toString());
    return json.toString();
  }

  /** Of names and values in turn. The values are numbers, or JSON already. */
  public static String object(Object... members) {
    StringJoiner json = new StringJoiner(",", "{", "}");
    for (int at = 0; at < members.length; at += 2) {
      json.add(quote((String) members[at]) + ":" + members[at + 1]);
    }
    return json.toString();
  }

  /** A value that is only described. */
  public static String description(String text) {
    return object("text", quote(text));
  }
}
