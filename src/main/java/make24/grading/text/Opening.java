package make24.grading.text;

/** What opens a part of a chat that was saved as plain text. */
public enum Opening {
    ASSISTANT,
    /** A name for the assistant that counts only after another role's turn. */
    REPLY,
    OTHER_ROLE,
    /** Poses a puzzle, perhaps with a number, as in "Problem 2:". */
    PUZZLE_HEADING,
    /** Poses a puzzle with no colon. */
    PUZZLE_SENTENCE,
    ASSISTANT_TOKEN,
    OTHER_TOKEN,
    DOCUMENT_END;

    public static final Phrases<Opening> PHRASES = new Phrases<>(values());
}
