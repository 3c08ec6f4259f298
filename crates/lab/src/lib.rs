//! Experiments on a scene: its run, what it costs, playing it, and each step of any of them.
//!
//! Invariant: every call goes through `runner`, and every verdict comes from `judge`.

mod cost;
mod line_costs;
pub mod lines;
mod play;
mod probe;
mod run;
mod stop;
mod timeline;

pub use cost::{Cost, Costing};
pub use line_costs::{LineCost, LineCosts};
pub use play::{Play, Question, Reading, Sighting};
pub use probe::Probe;
pub use program::{Place, Problem, UnitKind};
pub use run::{Finding, Mode, Report, Run};
pub use runner::CALL_CYCLE_LIMIT;
pub use stop::{Stop, StopReason};
pub use timeline::{Breakpoint, Timeline, Trigger};
