package impera.source;

import com.sun.source.tree.*;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds where `==` or `!=` may compare references, so that equal values do not tell the outcome.
 * The tree has no types, so a name counts as primitive if all its declarations are.
 */
final class Comparisons {
  private static final List<String> PRIMITIVE_IN_LIBRARY =
      List.of("length", "size", "charAt", "indexOf", "compareTo", "abs", "min", "max", "parseInt");

  private final Map<String, Boolean> isPrimitive = new HashMap<>();

  Comparisons(Unit unit) {
    for (String name : PRIMITIVE_IN_LIBRARY) isPrimitive.put(name, true);
    new TreeScanner<Void, Void>() {
      @Override
      public Void visitVariable(VariableTree variable, Void nothing) {
        declare(variable.getName().toString(), variable.getType());
        return super.visitVariable(variable, nothing);
      }

      @Override
      public Void visitMethod(MethodTree method, Void nothing) {
        declare(method.getName().toString(), method.getReturnType());
        return super.visitMethod(method, nothing);
      }
    }.scan(unit.tree(), null);
  }

  /** The operands of such comparisons in a condition. */
  List<Tree> referencesIn(Tree condition) {
    List<Tree> operands = new ArrayList<>();
    new TreeScanner<Void, Void>() {
      @Override
      public Void visitBinary(BinaryTree node, Void nothing) {
        List<Tree> sides = List.of(node.getLeftOperand(), node.getRightOperand());
        boolean compares =
            node.getKind() == Tree.Kind.EQUAL_TO || node.getKind() == Tree.Kind.NOT_EQUAL_TO;
        if (compares && sides.stream().allMatch(side -> mayBeObject(side))) operands.addAll(sides);
        return super.visitBinary(node, nothing);
      }
    }.scan(condition, null);
    return operands;
  }

  static boolean picksItem(Tree operand) {
    return operand instanceof ArrayAccessTree
        || operand instanceof MethodInvocationTree call
            && call.getMethodSelect() instanceof MemberSelectTree member
            && member.getIdentifier().toString().matches("get|getOrDefault");
  }

  private void declare(String name, Tree type) {
    while (type instanceof ArrayTypeTree array) type = array.getType();
    isPrimitive.merge(name, type instanceof PrimitiveTypeTree, Boolean::logicalAnd);
  }

  private boolean mayBeObject(Tree operand) {
    if (operand instanceof ParenthesizedTree inner) return mayBeObject(inner.getExpression());
    if (operand instanceof ArrayAccessTree item) return mayBeObject(item.getExpression());
    if (operand instanceof MethodInvocationTree call) return mayBeObject(call.getMethodSelect());
    if (operand instanceof TypeCastTree cast) return !(cast.getType() instanceof PrimitiveTypeTree);
    if (operand instanceof IdentifierTree name) return mayHoldObject(name.getName());
    if (operand instanceof MemberSelectTree member) return mayHoldObject(member.getIdentifier());
    if (operand instanceof BinaryTree sum && sum.getKind() == Tree.Kind.PLUS) {
      return mayBeObject(sum.getLeftOperand()) || mayBeObject(sum.getRightOperand());
    }
    return operand.getKind() == Tree.Kind.STRING_LITERAL || operand instanceof NewClassTree;
  }

  private boolean mayHoldObject(CharSequence name) {
    return !isPrimitive.getOrDefault(name.toString(), false);
  }
}
