package impera.source;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.VariableTree;
import impera.source.Text.Insertion;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import javax.lang.model.element.Modifier;

/** Makes a whole file of what the user gave: a class around bare methods, and one for the call. */
final class Draft {
  /** From JDK 21 on, the parser puts bare methods in a class that has the name of the file. */
  private static final String UNNAMED = "$Unnamed";

  private static final String USUAL_IMPORTS =
      "import java.io.*; import java.math.*; import java.util.*;"
          + " import java.util.function.*; import java.util.stream.*;";

  private final Javac javac;
  private final String call;
  private final Lines listing;
  private final int callStart;
  private final Unit unit;

  /** The class that was put around bare methods, or null. */
  private String wrapper;

  /** The call is the last line of the listing, or empty. */
  Draft(Javac javac, String listed, String call) throws IOException {
    this.javac = javac;
    this.call = call.replaceFirst("[;\\s]+$", "");
    listing = new Lines(listed);
    callStart = listed.length() - call.length();
    String code = call.isEmpty() ? listed : listed.substring(0, callStart - 2);
    Unit plain = parse(new Text(code));
    boolean isWhole = plain.parse().complaint() == null && !isUnnamed(plain);
    unit = checked(isWhole ? plain : wrappedIfBare(plain));
  }

  /** The wrapper, if its object has no fields: the user knows of neither. Or null. */
  String hiddenClass() {
    if (wrapper == null) return null;
    boolean hasState =
        Unit.only(VariableTree.class, unit.classes().get(0).getMembers()).stream()
            .anyMatch(field -> !field.getModifiers().getFlags().contains(Modifier.STATIC));
    return hasState ? null : wrapper;
  }

  /** The folder of the unnamed package, given that of the program. */
  Path sourceRoot(Path folder) {
    Object name = unit.tree().getPackageName();
    int levels = name == null ? 0 : name.toString().split("\\.").length;
    return folder.resolve("../".repeat(levels)).normalize();
  }

  int callLine() {
    return call.isEmpty() ? 0 : listing.lineOf(callStart);
  }

  /** Only the compiler can tell whether the call has a value, so it may have to try both. */
  Unit complete(boolean callHasValue) throws IOException {
    List<Insertion> insertions = new ArrayList<>();
    if (wrapper != null || !call.isEmpty() || mainClass() == null) {
      insertions.add(new Insertion(unit.endOfImports(), USUAL_IMPORTS));
    }
    if (wrapper != null) insertions.addAll(staticClasses());
    if (!call.isEmpty()) insertions.addAll(callMethod(callHasValue));
    return insertions.isEmpty() ? unit : checked(parse(unit.text().with(insertions)));
  }

  private Unit parse(Text text) throws IOException {
    return new Unit(text, javac.parse(text.chars, UNNAMED), listing);
  }

  private Unit checked(Unit parsed) {
    if (parsed.parse().complaint() == null) return parsed;
    throw listing.errorAt(soundLength(parsed), parsed.parse().complaint().message());
  }

  /** How far the parser got. */
  private static int soundLength(Unit parsed) {
    Javac.Complaint complaint = parsed.parse().complaint();
    return complaint == null ? Integer.MAX_VALUE : parsed.text().originOf(complaint.at());
  }

  private static boolean isUnnamed(Unit parsed) {
    return parsed.classes().stream().anyMatch(type -> type.getSimpleName().contentEquals(UNNAMED));
  }

  private Unit wrappedIfBare(Unit plain) throws IOException {
    String code = plain.text().chars;
    String name = Pattern.compile("\\bclass\\s+Main\\b").matcher(code).find() ? "Program" : "Main";
    Insertion opening = new Insertion(plain.endOfImports(), " class " + name + " {");
    Unit wrapped = parse(plain.text().with(List.of(opening, new Insertion(code.length(), "\n}"))));
    // A class whose brace closes too early parses inside another, but is a mistake.
    ClassTree around = wrapped.classes().get(0);
    boolean hasStrayBrace = wrapped.end(around) < wrapped.text().chars.length();
    boolean isBrokenClass =
        !isUnnamed(plain)
            && plain.classes().stream().anyMatch(type -> hasStrayBrace || declaresMain(type));
    boolean isBare =
        !isBrokenClass
            && !Unit.methodsOf(around).isEmpty()
            && soundLength(wrapped) >= soundLength(plain);
    if (!isBare) return plain;
    wrapper = name;
    return wrapped;
  }

  /** A class beside bare methods was not written as an inner one. */
  private List<Insertion> staticClasses() {
    return Unit.only(ClassTree.class, unit.classes().get(0).getMembers()).stream()
        .filter(type -> !type.getModifiers().getFlags().contains(Modifier.STATIC))
        .map(type -> new Insertion(unit.start(type), "static "))
        .toList();
  }

  private static boolean declaresMain(ClassTree type) {
    return Unit.methodsOf(type).stream().anyMatch(each -> each.getName().contentEquals("main"));
  }

  private ClassTree mainClass() {
    return unit.classes().stream().filter(Draft::declaresMain).findFirst().orElse(null);
  }

  /** Those of a class's methods that the call names with nothing in front. */
  private List<MethodTree> calledIn(ClassTree type) {
    return Unit.methodsOf(type).stream().filter(this::isCalled).toList();
  }

  private boolean isCalled(MethodTree method) {
    String name = Pattern.quote(method.getName().toString());
    return Pattern.compile("(?<![.\\p{javaJavaIdentifierPart}])" + name + "\\s*\\(")
        .matcher(call)
        .find();
  }

  /** The call becomes a method of the class whose methods it names, so it can use private ones. */
  private List<Insertion> callMethod(boolean hasValue) {
    if (unit.classes().isEmpty()) throw listing.errorAt(callStart, "there is no method to call");
    ClassTree host =
        unit.classes().stream()
            .filter(type -> !calledIn(type).isEmpty())
            .findFirst()
            .orElse(mainClass() == null ? unit.classes().get(0) : mainClass());
    boolean needsObject =
        calledIn(host).stream()
            .anyMatch(method -> !method.getModifiers().getFlags().contains(Modifier.STATIC));
    String header = (hasValue ? "Object " : "void ") + Program.CALL;
    String opening = "() throws Throwable {" + (hasValue ? "return " : "");
    String glue = ";static " + header + opening;
    if (needsObject) {
      glue += "new " + host.getSimpleName() + "()." + Program.CALL + "On();}";
      glue += header + "On" + opening;
    }
    int at = unit.end(host) - 1;
    return List.of(
        new Insertion(at, glue, offset -> callStart),
        new Insertion(at, call + "\n;}", offset -> callStart + offset));
  }
}
