package impera.heap;

import impera.wire.Json;
import java.math.BigDecimal;
import java.math.BigInteger;

/** The values that never change, and are shown without an identity. */
final class Scalars {
  /** A slot that is JSON already: a field's name, or the sign of something unknown. */
  record Written(String json) {}

  private static final long MAX_SAFE_INTEGER = (1L << 53) - 1;

  private Scalars() {}

  /** Its `equals`, `hashCode` and `compareTo` are the library's. */
  static boolean isScalar(Object value) {
    if (value instanceof Number) {
      Class<?> type = value.getClass();
      return type == Integer.class
          || type == Long.class
          || type == Double.class
          || type == Float.class
          || type == Short.class
          || type == Byte.class
          || type == BigInteger.class
          || type == BigDecimal.class;
    }
    return value instanceof String || value instanceof Character || value instanceof Boolean;
  }

  static boolean same(Object one, Object other) {
    return one == other || isScalar(one) && one.equals(other);
  }

  /** Null for a string or an object. */
  static String json(Object value) {
    if (value == null || value instanceof Boolean) return String.valueOf(value);
    if (value instanceof Written written) return written.json;
    if (value instanceof Character) return Json.quote(value.toString());
    if (value instanceof Number number && isScalar(number)) return json(number);
    if (value instanceof Enum<?> constant) {
      return constant(constant.getDeclaringClass().getSimpleName() + "." + constant.name());
    }
    return null;
  }

  private static String json(Number number) {
    String text = number.toString();
    if (number instanceof Integer) return text;
    double value = number.doubleValue();
    if (number instanceof BigDecimal || !Double.isFinite(value)) return constant(text);
    if (number instanceof Double || number instanceof Float) {
      boolean isOwnForm = text.endsWith(".0") || text.contains("E");
      return isOwnForm ? "[\"" + text + "\"," + text + "]" : text;
    }
    return Math.abs(value) <= MAX_SAFE_INTEGER ? text : constant(text);
  }

  private static String constant(String text) {
    return "[" + Json.quote(text) + "]";
  }
}
