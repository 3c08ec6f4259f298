//! sdasz80 and sdasgb, the assemblers of SDCC 4.2, with what their linker then does.

use super::*;

pub static SDAS: Dialect = Dialect {
    name: "sdas",
    number: 12,
    rules: rules! {
        TextRule: DollarInNames ZeroXHex ZeroBBinary ZeroOOctal ZeroLetterRadixes OpenCharacters
            AnyQuote Escapes SingleQuoteEscapes OctalEscapes;
        SumRule: Wraps32 Unsigned MaskedShifts LabelBytesComeLast NoFunctions;
        LabelRule: NeedsColon DotIsPlain EqualsAssignsAgain ForwardSeesLastValue;
        DataRule: RefusesToTruncate StringsAreValues ItemAddress JoinedSections NoLeadingSpace
            NoTrailingSpace FloatingSections;
        BlockRule: AnyCaseMacros MacrosShadow BareParameters ArgumentsInStrings ApostrophesJoin
            NoExtraArguments BlanksSplitArguments SemicolonEndsSubstitution;
        ZilogRule: HashMarksValues OffsetFirst RoundNeverGroups LeadingRoundIsMemory NoSquareMemory
            NoRegisterLists NoShortHalves BytesFromMinus256;
    },
    operators: &[
        &[(Op::Or, "|")],
        &[(Op::And, "&")],
        &[(Op::Xor, "^")],
        &[(Op::ShiftLeft, "<<"), (Op::ShiftRight, ">>")],
        &[(Op::Add, "+"), (Op::Subtract, "-")],
        &[(Op::Multiply, "*"), (Op::Divide, "/"), (Op::Remainder, "%")],
        &[
            (Op::Same, "+ #"),
            (Op::Negate, "-"),
            (Op::Complement, "~"),
            (Op::Low, "<"),
            (Op::High, ">"),
            (Op::Here, "."),
        ],
    ],
    escapes: "b\x08f\x0Cn\nr\rt\t",
    data: &[
        (Values(1), ".db .byte .fcb"),
        (Values(2), ".dw .word .fdb"),
        (Text, ".ascii .str .fcc"),
        (ZeroEndedText, ".asciz .strz"),
        (MarkedText, ".ascis .strs"),
        (Reserve(1), ".ds .blkb .rmb .rs"),
        (Reserve(2), ".blkw"),
    ],
    layout: &[
        (Section, ".area"),
        (Origin, ".org .="),
        (Even, ".even"),
        (Odd, ".odd"),
        (Align, ".bndry"),
    ],
    blocks: &[
        (If(5), ".if .ifne"),
        (If(2), ".ifeq"),
        (If(4), ".ifgt"),
        (If(6), ".ifge"),
        (If(1), ".iflt"),
        (If(3), ".ifle"),
        (IfDefined(true), ".ifdef"),
        (IfDefined(false), ".ifndef"),
        (Else, ".else"),
        (EndIf, ".endif"),
        (Repeat, ".rept"),
        (ForEach, ".irp"),
        (Macro, ".macro"),
        (EndBody, ".endm"),
        (Leave, ".mexit"),
        (CountArguments, ".narg"),
    ],
    includes: &[(Source, ".include"), (Binary, ".incbin")],
    others: &[
        (Equate { variable: true }, ".equ .gblequ .lclequ"),
        (Ignored, ".module .optsdcc .globl .local .title .sbttl .list .nlist .page .z80"),
        (Unsupported, ".radix .df .tile .hd64 .z180 .zxn .ez80 .iif .irpc"),
    ],
    ..EMPTY
};
