package make24.generator;

import java.math.BigInteger;

/** The different hands that a recipe allows, each as places in a pool. Safe for several threads. */
interface Hands {
    Pool pool();

    BigInteger count();

    /** The hand at this place in ascending order. Only for hands few enough to list. */
    int[] at(int rank);

    /** Any hand, each as likely as another. */
    int[] draw(Dice dice);
}
