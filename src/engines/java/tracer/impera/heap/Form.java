package impera.heap;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * How the objects of one class are read and written down.
 *
 * @param reader null for an array, whose shadow reads it
 * @param annex for the fields of a program's own kind of list or map, or null
 */
record Form(Shape shape, Function<Object, List<Object>> reader, Form annex) {
  private static final Map<Class<?>, Form> KNOWN = new HashMap<>();
  private static final List<Class<?>> INTERFACES =
      List.of(List.class, Set.class, Collection.class, Map.class, Map.Entry.class, Iterator.class);

  static Form of(Class<?> type) {
    return KNOWN.computeIfAbsent(type, Form::choose);
  }

  static boolean isLibrary(Class<?> type) {
    return type.getModule().isNamed();
  }

  private static Form choose(Class<?> type) {
    if (type.isHidden()) return opaque("lambda", false);
    String name = nameOf(type);
    if (type == StringBuilder.class || type == StringBuffer.class) {
      return new Form(new Shape("list", name, name + "[", "]"), Readers::characters, null);
    }
    Class<?> base = type;
    while (!isLibrary(base)) base = base.getSuperclass();
    List<Field> fields = fieldsOf(type);
    if (!Modifier.isAbstract(base.getModifiers())) {
      Form container = container(base, name, fields.isEmpty() ? null : record(type, name, fields));
      if (container != null) return container;
    }
    if (base != type || !fields.isEmpty()) return record(type, name, fields);
    return opaque(name, type != Object.class && type != Class.class);
  }

  private static Form container(Class<?> base, String name, Form annex) {
    if (Map.class.isAssignableFrom(base)) {
      return new Form(new Shape("map", name, "{", "}"), Readers::map, annex);
    }
    if (Map.Entry.class.isAssignableFrom(base)) {
      return new Form(new Shape("record", name, name + "[", "]"), Readers::entry, null);
    }
    if (!Collection.class.isAssignableFrom(base)) return null;
    Shape shape = new Shape("list", name, "[", "]");
    if (Set.class.isAssignableFrom(base)) shape.with("unordered", true);
    return new Form(shape, Readers::collection, annex);
  }

  private static Form opaque(String name, boolean changes) {
    Shape shape = new Shape("opaque", name, "<" + name + ">", "");
    if (changes) shape.with("changesUnseen", true);
    return new Form(shape, object -> List.of(), null);
  }

  private static Form record(Class<?> type, String name, List<Field> fields) {
    List<Object> names = new ArrayList<>();
    for (Field field : fields) {
      boolean isHidden =
          fields.subList(names.size() + 1, fields.size()).stream()
              .anyMatch(later -> later.getName().equals(field.getName()));
      String owner = isHidden ? nameOf(field.getDeclaringClass()) + "." : "";
      names.add(Readers.nameSlot(owner + field.getName()));
    }
    Shape shape =
        type.isRecord()
            ? new Shape("record", name, name + "[", "]")
            : new Shape("record", name, name + "{", "}");
    return new Form(shape, object -> Readers.fields(object, fields, names), null);
  }

  /** A class that no program can name goes by the type that it is known as. */
  private static String nameOf(Class<?> type) {
    if (isLibrary(type) && !Modifier.isPublic(type.getModifiers())) {
      for (Class<?> known : INTERFACES) {
        if (known.isAssignableFrom(type)) return known.getSimpleName();
      }
    }
    if (!type.isAnonymousClass()) return type.getSimpleName();
    Class<?>[] interfaces = type.getInterfaces();
    return nameOf(interfaces.length > 0 ? interfaces[0] : type.getSuperclass());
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
}
