package io.webextract.css;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The custom properties in force on an element. Each is worked out when it is first used, and most never are. */
final class Variables {
    /** A longer value is void, which stops variables that double one another. */
    private static final int MAX_LENGTH = 8192;

    private static final int MAX_DEPTH = 48;

    /** What {@code @property} says of a variable. */
    record Registration(@Nullable String initial, boolean inherits) {}

    private static final Registration UNREGISTERED = new Registration(null, true);
    private static final Set<String> INHERITING = Set.of("inherit", "unset", "revert", "revert-layer");

    private final Map<String, Registration> registrations;
    private final @Nullable Variables parent;
    private final List<Match> blocks;
    private final Budget budget;
    private final Map<String, Optional<String>> known = new HashMap<>();
    private final IdentityHashMap<Declarations.Deferred, List<Value>> resolved = new IdentityHashMap<>(4);

    /** The variables that are being worked out, outermost first, and a bit for each that is in a cycle. */
    private final List<String> pending = new ArrayList<>();

    private long cyclic;

    /** The variables of a child that sets none, if some are not inherited. */
    private @Nullable Variables inherited;

    /** The variables of the root's parent. */
    Variables(Map<String, Registration> registrations, Budget budget) {
        this(registrations, null, List.of(), budget);
    }

    private Variables(
            Map<String, Registration> registrations, @Nullable Variables parent, List<Match> blocks, Budget budget) {
        this.registrations = registrations;
        this.parent = parent;
        this.blocks = blocks;
        this.budget = budget;
    }

    /** The variables of a child to which these blocks apply, weakest first. */
    Variables with(Match[] matches) {
        List<Match> own = new ArrayList<>();
        for (Match match : matches) {
            if (match.declarations().setsVariables()) {
                own.add(match);
            }
        }
        if (own.equals(blocks) || (own.isEmpty() && registrations.isEmpty())) {
            return this;
        }
        if (own.isEmpty()) {
            inherited = inherited == null ? new Variables(registrations, this, own, budget) : inherited;
            return inherited;
        }
        return new Variables(registrations, this, own, budget);
    }

    /** The property's share of a deferred value; {@code unset} if the value turns out void. */
    Value resolve(Declarations.Deferred deferred, Property property) {
        List<Value> values = resolved.get(deferred);
        if (values == null) {
            String text = substitute(deferred.text(), 0);
            values = text == null ? null : deferred.shorthand().read(text);
            values = values == null ? List.of() : values;
            resolved.put(deferred, values);
        }
        return values.isEmpty()
                ? Keyword.UNSET
                : values.get(deferred.shorthand().properties().indexOf(property));
    }

    private @Nullable String substitute(String text, int depth) {
        var result = new StringBuilder();
        int done = 0;
        for (int at = text.indexOf("var("); at >= 0; at = text.indexOf("var(", done)) {
            int close = Syntax.find(text, ')', at + 4, text.length());
            int comma = Syntax.find(text, ',', at + 4, close);
            String value = depth < MAX_DEPTH
                    ? value(
                            Syntax.withoutComments(text.substring(at + 4, comma))
                                    .trim(),
                            depth)
                    : null;
            if (value == null && comma < close && depth < MAX_DEPTH) {
                value = substitute(text.substring(comma + 1, close), depth + 1);
            }
            budget.spend(close - at + (value == null ? 0L : 4L * value.length()));
            if (value == null || result.length() + value.length() > MAX_LENGTH) {
                return null;
            }
            result.append(text, done, at).append(value).append(' ');
            done = Math.min(close + 1, text.length());
        }
        budget.spend(text.length());
        return done == 0 ? text : result.append(text, done, text.length()).toString();
    }

    private @Nullable String value(String name, int depth) {
        Registration registration = registrations.getOrDefault(name, UNREGISTERED);
        for (Variables scope = this; scope != null; scope = registration.inherits() ? scope.parent : null) {
            budget.spend(1L + scope.blocks.size());
            Optional<String> value = scope.known.get(name);
            String declared = value == null ? scope.declared(name) : null;
            if (declared != null && !INHERITING.contains(declared)) {
                value = scope.workOut(name, declared, depth);
            }
            if (value != null) {
                return value.orElse(registration.initial());
            }
        }
        return registration.initial();
    }

    /** Every variable in a cycle is void, whatever fallbacks it names. */
    private Optional<String> workOut(String name, String declared, int depth) {
        long own = 1L << pending.size();
        int earlier = pending.indexOf(name);
        if (earlier >= 0) {
            cyclic |= own - (1L << earlier);
            return Optional.empty();
        }
        pending.add(name);
        String text = declared.equalsIgnoreCase("initial") ? null : substitute(declared, depth + 1);
        pending.removeLast();
        Optional<String> value = Optional.ofNullable((cyclic & own) == 0 ? text : null);
        cyclic &= ~own;
        known.put(name, value);
        return value;
    }

    private @Nullable String declared(String name) {
        String winner = null;
        int importance = Integer.MIN_VALUE;
        for (int i = blocks.size() - 1; i >= 0; i--) {
            Match block = blocks.get(i);
            String important = block.declarations().importantVariables.get(name);
            if (important != null && block.importantLevel() > importance) {
                winner = important;
                importance = block.importantLevel();
            }
            winner = winner == null ? block.declarations().variables.get(name) : winner;
        }
        return winner;
    }
}
