package impera.heap;

import static impera.wire.Json.quote;

import impera.wire.Json;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;

/** How the objects of one class are read and written down. See `Shape` in encoded.ts. */
final class Form {
  /** Adds an object's slots to a list. */
  interface Reader extends BiConsumer<Object, List<Object>> {}

  private static final Map<Class<?>, Form> KNOWN = new HashMap<>();
  private static final Object KEY = new Scalars.Written(quote("key"));
  private static final Object VALUE = new Scalars.Written(quote("value"));

  /** As JSON. */
  final String shape;

  /** In slots: 2 for what holds keys or names besides values. */
  final int width;

  final Reader reader;

  /** For the fields of a program's own kind of list or map, or null. */
  private Form annex;

  private Form(String kind, String type, String open, String close, Reader reader, String flag) {
    width = kind.equals("map") || kind.equals("record") ? 2 : 1;
    this.reader = reader;
    List<Object> members = new ArrayList<>(List.of("kind", quote(kind), "type", quote(type)));
    members.addAll(List.of("open", quote(open), "close", quote(close)));
    if (width == 2) members.addAll(List.of("pair", quote("=")));
    if (flag != null) members.addAll(List.of(flag, true));
    shape = Json.object(members.toArray());
  }

  static Form of(Class<?> type) {
    return KNOWN.computeIfAbsent(type, Form::choose);
  }

  Form annex() {
    return annex;
  }

  static boolean isLibrary(Class<?> type) {
    return type.getModule().isNamed();
  }

  private static Form choose(Class<?> type) {
    String name = nameOf(type);
    if (type.isArray()) return new Form("list", name, "[", "]", Form::readArray, null);
    if (type.isHidden()) return opaque("lambda", false);
    if (type == StringBuilder.class || type == StringBuffer.class) {
      return new Form("list", name, name + "[", "]", Form::readCharacters, null);
    }
    Class<?> base = type;
    while (!isLibrary(base)) base = base.getSuperclass();
    List<Field> fields = fieldsOf(type);
    Form container = Modifier.isAbstract(base.getModifiers()) ? null : container(base, name);
    if (container != null) {
      if (!fields.isEmpty()) container.annex = record(type, name, fields);
      return container;
    }
    if (base != type || !fields.isEmpty()) return record(type, name, fields);
    return opaque(name, type != Object.class && type != Class.class);
  }

  private static Form container(Class<?> base, String name) {
    if (Map.class.isAssignableFrom(base)) {
      return new Form("map", name, "{", "}", Form::readMap, null);
    }
    if (Map.Entry.class.isAssignableFrom(base)) {
      return new Form("record", name, name + "[", "]", Form::readEntry, null);
    }
    if (!Collection.class.isAssignableFrom(base)) return null;
    String flag = Set.class.isAssignableFrom(base) ? "unordered" : null;
    return new Form("list", name, "[", "]", Form::readCollection, flag);
  }

  private static Form opaque(String name, boolean changes) {
    String flag = changes ? "changesUnseen" : null;
    return new Form("opaque", name, "<" + name + ">", "", (object, slots) -> {}, flag);
  }

  private static Form record(Class<?> type, String name, List<Field> fields) {
    List<Object> names = new ArrayList<>();
    for (Field field : fields) {
      boolean isHidden =
          fields.subList(names.size() + 1, fields.size()).stream()
              .anyMatch(later -> later.getName().equals(field.getName()));
      String owner = isHidden ? nameOf(field.getDeclaringClass()) + "." : "";
      names.add(new Scalars.Written(quote(owner + field.getName())));
    }
    Reader reader =
        (object, slots) -> {
          for (int at = 0; at < fields.size(); at++) {
            slots.add(names.get(at));
            slots.add(valueOf(fields.get(at), object));
          }
        };
    String brackets = type.isRecord() ? "[]" : "{}";
    return new Form("record", name, name + brackets.charAt(0), brackets.substring(1), reader, null);
  }

  /** A class that no program can name goes by the type that it is known as. */
  private static String nameOf(Class<?> type) {
    if (type.isAnonymousClass() && !isLibrary(type)) {
      Class<?>[] interfaces = type.getInterfaces();
      return nameOf(interfaces.length > 0 ? interfaces[0] : type.getSuperclass());
    }
    if (isLibrary(type) && !type.isArray() && !Modifier.isPublic(type.getModifiers())) {
      for (Class<?> known :
          List.of(
              List.class, Set.class, Collection.class, Map.class, Map.Entry.class, Iterator.class)) {
        if (known.isAssignableFrom(type)) return known.getSimpleName();
      }
    }
    return type.isAnonymousClass() ? nameOf(type.getSuperclass()) : type.getSimpleName();
  }

  /** Those that the program declares, inherited ones first; and those of a `java.awt.Point`. */
  private static List<Field> fieldsOf(Class<?> type) {
    if (isLibrary(type) && !type.getName().equals("java.awt.Point")) return new ArrayList<>();
    List<Field> fields = fieldsOf(type.getSuperclass());
    for (Field field : type.getDeclaredFields()) {
      if (Modifier.isStatic(field.getModifiers()) || field.isSynthetic()) continue;
      field.setAccessible(true);
      fields.add(field);
    }
    return fields;
  }

  private static Object valueOf(Field field, Object object) {
    try {
      return field.get(object);
    } catch (IllegalAccessException impossible) {
      throw new AssertionError(impossible);
    }
  }

  static Object itemOf(Object array, int index) {
    if (array instanceof int[] numbers) return numbers[index];
    if (array instanceof Object[] objects) return objects[index];
    return Array.get(array, index);
  }

  private static void readArray(Object array, List<Object> slots) {
    int length = Array.getLength(array);
    for (int index = 0; index < length; index++) slots.add(itemOf(array, index));
  }

  private static void readCharacters(Object text, List<Object> slots) {
    for (char letter : text.toString().toCharArray()) slots.add(letter);
  }

  private static void readCollection(Object collection, List<Object> slots) {
    slots.addAll(Arrays.asList(((Collection<?>) collection).toArray()));
  }

  private static void readMap(Object map, List<Object> slots) {
    for (Map.Entry<?, ?> entry : ((Map<?, ?>) map).entrySet()) {
      slots.add(entry.getKey());
      slots.add(entry.getValue());
    }
  }

  private static void readEntry(Object object, List<Object> slots) {
    Map.Entry<?, ?> entry = (Map.Entry<?, ?>) object;
    slots.addAll(Arrays.asList(KEY, entry.getKey(), VALUE, entry.getValue()));
  }
}
