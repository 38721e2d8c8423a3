package impera.bytecode;

import java.lang.reflect.Modifier;

/** A field or method, as its class declares it. */
public final class Member {
  static final int SYNTHETIC = 0x1000;
  static final int ENUM = 0x4000;

  public final ClassFile owner;
  public final Reference reference;
  final int access;
  final Attributes attributes;

  Member(ClassFile owner, int access, String name, String descriptor, Attributes attributes) {
    this.owner = owner;
    this.reference = new Reference(owner.name, name, descriptor);
    this.access = access;
    this.attributes = attributes;
  }

  public String name() {
    return reference.name();
  }

  public boolean isStatic() {
    return Modifier.isStatic(access);
  }

  /** Whether the compiler made it up. */
  public boolean isSynthetic() {
    return (access & SYNTHETIC) != 0;
  }

  public boolean isEnumConstant() {
    return (access & ENUM) != 0;
  }

  public boolean hasCode() {
    return attributes.has("Code");
  }

  /** What a static field holds before any code has run. */
  public Object initialValue() {
    boolean isConstant = attributes.has("ConstantValue");
    Object value = isConstant ? owner.pool.value(attributes.get("ConstantValue").getChar()) : 0;
    return switch (reference.descriptor()) {
      case "Z" -> !value.equals(0);
      case "C" -> (char) (int) value;
      case "F" -> ((Number) value).floatValue();
      case "D" -> ((Number) value).doubleValue();
      case "B", "S", "I", "J" -> value;
      default -> isConstant ? value : null;
    };
  }
}
