//! Line clearing on the Commodore 64's screen.

use cpu::AccessKind;
use lab::lines::{PAL_FRAME_CYCLES, POINTERS_AT, Phase, Routines, SCREEN_AT, SOURCE};
use serde::Serialize;
use tilemap::lines::{SCREEN_BYTES, Screen, cleared, full_rows};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::general::TilescopeError;
use crate::listing::SourceMessage;
use crate::report::Stop;
use crate::value::{Bytes, typed};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ClearingReport {
    passed: bool,
    /// The rows that `scan` reported, and the reference's.
    rows: Vec<u32>,
    expected_rows: Vec<u32>,
    /// Screen memory at the start, at the end, and as the reference leaves it.
    #[tsify(type = "Uint8Array")]
    before: Bytes,
    #[tsify(type = "Uint8Array")]
    after: Bytes,
    #[tsify(type = "Uint8Array")]
    expected: Bytes,
    /// Each call of `flash` that changed the screen.
    frames: Vec<ClearingFrame>,
    /// The first frame of the flashing that differs from the reference's.
    wrong_frame: Option<u32>,
    /// The first write outside the well, and its line.
    stray_address: Option<u32>,
    stray_line: Option<u32>,
    /// The first and last offset in the screen that `scan` read.
    #[tsify(type = "[number, number] | undefined")]
    scanned: Option<Vec<u32>>,
    stop: Option<Stop>,
    cycles: ClearingCycles,
    frame_cycles: u32,
    steps: u32,
    /// The steps at which a row is about to be used, or a flash has ended.
    landmarks: Vec<u32>,
    /// What was assembled, and the line that the wrong stride replaced.
    source: String,
    faulty_line: Option<u32>,
    #[tsify(type = "Uint8Array")]
    code: Bytes,
    notes: Vec<SourceMessage>,
}

#[derive(Serialize, Tsify)]
pub struct ClearingFrame {
    /// From 0.
    frame: u32,
    #[tsify(type = "Uint8Array")]
    screen: Bytes,
}

/// Of each routine's dearest call, from its entry through its return.
#[derive(Serialize, Tsify)]
pub struct ClearingCycles {
    scan: u32,
    flash: u32,
    remove: u32,
}

impl From<[u32; 3]> for ClearingCycles {
    fn from([scan, flash, remove]: [u32; 3]) -> ClearingCycles {
        ClearingCycles { scan, flash, remove }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ClearingMoment {
    #[tsify(type = "'scan' | 'flash' | 'remove'")]
    routine: &'static str,
    frame: u32,
    /// Of the next instruction.
    line: Option<u32>,
    #[tsify(type = "Uint8Array")]
    screen: Bytes,
    /// The words at $FB and $FD.
    from: u32,
    to: u32,
    /// A, X and Y.
    registers: Vec<u32>,
    /// The offset in the screen that the last instruction used.
    touched: Option<u32>,
    wrote: bool,
    cycles: ClearingCycles,
}

#[wasm_bindgen(js_name = linesSource)]
pub fn lines_source() -> String {
    SOURCE.into()
}

#[wasm_bindgen]
pub struct Clearing(lab::lines::Clearing);

#[wasm_bindgen]
impl Clearing {
    #[wasm_bindgen(constructor)]
    pub fn new(
        source: &str,
        wrong_stride: bool,
        screen: &[u8],
    ) -> Result<Clearing, TilescopeError> {
        let screen = Screen::try_from(screen)
            .map_err(|_| TilescopeError::new("a screen is 1,000 bytes: 25 rows of 40"))?;
        Ok(Clearing(lab::lines::Clearing::run(Routines::new(source, wrong_stride)?, screen)))
    }

    pub fn report(&self) -> Ts<ClearingReport> {
        let run = &self.0;
        let frame = |each: &lab::lines::Frame| ClearingFrame {
            frame: each.frame as u32,
            screen: Bytes(each.screen.into()),
        };
        typed(&ClearingReport {
            passed: run.passed(),
            rows: run.rows.iter().map(|&row| row.into()).collect(),
            expected_rows: full_rows(&run.before).iter().map(|&row| row as u32).collect(),
            before: Bytes(run.before.into()),
            after: Bytes(run.end.screen().into()),
            expected: Bytes(cleared(&run.before).into()),
            frames: run.frames.iter().map(frame).collect(),
            wrong_frame: run.wrong_frame.map(|frame| frame as u32),
            stray_address: run.stray.map(|stray| stray.address),
            stray_line: run.stray.and_then(|stray| stray.line),
            scanned: run.scanned.map(|(first, last)| vec![first as u32, last as u32]),
            stop: run.stop.map(Stop::from),
            cycles: run.end.cycles.into(),
            frame_cycles: PAL_FRAME_CYCLES,
            steps: run.end.steps,
            landmarks: run.landmarks.clone(),
            source: run.routines.text.clone(),
            faulty_line: run.routines.faulty_line,
            code: Bytes(run.routines.program.bytes.clone()),
            notes: SourceMessage::list(&run.routines.program.notes),
        })
    }

    pub fn seek(&self, step: u32) -> Ts<ClearingMoment> {
        let player = self.0.seek(step);
        let (core, bus) = (&player.computer().core, &player.computer().bus);
        let word = |at| u32::from(bus.peek(at)) | u32::from(bus.peek(at + 1)) << 8;
        let screen = SCREEN_AT..SCREEN_AT + SCREEN_BYTES as u32;
        let touch = player.last_accesses().rfind(|access| screen.contains(&access.address));
        typed(&ClearingMoment {
            routine: match player.phase() {
                Phase::Scan => "scan",
                Phase::Flash => "flash",
                Phase::Remove => "remove",
            },
            frame: player.frame() as u32,
            line: self.0.routines.line_at(core.pc()),
            screen: Bytes(player.screen().into()),
            from: word(POINTERS_AT),
            to: word(POINTERS_AT + 2),
            registers: (0..3).map(|index| core.register(index)).collect(),
            touched: touch.map(|access| access.address - SCREEN_AT),
            wrote: touch.is_some_and(|access| access.kind == AccessKind::Write),
            cycles: player.cycles.into(),
        })
    }

    /// Five numbers a statement: its line, its bytes, whether it is code, and its fewest and most cycles.
    pub fn costs(&self) -> Vec<u32> {
        let mut numbers = Vec::new();
        for line in &self.0.routines.program.lines {
            let (fewest, most) = self.0.cost_at(line.address).unwrap_or_default();
            let is_code = line.is_code.into();
            numbers.extend([line.number, line.length, is_code, fewest.into(), most.into()]);
        }
        numbers
    }
}
