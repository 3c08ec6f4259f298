//! The mistakes that can be switched on.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    WrongStride,
    UnguardedWrite,
    SwappedAxes,
    IndexWrap,
    LostCarry,
    UncheckedColumn,
    OffByOne,
    PixelsAsCells,
    ZeroAsFailure,
}

impl Fault {
    pub const ALL: [Fault; 9] = [
        Fault::WrongStride,
        Fault::UnguardedWrite,
        Fault::SwappedAxes,
        Fault::IndexWrap,
        Fault::LostCarry,
        Fault::UncheckedColumn,
        Fault::OffByOne,
        Fault::PixelsAsCells,
        Fault::ZeroAsFailure,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Fault::WrongStride => "wrong-stride",
            Fault::UnguardedWrite => "unguarded-write",
            Fault::SwappedAxes => "swapped-axes",
            Fault::IndexWrap => "index-wrap",
            Fault::LostCarry => "lost-carry",
            Fault::UncheckedColumn => "unchecked-column",
            Fault::OffByOne => "off-by-one",
            Fault::PixelsAsCells => "pixels-as-cells",
            Fault::ZeroAsFailure => "zero-as-failure",
        }
    }

    pub fn from_name(name: &str) -> Option<Fault> {
        Fault::ALL.into_iter().find(|fault| fault.name().eq_ignore_ascii_case(name))
    }
}

/// A set of faults.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Faults(pub(crate) u32);

impl Faults {
    pub fn contains(self, fault: Fault) -> bool {
        self.0 & (1 << fault as u32) != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn with(self, fault: Fault, on: bool) -> Faults {
        Faults(self.0 & !(1 << fault as u32) | u32::from(on) << fault as u32)
    }

    pub fn iter(self) -> impl Iterator<Item = Fault> {
        Fault::ALL.into_iter().filter(move |&fault| self.contains(fault))
    }
}

impl FromIterator<Fault> for Faults {
    fn from_iter<I: IntoIterator<Item = Fault>>(faults: I) -> Faults {
        faults.into_iter().fold(Faults::default(), |set, fault| set.with(fault, true))
    }
}
