package make24.cli.options;

import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import make24.job.Failure;
import make24.layout.LayoutOptions;
import make24.puzzle.Fraction;
import make24.report.PageOptions;

/** The options that only an HTML report follows. */
record PageParser(Arguments arguments) {
    PageOptions page(LayoutOptions layout) throws Failure {
        if (arguments.has(Flag.DECK) && layout.targets() != null) {
            throw Failure.usage("a card of " + Flag.DECK + " has one target, so " + Flag.TARGET + " cannot be a range");
        }
        return new PageOptions(
                Objects.toString(arguments.text(Flag.TITLE), ""),
                arguments.text(Flag.INSTRUCTIONS),
                arguments.has(Flag.DECK),
                layout.game().fractions() ? decimals() : Set.of());
    }

    private Set<Fraction> decimals() {
        String given = String.join(",", arguments.all(Flag.RANGE)) + "," + String.join(",", arguments.targets());
        Set<Fraction> decimals = new HashSet<>();
        Pattern.compile("-?\\d*\\.\\d+")
                .matcher(given)
                .results()
                .forEach(found -> decimals.add(Fraction.parse(found.group())));
        return decimals;
    }
}
