package impera.bytecode;

import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * A compiled class (JVMS 4.1), which can be changed and written again. No library for this is in
 * every JDK from 17 on.
 */
public final class ClassFile {
  public final ConstantPool pool;

  /** As in `shapes/Tree$Node`. */
  public final String name;

  /** The superclass, and then the interfaces. */
  public final List<String> parents = new ArrayList<>();

  public final List<Member> fields;
  public final List<Member> methods;
  final Attributes attributes;
  private final byte[] version;
  private final int access;

  public ClassFile(byte[] bytes) {
    ByteBuffer in = ByteBuffer.wrap(bytes);
    version = Bytes.take(in, 8);
    pool = new ConstantPool(in);
    access = Bytes.u2(in);
    name = pool.className(Bytes.u2(in));
    parents.add(pool.className(Bytes.u2(in)));
    for (int left = Bytes.u2(in); left > 0; left--) parents.add(pool.className(Bytes.u2(in)));
    fields = readMembers(in);
    methods = readMembers(in);
    attributes = Attributes.read(in, pool);
  }

  public boolean isEnum() {
    return (access & Member.ENUM) != 0;
  }

  public boolean isInterface() {
    return Modifier.isInterface(access);
  }

  public byte[] toBytes() {
    // The pool comes first in the file, but grows while the rest is written.
    Bytes rest = new Bytes().u2(access).u2(pool.addClass(name));
    rest.u2(pool.addClass(parents.get(0))).u2(parents.size() - 1);
    for (String parent : parents.subList(1, parents.size())) rest.u2(pool.addClass(parent));
    writeMembers(rest, fields);
    writeMembers(rest, methods);
    attributes.write(rest, pool);
    Bytes out = new Bytes().all(version);
    pool.write(out);
    return out.all(rest.toByteArray()).toByteArray();
  }

  private List<Member> readMembers(ByteBuffer in) {
    List<Member> members = new ArrayList<>();
    for (int left = Bytes.u2(in); left > 0; left--) {
      int flags = Bytes.u2(in);
      String memberName = pool.text(Bytes.u2(in));
      String descriptor = pool.text(Bytes.u2(in));
      members.add(new Member(this, flags, memberName, descriptor, Attributes.read(in, pool)));
    }
    return members;
  }

  private void writeMembers(Bytes out, List<Member> members) {
    out.u2(members.size());
    for (Member member : members) {
      out.u2(member.access).u2(pool.addText(member.name()));
      out.u2(pool.addText(member.reference.descriptor()));
      member.attributes.write(out, pool);
    }
  }
}
