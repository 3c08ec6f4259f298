//! Finds another layout for which a routine would be right.

use formula::{Expr, Formula};
use tilemap::{Arrangement, Form, Layout, PRESETS, Routine, Stride};

use super::account::Witness;
use super::mistake::{Mistake, StrideRule};
use super::model::{Grid, Model};
use super::search::Search;
use crate::{Series, Shown};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FittingLayout {
    /// As a scene's `layout`: a preset's name, or else the formula.
    pub name: String,
    pub formula: String,
}

/// `mistakes` are all that were found.
pub fn find(all: &[Series], example: &Series, mistakes: &[Shown]) -> Option<FittingLayout> {
    let stored = &example.rig.stored;
    if !matches!(stored.form, Form::Cells) {
        return None;
    }
    let mut layouts: Vec<Layout> = PRESETS.iter().map(|preset| preset.layout()).collect();
    layouts.retain(|layout| layout.blocks.is_none() && layout.rooms.is_none());
    // On a small level, a padded stride agrees with presets that have little to do with it.
    if let [Shown { mistake: Mistake::Stride { index, found, rule }, .. }] = *mistakes
        && (rule == StrideRule::Fixed || all.len() == 1)
        && stored.arrangement.bits == 8
    {
        let stride = stored.arrangement.strides().swap_remove(index.into());
        let expr = stride.offset.with(Stride::SLOT, &Expr::Number(found.into()));
        let preset = layouts
            .iter()
            .find(|layout| layout.offset.as_ref().is_some_and(|own| own.expr == expr));
        let offset = Some(Formula { text: expr.python(), expr });
        // Any long stride is some layout, but only the user's own routine can have been meant for it.
        let padded = example.rig.user().map(|_| Layout { offset, ..Layout::default() });
        let likeliest = preset.cloned().or(padded);
        layouts.splice(..0, likeliest);
    }
    layouts.iter().find_map(|layout| {
        let formula = fit(all, layout)?;
        Some(FittingLayout { name: layout.preset.unwrap_or(&formula).into(), formula })
    })
}

/// The layout's formula, if it is another layout, can hold each map, and is what every call followed.
fn fit(all: &[Series], layout: &Layout) -> Option<String> {
    let bits = layout.bits.unwrap_or(8);
    let size = |series: &Series| [series.rig.level.width, series.rig.level.height];
    // Working out the place of every cell is left until the calls agree.
    let mut sketches = Vec::new();
    for series in all {
        let mut sketch = Arrangement::new(&Layout::of_bits(bits), size(series), bits).ok()?;
        for (own, given) in
            [(&mut sketch.offset, &layout.offset), (&mut sketch.shift, &layout.shift)]
        {
            if let Some(given) = given {
                *own = given.expr.clone();
            }
        }
        sketches.push(sketch);
    }
    // Most layouts are ruled out by the last call that failed.
    let (series, sketch) = all.iter().zip(&sketches).rfind(|(series, _)| series.failures > 0)?;
    let trial = series.trials.iter().rfind(|trial| !trial.outcome.passed())?;
    let grid = &series.grid(trial.outcome.call.query.routine, sketch);
    Witness { grid, trial, has_table: false }.has_address_of(&Model::default()).then_some(())?;
    for routine in Routine::ALL {
        let grid = |(series, sketch)| Series::grid(series, routine, sketch);
        let grids: Vec<Grid> = all.iter().zip(&sketches).map(grid).collect();
        Search::new(all, &grids, routine).finds_all_in_place().then_some(())?;
    }
    let mut is_other = false;
    for series in all {
        let (own, whole) =
            (&series.rig.stored.arrangement, Arrangement::new(layout, size(series), bits).ok()?);
        is_other = is_other
            || bits != own.bits
            || own.cells().any(|cell| own.spot(cell) != whole.spot(cell));
    }
    is_other.then(|| sketches[0].offset.python())
}
