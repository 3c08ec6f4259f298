//! pasmo 0.5.3. Its arithmetic is unsigned, and its prefixes bind loosely: `-1+2` is -3.

use super::*;

pub static PASMO: Dialect = Dialect {
    name: "pasmo",
    number: 9,
    rules: rules! {
        TextRule: QuestionInNames NoDollarLocals DollarHex HashHex AmpersandHex AmpersandLetters
            ZeroXHex SuffixHex PercentBinary SuffixBinary SuffixOctalAndDecimal DoubledQuotes
            Escapes OctalEscapes HexEscapes;
        SumRule: Wraps16 Unsigned MaskedShifts TrueIsMinusOne PrefixesKeepTheirRung NoFunctions;
        LabelRule: KeywordsAreReserved DotIsPlain NoEquals TwoPasses NoDoubleColonLabels;
        DataRule: RefusesToTruncate LoneSpace;
        BlockRule: CounterIsText MacrosRedefine BareParameters HashesJoin NamesReachCalls
            SignsStayApart;
        ZilogRule: SignCoversOffset LeadingRoundIsMemory RoundGroupsBytes NoOtherSpellings
            NoRegisterLists NoShortHalves BytesFromMinus256;
    },
    operators: &[
        &[(Op::Choice, "?")],
        &[(Op::High, "high"), (Op::Low, "low")],
        &[(Op::Either, "||")],
        &[(Op::Both, "&&")],
        &[(Op::Or, "| or"), (Op::Xor, "xor")],
        &[(Op::And, "& and")],
        &[(Op::Complement, "~ not"), (Op::IsZero, "!"), (Op::Same, "+"), (Op::Negate, "-")],
        &[
            (Op::Equal, "= eq"),
            (Op::Unequal, "!= ne"),
            (Op::Less, "< lt"),
            (Op::Greater, "> gt"),
            (Op::AtMost, "<= le"),
            (Op::AtLeast, ">= ge"),
        ],
        &[(Op::Add, "+"), (Op::Subtract, "-")],
        &[
            (Op::Multiply, "*"),
            (Op::Divide, "/"),
            (Op::Remainder, "% mod"),
            (Op::ShiftLeft, "<< shl"),
            (Op::ShiftRight, ">> shr"),
        ],
        &[(Op::Here, "$"), (Op::Defined, "defined")],
    ],
    escapes: "n\nr\rt\ta\x07bbeeffvv\\\\\"\"''",
    data: &[(Values(1), "db defb defm"), (Values(2), "dw defw"), (Space(1), "ds defs")],
    layout: &[(Origin, "org")],
    blocks: &[
        (If(5), "if"),
        (Else, "else"),
        (EndIf, "endif"),
        (Repeat, "rept"),
        (ForEach, "irp"),
        (Macro, "macro"),
        (LocalReach, "proc"),
        (EndBody, "endm endp"),
        (Leave, "exitm"),
        (LocalNames, "local"),
        (Shift, ".shift"),
        (Escape(RestIsBlank), "nul"),
    ],
    includes: &[(Source, "include"), (Binary, "incbin")],
    others: &[
        (Equate { variable: false }, "equ"),
        (Equate { variable: true }, "defl"),
        (Error, ".error"),
        (End, "end"),
        (Ignored, "public .warning"),
    ],
    ..EMPTY
};
