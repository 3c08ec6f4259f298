//! asm68k 2.53 with no options, from its users' notes and the source of a clone.

use super::*;

pub static ASM68K: Dialect = Dialect {
    name: "asm68k",
    number: 15,
    rules: rules! {
        TextRule: StarComments BlankEndsOperands AmpersandContinues QuestionInNames DollarHex
            PercentBinary DoubledQuotes;
        SumRule: Wraps32 MaskedShifts TrueIsMinusOne LongCharacters;
        // Most builds make the dot a mark of local labels on the command line.
        LabelRule: FirstColumnIsLabel AnyCase AtUnderLabel DotUnderLabel EqualsAssignsAgain
            LoneLabelsStayOdd ForwardSeesLastValue;
        DataRule: WordsByDefault AlignedWords LoneSpace;
        BlockRule: AnyCaseMacros AnyCaseParameters MacrosShadow BareParameters BackslashParameters
            ArgumentsInStrings BracketsKeepCommas AnglesWrapArguments BracesWrapArguments
            RawArguments;
        M68000Rule: ShortenByRule LongIfForward;
    },
    operators: &[
        &[(Op::Equal, "="), (Op::Unequal, "<>")],
        &[(Op::Less, "<"), (Op::Greater, ">"), (Op::AtMost, "<="), (Op::AtLeast, ">=")],
        &[(Op::Add, "+"), (Op::Subtract, "-")],
        &[(Op::Multiply, "*"), (Op::Divide, "/"), (Op::Remainder, "%")],
        &[(Op::And, "&"), (Op::Or, "| !"), (Op::Xor, "^")],
        &[(Op::ShiftLeft, "<<"), (Op::ShiftRightUnsigned, ">>")],
        &[
            (Op::Same, "+"),
            (Op::Negate, "-"),
            (Op::Complement, "~"),
            (Op::Here, "*"),
            (Op::FieldOffset, "__rs"),
            (Op::Defined, "def"),
            (Op::Unknown, "strlen strcmp instr filesize"),
        ],
    ],
    data: &[(Values(0), "dc"), (Reserve(0), "ds"), (Zeros(0), "dcb"), (Hex, "hex")],
    layout: &[(Origin, "org"), (Even, "even"), (Cnop, "cnop")],
    blocks: &[
        (If(5), "if"),
        (ElseIf, "elseif"),
        (Else, "else"),
        (EndIf, "endif endc"),
        (Repeat, "rept"),
        (While, "while"),
        (Do, "do"),
        (Until, "until"),
        (Macro, "macro"),
        (EndBody, "endr endw endm"),
        (ExitMacro, "mexit"),
        (Shift, "shift"),
        (LocalNames, "local"),
        (Escape(Numbered), "\\1"),
        (Escape(CallSize), "\\0"),
        (Escape(Unique), "\\@"),
        (Escape(AllArguments), "\\_"),
        (Escape(ArgumentCount), "narg"),
        (Escape(Decimal), "\\#"),
        (TextEquate, "equr reg"),
        (QuotedEquate, "equs"),
        (Undefine, "purge"),
    ],
    records: &[(Field(0), "rs"), (FieldOrigin, "rsset rsreset")],
    includes: &[(Source, "include"), (Binary, "incbin")],
    settings: &[(Switches, "opt")],
    switches: &[
        (rules! { M68000Rule: ShortBranches; }, "os+", "os-"),
        (rules! { M68000Rule: ShortAddresses; }, "ow+", "ow-"),
        (rules! { M68000Rule: DropZeroOffset; }, "oz+", "oz-"),
        (rules! { M68000Rule: MoveQuick; }, "omq+", "omq-"),
        (rules! { M68000Rule: AddQuick; }, "oaq+", "oaq-"),
        (rules! { M68000Rule: SubtractQuick; }, "osq+", "osq-"),
        (rules! { DataRule: AlignedWords; }, "ae+", "ae-"),
        (rules! { TextRule: BlankEndsOperands; }, "ws-", "ws+"),
        (rules! { LabelRule: AnyCase; }, "c-", "c+"),
        (Rules::NONE, "l. l+ l@ w+ e+ m+ v+ x+ an+", "l- w- e- m- v- x- an- d- op-"),
    ],
    others: &[
        (Equate { variable: false }, "equ"),
        (Equate { variable: true }, "set"),
        (Error, "fail"),
        (End, "end"),
        (Ignored, "list nolist xdef xref public global regs inform"),
        (
            Unsupported,
            "section group obj objend module modend pusho popo pushp popp pushs pops substr macros \
             case endcase data datasize alias disable",
        ),
    ],
    ..EMPTY
};
