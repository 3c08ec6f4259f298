//! Our cores behind the interface that `cores.mjs` times.

use cpu::{Bus, Core, Cpu, Watch};
use wasm_bindgen::prelude::*;

extent::declare!(extent::EVERYTHING);

const MEMORY_SIZE: u32 = 0x1_0000;

#[wasm_bindgen]
pub struct Runner {
    core: Box<dyn Core>,
    bus: Bus,
}

#[wasm_bindgen]
impl Runner {
    #[wasm_bindgen(constructor)]
    pub fn new(cpu: &str, image: &[u8], watch_start: u16, watch_end: u16) -> Runner {
        let core = Cpu::from_id(cpu).map(Cpu::core).expect_throw("no such CPU");
        let mut bus = Bus::with_ram(MEMORY_SIZE);
        bus.load(0, image);
        bus.watch(watch_start.into()..watch_end.into(), Watch::READ | Watch::WRITE);
        Runner { core, bus }
    }

    /// Runs from `start` until the program counter is `end`, and returns the cycles.
    pub fn run(&mut self, start: u16, end: u16) -> u32 {
        let end = u32::from(end);
        self.bus.watch(end..end + 1, Watch::EXECUTE);
        self.core.set_pc(start.into());
        let slice = self.core.run(&mut self.bus, u32::MAX);
        if self.core.pc() != end {
            wasm_bindgen::throw_str("the program did not reach its end in one slice");
        }
        slice.cycles
    }

    /// How many accesses the latest run logged.
    pub fn logged(&self) -> usize {
        self.bus.log().len()
    }

    pub fn memory(&self) -> Vec<u8> {
        self.bus.dump(0..MEMORY_SIZE)
    }
}
