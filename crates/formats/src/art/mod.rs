//! Tiles' pictures, from the images that come with a level.

mod characters;
mod gallery;
mod image;
mod palettes;
mod sheet;
mod sprite;

pub use self::characters::{CHARACTER_BYTES, Console};
pub use self::gallery::Gallery;
pub use self::image::{CLEAR, Image, colour_of, opaque};
pub use self::palettes::{give_pictures, picture_size, pictures_of};
pub use self::sheet::{Grid, grid_of};
pub use self::sprite::{ACROSS, DOWN, Sprite, UNTINTED};
