import com.sun.jdi.*;
import com.sun.jdi.event.BreakpointEvent;
import java.util.*;

/** Keeps the frames of the stopped program, and has `Subject` write down all that they reach. */
final class Moments {
  private static final class Call {
    final int depth;
    final Map<String, Value> variables = new LinkedHashMap<>();

    /** The others may be left out: they are past their scope, or are a `this` in the making. */
    final Set<String> required = new HashSet<>();

    int line;

    Call(int depth, int line) {
      this.depth = depth;
      this.line = line;
    }
  }

  final List<ReferenceType> classes = new ArrayList<>();
  final Set<Location> lineStarts = new HashSet<>();
  final Set<Location> returns = new HashSet<>();
  private final VirtualMachine vm;
  private final int lastLine;
  private final List<Call> calls = new ArrayList<>();
  private final List<Value> references = new ArrayList<>();
  private ThreadReference thread;
  private ClassType subject;
  private ArrayType arrayType;

  Moments(VirtualMachine vm, int lastLine) {
    this.vm = vm;
    this.lastLine = lastLine;
  }

  /** Tells whether the program is over. */
  boolean stopAt(BreakpointEvent stop) throws Exception {
    thread = stop.thread();
    Location location = stop.location();
    Method method = location.method();
    int depth = thread.frameCount();
    // An exception has left these.
    while (!calls.isEmpty() && top().depth > depth) leave();
    if (method.declaringType().name().equals("Subject")) {
      subject = (ClassType) method.declaringType();
      arrayType = (ArrayType) vm.classesByName("java.lang.Object[]").get(0);
      boolean isOver = method.name().equals("end");
      if (isOver) write("line");
      write(isOver ? "return" : "call");
      if (!isOver) write("line");
      return isOver;
    }
    if (isTopLevel(method)) {
      write("line");
      return false;
    }
    boolean enters = calls.isEmpty() || top().depth < depth;
    if (enters) {
      write("line");
      calls.add(new Call(depth, location.lineNumber()));
    }
    readVariables(method);
    write(enters ? "call" : "line");
    if (lineStarts.contains(location)) top().line = location.lineNumber();
    if (returns.contains(location)) leave();
    return false;
  }

  private static boolean isTopLevel(Method method) {
    if (!method.isStaticInitializer()) return false;
    try {
      if (!method.variables().isEmpty()) return false;
    } catch (AbsentInformationException none) {
      // It has no variables.
    }
    return !method.declaringType().methodsByName("main").isEmpty();
  }

  private Call top() {
    return calls.get(calls.size() - 1);
  }

  private void leave() throws Exception {
    write("line");
    write("return");
    calls.remove(top());
  }

  private void readVariables(Method method) throws Exception {
    StackFrame frame = thread.frame(0);
    top().required.clear();
    if (!method.isStatic()) {
      top().variables.put("this", frame.thisObject());
      if (!method.isConstructor()) top().required.add("this");
    }
    try {
      for (var each : frame.getValues(frame.visibleVariables()).entrySet()) {
        String name = each.getKey().name();
        top().variables.put(name, each.getValue());
        if (!name.contains("$")) top().required.add(name);
      }
    } catch (AbsentInformationException none) {
      // It has no variables.
    }
  }

  private String globals() {
    List<Field> fields = new ArrayList<>();
    for (ReferenceType type : classes) {
      for (Field field : type.fields()) {
        if (field.isStatic() && !field.isSynthetic() && !field.isEnumConstant()) fields.add(field);
      }
    }
    StringJoiner json = new StringJoiner(",", "{", "}");
    for (Field field : fields) {
      ReferenceType type = field.declaringType();
      long namesakes = fields.stream().filter(each -> each.name().equals(field.name())).count();
      String name = (namesakes > 1 ? type.name() + "." : "") + field.name();
      json.add(variable(name, type.isInitialized(), type.getValue(field)));
    }
    return json.toString();
  }

  /** `Subject` fills in each `%s`. */
  private String variable(String name, boolean isRequired, Value value) {
    String json = "%s";
    if (value instanceof CharValue letter)
      json = Snapshot.scalar(letter.value()).replace("%", "%%");
    else if (value instanceof BooleanValue truth) json = Snapshot.scalar(truth.value());
    else if (value instanceof FloatValue number) json = Snapshot.scalar(number.value());
    else if (value instanceof DoubleValue number) json = Snapshot.scalar(number.value());
    else if (value instanceof PrimitiveValue number) json = Snapshot.scalar(number.longValue());
    else references.add(value);
    return "\"" + (isRequired ? "" : "?") + name + "\":" + json;
  }

  private void write(String kind) throws Exception {
    references.clear();
    StringJoiner stack = new StringJoiner(",", "[", "]");
    for (Call call : calls) {
      StringJoiner frame = new StringJoiner(",", "{", "}");
      call.variables.forEach(
          (name, value) -> frame.add(variable(name, call.required.contains(name), value)));
      stack.add(frame.toString());
    }
    String lines = calls.isEmpty() ? "1," + lastLine : top().line + "," + top().line;
    String moment =
        "\"kind\":\"%s\",\"lines\":[%s],\"stack\":%s,\"globals\":%s"
            .formatted(kind, lines, stack, globals());
    ArrayReference array = arrayType.newInstance(references.size());
    if (!references.isEmpty()) array.setValues(references);
    List<Value> arguments = List.of(vm.mirrorOf(moment), array);
    Method write = subject.methodsByName("write").get(0);
    subject.invokeMethod(thread, write, arguments, ClassType.INVOKE_SINGLE_THREADED);
  }
}
