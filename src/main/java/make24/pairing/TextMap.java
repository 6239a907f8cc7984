package make24.pairing;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * A map from text to text that takes about 12 bytes an entry beyond the texts, where a {@code HashMap} takes 130. Once
 * it is filled, any thread may read it.
 */
final class TextMap {
    private static final int PAGE_BITS = 18;
    private static final int PAGE_BYTES = 1 << PAGE_BITS;
    private static final int MOST_PAGES = 1 << (Integer.SIZE - 1 - PAGE_BITS);
    private static final int LONGEST_KEY = 48;
    private static final int FREE = 0;

    /** An entry is the key's length in one byte, the key, the value's length in two bytes, and the value. */
    private final List<ByteBuffer> pages = new ArrayList<>();

    /** Where each entry starts in the pages, plus one. It is kept at most half full. */
    private int[] slots = new int[1 << 10];

    private int size;

    @Nullable
    String get(String key) {
        int entry = slots[slot(encoded(key))];
        return entry == FREE ? null : value(entry);
    }

    /** Gives the value that the key has already, if it has one. A value has at most 20,000 characters. */
    @Nullable
    String putIfAbsent(String key, String value) {
        byte[] keyBytes = encoded(key);
        int slot = slot(keyBytes);
        if (slots[slot] != FREE) {
            return value(slots[slot]);
        }
        slots[slot] = append(keyBytes, value.getBytes(StandardCharsets.UTF_8));
        if (2 * ++size > slots.length) {
            grow();
        }
        return null;
    }

    /** A key may be a whole prompt. Its SHA-256 then stands for it, after a byte that UTF-8 never has. */
    private static byte[] encoded(String key) {
        byte[] bytes = key.getBytes(StandardCharsets.UTF_8);
        if (bytes.length <= LONGEST_KEY) {
            return bytes;
        }
        try {
            byte[] digest = MessageDigest.getInstance("SHA-256").digest(bytes);
            return ByteBuffer.allocate(1 + digest.length)
                    .put((byte) 0xff)
                    .put(digest)
                    .array();
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    /** The slot that has the key, or else the free one where it belongs. */
    private int slot(byte[] key) {
        CRC32C hash = new CRC32C();
        hash.update(key);
        int slot = ((int) hash.getValue() * 0x9E3779B9) >>> Integer.numberOfLeadingZeros(slots.length - 1);
        while (slots[slot] != FREE && !Arrays.equals(key(slots[slot]), key)) {
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }

    private int append(byte[] key, byte[] value) {
        if (pages.isEmpty() || pages.get(pages.size() - 1).remaining() < 3 + key.length + value.length) {
            if (pages.size() == MOST_PAGES) {
                throw new OutOfMemoryError();
            }
            pages.add(ByteBuffer.allocate(PAGE_BYTES));
        }
        ByteBuffer page = pages.get(pages.size() - 1);
        int start = (pages.size() - 1) * PAGE_BYTES + page.position();
        page.put((byte) key.length).put(key).putChar((char) value.length).put(value);
        return start + 1;
    }

    private void grow() {
        int[] entries = slots;
        slots = new int[2 * entries.length];
        for (int entry : entries) {
            if (entry != FREE) {
                slots[slot(key(entry))] = entry;
            }
        }
    }

    private byte[] key(int entry) {
        ByteBuffer page = pages.get((entry - 1) / PAGE_BYTES);
        int start = (entry - 1) % PAGE_BYTES;
        return bytes(page, start + 1, page.get(start));
    }

    private String value(int entry) {
        ByteBuffer page = pages.get((entry - 1) / PAGE_BYTES);
        int start = (entry - 1) % PAGE_BYTES;
        int afterKey = start + 1 + page.get(start);
        return new String(bytes(page, afterKey + Character.BYTES, page.getChar(afterKey)), StandardCharsets.UTF_8);
    }

    private static byte[] bytes(ByteBuffer page, int start, int length) {
        byte[] bytes = new byte[length];
        page.get(start, bytes);
        return bytes;
    }
}
