import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.math.BigInteger;
import java.util.*;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Copies all that some values reach, as the JSON that witness.ts describes. */
final class Snapshot {
  private final Map<Object, Integer> numbers = new IdentityHashMap<>();
  private final List<Object> reached = new ArrayList<>();

  /** Null for an object. */
  static String scalar(Object value) {
    if (value == null || value instanceof Boolean) return String.valueOf(value);
    if (value instanceof String || value instanceof Character) {
      StringBuilder json = new StringBuilder("\"");
      for (char letter : value.toString().toCharArray()) {
        boolean isPlain = letter >= ' ' && letter != '"' && letter != '\\';
        json.append(isPlain ? letter : "\\u%04x".formatted((int) letter));
      }
      return json + "\"";
    }
    if (value instanceof Enum<?> constant)
      return text(value.getClass().getSimpleName() + "." + constant.name());
    if (!(value instanceof Number number)) return null;
    boolean isWhole = value instanceof Long || value instanceof BigInteger;
    boolean fits = Math.abs(number.doubleValue()) < (isWhole ? 0x1p53 : Double.POSITIVE_INFINITY);
    return fits ? value.toString() : text(value.toString());
  }

  private static String text(String text) {
    return "{\"text\":" + scalar(text) + "}";
  }

  String value(Object value) {
    if (scalar(value) != null) return scalar(value);
    if (numbers.putIfAbsent(value, reached.size()) == null) reached.add(value);
    return "{\"ref\":" + numbers.get(value) + "}";
  }

  String objects() {
    StringJoiner json = new StringJoiner(",", "[", "]");
    for (int at = 0; at < reached.size(); at++) json.add("{" + object(reached.get(at)) + "}");
    return json.toString();
  }

  private String object(Object object) {
    Class<?> type = object.getClass();
    String rest = ",\"type\":" + scalar(nameOf(object)) + ",\"fields\":" + fields(object);
    String list =
        "\"kind\":\"list\"" + rest + ",\"unordered\":" + (object instanceof Set) + ",\"items\":";
    if (type.isArray()) {
      return list
          + row(IntStream.range(0, Array.getLength(object)).mapToObj(at -> Array.get(object, at)));
    }
    if (object instanceof StringBuilder text)
      return list + row(text.chars().mapToObj(code -> (char) code));
    if (object instanceof Collection<?> items) return list + itemsOf(items);
    if (object instanceof Map<?, ?> map) {
      StringJoiner entries = new StringJoiner(",", "[", "]");
      map.forEach((key, value) -> entries.add(row(Stream.of(key, value))));
      return "\"kind\":\"map\"" + rest + ",\"entries\":" + entries;
    }
    boolean isRecord = isOwn(type) && !type.isHidden() || object instanceof Map.Entry;
    return isRecord ? "\"kind\":\"record\"" + rest : "\"kind\":\"opaque\"";
  }

  private String itemsOf(Collection<?> items) {
    try {
      return row(Arrays.stream(items.toArray()));
    } catch (ConcurrentModificationException staleView) {
      return "[" + text("…") + "]";
    }
  }

  private String row(Stream<?> values) {
    return values.map(this::value).collect(Collectors.joining(",", "[", "]"));
  }

  private static boolean isOwn(Class<?> type) {
    return type.getClassLoader() != null;
  }

  private static String nameOf(Object object) {
    Class<?> type = object.getClass();
    if (isOwn(type) && type.isAnonymousClass()) return type.getSuperclass().getSimpleName();
    if (isOwn(type) || type.isArray() || Modifier.isPublic(type.getModifiers()))
      return type.getSimpleName();
    if (object instanceof List) return "List";
    if (object instanceof Set) return "Set";
    return object instanceof Collection ? "Collection" : object instanceof Map ? "Map" : "Entry";
  }

  private String fields(Object object) {
    if (object instanceof Map.Entry<?, ?> entry) {
      return "{\"key\":" + value(entry.getKey()) + ",\"value\":" + value(entry.getValue()) + "}";
    }
    List<Field> fields = new ArrayList<>();
    for (Class<?> type = object.getClass(); isOwn(type); type = type.getSuperclass()) {
      fields.addAll(0, List.of(type.getDeclaredFields()));
    }
    StringJoiner json = new StringJoiner(",", "{", "}");
    for (Field field : fields) {
      if (Modifier.isStatic(field.getModifiers()) || field.isSynthetic()) continue;
      field.setAccessible(true);
      try {
        json.add(scalar(field.getName()) + ":" + value(field.get(object)));
      } catch (IllegalAccessException impossible) {
        throw new AssertionError(impossible);
      }
    }
    return json.toString();
  }
}
