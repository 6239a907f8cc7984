package make24.report.html;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import make24.table.Excerpt;

/** Text and arithmetic as markup. A parameter named {@code html} is markup already. */
final class Html {
    /** Longer terms could not wrap when stacked, and would run off the page. */
    private static final String FRACTION = "(?<!\\d)(\\d{1,20})/(\\d{1,20})(?!\\d)";

    private static final Pattern STACKABLE = Pattern.compile(FRACTION);
    private static final Pattern BRACKETED_FRACTION = Pattern.compile("\\((" + FRACTION + ")\\)");

    private Html() {}

    /** Any text, as the content of an element. */
    static String text(String text) {
        return Excerpt.printable(text)
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }

    /** An expression, step or value as a schoolbook prints it. A slash without spaces makes a fraction. */
    static String math(String ascii) {
        String signs = text(ascii).replace('*', '×').replace(" / ", " ÷ ").replace('-', '−');
        // The slash stays in the text, unseen, so that a copied or spoken 8/3 does not become 83.
        return STACKABLE
                .matcher(BRACKETED_FRACTION.matcher(signs).replaceAll("$1"))
                .replaceAll("<span class=\"fraction\"><span>$1</span><i>/</i><span>$2</span></span>");
    }

    static String number(int number) {
        return math(Integer.toString(number));
    }

    /** An element of a class, or nothing if it would be empty. */
    static String inline(String tag, String style, String html) {
        return html.isEmpty() ? "" : "<" + tag + " class=\"" + style + "\">" + html + "</" + tag + ">";
    }

    /** The same, ending its line. */
    static String block(String tag, String style, String html) {
        return html.isEmpty() ? "" : inline(tag, style, html) + "\n";
    }

    /** Expressions or steps side by side. */
    static String mathList(String style, List<String> items) {
        return block(
                "div",
                style,
                items.stream().map(item -> "<span>" + math(item) + "</span>").collect(Collectors.joining(" ")));
    }

    /** A sheet's title, with something at the other margin. */
    static String heading(String titleHtml, String asideHtml) {
        return "<header><h1 dir=\"auto\">" + titleHtml + "</h1>" + asideHtml + "</header>\n";
    }
}
