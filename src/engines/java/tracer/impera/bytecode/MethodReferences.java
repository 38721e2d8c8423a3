package impera.bytecode;

import static impera.bytecode.Opcodes.*;
import static java.lang.invoke.MethodHandleInfo.REF_invokeInterface;
import static java.lang.invoke.MethodHandleInfo.REF_invokeStatic;
import static java.lang.invoke.MethodHandleInfo.REF_invokeVirtual;

import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * A reference such as `list::add` calls its method from code that the JVM makes, which can have no
 * probes. This sends it through a new method of the class instead, as if it were a lambda.
 */
public final class MethodReferences {
  /** In a row, after the bootstrap method and the interface's type. */
  private static final int HANDLE = 2;

  private static final int ACCESS = Modifier.PRIVATE | Modifier.STATIC | Member.SYNTHETIC;

  private final ClassFile file;
  private final ConstantPool pool;

  /** The rows of BootstrapMethods (JVMS 4.7.23): a method, and then its arguments. */
  private final List<int[]> bootstraps = new ArrayList<>();

  public MethodReferences(ClassFile file) {
    this.file = file;
    pool = file.pool;
    ByteBuffer in = file.attributes.get("BootstrapMethods");
    for (int left = Bytes.u2(in); left > 0; left--) {
      int method = Bytes.u2(in);
      int[] row = new int[1 + Bytes.u2(in)];
      row[0] = method;
      for (int at = 1; at < row.length; at++) row[at] = Bytes.u2(in);
      bootstraps.add(row);
    }
  }

  /** Redirects an `invokedynamic`, if it refers to a method that `matters`. */
  public void redirect(CodeEditor editor, Instruction instruction, Predicate<Reference> matters) {
    int[] row = bootstraps.get(pool.first(instruction.constant())).clone();
    String factory = pool.reference(pool.handleTarget(row[0])).owner();
    if (!factory.equals("java/lang/invoke/LambdaMetafactory")) return;
    int opcode =
        switch (pool.handleKind(row[HANDLE])) {
          case REF_invokeVirtual -> INVOKEVIRTUAL;
          case REF_invokeStatic -> INVOKESTATIC;
          case REF_invokeInterface -> INVOKEINTERFACE;
          default -> 0;
        };
    int callee = pool.handleTarget(row[HANDLE]);
    if (opcode == 0 || !matters.test(pool.reference(callee))) return;

    Member relay = addRelay(opcode, callee, editor.code.referenceOf(instruction).parameters());
    row[HANDLE] =
        pool.addHandle(REF_invokeStatic, pool.addMethod(relay.reference, file.isInterface()));
    int site = pool.addInvokeDynamic(bootstraps.size(), pool.second(instruction.constant()));
    editor.insteadOf(instruction.pc()).bytes.u1(INVOKEDYNAMIC).u2(site).u2(0);
    bootstraps.add(row);
    saveBootstraps();
  }

  private Member addRelay(int opcode, int callee, List<String> captured) {
    Reference method = pool.reference(callee);
    List<String> types = method.parameters();
    if (opcode != INVOKESTATIC) {
      types.add(0, captured.isEmpty() ? "L" + method.owner() + ";" : captured.get(0));
    }
    Assembler body = new Assembler(pool);
    int slots = 0;
    for (String type : types) {
      body.load(type, slots);
      slots += Assembler.sizeOf(type);
    }
    body.bytes.u1(opcode).u2(callee);
    if (opcode == INVOKEINTERFACE) body.bytes.u1(slots).u1(0);
    body.giveBack(method.result());

    Bytes code = new Bytes().u2(slots + 2).u2(slots).u4(body.bytes.size());
    Attributes attributes = new Attributes();
    attributes.put("Code", code.all(body.bytes.toByteArray()).u2(0).u2(0));
    String descriptor = "(" + String.join("", types) + ")" + method.result();
    Member relay = new Member(file, ACCESS, "relay$" + bootstraps.size(), descriptor, attributes);
    file.methods.add(relay);
    return relay;
  }

  private void saveBootstraps() {
    Bytes out = new Bytes().u2(bootstraps.size());
    for (int[] row : bootstraps) {
      out.u2(row[0]).u2(row.length - 1);
      for (int at = 1; at < row.length; at++) out.u2(row[at]);
    }
    file.attributes.put("BootstrapMethods", out);
  }
}
