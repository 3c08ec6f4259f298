//! asm6 1.6 and asm6f, from asm6's source.

use super::*;

pub static ASM6: Dialect = Dialect {
    name: "asm6",
    number: 6,
    rules: rules! {
        TextRule: NoDollarLocals DollarHex SuffixHex PercentBinary SuffixBinary Escapes SingleQuoteEscapes;
        SumRule: Wraps32;
        LabelRule: KeywordsAreReserved AtUnderLabel AssignmentsEndLocals AnonymousLabelsEndLocals
            SignLabels NamedSigns EqualsAssignsAgain ForwardSeesLastValue;
        DataRule: SumsStartFromZero ItemAddress LoneSpace LabelBeforeOrigin;
        BlockRule: LaterNamesMayCount LoopScopes MacroScopes BareParameters;
        MosRule: ListedFormsOnly ColonPrefixes NamedAccumulator BracketsGroupIfNoPointerFits;
    },
    operators: &[
        &[(Op::Same, "#")],
        &[(Op::Either, "||")],
        &[(Op::Both, "&&")],
        &[(Op::Or, "|")],
        &[(Op::Xor, "^")],
        &[(Op::And, "&")],
        &[(Op::Equal, "= =="), (Op::Unequal, "!= <>")],
        &[(Op::Less, "<"), (Op::Greater, ">"), (Op::AtMost, "<="), (Op::AtLeast, ">=")],
        &[(Op::ShiftLeft, "<<"), (Op::ShiftRight, ">>")],
        &[(Op::Add, "+"), (Op::Subtract, "-")],
        &[(Op::Multiply, "*"), (Op::Divide, "/"), (Op::Remainder, "%")],
        &[
            (Op::Same, "+"),
            (Op::Negate, "-"),
            (Op::Complement, "~"),
            (Op::Not, "!"),
            (Op::Low, "<"),
            (Op::High, ">"),
            (Op::Here, "$"),
        ],
    ],
    // A backslash only keeps the next character as it is.
    escapes: "\\\\\"\"''nnrrtt00",
    optional_marks: ".",
    data: &[
        (Values(1), "db byte dcb dc.b"),
        (Values(2), "dw word dcw dc.w"),
        (Bytes(0), "dl"),
        (Bytes(8), "dh"),
        (Hex, "hex"),
        (Space(1), "dsb ds.b"),
        (Space(2), "dsw ds.w"),
        (SetFill, "fillvalue"),
    ],
    layout: &[(BaseThenPad, "org"), (Base, "base $="), (Pad, "pad"), (Align, "align")],
    blocks: &[
        (If(5), "if"),
        (IfDefined(true), "ifdef"),
        (IfDefined(false), "ifndef"),
        (ElseIf, "elseif"),
        (Else, "else"),
        (EndIf, "endif"),
        (Repeat, "rept"),
        (Macro, "macro"),
        (EndBody, "endr endm"),
        (TextEquate, "equ"),
    ],
    records: &[(AddressEnum, "enum"), (Close, "ende")],
    includes: &[(Source, "include incsrc"), (Binary, "incbin bin")],
    others: &[
        (Error, "error"),
        (Ignored, "ignorenl endinl unstable hunstable"),
        (
            Unsupported,
            "inesprg ineschr inesmap inesmir nes2chrram nes2prgram nes2sub nes2tv nes2vs nes2bram \
             nes2chrbram incnes",
        ),
    ],
    ..EMPTY
};
