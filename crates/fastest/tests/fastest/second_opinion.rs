//! Other people's emulators run the answers, and must agree on the tiles and on the cycles.

use fastest::Answer;
use mos6502::cpu::CPU;
use mos6502::instruction::Nmos6502;
use mos6502::memory::{Bus, Memory};
use tilemap::Cell;
use z80::{Z80, Z80_io};

use crate::{MACHINES, asking, scene_of, search, text_of};

/// Where a caller is put.
const CALLER: u16 = 0x0300;

/// The answer and its level, as a file of its bytes would load them.
fn memory_with(answer: &Answer) -> (Vec<u8>, u16) {
    let (scene, mut memory) = (answer.scene(), vec![0xA5; 0x1_0000]);
    let program =
        asm::assemble(text_of(&scene), &asm::Options::new(answer.check.subject.cpu(), 0)).unwrap();
    let level = [(scene.map_at.unwrap(), scene.level.cells())];
    for (at, bytes) in program.segments().chain(level) {
        memory[at as usize..][..bytes.len()].copy_from_slice(bytes);
    }
    (memory, program.symbol("lookup").unwrap() as u16)
}

/// A machine's call, from two arguments to the tile and the cycles.
type Call = Box<dyn FnMut([u8; 2]) -> (u8, u32)>;

fn on_their_6502((bytes, entry): (Vec<u8>, u16)) -> Call {
    let mut cpu = CPU::new(Memory::new(), Nmos6502);
    cpu.memory.set_bytes(0, &bytes);
    cpu.memory.set_bytes(CALLER, &[0x20, entry as u8, (entry >> 8) as u8]);
    Box::new(move |[x, y]| {
        (cpu.registers.index_x, cpu.registers.index_y, cpu.registers.program_counter) =
            (x, y, CALLER);
        cpu.single_step();
        let start = cpu.cycles;
        while cpu.registers.program_counter != CALLER + 3 {
            cpu.single_step();
        }
        (cpu.registers.accumulator, (cpu.cycles - start) as u32)
    })
}

struct Ram(Vec<u8>);

impl Z80_io for Ram {
    fn read_byte(&self, address: u16) -> u8 {
        self.0[usize::from(address)]
    }

    fn write_byte(&mut self, address: u16, value: u8) {
        self.0[usize::from(address)] = value;
    }
}

fn on_their_z80((bytes, entry): (Vec<u8>, u16)) -> Call {
    let (mut cpu, mut ram) = (Z80::new(), Ram(bytes));
    Box::new(move |[b, c]| {
        // ld bc,arguments / call entry / ld (0),a
        let caller = [0x01, c, b, 0xCD, entry as u8, (entry >> 8) as u8, 0x32, 0, 0];
        ram.0[CALLER.into()..][..caller.len()].copy_from_slice(&caller);
        (cpu.pc, cpu.sp) = (CALLER, CALLER);
        (0..2).for_each(|_| _ = cpu.step(&mut ram));
        let mut cycles = 0;
        while cpu.pc != CALLER + 6 {
            cycles += cpu.step(&mut ram);
        }
        cpu.step(&mut ram);
        (ram.0[0], cycles)
    })
}

#[test]
fn they_agree_on_every_call_of_every_answer() {
    for ((machine, [across, down, _]), emulator) in
        MACHINES.into_iter().zip([on_their_6502, on_their_z80])
    {
        for (size @ [width, height], cell) in [([40, 25], 1), ([20, 18], 8), ([16, 15], 16)] {
            let scene = scene_of(machine, size, &format!(r#""cellSize": [{cell}, {cell}]"#));
            for answer in search(&scene, &asking(&format!("x={across} y={down} tile=A"))) {
                let (mut call, mut worst) = (emulator(memory_with(&answer)), 0);
                for Cell { column: x, row: y } in Cell::all(width * cell, height * cell) {
                    let (tile, cycles) = call([x as u8, y as u8]);
                    assert_eq!(tile, scene.level.cells()[usize::from(y / cell * width + x / cell)]);
                    worst = worst.max(cycles);
                }
                assert_eq!(worst, answer.worst_cycles(), "{}", text_of(&answer.scene()));
            }
        }
    }
}
