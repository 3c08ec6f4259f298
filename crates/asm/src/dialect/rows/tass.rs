//! 64tass 1.58, with no options that change how it reads. Compared with the real tool.

use super::*;

pub static TASS: Dialect = Dialect {
    name: "64tass",
    number: 4,
    rules: rules! {
        TextRule: StarsPair NoDollarLocals DollarHex PercentBinary DoubledQuotes;
        SumRule: FlooredDivision ReversedShifts LogicGivesOperand SquareBrackets Lists
            PrefixesJoin AddressesWrap;
        LabelRule: AnyCase UnderscoreUnderLabel DataLabelsKeepLocals CountedSigns
            VariablesStayInScope;
        RecordRule: StructsAreScopes;
        DataRule: UnsignedValues BitStrings StringsAreValues QuestionMarkReserves FillPatterns
            NoLeadingSpace NoTrailingSpace;
        MosRule: ListedFormsOnly AtPrefixes NamedAccumulator SymbolHidesAccumulator
            ImmediatesFromMinus255;
        BlockRule: MacroScopes AnyCaseMacros AnyCaseParameters EarlyCalls HashCalls
            BackslashParameters NoMissingArguments BracketsKeepCommas;
    },
    operators: &[
        &[(Op::Choice, "?")],
        &[(Op::Low, "<"), (Op::High, ">"), (Op::Bank, "`"), (Op::LowWord, "<>")],
        &[(Op::Either, "||")],
        &[(Op::Both, "&&")],
        &[
            (Op::Equal, "== ="),
            (Op::Unequal, "!= <> ><"),
            (Op::Less, "<"),
            (Op::Greater, ">"),
            (Op::AtMost, "<="),
            (Op::AtLeast, ">="),
        ],
        &[(Op::Or, "|")],
        &[(Op::Xor, "^")],
        &[(Op::And, "&")],
        &[(Op::ShiftLeft, "<<"), (Op::ShiftRight, ">>")],
        &[(Op::Add, "+"), (Op::Subtract, "-")],
        &[(Op::Multiply, "*"), (Op::Divide, "/"), (Op::Remainder, "%")],
        &[(Op::Same, "+"), (Op::Negate, "-"), (Op::Complement, "~"), (Op::Not, "!")],
        &[
            (Op::Power, "**"),
            (Op::Here, "*"),
            (Op::SizeOf, "size"),
            (Op::True, "true"),
            (Op::False, "false"),
            (Op::Range, "range"),
            (Op::Unknown, "abs floor pow int"),
        ],
    ],
    data: &[
        (Values(1), ".byte"),
        (Values(2), ".word .addr"),
        (Values(3), ".long"),
        (Values(4), ".dword"),
        (Signed(1), ".char"),
        (Signed(2), ".sint"),
        (Signed(3), ".lint"),
        (Signed(4), ".dint"),
        (ReturnAddresses, ".rta"),
        (Text, ".text"),
        (ZeroEndedText, ".null"),
        (MarkedText, ".shift"),
        (CountedText, ".ptext"),
        (Space(1), ".fill"),
    ],
    layout: &[
        (Origin, "*="),
        (InnerSection, ".section"),
        (PlaceSection, ".dsection"),
        (Virtual, ".virtual"),
        (PopSection, ".send .endsection .endv .endvirtual"),
        (Align, ".align"),
    ],
    blocks: &[
        (If(5), ".if .ifne"),
        (If(2), ".ifeq"),
        (If(6), ".ifpl"),
        (If(1), ".ifmi"),
        (If(0), ".comment"),
        (ElseIf, ".elsif .elif"),
        (Else, ".else"),
        (EndIf, ".endif .fi .endc .endcomment"),
        (Repeat, ".rept"),
        (ForClauses, ".for"),
        (While, ".while"),
        (Break, ".break"),
        (Macro, ".macro"),
        (OpenMacro, ".segment"),
        (EndBody, ".next .endrept .endfor .endwhile .endm .endmacro .endsegment"),
        (Escape(Numbered), "\\1"),
        (Escape(AllArguments), "\\@"),
        (UsedProcedure, ".proc"),
        (Scope, ".block .namespace"),
        (EndScope, ".pend .endproc .bend .endblock .endn .endnamespace"),
    ],
    records: &[
        (Struct, ".struct"),
        (Union, ".union"),
        (Close, ".ends .endstruct .endu .endunion"),
        (Instance, ".dstruct .dunion"),
    ],
    includes: &[(Source, ".include"), (Binary, ".binary")],
    others: &[
        (Equate { variable: true }, ".var"),
        (ErrorIf, ".cerror"),
        (Error, ".error"),
        (End, ".end"),
        (
            Ignored,
            ".cpu .warn .cwarn .page .endp .endpage .proff .pron .hidemac .showmac .seed .as .xs \
             .autsiz .mansiz",
        ),
        (
            Unsupported,
            ".al .xl .databank .dpage .binclude .bfor .brept .bwhile .breakif .continue \
             .continueif .switch .case .default .endswitch .enc .encode .endencode .cdef .edef \
             .tdef .shiftl .function .sfunction .endf .endfunction .goto .lbl .logical .here \
             .endlogical .offs .weak .endweak .with .endwith .eor .option .assert .check",
        ),
    ],
    ..EMPTY
};
