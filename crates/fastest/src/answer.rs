//! A routine that has been found, and its texts.

use std::rc::Rc;

use judge::Check;
use scene::{Convention, Scene, Source};
use tilemap::{Edges, Form};

use crate::graph::Cost;
use crate::ground::Ground;
use crate::listing::{self, Level, Listing, Syntax, listed};
use crate::plan::most_blocks;

/// One that has passed a few calls.
#[derive(Clone)]
pub struct Candidate {
    pub listing: Listing,
    pub ground: Rc<Ground>,
    pub syntax: Syntax,
    pub cost: Cost,
    pub waits: u32,
    /// What its user should know.
    pub notes: Vec<String>,
}

/// One that the judge has proved.
pub struct Answer {
    pub(crate) candidate: Candidate,
    pub check: Check,
    /// What the map takes in the scene's own layout.
    pub own_map_bytes: u32,
}

impl Candidate {
    /// The level with this routine as its source.
    pub fn scene(&self, form: listing::Form) -> Scene {
        let (text, convention) = self.write(form);
        Scene {
            sources: vec![Source { cpu: self.listing.cpu.id().into(), text }],
            conventions: vec![(None, convention)],
            dialects: vec![(None, self.syntax.name)],
            ..self.ground.scene.clone()
        }
    }

    pub fn map_bytes(&self) -> u32 {
        self.ground.stored.bytes.len() as u32
    }

    fn write(&self, written: listing::Form) -> (String, Convention) {
        let syntax = &self.syntax;
        let Convention { entry, map, .. } = &self.listing.convention;
        let texts = self.listing.convention.texts();
        let places = |names: &[&str], first: usize| {
            let places = names
                .iter()
                .zip(&texts[first..])
                .map(|(name, place)| Some(format!("{name} in {}", place.as_ref()?)));
            listed(&Vec::from_iter(places.flatten()))
        };
        let Ground { level: own, stored, .. } = &*self.ground;
        let form = match stored.form {
            Form::Cells => "cell",
            Form::Blocks { .. } => "block's number",
            Form::Rooms { .. } => "cell of a room",
        };
        let mut notes = vec![
            format!(
                "A tile lookup for the {}, in {} syntax.",
                self.listing.cpu.id().to_uppercase(),
                syntax.name
            ),
            format!(
                "Call {} with {}.",
                entry.as_deref().unwrap_or(""),
                places(&["the column", "the row", "x", "y"], 1)
            ),
            format!(
                "It gives {}.",
                places(
                    &[
                        "the tile",
                        "the cell's address",
                        "the cell's offset",
                        "the property byte",
                        "whether it blocks",
                        "whether the cell exists"
                    ],
                    5
                )
            ),
            format!(
                "It takes at most {} cycles, with its return, and {} bytes.",
                self.cost.cycles, self.cost.bytes
            ),
            format!(
                "It is made for {} x {} cells at {}, and proved at the addresses below.",
                own.width,
                own.height,
                map.as_deref().unwrap_or("MAP")
            ),
        ];
        let offset = stored.arrangement.offset.python();
        notes.extend((offset.len() < 60).then(|| format!("The offset of a {form} is {offset}.")));
        let blocks = Some(most_blocks(stored)).filter(|&count| count > 0);
        notes.extend(blocks.map(|count| format!("It takes block numbers up to {}.", count - 1)));
        let edges = own.geometry.edges;
        notes.extend(
            (edges != Edges::Refuse)
                .then(|| format!("Outside the level, the edges {}.", edges.name())),
        );
        notes.extend_from_slice(&self.notes);
        self.listing.write(syntax, &notes, written)
    }
}

impl Answer {
    /// The level with this routine as its source, ready for a check.
    pub fn scene(&self) -> Scene {
        self.candidate.scene(listing::Form::Bare)
    }

    /// As [`Answer::scene`], with a routine to call first in place of any data in page 0.
    pub fn loadable(&self) -> Scene {
        self.candidate.scene(listing::Form::Loadable)
    }

    /// From entry through return.
    pub fn worst_cycles(&self) -> u32 {
        self.candidate.cost.cycles
    }

    /// What the machine's wait states add to that.
    pub fn wait_cycles(&self) -> u32 {
        self.candidate.waits
    }

    /// Of its code and tables.
    pub fn bytes(&self) -> u32 {
        self.candidate.cost.bytes
    }

    pub fn map_bytes(&self) -> u32 {
        self.candidate.map_bytes()
    }

    /// Whether the machine has room for the map.
    pub fn fits(&self) -> bool {
        self.candidate.ground.site.fits
    }

    pub fn notes(&self) -> &[String] {
        &self.candidate.notes
    }

    /// As [`Answer::scene`], with the level's bytes in the source too.
    pub fn export(&self) -> Scene {
        let Ground { stored, site, .. } = &*self.candidate.ground;
        let grid = &stored.arrangement;
        let steps = [(0, 1), (1, 0)].map(|(column, row)| {
            grid.spot(tilemap::Cell::new(column.min(grid.width - 1), row.min(grid.height - 1)))
                .offset
        });
        let row = Some(steps[0].max(steps[1]) as usize)
            .filter(|stride| (4..=64).contains(stride))
            .unwrap_or(16);
        let level =
            Level { bytes: &stored.bytes, at: site.map_at, row, is_loadable: site.is_loadable };
        self.candidate.scene(listing::Form::WithLevel(&level))
    }
}
