//! rgbasm 0.9, from its manual and its grammar. It also takes the older definitions with no `DEF`.

use super::*;

pub static RGBASM: Dialect = Dialect {
    name: "rgbasm",
    number: 11,
    rules: rules! {
        TextRule: StarsPair BlockComments DoubleColonSeparates BackslashContinues DollarInNames QuestionInNames DollarHex
            ZeroXHex PercentBinary ZeroBBinary AmpersandOctal ZeroOOctal BacktickPixels Escapes
            SingleQuoteEscapes NoDollarLocals;
        SumRule: Wraps32 FlooredDivision ReversedShifts CallsBindTightly;
        LabelRule: NeedsColon KeywordsAreReserved DotUnderLabel ColonLabels EqualsAssignsAgain;
        DataRule: WideStrings TrailingComma EmptyListReserves TruncatedValues FillPatterns
            ItemAddress TypedMemory LoneSpace;
        BlockRule: UniqueRounds MacrosAreDefined ArgumentsInStrings NoMissingArguments
            BracketsKeepCommas RawArguments Interpolation TrailingCommaIsIgnored;
        RecordRule: CountIsOptional;
        ZilogRule: RoundOnlyGroups SignCoversOffset NoRegisterLists BytesFromMinus256;
    },
    operators: &[
        &[(Op::Either, "||")],
        &[(Op::Both, "&&")],
        &[
            (Op::Equal, "=="),
            (Op::Unequal, "!="),
            (Op::Less, "<"),
            (Op::Greater, ">"),
            (Op::AtMost, "<="),
            (Op::AtLeast, ">="),
        ],
        &[(Op::Add, "+"), (Op::Subtract, "-")],
        &[(Op::And, "&"), (Op::Or, "|"), (Op::Xor, "^")],
        &[(Op::ShiftLeft, "<<"), (Op::ShiftRight, ">>"), (Op::ShiftRightUnsigned, ">>>")],
        &[(Op::Multiply, "*"), (Op::Divide, "/"), (Op::Remainder, "%")],
        &[
            (Op::Same, "+"),
            (Op::Negate, "-"),
            (Op::Complement, "~"),
            (Op::Not, "!"),
            (Op::Low, "low"),
            (Op::High, "high"),
            (Op::Defined, "def"),
            (Op::Here, "@"),
            (Op::Unknown, "align"),
            (Op::FieldOffset, "_rs"),
        ],
        &[(Op::Power, "**")],
    ],
    escapes: "n\nr\rt\t0\0\\\\\"\"''{{}}",
    data: &[(Values(1), "db"), (Values(2), "dw"), (Values(4), "dl"), (Space(1), "ds")],
    layout: &[(TypedSection, "section"), (PushSection, "pushs"), (PopSection, "pops")],
    blocks: &[
        (If(5), "if"),
        (ElseIf, "elif"),
        (Else, "else"),
        (EndIf, "endc"),
        (Repeat, "rept rept?"),
        (For, "for for?"),
        (Break, "break"),
        (Macro, "macro macro?"),
        (EndBody, "endr endm"),
        (Shift, "shift"),
        (Escape(Numbered), "\\1"),
        (Escape(Indexed), "\\<"),
        (Escape(AllArguments), "\\#"),
        (Escape(ArgumentCount), "_narg"),
        (Escape(Unique), "\\@"),
        (QuotedEquate, "equs"),
        (Undefine, "purge"),
    ],
    records: &[
        (Field(1), "rb"),
        (Field(2), "rw"),
        (Field(4), "rl"),
        (FieldOrigin, "rsset rsreset"),
    ],
    includes: &[(Source, "include include?"), (Binary, "incbin")],
    others: &[
        (Equate { variable: false }, "equ"),
        (Equate { variable: true }, "set"),
        (Declare { variable: None }, "def"),
        (Declare { variable: Some(true) }, "redef"),
        (Assert, "assert static_assert"),
        (Error, "fail"),
        (Ignored, "export print println warn endsection"),
        (
            Unsupported,
            "align load endl union nextu endu charmap newcharmap setcharmap pushc popc opt pusho \
             popo",
        ),
    ],
    ..EMPTY
};
