import java.io.File;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;

/** Exits with 0 if the class Main in the directory args[0] has the only main method that Java 8 launches. */
public class MainProbe {
    public static void main(String[] args) throws Exception {
        ClassLoader loader = new URLClassLoader(new URL[] {new File(args[0]).toURI().toURL()});
        Method main = Class.forName("Main", false, loader).getMethod("main", String[].class);
        System.exit(Modifier.isStatic(main.getModifiers()) && main.getReturnType() == void.class ? 0 : 1);
    }
}
