package make24.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The words by which a column, a title, a folder or a JSON key may name the number to make. */
public final class TargetWords {
    /** These count wherever they stand in a name. */
    private static final Set<String> SURE = Set.of("target", "targets", "goal", "goals", "目标", "目標");

    /** These count at the end of a name, so that {@code expected_total} does and {@code total_tokens} does not. */
    private static final Set<String> AT_THE_END =
            Set.of(("make reach get aim objective equals sum total result output answer"
                            + " ziel zielzahl summe ergebnis cible objectif somme résultat objetivo suma resultado"
                            + " obiettivo doel цель 목표 结果 答案")
                    .split(" "));

    /** These may follow the end, as in "Make this number" and "The total is". */
    private static final Set<String> FILLERS = Set.of("number", "num", "value", "val", "this", "the", "to", "is", "of");

    /** It is compiled only for a file with titles. */
    private static final class Titles {
        static final Pattern WORDS_AND_NUMBER = Pattern.compile("\\G(\\D*?)((?:(?<=[ :=])-)?\\d++)");
    }

    private TargetWords() {}

    /** Whether a value with this name may be a target. */
    public static boolean match(String name) {
        String last = "";
        for (String word : words(name)) {
            if (SURE.contains(word)) {
                return true;
            }
            last = FILLERS.contains(word) ? last : word;
        }
        return AT_THE_END.contains(last);
    }

    /** Each number in a title that has such words before it, as in "Week 3: make 10". */
    public static List<OuterValue> valuesIn(String title) {
        List<OuterValue> values = new ArrayList<>();
        for (Matcher part = Titles.WORDS_AND_NUMBER.matcher(Cells.clean(title)); part.find(); ) {
            if (match(part.group(1))) {
                values.add(new OuterValue(
                        part.group(1), part.group(2), part.group().replaceFirst("^\\PL+", "")));
            }
        }
        return values;
    }

    /** Words are runs of letters, and a capital starts one in camelCase. Chinese has no spaces, so any two signs are one. */
    private static List<String> words(String name) {
        List<String> words = new ArrayList<>();
        int start = 0;
        for (int at = 0; at <= name.length(); at++) {
            char c = at < name.length() ? name.charAt(at) : ' ';
            boolean inWord = Character.isLetter(c) && !Character.isIdeographic(c);
            if (!inWord || (at > start && Character.isUpperCase(c) && Character.isLowerCase(name.charAt(at - 1)))) {
                if (at > start) {
                    words.add(name.substring(start, at).toLowerCase(Locale.ROOT));
                }
                start = inWord ? at : at + 1;
            }
            if (at > 0 && Character.isIdeographic(c)) {
                words.add(name.substring(at - 1, at + 1));
            }
        }
        return words;
    }
}
