import com.sun.jdi.*;
import com.sun.jdi.connect.Connector;
import com.sun.jdi.connect.LaunchingConnector;
import com.sun.jdi.event.*;
import com.sun.jdi.request.BreakpointRequest;
import com.sun.jdi.request.ClassPrepareRequest;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.*;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;

/**
 * A debugger that stops the unchanged program at every line and assignment. For each folder that it
 * reads on a line, it runs the Main.java there, and answers with a line. One JVM serves for all.
 */
final class Witness {
  private static final Pattern INSTRUCTION = Pattern.compile(" *(\\d+): ([a-z]\\w*) *(\\d*).*");
  private static final Pattern ASSIGNS = Pattern.compile("\\wstore.*|iinc");
  private static final Pattern ACTS = Pattern.compile("\\w*store.*|iinc|put.*|invoke.*|if.*|goto");
  private static final int MAX_PLAIN_LINE = 100;

  private final VirtualMachine vm;
  private final Path folder;
  private final List<String> source;
  private final Moments moments;

  private Witness(VirtualMachine vm, Path folder) throws Exception {
    this.vm = vm;
    this.folder = folder;
    source = Files.readAllLines(folder.resolve("Main.java"));
    moments = new Moments(vm, source.size());
  }

  public static void main(String[] arguments) throws Exception {
    LaunchingConnector connector = Bootstrap.virtualMachineManager().defaultConnector();
    Map<String, Connector.Argument> settings = connector.defaultArguments();
    settings.get("main").setValue("Subject");
    // Nothing may be collected while the debugger holds it.
    String options = "-XX:+UseSerialGC -Xmn1g -XX:TieredStopAtLevel=1 -Dfile.encoding=UTF-8";
    settings.get("options").setValue(options + " -cp \"" + arguments[0] + "\"");
    VirtualMachine vm = connector.launch(settings);
    PrintStream subject = new PrintStream(vm.process().getOutputStream(), true);
    for (Scanner folders = new Scanner(System.in); folders.hasNextLine(); ) {
      Path folder = Path.of(folders.nextLine());
      String code = Files.readString(folder.resolve("Main.java"));
      Matcher name = Pattern.compile("(?m)^public class (\\w+)").matcher(code);
      Path file =
          Files.writeString(folder.resolve((name.find() ? name.group(1) : "Main") + ".java"), code);
      run("javac", "-g", "-encoding", "UTF-8", "-d", folder + "/classes", file.toString());
      new Witness(vm, folder).watch(subject);
      System.out.println();
    }
    vm.exit(0);
  }

  private static String run(String tool, String... arguments) {
    StringWriter text = new StringWriter();
    PrintWriter out = new PrintWriter(text);
    if (ToolProvider.findFirst(tool).orElseThrow().run(out, out, arguments) == 0)
      return text.toString();
    throw new IllegalStateException(text.toString());
  }

  private void watch(PrintStream subject) throws Exception {
    var requests = vm.eventRequestManager();
    ClassPrepareRequest loading = requests.createClassPrepareRequest();
    for (String library : List.of("java.*", "jdk.*", "sun.*", "com.sun.*")) {
      loading.addClassExclusionFilter(library);
    }
    loading.enable();
    vm.classesByName("Subject").forEach(this::prepare);
    subject.println(folder);
    for (boolean isOver = false; !isOver; ) {
      EventSet events = vm.eventQueue().remove();
      for (Event event : events) {
        if (event instanceof ClassPrepareEvent loaded) prepare(loaded.referenceType());
        if (event instanceof BreakpointEvent stop) {
          // The program's classes are all loaded, and a stop inside a snapshot would never end.
          if (loading.isEnabled()) loading.disable();
          isOver = moments.stopAt(stop);
        }
      }
      if (isOver) requests.deleteAllBreakpoints();
      events.resume();
    }
  }

  private void prepare(ReferenceType type) {
    if (type.name().equals("Subject")) {
      for (String name : List.of("begin", "end"))
        stopAt(type.methodsByName(name).get(0).location(), true);
    }
    Path file = folder.resolve("classes/" + type.name().replace('.', '/') + ".class");
    if (!Files.exists(file)) return;
    moments.classes.add(type);
    String[] listings = run("javap", "-c", "-p", file.toString()).split("    Code:");
    List<Method> methods = type.methods().stream().filter(each -> !each.isAbstract()).toList();
    for (int at = 0; at < methods.size(); at++) {
      try {
        if (isWritten(methods.get(at))) stopIn(methods.get(at), listings[at + 1]);
      } catch (AbsentInformationException generated) {
        // It has no lines.
      }
    }
  }

  private boolean isWritten(Method method) throws AbsentInformationException {
    if (method.name().startsWith("lambda$")) {
      return method.arguments().size() == method.argumentTypeNames().size()
          && method.arguments().stream().noneMatch(each -> each.name().contains("$"));
    }
    if (method.isSynthetic()) return false;
    List<Location> lines = method.allLineLocations();
    if (lines.stream().map(Location::lineNumber).distinct().count() > 1) return true;
    String line = source.get(lines.get(0).lineNumber() - 1);
    boolean initialises = method.name().startsWith("<");
    return !line.matches(".*\\b(record|enum" + (initialises ? "|class" : "") + ") .*")
        && !(initialises && method.declaringType().name().matches(".*\\$\\d+"));
  }

  private void stopIn(Method method, String listing) throws AbsentInformationException {
    Set<Long> lineStarts = new HashSet<>();
    for (Location line : method.allLineLocations()) lineStarts.add(line.codeIndex());
    Set<Long> others = new HashSet<>();
    String last = "";
    for (String line : listing.lines().toList()) {
      Matcher instruction = INSTRUCTION.matcher(line);
      if (!instruction.matches()) continue;
      long pc = Long.parseLong(instruction.group(1));
      String name = instruction.group(2);
      if (name.endsWith("return")) moments.returns.add(method.locationOfCodeIndex(pc));
      // A long line may have a step for each statement.
      boolean isLong =
          source.get(method.locationOfCodeIndex(pc).lineNumber() - 1).length() > MAX_PLAIN_LINE;
      if (name.endsWith("return") || (isLong ? ACTS : ASSIGNS).matcher(last).matches())
        others.add(pc);
      if (name.matches("if.*|goto")) {
        long target = Long.parseLong(instruction.group(3));
        if (target <= pc) lineStarts.add(target);
        else if (isLong) others.add(target);
      }
      last = name;
    }
    others.removeAll(lineStarts);
    for (long pc : lineStarts) stopAt(method.locationOfCodeIndex(pc), true);
    for (long pc : others) stopAt(method.locationOfCodeIndex(pc), false);
  }

  private void stopAt(Location location, boolean startsLine) {
    if (startsLine) moments.lineStarts.add(location);
    BreakpointRequest stop = vm.eventRequestManager().createBreakpointRequest(location);
    stop.setSuspendPolicy(BreakpointRequest.SUSPEND_EVENT_THREAD);
    stop.enable();
  }
}
