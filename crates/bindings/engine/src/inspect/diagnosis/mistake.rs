//! One mistake as plain data, with the first call that shows it.

use formula::{Expr, Name};
use judge::{Addition, Limit, Mistake::*, Shown, StrideRule};
use serde::Serialize;
use tilemap::Form;
use tsify::Tsify;

use super::FailedCall;

/// `judge::Mistake` explains each kind.
#[derive(Serialize, Tsify)]
pub struct Mistake {
    #[tsify(type = "NonNullable<Judgement['diagnosis']>")]
    diagnosis: &'static str,
    #[tsify(
        type = "'kept-bits' | 'signed-arguments' | 'moved-arguments' | 'undivided' | 'cell-size' | 'one-over' | 'unchecked' | 'signed-limit' | 'signed-tile' | 'unguarded' | 'moved-cell' | 'swapped' | 'stride' | 'element-bits' | 'wrapped-number' | 'lost-shift' | 'moved-map' | 'wrapped-offset' | 'wrapped-rows' | 'signed-offset' | 'signed-along' | 'signed-rows' | 'in-page' | 'in-row-page' | 'in-bank' | 'no-carry' | 'refuses-zero'"
    )]
    kind: &'static str,
    /// A number across and one down, or else one number and 0. For a stride: what it is, and should be.
    amounts: [i32; 2],
    stride: Option<Stride>,
    example: FailedCall,
}

#[derive(Serialize, Tsify)]
pub struct Stride {
    #[tsify(type = "'fixed' | 'height' | 'other'")]
    rule: &'static str,
    /// What it multiplies, as a formula, unless that counts blocks or a room's cells.
    counter: Option<String>,
    #[tsify(type = "'byte' | 'cell'")]
    unit: &'static str,
}

impl From<&Shown<'_>> for Mistake {
    fn from(&Shown { mistake, series, trial }: &Shown) -> Mistake {
        let (stored, mut stride) = (&series.rig.stored, None);
        let limit = |limit, axes| match limit {
            Limit::OneOver => ("one-over", axes),
            Limit::Swapped => ("swapped", axes),
            Limit::Signed | Limit::BySign => ("signed-limit", axes),
            _ => ("unchecked", axes),
        };
        let (kind, amounts) = match mistake {
            KeptBits(bits) => ("kept-bits", bits.map(i32::from)),
            SignedArguments(axes) | SignedCell(axes) => ("signed-arguments", axes.map(i32::from)),
            MovedArguments(by) => ("moved-arguments", by),
            Undivided => ("undivided", [0; 2]),
            CellSize(size) => ("cell-size", size.map(i32::from)),
            Columns(columns) => limit(columns, [1, 0]),
            Rows(rows) => limit(rows, [0, 1]),
            SignedTile => ("signed-tile", [0; 2]),
            Unguarded => ("unguarded", [0; 2]),
            MovedCell(by) => ("moved-cell", by),
            Swapped => ("swapped", [0; 2]),
            judge::Mistake::Stride { index, found, rule } => {
                let own = stored.arrangement.strides().swap_remove(index.into());
                let offset = |stride| own.offset.value(&[1, 1, 0, 0, stride, 0]).unwrap_or(0);
                let is_simple = matches!(own.counter, Expr::Name(Name::Column | Name::Row));
                stride = Some(Stride {
                    rule: match rule {
                        StrideRule::Fixed => "fixed",
                        StrideRule::Height => "height",
                        StrideRule::Other => "other",
                    },
                    counter: matches!(stored.form, Form::Cells).then(|| own.counter.python()),
                    unit: if is_simple && offset(8) - offset(0) != 8 { "cell" } else { "byte" },
                });
                ("stride", [found, own.size as i32])
            }
            ElementBits(bits) => ("element-bits", [bits.into(), 0]),
            WrappedNumber => ("wrapped-number", [0; 2]),
            LostShift { .. } => ("lost-shift", [0; 2]),
            MovedMap(by) => ("moved-map", [by, 0]),
            judge::Mistake::Addition(addition) => match addition {
                Addition::ByteOffset => ("wrapped-offset", [8, 0]),
                Addition::WordOffset => ("wrapped-offset", [16, 0]),
                Addition::ByteRows => ("wrapped-rows", [8, 0]),
                Addition::SignedByteOffset => ("signed-offset", [8, 0]),
                Addition::SignedWordOffset => ("signed-offset", [16, 0]),
                Addition::SignedByteAlong => ("signed-along", [8, 0]),
                Addition::SignedByteRows => ("signed-rows", [8, 0]),
                Addition::SignedWordRows => ("signed-rows", [16, 0]),
                Addition::InPage => ("in-page", [0; 2]),
                Addition::InRowPage => ("in-row-page", [0; 2]),
                Addition::InBank => ("in-bank", [0; 2]),
                Addition::NoCarry(_) | Addition::Exact => ("no-carry", [0; 2]),
            },
            RefusesZero => ("refuses-zero", [0; 2]),
        };
        let example = FailedCall::new(series, trial, trial.outcome.call.did);
        Mistake { diagnosis: mistake.diagnosis().name(), kind, amounts, stride, example }
    }
}
