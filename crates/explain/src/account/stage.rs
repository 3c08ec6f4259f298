//! Writes what was found as a scene, with the level where the routine looks for it.

use super::results::find_valid;
use super::{Account, Behaviour};
use crate::Role;
use crate::arguments::Lookup;
use crate::grid::Grid;
use crate::level::Described;
use crate::level::{self};
use crate::places::Named;
use crate::search::Search;
use crate::{Action, Finding};
use pace::pause;
use runner::Source;
use scene::{Convention, Scene};

pub struct Staged {
    pub scene: Scene,
    /// How far the map has moved, if the scene can be checked.
    pub moved: Option<i64>,
    /// A line that its source was given.
    pub added: Option<String>,
}

impl Account<'_> {
    pub(super) async fn stage(
        &self,
        search: &mut Search<'_, '_>,
        seen: &Behaviour,
        described: Option<&Described>,
    ) -> Staged {
        let Behaviour { lookup, grid, .. } = seen;
        let (content, blocks, chosen) =
            (seen.content.as_ref(), seen.blocks.as_ref(), &seen.results[..seen.chosen]);
        let mut scene = self.scene.clone();
        let mut convention = self.convention(search, lookup, seen.takes_pixels, chosen);
        let probe = &mut *search.probe;
        let told = self.request.convention.valid.clone();
        convention.valid = told.or_else(|| find_valid(probe, lookup, content, grid, chosen));
        scene.geometry = level::geometry(grid, seen.steps(), seen.takes_pixels, scene.geometry);
        let mut is_ready = seen.action != Action::Writes
            && seen.around.other_cells == 0
            && !chosen.is_empty()
            && !grid
                .findings
                .iter()
                .any(|it| matches!(it, Finding::Shared { .. } | Finding::MissesFirst { .. }))
            && seen.steps().iter().all(|&it| it <= 256)
            && blocks.is_none_or(|it| it.is_plain);
        if let Some(described) = described {
            (scene.layout, scene.layout_is_object) = (described.layout(seen.block_size()), false);
            scene.formula = None;
            is_ready &=
                level::fill(&mut scene, probe, grid, content, blocks, seen.first_shift).is_some();
        }
        let is_apart =
            |at: &i64| *at != grid.span(grid.size)[1] + 1 && !self.loaded.borrows("BLOCKS");
        let table = blocks.map(|it| it.within.constant).filter(is_apart);
        let added = table.and_then(|at| self.alias(&mut scene, at));
        is_ready &= described.is_some() && table.is_some() == added.is_some();
        pause().await;
        let is_offset = seen.action == Action::GivesOffset;
        let moved = self.place(&mut scene, &mut convention, grid, is_offset, is_ready);
        pause().await;
        Staged { scene, moved, added }
    }

    fn convention(
        &self,
        search: &Search,
        lookup: &Lookup,
        takes_pixels: bool,
        results: &[(Role, Named)],
    ) -> Convention {
        let told = &self.request.convention;
        let mut convention = Convention {
            entry: Some(self.entry.into()),
            given: told.given.clone(),
            define: told.define.clone(),
            ..Convention::default()
        };
        convention.setup = told.setup.iter().chain(&search.setup).cloned().collect();
        let [across, down] = lookup.arguments.each_ref().map(|it| Some(it.named.text.clone()));
        match takes_pixels {
            true => (convention.x, convention.y) = (across, down),
            false => (convention.column, convention.row) = (across, down),
        }
        for (role, named) in results {
            *convention_field(&mut convention, *role) = Some(named.text.clone());
        }
        for it in self.loaded.assumed.iter().chain(&search.assumptions) {
            if it.is_name { &mut convention.define } else { &mut convention.given }
                .push((it.name.clone(), it.value.clone()));
        }
        convention
    }

    /// A check puts the level's blocks at `BLOCKS`, so the source's own table is given that name too.
    fn alias(&self, scene: &mut Scene, table: i64) -> Option<String> {
        let specimen = &self.loaded.specimen;
        let label =
            specimen.labels.iter().chain(&specimen.symbols).find(|it| i64::from(it.1) == table)?;
        let start = match self.loaded.program.dialect.name {
            _ if label.0 == "BLOCKS" => return Some(String::new()),
            "rgbasm" => "DEF BLOCKS EQU ",
            "kick" => ".label BLOCKS = ",
            _ => "BLOCKS = ",
        };
        let line = [start, &label.0].concat();
        crate::source::append(scene, specimen.machine.cpu, &line);
        Some(line)
    }

    /// Gives the scene its convention and its map's address. Returns how far the map has then
    /// moved, if the scene can be checked.
    fn place(
        &self,
        scene: &mut Scene,
        convention: &mut Convention,
        grid: &Grid,
        is_offset: bool,
        is_ready: bool,
    ) -> Option<i64> {
        let (at, name) = (grid.map.0, grid.map.1.as_ref());
        let is_assumed = self.loaded.assumed.iter().any(|it| Some(&it.name) == name);
        let is_own = self.loaded.specimen.symbols.iter().any(|it| Some(&it.0) == name);
        if !is_offset {
            convention.map = Some(name.cloned().unwrap_or_else(|| Source::name_of(at as u32)))
                .filter(|it| it != "MAP");
            scene.map_at = scene.map_at.filter(|_| !is_own && name.is_some());
        }
        if is_assumed && !is_offset {
            convention.define.retain(|it| Some(&it.0) != name);
            scene.map_at = Some(at as u32);
        }
        let cpu = self.loaded.specimen.machine.cpu.id();
        let owner = scene::CPUS.into_iter().find(|&it| it == cpu && scene.sources.len() > 1);
        scene.conventions.retain(|it| it.0.is_some() && it.0 != Some(cpu) && owner.is_some());
        scene.conventions.push((owner, convention.clone()));
        let found = is_ready.then(|| level::map_address(scene)).flatten()?;
        if is_offset {
            return Some(0);
        }
        if found != at && is_own {
            let mut fixed = scene.clone();
            fixed.conventions.iter_mut().last()?.1.map = Some(Source::name_of(at as u32));
            if level::map_address(&fixed) == Some(at) {
                *scene = fixed;
                return Some(0);
            }
        }
        // A label goes where the level has room, and a number that is written into the code cannot.
        (found == at || name.is_some()).then_some(found - at)
    }
}

pub fn convention_field(convention: &mut Convention, role: Role) -> &mut Option<String> {
    match role {
        Role::Tile => &mut convention.tile,
        Role::Address => &mut convention.address,
        Role::Offset => &mut convention.offset,
        Role::Property => &mut convention.property,
        Role::Blocked => &mut convention.blocked,
    }
}
