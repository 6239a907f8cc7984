package make24.input.xlsx;

import com.fasterxml.aalto.stax.InputFactoryImpl;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.codehaus.stax2.XMLInputFactory2;
import org.jspecify.annotations.Nullable;

/**
 * One XML file of a workbook, read from start to end. Namespaces are ignored, since they are nearly all that tells
 * Strict Open XML from the usual kind.
 */
final class XmlFile implements Closeable {
    /** How the format spells a character that XML cannot hold. */
    private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");

    private static final XMLInputFactory FACTORY = new InputFactoryImpl();

    static {
        FACTORY.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        // Otherwise a fault in a text would surface later, as an unchecked exception.
        FACTORY.setProperty(XMLInputFactory2.P_LAZY_PARSING, false);
    }

    private final InputStream bytes;
    private final XMLStreamReader xml;

    XmlFile(InputStream bytes) throws XMLStreamException {
        this.bytes = bytes;
        xml = FACTORY.createXMLStreamReader(bytes);
    }

    /** Moves to the next element at any depth. False when the element named {@code parent}, or the file, ends first. */
    boolean nextIn(String parent) throws XMLStreamException {
        while (xml.hasNext()) {
            int event = xml.next();
            if (event == XMLStreamConstants.START_ELEMENT) {
                return true;
            }
            if (event == XMLStreamConstants.END_ELEMENT && is(parent)) {
                return false;
            }
        }
        return false;
    }

    /** Likewise, but to the next element of this name. */
    boolean nextIn(String parent, String name) throws XMLStreamException {
        while (nextIn(parent)) {
            if (is(name)) {
                return true;
            }
        }
        return false;
    }

    boolean is(String name) {
        return xml.getLocalName().equals(name);
    }

    @Nullable
    String attribute(String name) {
        for (int i = 0; i < xml.getAttributeCount(); i++) {
            if (xml.getAttributeLocalName(i).equals(name)) {
                return xml.getAttributeValue(i);
            }
        }
        return null;
    }

    String attribute(String name, String otherwise) {
        String value = attribute(name);
        return value == null ? otherwise : value;
    }

    static boolean isTrue(@Nullable String value) {
        return "1".equals(value) || "true".equalsIgnoreCase(value);
    }

    /** The text of an element that holds nothing else. */
    String text() throws XMLStreamException {
        return unescaped(xml.getElementText());
    }

    /** The text of an element that may hold runs in several fonts. Japanese reading aids are no part of it. */
    String richText() throws XMLStreamException {
        String element = xml.getLocalName();
        StringBuilder text = new StringBuilder();
        while (nextIn(element)) {
            if (is("t")) {
                text.append(text());
            } else if (is("rPh")) {
                nextIn("rPh", "");
            }
        }
        return text.toString();
    }

    private static String unescaped(String text) {
        if (!text.contains("_x")) {
            return text;
        }
        return ESCAPE.matcher(text)
                .replaceAll(escape ->
                        Matcher.quoteReplacement(String.valueOf((char) HexFormat.fromHexDigits(escape.group(1)))));
    }

    @Override
    public void close() throws IOException {
        bytes.close();
    }
}
