package make24.table;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Hands out field names. A name that is taken gets the first free suffix, as in {@code solution_2}. */
public final class Names {
    private final Set<String> taken;
    private final Map<String, Integer> lastSuffix = new HashMap<>();

    public Names(Collection<String> taken) {
        this.taken = new HashSet<>(taken);
    }

    public String claim(String name) {
        String free = name;
        while (!taken.add(free)) {
            int suffix = lastSuffix.getOrDefault(name, 1) + 1;
            lastSuffix.put(name, suffix);
            free = name + "_" + suffix;
        }
        return free;
    }
}
