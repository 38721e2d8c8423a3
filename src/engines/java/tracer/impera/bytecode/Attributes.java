package impera.bytecode;

import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.Map;

/** The named parts of a class, a member or a method's code (JVMS 4.7). */
final class Attributes {
  private final Map<String, byte[]> byName = new LinkedHashMap<>();

  static Attributes read(ByteBuffer in, ConstantPool pool) {
    Attributes attributes = new Attributes();
    for (int left = Bytes.u2(in); left > 0; left--) {
      attributes.byName.put(pool.text(Bytes.u2(in)), Bytes.take(in, in.getInt()));
    }
    return attributes;
  }

  boolean has(String name) {
    return byName.containsKey(name);
  }

  /** One that is absent reads as a table of no rows. */
  ByteBuffer get(String name) {
    return ByteBuffer.wrap(byName.getOrDefault(name, new byte[2]));
  }

  void put(String name, Bytes contents) {
    byName.put(name, contents.toByteArray());
  }

  void write(Bytes out, ConstantPool pool) {
    out.u2(byName.size());
    byName.forEach((name, bytes) -> out.u2(pool.addText(name)).u4(bytes.length).all(bytes));
  }
}
