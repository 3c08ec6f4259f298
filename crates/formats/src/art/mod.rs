//! Tiles' pictures, from the images that come with a level.

mod gallery;
mod image;
mod palettes;
mod sprite;

pub use self::gallery::Gallery;
pub use self::image::{CLEAR, Image, colour_of};
pub use self::palettes::{picture_size, pictures_of};
pub use self::sprite::{Sprite, UNTINTED};
