package brickphone.loader.guard;

import java.util.HashSet;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Puts a {@link LoopGuard#check} into each loop of a class and before each call that may recurse,
 * so that an app which hangs does not spin, print or fill the memory for as long as the phone is
 * on.
 */
public final class LoopGuardInjector extends MethodVisitor {
  private static final String GUARD = Type.getInternalName(LoopGuard.class);

  private final Set<Label> passed = new HashSet<>();

  private LoopGuardInjector(MethodVisitor next) {
    super(Opcodes.ASM9, next);
  }

  public static byte[] inject(byte[] classFile) {
    try {
      ClassWriter writer = new ClassWriter(0);
      ClassVisitor methods =
          new ClassVisitor(Opcodes.ASM9, writer) {
            @Override
            public MethodVisitor visitMethod(
                int access, String name, String type, String signature, String[] exceptions) {
              return new LoopGuardInjector(
                  super.visitMethod(access, name, type, signature, exceptions));
            }
          };
      new ClassReader(classFile).accept(methods, 0);
      return writer.toByteArray();
    } catch (RuntimeException tooNewOrDamaged) {
      // The JVM is the judge of that. Such an app is still abandoned, but its loop runs on.
      return classFile;
    }
  }

  @Override
  public void visitLabel(Label label) {
    passed.add(label);
    super.visitLabel(label);
  }

  @Override
  public void visitJumpInsn(int opcode, Label target) {
    if (passed.contains(target)) {
      callGuard("check", "()V");
    }
    super.visitJumpInsn(opcode, target);
  }

  @Override
  public void visitMethodInsn(
      int opcode, String owner, String name, String type, boolean isInterface) {
    switch (owner + "." + name) {
      case "java/lang/System.exit" -> callGuard("exit", type);
      case "java/lang/Runtime.exit", "java/lang/Runtime.halt" ->
          callGuard("exit", "(Ljava/lang/Runtime;I)V");
      default -> {
        if (!owner.startsWith("java/") && !owner.startsWith("brickphone/api/")) {
          callGuard("check", "()V");
        }
        super.visitMethodInsn(opcode, owner, name, type, isInterface);
      }
    }
  }

  private void callGuard(String name, String type) {
    super.visitMethodInsn(Opcodes.INVOKESTATIC, GUARD, name, type, false);
  }
}
