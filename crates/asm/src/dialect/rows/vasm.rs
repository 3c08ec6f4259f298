//! vasm 2.0 as `vasmm68k_mot -Fbin` with no other option, from its source.

use super::*;

const OPTIMISATIONS: Rules = rules! {
    M68000Rule: ShortBranches ShortAddresses DropZeroOffset PcRelative MoveQuick AddQuick
        SubtractQuick AddAsLea LeaAsQuick WordToAddressRegister Simplify;
};

pub static VASM: Dialect = Dialect {
    name: "vasm",
    number: 14,
    rules: OPTIMISATIONS.and(rules! {
        TextRule: StarComments BlankEndsOperands DollarInNames DollarHex PercentBinary AtOctal
            DoubledQuotes;
        SumRule: Wraps32 MaskedShifts TrueIsMinusOne LongCharacters;
        LabelRule: FirstColumnIsLabel DotUnderLabel LoneLabelsStayOdd ForwardSeesLastValue;
        DataRule: WordsByDefault ItemAddress JoinedSections LoneSpace LabelBeforeOrigin;
        BlockRule: MacrosShadow ArgumentsInStrings BracketsKeepCommas AnglesWrapArguments
            RawArguments;
        RecordRule: MissingCountIsZero;
        M68000Rule: ShortenByRule MovableLabels ImmediateAsOperand MoveQuickPairs;
    }),
    operators: &[
        &[(Op::Either, "||")],
        &[(Op::Both, "&&")],
        &[(Op::Equal, "= =="), (Op::Unequal, "!= <>")],
        &[(Op::Less, "<"), (Op::Greater, ">"), (Op::AtMost, "<="), (Op::AtLeast, ">=")],
        &[(Op::Add, "+"), (Op::Subtract, "-")],
        &[(Op::Multiply, "*"), (Op::Divide, "/"), (Op::Remainder, "% //")],
        &[(Op::Or, "| !")],
        &[(Op::Xor, "^ ~")],
        &[(Op::And, "&")],
        &[(Op::ShiftLeft, "<<"), (Op::ShiftRight, ">>")],
        &[
            (Op::Same, "+"),
            (Op::Negate, "-"),
            (Op::Complement, "~"),
            (Op::Not, "!"),
            (Op::Here, "*"),
            (Op::FieldOffset, "__rs __so"),
        ],
    ],
    data: &[
        (Values(0), "dc"),
        (Values(1), "db"),
        (Values(2), "dw"),
        (Values(4), "dl"),
        (Reserve(0), "ds dx"),
        (Zeros(0), "dcb blk"),
    ],
    layout: &[
        (Origin, "org"),
        (Section, "section"),
        (Code, "code cseg text"),
        (OwnSection, "data dseg code_c code_f data_c data_f"),
        (Ram, "bss bss_c bss_f"),
        (PushSection, "pushsection"),
        (PopSection, "popsection"),
        (Even, "even"),
        (AlignBits, "align"),
        (CnopInCode, "cnop"),
    ],
    blocks: &[
        (If(5), "if ifne"),
        (If(2), "ifeq"),
        (If(4), "ifgt"),
        (If(6), "ifge ifpl"),
        (If(1), "iflt ifmi"),
        (If(3), "ifle"),
        (IfDefined(true), "ifd"),
        (IfDefined(false), "ifnd"),
        (IfBlank(true), "ifb"),
        (IfBlank(false), "ifnb"),
        (IfSame(true), "ifc"),
        (IfSame(false), "ifnc"),
        (ElseIf, "elif"),
        (Else, "else elseif"),
        (EndIf, "endif endc"),
        (Repeat, "rept"),
        (Macro, "macro"),
        (EndBody, "endr endm"),
        (ExitMacro, "mexit"),
        (Escape(Numbered), "\\1"),
        (Escape(CallSize), "\\0"),
        (Escape(Unique), "\\@"),
        (Escape(ArgumentCount), "\\# narg"),
        (Escape(Round), "reptn"),
        (Escape(Decimal), "\\<"),
        (TextEquate, "equr equrl reg"),
    ],
    records: &[
        (Field(0), "rs so"),
        (FieldOrigin, "rsset rsreset setso clrso"),
        (FieldEven, "rseven"),
    ],
    includes: &[(Source, "include"), (Binary, "incbin")],
    settings: &[(Switches, "opt machine")],
    switches: &[
        (OPTIMISATIONS, "o+", "o-"),
        (rules! { M68000Rule: PcRelative; }, "a+ autopc", "a- noautopc"),
        (rules! { M68000Rule: ShortBranches; }, "o1+", "o1-"),
        (rules! { M68000Rule: DropZeroOffset; }, "o2+", "o2-"),
        (rules! { M68000Rule: ShortAddresses; }, "o3+", "o3-"),
        (rules! { M68000Rule: MoveQuick; }, "o4+", "o4-"),
        (rules! { M68000Rule: AddQuick SubtractQuick; }, "o5+", "o5-"),
        (rules! { M68000Rule: AddAsLea; }, "o10+", "o10-"),
        (rules! { M68000Rule: LeaAsQuick; }, "o11+", "o11-"),
        (rules! { M68000Rule: WordToAddressRegister; }, "o12+", "o12-"),
        (rules! { M68000Rule: Simplify; }, "og+", "og-"),
        (rules! { LabelRule: AnyCase; }, "c- nocase", "c+ case"),
        (
            Rules::NONE,
            "68000 p=68000 d+ debug l+ p+ chkpc s+ symtab t+ type w+ warn x+ xdebug ow+ o6+ o7+ \
             o8+ o9+ of+",
            "d- nodebug l- p- nochkpc s- nosymtab w- nowarn x- noxdebug ow- o6- o7- o8- o9- of- \
             ob- oc- od- oj- ol- om- on- op- oq- os- ot- ox- oz-",
        ),
    ],
    others: &[
        (Equate { variable: false }, "equ"),
        (Equate { variable: true }, "set"),
        (Assert, "assert"),
        (Error, "fail"),
        (End, "end"),
        (
            Ignored,
            "mc68000 xdef xref public global export import idnt ttl module list nolist plen llen \
             page nopage spc output incdir comment echo printt printv debug",
        ),
        (
            Unsupported,
            "rorg offset odd dr cargs inline einline near far basereg endb initnear iif rem erem \
             ifmacrod ifmacrond fo clrfo setfo fequ comm weak fpu mc68010 mc68020 mc68030 mc68040 mc68060",
        ),
    ],
    ..EMPTY
};
