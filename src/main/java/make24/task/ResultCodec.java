package make24.task;

import java.io.DataOutputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import make24.puzzle.Expression;
import make24.puzzle.Fraction;
import make24.puzzle.Operator;
import make24.puzzle.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Results as bytes, for a journal. Only the program that wrote them reads them. */
public final class ResultCodec {
    private static final byte NULL = 0;
    private static final byte TEXT = 1;
    private static final byte INTEGER = 2;
    private static final byte DECIMAL = 3;
    private static final byte CHOICE = 4;
    private static final byte FRACTION = 5;
    private static final byte LEAF = 6;
    private static final byte STEP = 7;
    private static final byte LIST = 8;
    private static final byte NUMERAL = 9;
    private static final byte POWER = 10;
    private static final byte UNARY = 11;

    private static final List<Label> LABELS = List.of(Label.values());
    private static final List<Operator> OPERATORS = List.of(Operator.values());
    private static final List<UnaryOperator> UNARY_OPERATORS = List.of(UnaryOperator.values());

    private ResultCodec() {}

    public static void write(Result result, DataOutputStream out) throws IOException {
        out.writeByte(LABELS.indexOf(result.label()));
        write(result.note(), List.of(), out);
        for (int slot = 0; slot < Field.COUNT; slot++) {
            Field<?> field = Field.inSlot(slot);
            write(result.get(field), field.choices, out);
        }
    }

    public static Result read(ByteBuffer in) {
        Result result = new Result(LABELS.get(in.get())).noting((String) read(in, List.of()));
        for (int slot = 0; slot < Field.COUNT; slot++) {
            read(in, Field.inSlot(slot), result);
        }
        return result;
    }

    @SuppressWarnings("unchecked") // The value was written from the same field.
    private static <T> void read(ByteBuffer in, Field<T> field, Result into) {
        into.with(field, (T) read(in, field.choices));
    }

    private static void write(@Nullable Object value, List<?> choices, DataOutputStream out) throws IOException {
        if (value == null) {
            out.writeByte(NULL);
        } else if (!choices.isEmpty()) {
            out.writeByte(CHOICE);
            out.writeByte(choices.indexOf(value));
        } else if (value instanceof Integer number) {
            out.writeByte(INTEGER);
            out.writeInt(number);
        } else if (value instanceof Double number) {
            out.writeByte(DECIMAL);
            out.writeDouble(number);
        } else if (value instanceof Fraction fraction) {
            out.writeByte(FRACTION);
            writeFraction(fraction, out);
        } else if (value instanceof Expression.Leaf leaf) {
            out.writeByte(LEAF);
            writeFraction(leaf.value(), out);
        } else if (value instanceof Expression.Step step) {
            out.writeByte(STEP);
            write(step.left(), choices, out);
            out.writeByte(OPERATORS.indexOf(step.operator()));
            write(step.right(), choices, out);
        } else if (value instanceof Expression.Numeral numeral) {
            out.writeByte(NUMERAL);
            writeText(numeral.digits(), out);
        } else if (value instanceof Expression.Power power) {
            out.writeByte(POWER);
            write(power.base(), choices, out);
            write(power.exponent(), choices, out);
        } else if (value instanceof Expression.Unary unary) {
            out.writeByte(UNARY);
            out.writeByte(UNARY_OPERATORS.indexOf(unary.operator()));
            write(unary.operand(), choices, out);
        } else if (value instanceof List<?> items) {
            out.writeByte(LIST);
            out.writeInt(items.size());
            for (Object item : items) {
                write(item, choices, out);
            }
        } else {
            out.writeByte(TEXT);
            writeText((String) value, out);
        }
    }

    private static @Nullable Object read(ByteBuffer in, List<?> choices) {
        return switch (in.get()) {
            case CHOICE -> choices.get(in.get());
            case INTEGER -> in.getInt();
            case DECIMAL -> in.getDouble();
            case FRACTION -> readFraction(in);
            case LEAF -> Expression.of(readFraction(in));
            case STEP -> Expression.of(readExpression(in), OPERATORS.get(in.get()), readExpression(in));
            case NUMERAL -> Expression.numeral(readText(in));
            case POWER -> Expression.power(readExpression(in), readExpression(in));
            case UNARY -> Expression.of(UNARY_OPERATORS.get(in.get()), readExpression(in));
            case LIST -> readList(in);
            case TEXT -> readText(in);
            default -> null;
        };
    }

    private static void writeFraction(Fraction fraction, DataOutputStream out) throws IOException {
        for (BigInteger part : List.of(fraction.numerator(), fraction.denominator())) {
            byte[] bytes = part.toByteArray();
            out.writeInt(bytes.length);
            out.write(bytes);
        }
    }

    private static Fraction readFraction(ByteBuffer in) {
        return Fraction.of(readWhole(in), readWhole(in));
    }

    private static BigInteger readWhole(ByteBuffer in) {
        byte[] bytes = new byte[in.getInt()];
        in.get(bytes);
        return new BigInteger(bytes);
    }

    private static Expression readExpression(ByteBuffer in) {
        return (Expression) Objects.requireNonNull(read(in, List.of()));
    }

    private static List<@Nullable Object> readList(ByteBuffer in) {
        List<@Nullable Object> items = new ArrayList<>();
        for (int count = in.getInt(); count > 0; count--) {
            items.add(read(in, List.of()));
        }
        return items;
    }

    private static void writeText(String text, DataOutputStream out) throws IOException {
        out.writeInt(text.length());
        out.writeChars(text);
    }

    private static String readText(ByteBuffer in) {
        char[] text = new char[in.getInt()];
        for (int i = 0; i < text.length; i++) {
            text[i] = in.getChar();
        }
        return new String(text);
    }
}
