//! acme 0.97.

use super::*;

pub static ACME: Dialect = Dialect {
    name: "acme",
    number: 2,
    rules: rules! {
        TextRule: SlashComments ColonSeparates DollarHex ZeroXHex PercentBinary DrawnBinary
            ZeroBBinary AmpersandOctal Escapes SingleQuoteEscapes NoDollarLocals;
        SumRule: ShortShifts;
        LabelRule: KeywordsAreReserved DotInZone AtUnderLabel SignLabels ForwardSeesLastValue
            DefinedDependsOnPass NamesHoldStrings PaddingStaysWithVariable VariablesStayInScope;
        DataRule: StringsAreValues LoneSpace LabelBeforeOrigin;
        BlockRule: Braces StatementBodies MacroZones PlusCalls MarkedCallsOnly;
        MosRule: ListedFormsOnly NumberSuffixes ForwardIsAbsolute OnceForwardIsAbsolute
            ByteIsZeroPage PaddedIsAbsolute;
    },
    operators: &[
        &[(Op::Or, "| or")],
        &[(Op::Xor, "xor eor")],
        &[(Op::And, "& and")],
        &[(Op::Equal, "= ==")],
        &[(Op::Unequal, "!= <> ><")],
        &[(Op::Less, "<"), (Op::AtMost, "<="), (Op::Greater, ">"), (Op::AtLeast, ">=")],
        &[(Op::Low, "<"), (Op::High, ">"), (Op::Bank, "^")],
        &[
            (Op::ShiftLeft, "<< asl lsl"),
            (Op::ShiftRight, ">> asr"),
            (Op::ShiftRightUnsigned, ">>> lsr"),
        ],
        &[(Op::Add, "+"), (Op::Subtract, "-")],
        &[(Op::Multiply, "*"), (Op::Divide, "/ div"), (Op::Remainder, "% mod")],
        &[(Op::Negate, "-")],
        &[(Op::Power, "^")],
        &[(Op::Complement, "! not")],
        &[(Op::Same, "addr address int"), (Op::Here, "*")],
    ],
    escapes: "n\nr\rt\t0\0\\\\\"\"''",
    data: &[
        (Values(1), "!8 !08 !by !byte"),
        (Values(2), "!16 !wo !word !le16"),
        (Values(3), "!24 !le24"),
        (Values(4), "!32 !le32"),
        (BigEndian(2), "!be16"),
        (BigEndian(3), "!be24"),
        (BigEndian(4), "!be32"),
        (Hex, "!h !hex"),
        (Text, "!tx !text"),
        (EncodedText(Encoding::Ascii), "!raw"),
        (EncodedText(Encoding::Petscii), "!pet"),
        (EncodedText(Encoding::Screen), "!scr"),
        (SetEncoding, "!ct !convtab"),
        (Zeros(1), "!fi !fill"),
        (Reserve(1), "!skip"),
    ],
    layout: &[(Origin, "*="), (AlignMask, "!align")],
    blocks: &[
        (If(5), "!if"),
        (IfDefined(true), "!ifdef"),
        (IfDefined(false), "!ifndef"),
        (For, "!for"),
        (While, "!while"),
        (Do, "!do"),
        (Macro, "!macro"),
        (Zone, "!zone !zn"),
        (Addresses, "!address !addr"),
    ],
    includes: &[(Source, "!src !source"), (BinaryLengthFirst, "!bin !binary")],
    others: &[
        (Declare { variable: Some(true) }, "!set"),
        (Error, "!error !serious"),
        (End, "!eof !endoffile"),
        (Ignored, "!to !sl !symbollist !cpu !warn"),
        (Unsupported, "!pseudopc !realpc !initmem !scrxor !xor !cbm !al !as !rl !rs !sz !subzone"),
    ],
    ..EMPTY
};
