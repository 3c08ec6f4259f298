//! Worlds as JavaScript sees them, a file per job.
//!
//! Invariant: this crate only converts. www/api/world.ts has the types.

mod generate;
mod screen;

extent::declare!(extent::EVERYTHING);
