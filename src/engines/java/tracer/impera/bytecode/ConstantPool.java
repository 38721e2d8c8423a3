package impera.bytecode;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A class's constants (JVMS 4.4). New ones go at the end, so the old keep their numbers. */
public final class ConstantPool {
  private static final int UTF8 = 1;
  private static final int INTEGER = 3;
  private static final int FLOAT = 4;
  private static final int LONG = 5;
  private static final int DOUBLE = 6;
  private static final int CLASS = 7;
  private static final int STRING = 8;
  private static final int METHOD = 10;
  private static final int INTERFACE_METHOD = 11;
  private static final int NAME_AND_TYPE = 12;
  private static final int METHOD_HANDLE = 15;
  private static final int METHOD_TYPE = 16;
  private static final int INVOKE_DYNAMIC = 18;
  private static final byte[] UNUSED = {};

  /** Each with its tag. */
  private final List<byte[]> entries = new ArrayList<>();

  private final Map<ByteBuffer, Integer> added = new HashMap<>();

  ConstantPool(ByteBuffer in) {
    int count = Bytes.u2(in);
    entries.add(UNUSED);
    while (entries.size() < count) {
      int tag = in.get(in.position());
      int length =
          switch (tag) {
            case UTF8 -> 3 + in.getChar(in.position() + 1);
            case CLASS, STRING, METHOD_TYPE -> 3;
            case METHOD_HANDLE -> 4;
            case LONG, DOUBLE -> 9;
            default -> 5;
          };
      entries.add(Bytes.take(in, length));
      if (tag == LONG || tag == DOUBLE) entries.add(UNUSED);
    }
  }

  void write(Bytes out) {
    out.u2(entries.size());
    entries.forEach(out::all);
  }

  private ByteBuffer entry(int index) {
    return ByteBuffer.wrap(entries.get(index));
  }

  int first(int index) {
    return entry(index).getChar(1);
  }

  int second(int index) {
    return entry(index).getChar(3);
  }

  String text(int index) {
    byte[] entry = entries.get(index);
    try {
      return new DataInputStream(new ByteArrayInputStream(entry, 1, entry.length - 1)).readUTF();
    } catch (IOException damaged) {
      throw new UncheckedIOException(damaged);
    }
  }

  String className(int index) {
    return text(first(index));
  }

  /** That of an `invokedynamic` has no owner. */
  public Reference reference(int index) {
    String owner = entry(index).get(0) == INVOKE_DYNAMIC ? "" : className(first(index));
    return new Reference(owner, text(first(second(index))), text(second(second(index))));
  }

  int handleKind(int index) {
    return entry(index).get(1);
  }

  int handleTarget(int index) {
    return entry(index).getChar(2);
  }

  Object value(int index) {
    ByteBuffer entry = entry(index);
    return switch (entry.get()) {
      case INTEGER -> entry.getInt();
      case FLOAT -> entry.getFloat();
      case LONG -> entry.getLong();
      case DOUBLE -> entry.getDouble();
      default -> text(first(index));
    };
  }

  int addText(String text) {
    Bytes entry = new Bytes().u1(UTF8);
    try {
      new DataOutputStream(entry).writeUTF(text);
    } catch (IOException tooLong) {
      throw new UncheckedIOException(tooLong);
    }
    return add(entry);
  }

  int addInteger(int value) {
    return add(new Bytes().u1(INTEGER).u4(value));
  }

  int addClass(String name) {
    return add(new Bytes().u1(CLASS).u2(addText(name)));
  }

  int addMethod(Reference method, boolean isOfInterface) {
    int name = addText(method.name());
    int type = add(new Bytes().u1(NAME_AND_TYPE).u2(name).u2(addText(method.descriptor())));
    int tag = isOfInterface ? INTERFACE_METHOD : METHOD;
    return add(new Bytes().u1(tag).u2(addClass(method.owner())).u2(type));
  }

  int addHandle(int kind, int target) {
    return add(new Bytes().u1(METHOD_HANDLE).u1(kind).u2(target));
  }

  int addInvokeDynamic(int bootstrap, int nameAndType) {
    return add(new Bytes().u1(INVOKE_DYNAMIC).u2(bootstrap).u2(nameAndType));
  }

  private int add(Bytes entry) {
    byte[] bytes = entry.toByteArray();
    Integer known = added.putIfAbsent(ByteBuffer.wrap(bytes), entries.size());
    if (known != null) return known;
    entries.add(bytes);
    return entries.size() - 1;
  }
}
