package brickphone.web.build;

import brickphone.web.jdk.Replacements;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Type;
import org.teavm.extension.spi.substitution.SubstitutionPolicy;
import org.teavm.extension.spi.substitution.SubstitutionSink;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;

/** Makes TeaVM use {@code brickphone.web.jdk}, so that portable code runs as it does on a JVM. */
public final class JdkPatches implements ClassHolderTransformer, SubstitutionPolicy {
  /** The classes that have a method among the {@link Replacements}. */
  private static final Pattern PATCHED =
      Pattern.compile(
          "java\\.\\w+\\.(Math|StrictMath|String|StackTraceElement|Duration|Random|Collections"
              + "|ByteArrayOutputStream|PrintStream|LocalDate)");

  /** A method or an overload that is not among these is left as it is. */
  private static final Set<String> REPLACEMENTS =
      Stream.of(Replacements.class.getMethods())
          .map(method -> method.getName() + Type.getMethodDescriptor(method))
          .collect(Collectors.toSet());

  @Override
  public void contribute(SubstitutionSink sink) {
    sink.selectClasses(name -> name.startsWith("java.text.Normalizer"))
        .replacePackage("java.text", Replacements.class.getPackageName());
  }

  @Override
  public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
    for (MethodHolder method : type.getMethods()) {
      if (method.hasProgram() && !type.getName().equals(Replacements.class.getName())) {
        for (BasicBlock block : method.getProgram().getBasicBlocks()) {
          block.forEach(JdkPatches::redirect);
        }
      }
    }
  }

  private static void redirect(Instruction instruction) {
    if (!(instruction instanceof InvokeInstruction call)) {
      return;
    }
    MethodReference called = call.getMethod();
    if (!PATCHED.matcher(called.getClassName()).matches()) {
      return;
    }
    List<ValueType> signature = new ArrayList<>(List.of(called.getSignature()));
    List<Variable> arguments = new ArrayList<>(call.getArguments());
    if (call.getInstance() != null) {
      signature.add(0, ValueType.object(called.getClassName()));
      arguments.add(0, call.getInstance());
    }
    MethodReference replacement =
        new MethodReference(
            Replacements.class.getName(), called.getName(), signature.toArray(ValueType[]::new));
    if (REPLACEMENTS.contains(replacement.getDescriptor().toString())) {
      call.setType(InvocationType.SPECIAL);
      call.setInstance(null);
      call.setArguments(arguments.toArray(Variable[]::new));
      call.setMethod(replacement);
    }
  }
}
