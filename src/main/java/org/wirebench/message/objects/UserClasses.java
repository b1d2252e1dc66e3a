package org.wirebench.message.objects;

import java.util.ArrayList;
import java.util.List;
import org.wirebench.BadInputException;

/** Finds a class that the user named. */
public final class UserClasses {
    private UserClasses() {}

    /** Runs none of its code. A nested class may be named with a dot, as in source. {@code option} is for errors. */
    public static Class<?> find(String option, String name, ClassLoader loader) {
        String binaryName = name.strip();
        while (true) {
            try {
                return Class.forName(binaryName, false, loader);
            } catch (ClassNotFoundException e) {
                int dot = binaryName.lastIndexOf('.');
                if (dot < 0) {
                    throw new BadInputException(
                            option + " " + name + " is not on the class path. Give its full name,"
                                    + " as in com.example.Order, and its jar or folder with --classpath.",
                            e);
                }
                binaryName = binaryName.substring(0, dot) + "$" + binaryName.substring(dot + 1);
            } catch (UnsupportedClassVersionError e) {
                throw new BadInputException(
                        option + " " + name + " was compiled for a newer Java. Run Wirebench on that version.", e);
            } catch (LinkageError e) {
                throw new BadInputException(
                        "cannot load " + option + " " + name + ": " + e + ". Check --classpath.", e);
            }
        }
    }

    /** Those of these classes that {@code loader} has. Another build may lack some, and no loader has a lambda's. */
    static List<Class<?>> present(List<String> names, ClassLoader loader) {
        List<Class<?>> classes = new ArrayList<>();
        for (String name : names) {
            try {
                classes.add(Class.forName(name, false, loader));
            } catch (ClassNotFoundException absent) {
                // Then no message there holds one.
            }
        }
        return classes;
    }
}
