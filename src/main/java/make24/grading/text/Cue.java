package make24.grading.text;

import org.jspecify.annotations.Nullable;

/** What a word or phrase tells about the arithmetic near it, with its spellings in English and Chinese. */
public enum Cue {
    /** No word. */
    NONE(""),
    /** A word that tells nothing. */
    PLAIN("trial and error, trial-and-error, 试错, 容易出错, 易错"),
    /** May stand between the parts of a phrase, as in "not quite the answer". */
    FILLER("""
        a, an, the, these, those, any, such, my, our, your, i, we, to, of, for, with, from,
        using, use, and, all, each, once, exactly, exact, quite, really, indeed, even, simply, just, still,
        also, as, follows, following, there, here, have, has, can, would, will, should, could, seem, seems,
        appear, appears, think, believe, find, found, exist, exists, final, single, total, value, result,
        arithmetic, mathematical, basic, operations, number, puzzle, problem, question, hand, why not, 的,
        这样, 这种, 一个, 一种, 任何, 这, 这个, 该, 此, 了, 如下, 最终, 应该, 可以, 就, 存在, 符合条件, 满足条件"""),
    IT("it, this, that"),
    NUMBERS("numbers, digits, cards, tiles, 个数, 个数字, 张牌"),
    IS("is, are, was, were, be, it's, that's, there's, 是, 为"),
    TARGET("target, goal, 目标"),
    GIVEN("given, provided, available, supplied, submitted, needed, required, necessary"),

    ANSWER("answer, ans, answers, correction, correct one, i mean, i meant, 答案, 答, 更正"),
    /** A weaker label, which working may also carry. */
    SOLUTION("solution, solutions, expression, expressions, equation, equations, formula, 解, 解法, 表达式, 算式, 等式"),
    WAY("way, ways, combination, combinations, arrangement, sequence, 办法, 方法, 组合, 方案"),
    /** Announces working that only explains an answer. */
    CHECK("""
        check, double check, double-check, checking, verify, verifying, verification, confirm, breaking, breakdown, break, explanation,
        explain, how, value of, evaluate, evaluating, simplifying, 验证, 检验, 验算, 检查"""),

    APPROVAL("""
        correct, right, valid, works, work, working, true, yes, perfect, success, found it, got it, matches,
        match, ✓, ✔, ✅, 正确, 对, 成立, 有效, 可行, 符合, 成功"""),
    /** A virtue that is named only to be denied. */
    FIT(
            "allowed, permitted, acceptable, enough, good, helpful, use all, use every, use each, using all, fine, legal, satisfy, meet, hold, 行, 满足"),
    /** Takes back whatever came before. */
    WRONG("""
        wrong, incorrect, invalid, mistake, mistaken, error, false, oops, scratch that, disregard,
        ignore that, ignore this, never mind, nevermind, retract, take that back, take it back, withdraw,
        kidding, miscalculated, forget that, forget it, forget this, reject, rejected, flawed,
        erroneous, illegal, cheating, against the rules, strike that, ignore the above, messed up, misread,
        that's off, i doubt it, i doubt that, faulty, botched, blunder, withdrawing, retracting, sadly not,
        ❌, ✗, ✘, 错, 错误, 有误, 答案有问题, 算式有问题, 无效, 收回, 作废, 请忽略"""),
    /** Says that a calculation misses. */
    MISS("""
        nope, fails, failed, too high, too low, too big, too small, too large, too much, give up, dead end,
        violates, breaks the, bad, won't do, will not do, none of these, none of them, none of those,
        i don't know, i do not know, no idea, cannot solve, can't solve, i cannot solve, i can't solve,
        unable to solve, not quite, off by, too far, overshoot, overshoots, doesn't add up, does not add up,
        太大, 太小, 失败, 还差"""),
    /** Says that a number is used too often, which is an objection only in a second thought. */
    REUSE("reuse, reuses, reused, reusing, repeats, repeated, more than once, two times, 重复, 两次"),
    /** Denies the calculation that it touches. */
    UNLIKE("≠, ≥, ≤, greater than, less than, more than, anything but, 大于, 小于"),
    /** Denies what follows, in favour of what came before. */
    INSTEAD("instead of, rather than, unlike, 而非, 而不是"),
    /** Opens a second thought. */
    WAIT("wait, actually, hold on, hmm, on reflection, on second thought, after all, 等等, 等一下, 其实"),
    /** Does more arithmetic to the calculation that it touches. */
    EXTENDS("""
        squared, cubed, doubled, halved, factorial, to the power, half of, square root of, square of, negative of,
        的平方"""),
    /** Doubles the calculation after it, or says that the number before it is reused. */
    TWICE("twice"),
    /** Orders an operation, which extends a calculation if it names no other. */
    OPERATES("""
        add, adding, subtract, subtracting, multiply, multiplying, divide, dividing, double it, double that, double the,
        halve, negate"""),
    THEN("then, now, next, finally, lastly, after that, afterwards, 再, 然后, 接着, 最后"),
    RETRY("""
        let's try, let me try, let us try, i'll try, i will try, try again, try another, try a different,
        trying again, start over, keep trying, keep looking, keep searching, let me reconsider,
        let me rethink, let me redo, need a different, need another, need something else, drawing board, 再试, 试试, 换一,
        换个, 重新"""),
    TRY("try"),
    /** Heads a new attempt. */
    HEADING("attempt, steps, alternatively, alternative, or, approach, option, backtrack, 或者, 或"),
    STEP("step, 步骤"),

