//! dasm 2.20.14, with a raw binary as its output.

use super::*;

pub static DASM: Dialect = Dialect {
    name: "dasm",
    number: 5,
    rules: rules! {
        TextRule: BlockComments DollarHex ZeroXHex PercentBinary LeadingZeroOctal OpenCharacters;
        SumRule: SquareBrackets ShortShifts;
        LabelRule: FirstColumnIsLabel DotInZone ForwardSeesLastValue DefinedDependsOnPass VariablesStayInScope
            NamesHoldStrings IndentedKeywordsAreReserved;
        DataRule: TruncatedValues WideStrings EmptyListReserves HashBeforeValue ErasedGaps
            RisingOrigins JoinedSections LoneSpace LabelAfterAlignment RamByItsSuffix;
        BlockRule: MacroZones AnyCaseMacros NoMissingArguments NoExitFromNestedCalls;
        MosRule: ListedFormsOnly LetterSuffixes ImmediatesFromMinus255 NoLeadingGroup NoRoundGroups;
    },
    operators: &[
        &[(Op::Guard, "?")],
        &[(Op::Either, "||")],
        &[(Op::Both, "&&")],
        &[(Op::Or, "|")],
        &[(Op::Xor, "^")],
        &[(Op::And, "&")],
        &[(Op::Equal, "= =="), (Op::Unequal, "!=")],
        &[(Op::Less, "<"), (Op::AtMost, "<="), (Op::Greater, ">"), (Op::AtLeast, ">=")],
        &[(Op::ShiftLeft, "<<"), (Op::ShiftRight, ">>")],
        &[(Op::Add, "+"), (Op::Subtract, "-")],
        &[(Op::Multiply, "*"), (Op::Divide, "/"), (Op::Remainder, "%")],
        &[
            (Op::Negate, "-"),
            (Op::Complement, "~"),
            (Op::Not, "!"),
            (Op::Low, "<"),
            (Op::High, ">"),
            (Op::Here, "* ."),
        ],
    ],
    optional_marks: ".#",
    data: &[
        (Values(1), "dc dc.b byte"),
        (Values(2), "dc.w word"),
        (Values(4), "dc.l long"),
        (BigEndian(2), "dc.s"),
        (Hex, "hex"),
        (Space(1), "ds ds.b"),
        (Space(2), "ds.w"),
        (Space(4), "ds.l"),
    ],
    layout: &[(FilledOrigin, "org *= .="), (Align, "align"), (Section, "seg")],
    blocks: &[
        (If(5), "if"),
        (IfDefined(true), "ifconst"),
        (IfDefined(false), "ifnconst"),
        (Else, "else"),
        (EndIf, "endif eif"),
        (Repeat, "repeat"),
        (Macro, "mac macro"),
        (EndBody, "repend endm"),
        (ExitMacro, "mexit"),
        (Escape(Numbered), "{1}"),
        (Escape(AllArguments), "{0}"),
        (GroupedEquate, "eqm"),
        (Zone, "subroutine"),
    ],
    includes: &[(Source, "include"), (Binary, "incbin")],
    others: &[
        (Equate { variable: false }, "equ"),
        (Equate { variable: true }, "set"),
        (Error, "err"),
        (End, "end"),
        (Ignored, "processor list echo trace incdir"),
        (Unsupported, "rorg rend dv setstr"),
    ],
    ..EMPTY
};
