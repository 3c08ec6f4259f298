//! What the other views and the API add. Several of them use more than one processor.

mod built;
mod cost;
mod explain;
mod fastest;
mod lines;
mod probe;
mod rom;