    NOT("""
        not, never, do not, does not, did not, isn't, aren't, wasn't, doesn't, don't, didn't, won't, wouldn't, shouldn't, i cannot,
        i can't, i can not, i could not, i couldn't, unable, 不, 并非, 未, 没, 我无法, 我不能"""),
    NO("""
        no, there is not, there isn't, there's not, there are not, there aren't, there does not,
        there doesn't, does not have, doesn't have, do not have, don't have, 没有, 不存在"""),
    CANNOT("cannot, can't, can not, 无法, 不能, 不可能, 没法"),
    WITHOUT("without, nothing"),
    NOTHING("none"),
    ABSENT("does not exist, doesn't exist, do not exist, not found, cannot be found, can't be found"),
    POSSIBLE("possible, solvable, achievable, reachable, attainable, feasible, doable"),
    IMPOSSIBLE("""
        impossible, unsolvable, insolvable, insoluble, unreachable, unachievable, unattainable, infeasible,
        无解, 不可解, 不可能的, 算不出, 凑不出, 得不到, 凑不成, 做不到"""),
    MAKE("""
        make, form, reach, get, obtain, achieve, produce, give, yield, equal, create, hit, result in,
        evaluate to, 算出, 凑出, 凑成, 组成, 达到, 计算出"""),
    DONE("solved, done, made, formed, reached, obtained, achieved"),
    /** Makes its clause no assertion. */
    HEDGE("""
        whether, maybe, perhaps, might, may, sure, yet, so far, this way, to say, to tell, to know,
        to determine, to answer, for me, i have no, sorry for, apologize for, apologise for, apologies for,
        fix, fixing, fixed, correcting, corrected, avoid, in case, feel free, to try, at first,
        try another set, try a different set, try another puzzle, please try, you can try, sorry about, thank you for,
        thanks for, not unique, not obvious, not easy, wasn't easy, not a problem, doesn't matter,
        does not matter, 你可以, 你也可以, 是否, 也许, 可能, 或许, 暂时,
        确定, 判断"""),
    IF("if, unless, suppose, 如果, 若, 假如"),
    EARLIER("previous, earlier, prior, first, initial, 之前, 前面"),
    OTHER("other, others, otherwise, common, 其他, 否则"),
    BUT("but, however, although, though, unfortunately, 但, 但是, 不过"),
    SO("so, thus, therefore, hence, because, since, 所以, 因此, 因为"),
    MUST("must, need, have to, 必须"),

    /** An equals sign, if a result follows. */
    YIELDS("""
        equals, is equal to, gives, gives us, makes, yields, evaluates to, results in, to get, comes to, which is,
        which equals, which gives, 等于, 得到, 得出, 得""", TokenKind.EQUALS),
    ARROW("→, ⇒, ⟹, ➜, ➡", TokenKind.EQUALS),
    PLUS("plus, 加, 加上", TokenKind.PLUS),
    MINUS("minus, 减, 减去", TokenKind.MINUS),
    TIMES("x, times, multiplied by, 乘, 乘以", TokenKind.TIMES),
    DIVIDE("divided by, over, 除以", TokenKind.DIVIDE),
    REMAINDER("mod", TokenKind.REMAINDER),
    ROOT("sqrt, cbrt, root", TokenKind.ROOT),
    FUNCTION("pow, floor, ceil, round, int, abs, log, ln, exp, min, max, sin, cos, tan", TokenKind.FUNCTION);

    /** In lower case, with commas between. */
    final String spellings;

    /** What the word stands for within arithmetic, if anything. */
    public final @Nullable TokenKind symbol;

    Cue(String spellings) {
        this(spellings, null);
    }

    Cue(String spellings, @Nullable TokenKind symbol) {
        this.spellings = spellings;
        this.symbol = symbol;
    }

    public boolean isFiller() {
        return this == FILLER || this == IS || this == IT || this == NUMBERS || this == WAIT;
    }

    /** Whether this can be the subject or verb of a clause about what came before. */
    public boolean refersBack() {
        return this == IT || this == IS || this == WAIT || this == YIELDS;
    }

    public boolean isFault() {
        return this == WRONG || this == MISS || this == REUSE || this == TWICE;
    }

    public boolean isLabel() {
        return this == ANSWER || this == SOLUTION;
    }

    public boolean isNegation() {
        return this == NOT || this == NO || this == CANNOT || this == WITHOUT;
    }

    public boolean isHedge() {
        return this == HEDGE || this == IF;
    }
}
