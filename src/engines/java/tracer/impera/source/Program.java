package impera.source;

import com.sun.source.tree.ClassTree;
import impera.wire.Refusal;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import javax.lang.model.element.Modifier;

/**
 * The user's program, as javac compiled it.
 *
 * @param siblings the classes that it uses of the files beside it
 * @param hiddenClass the class that was put around bare methods, if it holds no data; or null
 */
public record Program(
    List<byte[]> classes, List<byte[]> siblings, Layout layout, String hiddenClass) {
  /** The static method that runs the call. Any other that it needs has a name that starts so. */
  public static final String CALL = "$call";

  /** The class whose one method marks the index of an array. It never runs. */
  public static final String MARKER = "$Subscript";

  /** The call is the last line of the listing. It may be empty, and so may the program's folder. */
  public static Program compile(String listing, String call, String folder) throws IOException {
    Javac javac = new Javac();
    Draft draft = new Draft(javac, listing, call);
    try {
      return compile(javac, draft);
    } catch (Refusal alone) {
      // Only now, so that a stray Stack.java does not take the place of the library's.
      if (folder.isEmpty()) throw alone;
      try {
        javac.lookIn(draft.sourceRoot(Path.of(folder)));
      } catch (InvalidPathException unwritableInThisLocale) {
        throw alone;
      }
      return compile(javac, draft);
    }
  }

  private static Program compile(Javac javac, Draft draft) throws IOException {
    try {
      return compile(javac, draft, true);
    } catch (Refusal withValue) {
      if (withValue.line != draft.callLine()) throw withValue;
      try {
        return compile(javac, draft, false);
      } catch (Refusal asStatement) {
        throw withValue;
      }
    }
  }

  private static Program compile(Javac javac, Draft draft, boolean callHasValue)
      throws IOException {
    Unit unit = draft.complete(callHasValue);
    Layout layout = new Layout(unit);
    Javac.Output output = javac.compile(layout.text.chars, fileNameOf(unit));
    Javac.Complaint complaint = output.complaint();
    if (complaint != null) {
      int at = unit.text().originOf(layout.text.originOf(complaint.at()));
      throw unit.listing().errorAt(at, complaint.message());
    }
    return new Program(output.classes(), output.siblings(), layout, draft.hiddenClass());
  }

  /** For stack traces. */
  private static String fileNameOf(Unit unit) {
    return Unit.only(ClassTree.class, unit.tree().getTypeDecls()).stream()
        .filter(type -> type.getModifiers().getFlags().contains(Modifier.PUBLIC))
        .map(type -> type.getSimpleName().toString())
        .findFirst()
        .orElse("Main");
  }
}
