package impera.source;

import com.sun.source.tree.*;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.TreeScanner;
import impera.wire.Json;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Finds a program's tests, and the lines on which a library may do any amount of work. */
final class Usage extends TreePathScanner<Void, Void> {
  /** These take constant time, or only copy items, which the trace then counts. */
  private static final Set<String> COUNTED =
      Set.of(
          """
          abs floor ceil round sqrt pow log print println printf parseInt charAt length size isEmpty
          get getOrDefault set put containsKey add push pop peek poll offer addLast removeLast append
          substring copyOf copyOfRange arraycopy swap this super\
          """
              .split("\\s+"));

  private final Unit unit;
  private final BitSet statements;
  private final BitSet crowded;
  private final Comparisons comparisons;
  private final Set<String> ownMethods = new HashSet<>();
  private final List<String> tests = new ArrayList<>();
  private final Set<Integer> bulk = new TreeSet<>();

  Usage(Unit unit, BitSet statements, BitSet crowded) {
    this.unit = unit;
    this.statements = statements;
    this.crowded = crowded;
    comparisons = new Comparisons(unit);
    for (ClassTree type : unit.classes()) {
      for (MethodTree method : Unit.methodsOf(type)) ownMethods.add(method.getName().toString());
    }
    scan(unit.tree(), null);
  }

  String toJson(List<String> subscripts) {
    bulk.removeIf(crowded::get);
    return Json.object(
        "subscripts", Json.array(subscripts), "tests", Json.array(tests), "bulk", Json.array(bulk));
  }

  @Override
  public Void visitMethodInvocation(MethodInvocationTree node, Void nothing) {
    Tree callee = node.getMethodSelect();
    String name = callee.toString();
    String owner = "";
    if (callee instanceof MemberSelectTree member) {
      name = member.getIdentifier().toString();
      owner = member.getExpression().toString();
    }
    boolean isOwn = ownMethods.contains(name) && !owner.matches("Arrays|Collections");
    boolean isCounted = COUNTED.contains(name) || owner.equals("Math");
    if (!isOwn && !isCounted && !name.startsWith(Program.CALL)) {
      bulk.add(unit.lineAt(unit.end(callee)));
    }
    return super.visitMethodInvocation(node, nothing);
  }

  @Override
  public Void visitIf(IfTree node, Void nothing) {
    addTest(node, node.getCondition(), node.getThenStatement());
    return super.visitIf(node, nothing);
  }

  @Override
  public Void visitWhileLoop(WhileLoopTree node, Void nothing) {
    addTest(node, node.getCondition(), node.getStatement());
    return super.visitWhileLoop(node, nothing);
  }

  /** Only if the line of the next step tells its outcome. */
  private void addTest(Tree node, Tree bracketed, StatementTree branch) {
    Tree condition = ((ParenthesizedTree) bracketed).getExpression();
    List<? extends Tree> inner =
        branch instanceof BlockTree block ? block.getStatements() : List.of(branch);
    if (inner.isEmpty() || !hasStep(inner.get(0)) || condition instanceof LiteralTree) return;
    int line = unit.lineAt(unit.start(node));
    int first = unit.lineAt(unit.start(inner.get(0)));
    int last = unit.lineAt(unit.end(inner.get(inner.size() - 1)) - 1);
    if (crowded.get(line) || unit.lineAt(unit.end(condition)) != line) return;
    if (first == line && !(inner.get(0) instanceof ReturnTree)) return;
    if (sharesLines(node, branch, line, last) || isEntangled(last)) return;
    List<Tree> references = comparisons.referencesIn(condition);
    // The items that a test picks are quoted with it, whatever its names are.
    if (references.stream().anyMatch(Comparisons::picksItem)) return;
    String text = Json.quote(unit.textOf(condition));
    String names = Json.strings(references.isEmpty() ? namesIn(condition) : Set.of());
    String body = Json.array(List.of(first, last));
    tests.add(Json.object("line", line, "text", text, "names", names, "body", body));
  }

  /** The compiler may lead a condition straight to where a `break` would go. */
  private boolean hasStep(Tree statement) {
    return switch (statement.getKind()) {
      case BREAK, CONTINUE, EMPTY_STATEMENT -> false;
      default -> statements.get(unit.start(statement));
    };
  }

  private boolean sharesLines(Tree node, Tree branch, int line, int last) {
    int before = statements.previousSetBit(unit.start(node) - 1);
    int after = statements.nextSetBit(unit.end(branch));
    return before >= 0 && unit.lineAt(before) == line || after >= 0 && unit.lineAt(after) == last;
  }

  /** In a `try`, an exception could pass for an outcome; so could a method's end on that line. */
  private boolean isEntangled(int last) {
    for (Tree outer : getCurrentPath()) {
      if (outer instanceof TryTree) return true;
      if (outer instanceof MethodTree || outer instanceof LambdaExpressionTree) {
        return unit.lineAt(unit.end(outer) - 1) == last;
      }
    }
    return false;
  }

  private static Set<String> namesIn(Tree condition) {
    Set<String> names = new LinkedHashSet<>();
    new TreeScanner<Void, Void>() {
      @Override
      public Void visitIdentifier(IdentifierTree variable, Void nothing) {
        names.add(variable.getName().toString());
        return null;
      }
    }.scan(condition, null);
    return names;
  }
}
