//! lwasm 4.21 with its default pragmas, from its source.

use super::*;

pub static LWASM: Dialect = Dialect {
    name: "lwasm",
    number: 13,
    rules: rules! {
        TextRule: StarComments HashComments LineNumbers BlankEndsOperands DollarInNames QuestionInNames
            DollarHex ZeroXHex SuffixHex PercentBinary SuffixBinary AtOctal SuffixOctalAndDecimal
            AmpersandDecimal OpenCharacters OpenPairs AnyQuote;
        SumRule: Wraps32 LongCharacters;
        LabelRule: FirstColumnIsLabel DotIsPlain MarkedInParagraph BranchPoints
            ForwardSeesLastValue VariablesStayInScope;
        DataRule: TruncatedValues NoLeadingSpace StringsAreValues;
        BlockRule: MacroZones AnyCaseMacros ArgumentsInStrings;
        RecordRule: StructsAreOperations;
        M6809Rule: LongIfForward OffsetsDoNotWrap StarIsDirect PageIsLowByte ByteComplement;
    },
    operators: &[
        &[(Op::Both, "&&"), (Op::Either, "||")],
        &[(Op::And, "&"), (Op::Or, "| !"), (Op::Xor, "^")],
        &[(Op::Equal, "=="), (Op::Unequal, "<>")],
        &[(Op::Less, "<"), (Op::Greater, ">")],
        &[(Op::Add, "+"), (Op::Subtract, "-")],
        &[(Op::Multiply, "*"), (Op::Divide, "/ \\"), (Op::Remainder, "%")],
        &[
            (Op::Same, "+"),
            (Op::Negate, "-"),
            (Op::Complement, "~ ^"),
            (Op::Here, "* ."),
            (Op::SizeOf, "sizeof"),
        ],
    ],
    data: &[
        (Values(1), "fcb .byte .db"),
        (Values(2), "fdb .word .dw"),
        (Values(4), "fqb .quad .4byte"),
        (Text, "fcc .ascii .str"),
        (ZeroEndedText, "fcn .asciz .strz"),
        (MarkedText, "fcs .ascis .strs"),
        (Reserve(1), "rmb .blkb .ds .rs"),
        (Reserve(2), "rmd rmw"),
        (Reserve(4), "rmq"),
        (Zeros(1), "zmb bsz fzb"),
        (Zeros(2), "zmd"),
        (Zeros(4), "zmq"),
        (FillThenCount, "fill"),
    ],
    layout: &[(Origin, "org"), (Align, "align")],
    blocks: &[
        (If(5), "if ifne"),
        (If(2), "ifeq"),
        (If(4), "ifgt"),
        (If(6), "ifge"),
        (If(1), "iflt"),
        (If(3), "ifle"),
        (IfDefined(true), "ifdef"),
        (IfDefined(false), "ifndef"),
        (Else, "else"),
        (EndIf, "endc endif"),
        (Macro, "macro macr"),
        (EndBody, "endm"),
        (Escape(Numbered), "\\1 {1}"),
        (Escape(MacroName), "\\0 {0}"),
        (Escape(AllArguments), "\\*"),
        (Escape(ArgumentCount), "\\#"),
    ],
    records: &[(Struct, "struct"), (Close, "endstruct ends")],
    includes: &[(Source, "include incl use"), (Binary, "includebin")],
    settings: &[(DirectPage, "setdp"), (Switches, "pragma opt *pragma")],
    switches: &[
        (rules! { M6809Rule: PcIsRelative; }, "pcaspcr", "nopcaspcr"),
        (rules! { M6809Rule: KeepZeroOffset; }, "noindex0tonone", "index0tonone"),
        (rules! { TextRule: BlankEndsOperands; }, "oldsource nonewsource", "newsource nooldsource"),
        (rules! { LabelRule: AnyCase; }, "symbolnocase nosymbolcase", "symbolcase nosymbolnocase"),
        (
            Rules::NONE,
            "6809 6309 list c cc cd ct export undefextern importundefexport operandsizewarning \
             expandcond forwardrefmax dollarlocal 6800compat 6809conv 6309conv emuext",
            "nolist noc nocc nocd noct noexport noundefextern noimportundefexport noexpandcond \
             nooperandsizewarning noautobranchlength nocescapes noshadow nocondundefzero noqrts \
             nom80ext",
        ),
    ],
    others: &[
        (Equate { variable: false }, "equ"),
        (Equate { variable: true }, "set"),
        (Error, "error"),
        (End, "end"),
        (Ignored, "nam ttl pag page spc .module export .globl warning msg"),
        (
            Unsupported,
            "section sect .area endsect endsection extern external import extdep reorg fdbs dts \
             dtb os9 mod emod ifp1 ifp2 ifstr ifpragma ifopt setstr includestr phase dephase \
             *pragmapush *pragmapop",
        ),
    ],
    ..EMPTY
};
