//! z80asm, the assembler of z88dk 2.3, from its source.

use super::*;

pub static Z88DK: Dialect = Dialect {
    name: "z88dk",
    number: 10,
    rules: rules! {
        TextRule: SlashComments ColonSeparates DoubleColonSeparates BackslashSeparates
            BackslashContinues NoDollarLocals DollarHex ZeroXHex SuffixHex PercentBinary AtBinary
            ZeroBBinary SuffixBinary Escapes SingleQuoteEscapes OctalEscapes HexEscapes;
        SumRule: SquareBrackets NoFunctions;
        LabelRule: NeedsColon DotMakesLabel AtUnderLabel NoDoubleColonLabels;
        DataRule: RefusesToTruncate OneOrigin JoinedSections LoneSpace;
        BlockRule: MacrosShadow MacrosAreDefined BareParameters HashesJoin NoExtraArguments
            NoMissingArguments BracketsKeepCommas;
        ZilogRule: RoundGroupsBytes NoSquareMemory NoRegisterLists NoShortHalves BytesFromMinus256;
    },
    operators: &[
        &[(Op::Choice, "?")],
        &[(Op::Either, "||")],
        &[(Op::Both, "&&")],
        &[(Op::Or, "|"), (Op::Xor, "^")],
        &[(Op::And, "&")],
        &[
            (Op::Equal, "= =="),
            (Op::Unequal, "!= <>"),
            (Op::Less, "<"),
            (Op::Greater, ">"),
            (Op::AtMost, "<="),
            (Op::AtLeast, ">="),
        ],
        &[(Op::ShiftLeft, "<<"), (Op::ShiftRight, ">>")],
        &[(Op::Add, "+"), (Op::Subtract, "-")],
        &[(Op::Multiply, "*"), (Op::Divide, "/"), (Op::Remainder, "%")],
        &[(Op::Power, "**")],
        &[
            (Op::Same, "+ #"),
            (Op::Negate, "-"),
            (Op::Complement, "~"),
            (Op::Not, "!"),
            (Op::Here, "$ asmpc"),
            (Op::True, "__cpu_z80__ __cpu_zilog__"),
        ],
    ],
    escapes: "a\x07b\x08e\x1Bf\x0Cn\nr\rt\tv\x0B\\\\''\"\"",
    data: &[
        (Values(1), "defb db defm dm byte"),
        (Values(2), "defw dw word"),
        (Values(3), "defp dp ptr"),
        (Values(4), "defq dq dword"),
        (BigEndian(2), "defdb ddb"),
        (Space(1), "defs ds"),
    ],
    layout: &[(Origin, "org"), (Section, "section"), (Align, "align")],
    blocks: &[
        (If(5), "if #if"),
        (IfDefined(true), "ifdef #ifdef"),
        (IfDefined(false), "ifndef #ifndef"),
        (ElseIf, "elif #elif"),
        (Else, "else #else"),
        (EndIf, "endif #endif"),
        (Repeat, "rept"),
        (ForEach, "repti"),
        (Macro, "macro"),
        (EndBody, "endr endm"),
        (ExitMacro, "exitm"),
        (LocalNames, "local"),
        (Define, "#define"),
        (Undefine, "#undef"),
        (DefineFlags, "define"),
    ],
    records: &[(EnumList, "defgroup"), (FieldList, "defvars")],
    includes: &[(Source, "include #include"), (Binary, "binary incbin")],
    others: &[
        (Equate { variable: false }, "equ"),
        (Declare { variable: Some(false) }, "defc dc"),
        (Assert, "assert"),
        (Ignored, "module public extern global xdef xref xlib lib lston lstoff line c_line"),
        (Unsupported, "defl phase dephase reptc float setfloat call_oz call_pkg fpp invoke"),
    ],
    ..EMPTY
};
