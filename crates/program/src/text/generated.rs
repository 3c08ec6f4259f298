//! The routines that `codegen` makes for a layout, a geometry or a formula.

use codegen::{Generated, Request};

use super::Listing;
use crate::Problem;
use crate::job::{Addresses, Job};
use crate::place::usual_addresses;

/// Finds what they need, which does not depend on where they are.
pub fn prepare(job: &mut Job) -> Result<(), Problem> {
    let generated = generate(job, usual_addresses(job.cpu), &job.omitted())?;
    (job.variables, job.inapplicable) = (generated.variables, generated.inapplicable);
    Ok(())
}

pub fn routines(job: &Job, at: Addresses, omit: &[&str]) -> Result<Listing, Problem> {
    let Generated { text, faulty, .. } = generate(job, at, omit)?;
    Ok(Listing { text, faulty })
}

fn generate(job: &Job, at: Addresses, omit: &[&str]) -> Result<Generated, String> {
    let Addresses { origin, context, map, room, variables, .. } = at;
    codegen::generate(&Request {
        cpu: job.cpu,
        width: job.level.width,
        height: job.level.height,
        stored: &job.stored,
        geometry: job.level.geometry,
        wide: job.context.is_wide,
        formula: job.formula,
        faults: job.faults,
        stride: job.subject.scene.stride,
        at: codegen::Addresses { origin, context, map, room, variables },
        omit,
        placement: !omit.contains(&"placement"),
    })
}
