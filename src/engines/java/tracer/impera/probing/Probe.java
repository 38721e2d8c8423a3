package impera.probing;

import impera.bytecode.Assembler;
import impera.bytecode.CodeEditor;
import impera.bytecode.Reference;
import impera.run.Probes;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What all kinds of probes are written with. */
final class Probe {
  static final String OBJECT = "Ljava/lang/Object;";

  private static final Map<String, Reference> BY_NAME = new HashMap<>();

  static {
    String owner = Probes.class.getName().replace('.', '/');
    for (Method method : Probes.class.getDeclaredMethods()) {
      MethodType type = MethodType.methodType(method.getReturnType(), method.getParameterTypes());
      BY_NAME.put(
          method.getName(), new Reference(owner, method.getName(), type.descriptorString()));
    }
  }

  private Probe() {}

  /** A method of `Probes`. */
  static Reference named(String name) {
    return BY_NAME.get(name);
  }

  /** Values that were taken off the operand stack, to get at what lies under them. */
  static final class Spill {
    private final Assembler code;
    private final List<String> types;
    private final int[] slots;

    Spill(CodeEditor editor, Assembler code, List<String> types) {
      this.code = code;
      this.types = types;
      slots = new int[types.size()];
      for (int at = slots.length - 1; at >= 0; at--) {
        slots[at] = editor.code.slots + 2 * at;
        editor.reserve(slots[at]);
        code.store(types.get(at), slots[at]);
      }
    }

    Assembler loadAsObject(int index) {
      return code.load(types.get(index), slots[index]).box(types.get(index));
    }

    void restore() {
      for (int at = 0; at < slots.length; at++) code.load(types.get(at), slots[at]);
    }
  }
}
