package make24.layout.path;

import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import make24.table.Cells;
import org.jspecify.annotations.Nullable;

/** A conversation: a list of messages, each with a {@code role} and a {@code content}. */
public record Chat(List<?> messages) {
    /** The chat that the cell holds; null if it holds something else. */
    public static @Nullable Chat in(@Nullable Object cell) {
        if (!(cell instanceof List<?> messages)) {
            return null;
        }
        boolean hasContent = false;
        for (Object member : messages) {
            if (!(member instanceof Map<?, ?> message && message.get("role") instanceof String)) {
                return null;
            }
            // A message that only calls a tool may have none.
            hasContent |= message.containsKey("content");
        }
        return hasContent ? new Chat(messages) : null;
    }

    /** The last message of the user; empty if there is none. */
    public String lastPrompt() throws BadCell {
        return last("user", "human");
    }

    /** The last message of the assistant; empty if there is none. */
    public String lastReply() throws BadCell {
        return last("assistant", "model");
    }

    private String last(String role, String synonym) throws BadCell {
        for (int i = messages.size() - 1; i >= 0; i--) {
            Map<?, ?> message = (Map<?, ?>) messages.get(i);
            String speaker = String.valueOf(message.get("role"));
            if (speaker.equalsIgnoreCase(role) || speaker.equalsIgnoreCase(synonym)) {
                return text(message.get("content"));
            }
        }
        return "";
    }

    /** Content may be a list of parts. Those without text are images, tool calls and hidden reasoning. */
    private static String text(@Nullable Object content) throws BadCell {
        if (content instanceof Map<?, ?> object) {
            throw new BadCell("a message's content is not text; its keys are " + NestedKeys.listed(object));
        }
        if (!(content instanceof List<?> parts)) {
            return Cells.text(content);
        }
        StringJoiner text = new StringJoiner("\n");
        for (Object part : parts) {
            Object piece = part instanceof Map<?, ?> object ? object.get("text") : part;
            if (piece != null) {
                text.add(text(piece));
            }
        }
        return text.toString();
    }
}
