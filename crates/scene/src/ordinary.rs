//! The scenes that the small engines run, in a form that takes next to no code to read.

use tilemap::{Legend, Level, Tile};

use crate::{Faults, Scene, Strategy};

impl Scene {
    /// Whether, on this CPU, its map is a byte per cell in RAM, and the routines of `add` read it.
    /// Any fault may be on.
    pub fn is_ordinary(&self, cpu: &str) -> bool {
        self.source(cpu).is_none()
            && self.convention(cpu).is_none()
            && self.strategy == Strategy::Add
            && self.map_at.is_none()
            && self.level.is_narrow()
            && self.geometry == Default::default()
            && self.layout.is_plain()
            && !self.has_special_sum()
    }

    /// All that the run of an ordinary scene depends on. These bytes are never stored.
    pub fn brief(&self) -> Vec<u8> {
        let [faults, more_faults, ..] = self.faults.0.to_le_bytes();
        let head = [
            self.level.width() as u8,
            self.level.height() as u8,
            self.legend.highest_id(),
            self.closed_exit.into(),
            faults,
            more_faults,
            self.stride.is_some().into(),
            // Only `wrong-stride` uses it, and is ordinary only with a byte.
            self.stride.unwrap_or(0) as u8,
        ];
        let properties = self.legend.properties(false);
        [&head, self.level.cells(), &properties, self.machine.as_bytes()].concat()
    }

    pub fn from_brief(bytes: &[u8]) -> Option<Scene> {
        let (&[width, height, highest, closed_exit, faults, more_faults, has_stride, stride], rest) =
            bytes.split_first_chunk()?;
        let (cells, rest) = rest.split_at_checked(usize::from(width) * usize::from(height))?;
        let (properties, machine) = rest.split_at_checked(usize::from(highest) + 1)?;
        Some(Scene {
            level: Level::new(width.into(), height.into(), cells.into())?,
            legend: Legend::new(
                properties.iter().map(|&property| Tile::new("", property)).collect(),
            )?,
            machine: machine.iter().map(|&byte| char::from(byte)).collect(),
            closed_exit: closed_exit == 1,
            faults: Faults(u16::from_le_bytes([faults, more_faults]).into()),
            stride: (has_stride == 1).then_some(stride.into()),
            ..Scene::default()
        })
    }
}
