//! Which faults have a meaning for a level, and what two of them do to the layout's formulas.

use formula::{Binary, Expr, Name};
use scene::{Fault, Faults};
use tilemap::{Arrangement, Edges, Stride};

use crate::Request;

/// The formulas to compile, right or wrong, and the faults that apply.
pub struct Sum {
    pub offset: Expr,
    pub shift: Expr,
    pub faults: Faults,
    /// With `wrong-stride`: which of the offset's terms has it, and what the stride should be.
    pub wrong_term: Option<(usize, i64)>,
}

type Reasons = Vec<(Fault, &'static str)>;

pub fn apply(request: &Request) -> Result<(Sum, Reasons), String> {
    let grid = &request.stored.arrangement;
    if !extent::is_general() {
        let (offset, shift, faults) = (grid.offset.clone(), grid.shift.clone(), request.faults);
        return Ok((Sum { offset, shift, faults, wrong_term: None }, Vec::new()));
    }
    let offset = request.formula.map_or(&grid.offset, |formula| &formula.expr);
    let stride = slowest_stride(grid);
    let reason = |fault| Some((fault, reason_against(fault, request, stride.is_some())?));
    let reasons: Reasons = request.faults.iter().filter_map(reason).collect();
    let faults = reasons.iter().fold(request.faults, |faults, left| faults.with(left.0, false));

    let mut sum =
        Sum { offset: offset.clone(), shift: grid.shift.clone(), faults, wrong_term: None };
    if let Some(stride) = stride.filter(|_| faults.contains(Fault::WrongStride)) {
        let wrong = Expr::Number(request.stride.map_or(stride.size - 1, i64::from));
        let term = stride.offset.terms().into_iter().position(|term| term.uses(Stride::SLOT));
        sum.wrong_term = Some((term.unwrap_or(0), stride.size));
        [sum.offset, sum.shift] =
            [stride.offset, stride.shift].map(|expr| expr.with(Stride::SLOT, &wrong));
    }
    if faults.contains(Fault::SwappedAxes) {
        (sum.offset, sum.shift) = (swapped(&sum.offset), swapped(&sum.shift));
    }
    if request.formula.is_some() && safe_bits(offset, grid).is_none() {
        find_failure(request, offset)?;
    }
    Ok((sum, reasons))
}

fn reason_against(fault: Fault, request: &Request, has_stride: bool) -> Option<&'static str> {
    use Fault::*;
    let geometry = request.geometry;
    match fault {
        WrongStride | SwappedAxes | IndexWrap | LostCarry if request.formula.is_some() => {
            Some("the formula is the sum, exactly as it is written")
        }
        WrongStride if !has_stride => Some("the layout has no stride"),
        UnguardedWrite | UncheckedColumn | OffByOne if geometry.edges != Edges::Refuse => {
            Some("no cell is outside a map whose edges wrap or clamp")
        }
        PixelsAsCells if geometry.cell_size == [1, 1] && geometry.origin == [0, 0] => {
            Some("a cell is one pixel")
        }
        _ => None,
    }
}

/// Of the strides whose counter moves soonest along its axis, the largest.
fn slowest_stride(grid: &Arrangement) -> Option<Stride> {
    let rank = |stride: &Stride| {
        let at = |cell| stride.counter.value(&values(grid, cell, cell)).ok();
        let first_move =
            (1..=i64::from(grid.width.max(grid.height))).find(|&cell| at(cell) != at(0));
        (first_move.unwrap_or(i64::MAX), -stride.size)
    };
    grid.strides().into_iter().filter(|stride| stride.size > 0).min_by_key(rank)
}

fn values(grid: &Arrangement, column: i64, row: i64) -> formula::Values {
    [column, row, grid.width.into(), grid.height.into(), 0, 0]
}

fn constant(expr: &Expr, grid: &Arrangement) -> Option<i64> {
    let varies = [Name::Column, Name::Row, Name::X, Name::Y].iter().any(|&name| expr.uses(name));
    expr.value(&values(grid, 0, 0)).ok().filter(|_| !varies)
}

/// A layout has no `x`, which can therefore stand in for the column meanwhile.
fn swapped(expr: &Expr) -> Expr {
    let moves = [(Name::Column, Name::X), (Name::Row, Name::Column), (Name::X, Name::Row)];
    moves.iter().fold(expr.clone(), |expr, &(old, new)| expr.with(old, &Expr::Name(new)))
}

/// A generous count of the bits in its value, or `None` if it may have no value for some cell.
fn safe_bits(expr: &Expr, grid: &Arrangement) -> Option<i64> {
    let bits = match expr {
        Expr::Number(number) => (64 - number.unsigned_abs().leading_zeros()).into(),
        Expr::Name(Name::X | Name::Y) => 32,
        Expr::Name(_) => 13,
        Expr::Unary(_, inner) => safe_bits(inner, grid)?.max(16) + 1,
        Expr::Binary(binary, left, right) => {
            let (one, other) = (safe_bits(left, grid)?, safe_bits(right, grid)?);
            let positive = || constant(right, grid).filter(|&number| number > 0);
            match binary {
                Binary::Multiply => one + other,
                Binary::ShiftLeft => one + positive()?.min(64),
                Binary::ShiftRight | Binary::Divide => positive().map(|_| one)?,
                Binary::Remainder => positive().map(|_| other)?,
                _ => one.max(other) + 1,
            }
        }
    };
    (bits < 63).then_some(bits)
}

/// Code cannot say that a cell has no offset, so such a formula is refused.
fn find_failure(request: &Request, offset: &Expr) -> Result<(), String> {
    let grid = &request.stored.arrangement;
    for cell in grid.cells() {
        let mut values = values(grid, cell.column.into(), cell.row.into());
        for axis in 0..2 {
            values[4 + axis] = request.geometry.first_pixel(axis, values[axis] as i32).into();
        }
        if let Err(trouble) = offset.value(&values) {
            return Err([
                "The formula has no value for ",
                &cell.name(),
                ": ",
                trouble.cause(),
                ".",
            ]
            .concat());
        }
    }
    Ok(())
}
