//! Pixels in full colour, and PNG files.

use std::io::Cursor;

use png::{ColorType, Transformations};
use tilemap::{Paint, Picture};

pub const CLEAR: Paint = [0; 4];

pub const MAX_PIXELS: usize = 4096 * 4096;

#[derive(Clone, PartialEq, Eq)]
pub struct Image {
    pub width: usize,
    pub height: usize,
    /// Row by row.
    pub pixels: Vec<Paint>,
}

impl Image {
    pub fn from_fn([width, height]: [usize; 2], paint: impl Fn(usize, usize) -> Paint) -> Image {
        let mut pixels = Vec::with_capacity(width * height);
        for y in 0..height {
            pixels.extend((0..width).map(|x| paint(x, y)));
        }
        Image { width, height, pixels }
    }

    pub fn of(picture: &Picture) -> Image {
        let pixels = picture.pixels().iter().map(|&place| picture.palette()[usize::from(place)]);
        Image { width: picture.width(), height: picture.height(), pixels: pixels.collect() }
    }

    /// The error continues a sentence that starts with the image's name.
    pub fn decode(bytes: &[u8]) -> Result<Image, String> {
        if !bytes.starts_with(b"\x89PNG") {
            return Err("is not a PNG".into());
        }
        let damaged = |_| String::from("is damaged or cut off");
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
        let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
        if u64::from(width) * u64::from(height) > MAX_PIXELS as u64 {
            return Err(format!("is {width} × {height}, past the limit of 16 million pixels"));
        }
        let mut reader = decoder.read_info().map_err(damaged)?;
        let mut samples = vec![0; reader.output_buffer_size().unwrap_or_default()];
        let frame = reader.next_frame(&mut samples).map_err(damaged)?;
        let samples = &samples[..frame.buffer_size()];
        let pixels = match frame.color_type {
            ColorType::Rgba => samples.as_chunks().0.to_vec(),
            _ => samples.as_chunks().0.iter().map(|&[grey, a]| [grey, grey, grey, a]).collect(),
        };
        Ok(Image { width: frame.width as usize, height: frame.height as usize, pixels })
    }

    pub fn encode(&self) -> Result<Vec<u8>, String> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width as u32, self.height as u32);
        encoder.set_color(ColorType::Rgba);
        let written = encoder.write_header().and_then(|mut file| {
            file.write_image_data(self.pixels.as_flattened())?;
            file.finish()
        });
        written.map_err(|error| error.to_string())?;
        Ok(bytes)
    }

    pub fn size(&self) -> [usize; 2] {
        [self.width, self.height]
    }

    /// Clear outside the image.
    pub fn at(&self, x: usize, y: usize) -> Paint {
        if x < self.width && y < self.height { self.pixels[y * self.width + x] } else { CLEAR }
    }

    pub fn cut(&self, [left, top]: [usize; 2], size: [usize; 2]) -> Image {
        Image::from_fn(size, |x, y| self.at(left + x, top + y))
    }

    /// Each pixel takes the one under its middle, so that shrinking undoes enlarging.
    pub fn resized(&self, size: [usize; 2]) -> Image {
        let under = |at: usize, from: usize, to: usize| (2 * at + 1) * from / (2 * to);
        Image::from_fn(size, |x, y| {
            self.at(under(x, self.width, size[0]), under(y, self.height, size[1]))
        })
    }

    pub fn is_clear(&self) -> bool {
        self.pixels.iter().all(|paint| paint[3] == 0)
    }
}

/// What shows where `top` is painted over `below`.
pub fn over(top: Paint, below: Paint) -> Paint {
    let (near, far) = match (u32::from(top[3]), u32::from(below[3])) {
        (0, _) => return below,
        (255, _) | (_, 0) => return top,
        (near, far) => (near * 255, far * (255 - near)),
    };
    let whole = near + far;
    let mixed = |at: usize| {
        ((u32::from(top[at]) * near + u32::from(below[at]) * far + whole / 2) / whole) as u8
    };
    [mixed(0), mixed(1), mixed(2), ((whole + 127) / 255) as u8]
}

/// From `0xRRGGBB`.
pub fn opaque(colour: u32) -> Paint {
    (colour << 8 | 255).to_be_bytes()
}

/// From `#rrggbb` or `#aarrggbb`, with or without the `#`.
pub fn colour_of(text: &str) -> Option<Paint> {
    let digits = text.trim_start_matches('#');
    let [opacity, red, green, blue] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
    match digits.len() {
        6 => Some([red, green, blue, 255]),
        8 => Some([red, green, blue, opacity]),
        _ => None,
    }
}
