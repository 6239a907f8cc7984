/** Turns a response into tokens: whose turn it is, what is marked, and what is arithmetic or prose. It judges nothing. */
@NullMarked
package make24.grading.text;

import org.jspecify.annotations.NullMarked;
