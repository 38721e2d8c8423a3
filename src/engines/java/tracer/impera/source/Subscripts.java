package impera.source;

import com.sun.source.tree.*;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.TreeScanner;
import impera.source.Text.Insertion;
import impera.wire.Json;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.Name;

/**
 * Finds the places that pick an item (see usage.ts), and makes them known in the compiled code.
 * `a[i]` becomes `a[$Subscript.at(i, 7)]`, a call that the probes take out again. The bracket of
 * `list.get(i)` gets a line of its own.
 */
final class Subscripts extends TreePathScanner<Void, Void> {
  /** The methods whose first argument is a key, with their use. */
  private static final Map<String, String> METHODS =
      Map.of(
          "get", "read",
          "getOrDefault", "read",
          "charAt", "read",
          "set", "store",
          "put", "store",
          "setCharAt", "store",
          "substring", "slice",
          "subList", "slice");

  /** The JSON of each. */
  final List<String> found = new ArrayList<>();

  final List<Insertion> insertions = new ArrayList<>();

  /** By the place of the bracket. */
  final Map<Integer, Place.Pick> picks = new HashMap<>();

  private final Unit unit;

  Subscripts(Unit unit) {
    this.unit = unit;
    scan(unit.tree(), null);
    String marker = "\nclass " + Program.MARKER + " {static int at(int i, int n) {return i;}}";
    insertions.add(new Insertion(unit.text().chars.length(), marker));
  }

  @Override
  public Void visitArrayAccess(ArrayAccessTree node, Void nothing) {
    Tree parent = getCurrentPath().getParentPath().getLeaf();
    boolean isStored =
        parent instanceof AssignmentTree plain && plain.getVariable() == node
            || parent instanceof CompoundAssignmentTree compound && compound.getVariable() == node
            || isStepByOne(parent);
    String use = isStored ? "store" : isTaken() ? "take" : "read";
    int number = add(node.getExpression(), List.of(node.getIndex()), use);
    insertions.add(new Insertion(unit.start(node.getIndex()), Program.MARKER + ".at("));
    insertions.add(new Insertion(unit.end(node.getIndex()), "," + number + ")"));
    return super.visitArrayAccess(node, nothing);
  }

  @Override
  public Void visitMethodInvocation(MethodInvocationTree node, Void nothing) {
    if (node.getMethodSelect() instanceof MemberSelectTree method
        && !node.getArguments().isEmpty()) {
      String name = method.getIdentifier().toString();
      String use = METHODS.get(name);
      int bracket = unit.text().chars.indexOf('(', unit.end(method));
      if (use != null && unit.text().chars.substring(unit.end(method), bracket).isBlank()) {
        boolean isSlice = use.equals("slice");
        // A list is to Java what an array is to the other languages.
        if (name.equals("get") && isTaken()) use = "take";
        var keys = isSlice ? node.getArguments() : node.getArguments().subList(0, 1);
        picks.put(bracket, new Place.Pick(name, add(method.getExpression(), keys, use), isSlice));
        insertions.add(new Insertion(bracket, "\n"));
        insertions.add(new Insertion(bracket + 1, "\n"));
      }
    }
    return super.visitMethodInvocation(node, nothing);
  }

  /** Whether the item's value goes on unchanged. */
  private boolean isTaken() {
    return switch (getCurrentPath().getParentPath().getLeaf().getKind()) {
      case VARIABLE, ASSIGNMENT, NEW_ARRAY, CONDITIONAL_EXPRESSION, METHOD_INVOCATION -> true;
      default -> false;
    };
  }

  private static boolean isStepByOne(Tree node) {
    return node.getKind().name().endsWith("CREMENT");
  }

  private int add(Tree holder, List<? extends Tree> keys, String use) {
    List<String> indexes = new ArrayList<>(List.of(pointersIn(keys)));
    while (true) {
      if (holder instanceof ArrayAccessTree outer) {
        indexes.add(0, pointersIn(List.of(outer.getIndex())));
        holder = outer.getExpression();
      } else if (holder instanceof MethodInvocationTree outer
          && outer.getMethodSelect() instanceof MemberSelectTree method
          && method.getIdentifier().contentEquals("get")) {
        indexes.add(0, pointersIn(outer.getArguments()));
        holder = method.getExpression();
      } else break;
    }
    String path = Json.quote(pathOf(holder));
    found.add(Json.object("holder", path, "indexes", Json.array(indexes), "use", Json.quote(use)));
    return found.size() - 1;
  }

  private static String pointersIn(List<? extends Tree> keys) {
    List<String> names = new ArrayList<>();
    for (Tree key : keys) {
      while (key instanceof ParenthesizedTree inner) key = inner.getExpression();
      if (isStepByOne(key)) key = ((UnaryTree) key).getExpression();
      else if (key instanceof BinaryTree sum
          && (sum.getKind() == Tree.Kind.PLUS || sum.getKind() == Tree.Kind.MINUS)
          && sum.getRightOperand().getKind() == Tree.Kind.INT_LITERAL) {
        key = sum.getLeftOperand();
      }
      if (key instanceof IdentifierTree name) names.add(name.getName().toString());
    }
    return Json.strings(names);
  }

  private String pathOf(Tree holder) {
    if (holder instanceof IdentifierTree variable) {
      return (isFieldOfThis(variable.getName()) ? "this." : "") + variable.getName();
    }
    boolean isField =
        holder instanceof MemberSelectTree field && field.getExpression() instanceof IdentifierTree;
    return isField ? holder.toString() : "";
  }

  private boolean isFieldOfThis(Name name) {
    TreePath member = getCurrentPath();
    while (!(member.getParentPath().getLeaf() instanceof ClassTree type)) {
      member = member.getParentPath();
    }
    for (VariableTree field : Unit.only(VariableTree.class, type.getMembers())) {
      if (!field.getName().equals(name)) continue;
      boolean isStatic = field.getModifiers().getFlags().contains(Modifier.STATIC);
      return !isStatic && !declares(member.getLeaf(), name);
    }
    return false;
  }

  private static boolean declares(Tree member, Name name) {
    List<Name> declared = new ArrayList<>();
    new TreeScanner<Void, Void>() {
      @Override
      public Void visitVariable(VariableTree variable, Void nothing) {
        declared.add(variable.getName());
        return super.visitVariable(variable, nothing);
      }
    }.scan(member, null);
    return declared.contains(name);
  }
}
