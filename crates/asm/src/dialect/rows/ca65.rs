//! ca65 2.19, as ld65 links it. Compared with the real tools.

use super::*;

pub static CA65: Dialect = Dialect {
    name: "ca65",
    number: 1,
    rules: rules! {
        TextRule: BlockComments BackslashContinues NoDollarLocals DoubleColonInNames DollarHex SuffixHex PercentBinary;
        SumRule: PrefixesKeepTheirRung;
        LabelRule: NeedsColon KeywordsAreReserved AtUnderLabel AssignmentsEndLocals
            DoubleColonIsOutermost ColonLabels ColonEqualsIsConstant VariablesStayInScope
            OuterVariablesAreLate;
        DataRule: UnsignedValues ItemAddress LoneSpace JoinedSections CodeBeforeData
            AlignsInSection;
        RecordRule: CountedMembers StructsAreScopes;
        MosRule: ListedFormsOnly ColonPrefixes NamedAccumulator NoLeadingGroup ForwardIsAbsolute
            ByteInSumIsZeroPage LinkedIsAbsolute;
        BlockRule: CounterIsText BareParameters NoExtraArguments BracesWrapArguments
            SpacedTextParameters BareTextArguments TextsFixedInMacros SignsStayApart NoExitFromLoops;
    },
    operators: &[
        &[(Op::Not, "! .not")],
        &[(Op::Either, "|| .or")],
        &[(Op::Both, "&& .and"), (Op::JustOne, ".xor")],
        &[
            (Op::Equal, "="),
            (Op::Unequal, "<>"),
            (Op::Less, "<"),
            (Op::Greater, ">"),
            (Op::AtMost, "<="),
            (Op::AtLeast, ">="),
        ],
        &[(Op::Add, "+"), (Op::Subtract, "-"), (Op::Or, "| .bitor")],
        &[
            (Op::Multiply, "*"),
            (Op::Divide, "/"),
            (Op::Remainder, ".mod"),
            (Op::And, "& .bitand"),
            (Op::Xor, "^ .bitxor"),
            (Op::ShiftLeft, "<< .shl"),
            (Op::ShiftRightUnsigned, ">> .shr"),
        ],
        &[
            (Op::Same, "+"),
            (Op::Negate, "-"),
            (Op::Complement, "~ .bitnot"),
            (Op::Low, "< .lobyte"),
            (Op::High, "> .hibyte"),
            (Op::Bank, "^ .bankbyte"),
            (Op::LowWord, ".loword"),
            (Op::HighWord, ".hiword"),
            (Op::Here, "*"),
            (Op::SizeOf, ".sizeof"),
            (Op::Defined, ".defined .def"),
            (Op::Min, ".min"),
            (Op::Max, ".max"),
            (Op::Unknown, ".cpu .version .time"),
        ],
    ],
    data: &[
        (Values(1), ".byte .byt"),
        (Values(2), ".word .addr"),
        (Values(3), ".faraddr"),
        (Values(4), ".dword"),
        (BigEndian(2), ".dbyt"),
        (Bytes(0), ".lobytes"),
        (Bytes(8), ".hibytes"),
        (Bytes(16), ".bankbytes"),
        (ZeroEndedText, ".asciiz"),
        (MapCharacter, ".charmap"),
        (Space(1), ".res"),
    ],
    layout: &[
        (Base, ".org"),
        (Section, ".segment"),
        (OwnSection, ".code .rodata .data"),
        (ZeroPage, ".zeropage"),
        (Ram, ".bss"),
        (PushSection, ".pushseg"),
        (PopSection, ".popseg"),
        (AlignPower, ".align"),
    ],
    blocks: &[
        (If(5), ".if"),
        (IfDefined(true), ".ifdef"),
        (IfDefined(false), ".ifndef"),
        (IfBlank(true), ".ifblank"),
        (IfBlank(false), ".ifnblank"),
        (ElseIf, ".elseif"),
        (Else, ".else"),
        (EndIf, ".endif"),
        (Repeat, ".repeat"),
        (Macro, ".macro .mac"),
        (EndBody, ".endrepeat .endrep .endmacro .endmac"),
        (ExitMacro, ".exitmacro .exitmac"),
        (LocalNames, ".local"),
        (Escape(ArgumentCount), ".paramcount"),
        (Define, ".define"),
        (Undefine, ".undefine .undef .delmacro .delmac"),
        (Procedure, ".proc"),
        (Scope, ".scope"),
        (EndScope, ".endproc .endscope"),
    ],
    settings: &[(Switches, ".feature"), (ZeroPageNames, ".importzp .exportzp .globalzp")],
    switches: &[
        (rules! { DataRule: UnsignedValues; }, "", "force_range"),
        (rules! { LabelRule: NeedsColon; }, "", "labels_without_colons"),
        // These only allow more, and what the row lacks is refused where it stands.
        (
            Rules::NONE,
            "c_comments line_continuations loose_char_term loose_string_term missing_char_term \
             pc_assignment dollar_is_pc underline_in_numbers at_in_identifiers \
             dollar_in_identifiers leading_dot_in_identifiers ubiquitous_idents addrsize",
            "",
        ),
    ],
    records: &[
        (Enum, ".enum"),
        (Struct, ".struct"),
        (Union, ".union"),
        (Close, ".endenum .endstruct .endunion"),
        (Instance, ".tag"),
    ],
    includes: &[(Source, ".include"), (Binary, ".incbin"), (Package, ".macpack")],
    others: &[
        (Equate { variable: true }, ".set"),
        (Assert, ".assert"),
        (Error, ".error .fatal"),
        (End, ".end"),
        (
            Ignored,
            ".setcpu .p02 .pc02 .psc02 .pushcpu .popcpu .smart .autoimport .export .import \
             .forceimport .global .constructor .destructor .interruptor .condes .debuginfo .dbg \
             .fileopt .fopt .linecont .list .listbytes .pagelen .pagelength .out .warning",
        ),
        (
            Unsupported,
            ".ifconst .ifnconst .ifref .ifnref .reloc .case .localchar .p816 .p4510 .a8 .a16 .i8 .i16",
        ),
    ],
    ..EMPTY
};
