package impera.heap;

import impera.wire.Json;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/** Each of these gives a new list of an object's slots. */
final class Readers {
  private static final Object KEY = nameSlot("key");
  private static final Object VALUE = nameSlot("value");

  private Readers() {}

  static Object nameSlot(String name) {
    return new Scalars.Written(Json.quote(name));
  }

  /** `Array.get` is much slower. */
  static Object itemOf(Object array, int index) {
    if (array instanceof int[] numbers) return numbers[index];
    if (array instanceof Object[] objects) return objects[index];
    if (array instanceof boolean[] truths) return truths[index];
    if (array instanceof long[] numbers) return numbers[index];
    if (array instanceof char[] letters) return letters[index];
    if (array instanceof double[] numbers) return numbers[index];
    if (array instanceof float[] numbers) return numbers[index];
    if (array instanceof short[] numbers) return numbers[index];
    return ((byte[]) array)[index];
  }

  static List<Object> items(Object array, int from, int to) {
    List<Object> slots = new ArrayList<>(to - from);
    for (int index = from; index < to; index++) slots.add(itemOf(array, index));
    return slots;
  }

  static List<Object> characters(Object text) {
    List<Object> slots = new ArrayList<>();
    for (char letter : text.toString().toCharArray()) slots.add(letter);
    return slots;
  }

  static List<Object> collection(Object collection) {
    return new ArrayList<>(Arrays.asList(((Collection<?>) collection).toArray()));
  }

  static List<Object> map(Object map) {
    List<Object> slots = new ArrayList<>();
    for (Map.Entry<?, ?> entry : ((Map<?, ?>) map).entrySet()) {
      slots.add(entry.getKey());
      slots.add(entry.getValue());
    }
    return slots;
  }

  static List<Object> entry(Object object) {
    Map.Entry<?, ?> entry = (Map.Entry<?, ?>) object;
    return new ArrayList<>(Arrays.asList(KEY, entry.getKey(), VALUE, entry.getValue()));
  }

  static List<Object> fields(Object object, List<Field> fields, List<Object> names) {
    List<Object> slots = new ArrayList<>(2 * fields.size());
    try {
      for (int at = 0; at < fields.size(); at++) {
        slots.add(names.get(at));
        slots.add(fields.get(at).get(object));
      }
    } catch (IllegalAccessException impossible) {
      throw new AssertionError(impossible);
    }
    return slots;
  }
}
