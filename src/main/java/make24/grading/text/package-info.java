/** Turns a response into tokens: numbers, signs, punctuation and known phrases. */
@NullMarked
package make24.grading.text;

import org.jspecify.annotations.NullMarked;
