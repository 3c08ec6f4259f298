//! A tile's own picture, in colour.

/// Red, green, blue and opacity.
pub type Paint = [u8; 4];

/// The longest side of a picture, in pixels.
pub const MAX_PICTURE_SIDE: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    width: u8,
    palette: Vec<Paint>,
    pixels: Vec<u8>,
}

impl Picture {
    /// `pixels` are places in the palette, row by row. The error says what is wrong with them.
    pub fn new(width: u8, palette: Vec<Paint>, pixels: Vec<u8>) -> Result<Picture, &'static str> {
        let sides = 1..=MAX_PICTURE_SIDE;
        let across = usize::from(width);
        if !sides.contains(&across) || !sides.contains(&pixels.len().div_ceil(across)) {
            return Err("must be from 1 to 64 pixels a side");
        }
        if !pixels.len().is_multiple_of(across) {
            return Err("has pixels that do not fill their last row");
        }
        if palette.len() > 256 {
            return Err("has more than 256 colours");
        }
        if pixels.iter().any(|&colour| usize::from(colour) >= palette.len()) {
            return Err("has a pixel whose colour is not in its palette");
        }
        Ok(Picture { width, palette, pixels })
    }

    pub fn width(&self) -> usize {
        self.width.into()
    }

    pub fn height(&self) -> usize {
        self.pixels.len() / self.width()
    }

    pub fn palette(&self) -> &[Paint] {
        &self.palette
    }

    pub fn pixels(&self) -> &[u8] {
        &self.pixels
    }
}
