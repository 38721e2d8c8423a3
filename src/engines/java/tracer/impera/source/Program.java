package impera.source;

import com.sun.source.tree.ClassTree;
import impera.wire.Refusal;
import java.io.IOException;
import java.util.List;
import javax.lang.model.element.Modifier;

/**
 * The user's program, as javac compiled it. `hiddenClass` was put around bare methods and holds no
 * data; it may be null.
 */
public record Program(List<byte[]> classes, Layout layout, String hiddenClass) {
  /** The static method that runs the call. Any other that it needs has a name that starts so. */
  public static final String CALL = "$call";

  /** The class whose one method marks the index of an array. It never runs. */
  public static final String MARKER = "$Subscript";

  /** The call is the last line of the listing, or empty. */
  public static Program compile(String listing, String call) throws IOException {
    Javac javac = new Javac();
    Draft draft = new Draft(javac, listing, call);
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
    if (complaint == null) return new Program(output.classes(), layout, draft.hiddenClass());
    int at = unit.text().originOf(layout.text.originOf(complaint.at()));
    throw unit.listing().errorAt(at, complaint.message());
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
