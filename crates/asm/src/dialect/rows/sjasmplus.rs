//! sjasmplus 1.20 with its default options, from its manual and its source.

use super::*;

pub static SJASMPLUS: Dialect = Dialect {
    name: "sjasmplus",
    number: 8,
    rules: rules! {
        TextRule: SlashComments BlockComments ColonSeparates DoubleColonSeparates QuestionInNames
            NoDollarLocals DollarHex HashHex ZeroXHex SuffixHex PercentBinary ZeroBBinary
            SuffixBinary SuffixOctalAndDecimal QuotesInNumbers DoubledQuotes Escapes;
        SumRule: Wraps32 MaskedShifts TrueIsMinusOne LongCharacters NoFunctions;
        LabelRule: FirstColumnIsLabel DotUnderLabel AtIsOutermost AssignmentsEndLocals
            NoMiddleScopes NumberLabels EqualsAssignsAgain ForwardSeesLastValue NoDoubleColonLabels;
        RecordRule: StructsAreOperations StructNameIsSize;
        DataRule: RefusesToTruncate LabelBeforeOrigin LoneSpace;
        BlockRule: MacroZones MacrosShadow BareParameters PartsOfNames NoExtraArguments
            NoMissingArguments AnglesWrapArguments DotRepeats;
        ZilogRule: RoundGroupsBytes CommaRepeatsLogic ShortHalvesReserved BytesFromMinus256;
    },
    operators: &[
        &[(Op::Either, "||")],
        &[(Op::Both, "&&")],
        &[(Op::Or, "| or")],
        &[(Op::Xor, "^ xor")],
        &[(Op::And, "& and")],
        &[(Op::Equal, "= =="), (Op::Unequal, "!=")],
        &[(Op::Less, "<"), (Op::Greater, ">"), (Op::AtMost, "<="), (Op::AtLeast, ">=")],
        &[(Op::Smaller, "<?"), (Op::Larger, ">?")],
        &[(Op::ShiftLeft, "<< shl"), (Op::ShiftRight, ">> shr"), (Op::ShiftRightUnsigned, ">>>")],
        &[(Op::Add, "+"), (Op::Subtract, "-")],
        &[(Op::Multiply, "*"), (Op::Divide, "/"), (Op::Remainder, "% mod")],
        &[
            (Op::IsZero, "! not"),
            (Op::Complement, "~"),
            (Op::Same, "+ norel"),
            (Op::Negate, "-"),
            (Op::Low, "low"),
            (Op::High, "high"),
            (Op::Absolute, "abs"),
            (Op::Here, "$"),
            (Op::True, "_sjasmplus"),
            (Op::Unknown, "__sjasmplus__ __version__ __pass__ __line__ __counter__"),
        ],
    ],
    escapes: "\\\\??''\"\"0\0a\x07b\x08d\x7Fe\x1Bf\x0Cn\nr\rt\tv\x0B\
        A\x07B\x08D\x7FE\x1BF\x0CN\nR\rT\tV\x0B",
    optional_marks: ".",
    data: &[
        (Values(1), "db defb byte dm defm"),
        (Values(2), "dw defw word"),
        (Values(3), "d24"),
        (Values(4), "dd defd dword"),
        (ZeroEndedText, "dz"),
        (MarkedStrings, "dc"),
        (Hex, "dh defh hex"),
        (Space(1), "ds defs block"),
    ],
    layout: &[(Origin, "org"), (AlignPower, "align")],
    blocks: &[
        (If(5), "if"),
        (If(2), "ifn"),
        (IfText(true), "ifdef"),
        (IfText(false), "ifndef"),
        (ElseIf, "elseif"),
        (Else, "else"),
        (EndIf, "endif"),
        (Repeat, "dup rept"),
        (While, "while"),
        (Macro, "macro"),
        (EndBody, "edup endr endw endm"),
        (Define, "define"),
        (Undefine, "undefine"),
        (Scope, "module"),
        (EndScope, "endmodule endmod"),
    ],
    records: &[(Struct, "struct"), (Close, "ends")],
    includes: &[(Source, "include"), (Binary, "incbin binary insert")],
    settings: &[(CommandLine, "opt")],
    switches: &[
        (rules! { ZilogRule: CommaRepeatsLogic; }, "reset", "a"),
        (rules! { ZilogRule: RoundGroupsBytes; }, "reset", "b"),
        (rules! { BlockRule: PartsOfNames; }, "reset", "s"),
        (Rules::NONE, "f i l w listoff liston listall listact listmc --nofakes --zxnext", ""),
    ],
    others: &[
        (Equate { variable: false }, "equ"),
        (Equate { variable: true }, "defl"),
        (Assert, "assert"),
        (End, "end"),
        (
            Ignored,
            "device page slot mmu display export output outend savesna savebin savetap savetrd \
             savehob savenex savedev savecdt savecpcsna save3dos saveamsdos emptytap emptytrd \
             tapout tapend labelslist cspectmap sldopt bplist setbp setbreakpoint shellexec",
        ),
        (
            Unsupported,
            "disp phase textarea ent dephase unphase endt dg defg abyte abytec abytez defarray \
             ifused ifnused lua endlua includelua encoding size fpos inchob inctrd",
        ),
    ],
    ..EMPTY
};
