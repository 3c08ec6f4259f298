//! The fields of a scene and of its parts, declared once: readers accept these names and no others,
//! and TypeScript's types are written from them, comments and all.

use crate::shape::Shape;

/// An object, as TypeScript is told of it.
struct Declaration {
    name: &'static str,
    comment: &'static [&'static str],
    fields: &'static [Member],
}

struct Member {
    name: &'static str,
    comment: &'static [&'static str],
    kind: Kind,
    is_required: bool,
}

enum Kind {
    /// In TypeScript.
    Written(&'static str),
    Shaped(Shape),
}

/// Makes each constant a list of its fields' names. A field is optional unless it says `required`.
macro_rules! records {
    ($($(#[doc = $comment:literal])* pub const $constant:ident: $name:ident = {
        $($(#[doc = $about:literal])* $field:ident: $kind:literal $($required:ident)?,)*
    };)*) => {
        $(pub const $constant: [&str; [$(stringify!($field)),*].len()] = [$(stringify!($field)),*];)*

        pub(super) const DECLARED: &[super::Declaration] = &[$(super::Declaration {
            name: stringify!($name),
            comment: &[$($comment),*],
            fields: &[$(super::Member {
                name: stringify!($field),
                comment: &[$($about),*],
                kind: super::Kind::Written($kind),
                is_required: !stringify!($($required)?).is_empty(),
            }),*],
        }),*];
    };
}

/// Makes each constant the [`Shape`] of an object whose fields are all optional.
macro_rules! shapes {
    ($($(#[doc = $comment:literal])* pub const $constant:ident: $name:ident = {
        $($(#[doc = $about:literal])* $field:ident: $shape:expr,)*
    };)*) => {
        $(pub const $constant: Shape = Shape::Object(&[$((stringify!($field), $shape)),*]);)*

        pub(super) const DECLARED: &[(Shape, super::Declaration)] = &[$(($constant, super::Declaration {
            name: stringify!($name),
            comment: &[$($comment),*],
            fields: &[$(super::Member {
                name: stringify!($field),
                comment: &[$($about),*],
                kind: super::Kind::Shaped($shape),
                is_required: false,
            }),*],
        })),*];
    };
}

mod records;
mod shapes;
mod typescript;

pub use records::*;
pub use shapes::*;
pub use typescript::typescript;
