//! The layouts that a search is made for: the scene's own, and others if it may choose.

use formula::{Formula, Name};
use machine::Machine;
use program::Problem;
use scene::Scene;
use tilemap::{Layout, Map, Stored};

use crate::Request;
use crate::site::Site;

/// A level in one layout, at one address.
pub struct Ground {
    /// With no source.
    pub scene: Scene,
    pub level: Map,
    pub stored: Stored,
    pub site: Site,
}

impl Ground {
    /// The first is the scene's own. `taken` are the addresses of variables.
    pub fn all(
        scene: &Scene,
        machine: &Machine,
        request: &Request,
        map_at: Option<u32>,
        taken: &[u32],
    ) -> Result<Vec<Ground>, Problem> {
        let new = |layout: &Layout, map_at| {
            Ground::new(scene, machine, layout, [map_at, request.code_at], taken)
        };
        let mut all = vec![new(&scene.layout, map_at)?];
        let (width, height) = (u32::from(scene.level.width()), u32::from(scene.level.height()));
        let mut layouts = Vec::from_iter(map_at.map(|_| scene.layout.clone()));
        for (slow, quick, length) in [("row", "column", width), ("column", "row", height)] {
            let strides =
                [length, length.next_power_of_two(), 256].into_iter().filter(|&it| it >= length);
            let offsets = strides.filter_map(|it| {
                Formula::parse(&format!("{slow}*{it} + {quick}"), Name::OF_CELLS).ok()
            });
            layouts
                .extend(offsets.map(|offset| Layout { offset: Some(offset), ..Layout::default() }));
        }
        for ground in layouts
            .iter()
            .filter(|_| request.any_layout)
            .filter_map(|layout| new(layout, None).ok())
        {
            if ground.site.fits && !all.iter().any(|other| other.is_like(&ground)) {
                all.push(ground);
            }
        }
        Ok(all)
    }

    fn new(
        scene: &Scene,
        machine: &Machine,
        layout: &Layout,
        at: [Option<u32>; 2],
        taken: &[u32],
    ) -> Result<Ground, Problem> {
        let mut properties = scene.legend.properties(scene.closed_exit);
        properties.truncate(usize::from(layout.highest_id()) + 1);
        let level = Map { geometry: scene.geometry, ..Map::new(&scene.level, properties) };
        let stored = Stored::new(layout, &level, machine.cpu.is_big_endian())?;
        let site = Site::new(machine, stored.bytes.len() as u32, at, taken);
        let site = site.ok_or_else(|| {
            String::from("The level is too big for the memory that this CPU can address.")
        })?;
        let (faults, strategy, formula, stride) = Default::default();
        let layout_is_object = scene.layout_is_object && *layout == scene.layout;
        let map_at = Some(site.map_at);
        let scene = Scene {
            layout: layout.clone(),
            layout_is_object,
            map_at,
            faults,
            strategy,
            formula,
            stride,
            ..scene.built_in()
        };
        Ok(Ground { scene, level, stored, site })
    }

    fn is_like(&self, other: &Ground) -> bool {
        let [own, others] = [self, other].map(|it| &it.stored);
        let mut cells = tilemap::Cell::all(self.level.width, self.level.height);
        self.site.map_at == other.site.map_at
            && own.bytes == others.bytes
            && cells.all(|cell| own.spot(cell) == others.spot(cell))
    }
}
