/** Solves, grades and generates puzzles. The packages that are not exported serve the command line. */
module make24 {
    requires static org.jspecify;

    exports make24.generator;
    exports make24.grading;
    exports make24.puzzle;
    exports make24.solver;
}
