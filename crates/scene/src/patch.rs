//! Applies a scene's patches to the user's source.

use std::ops::Range;

use crate::error::quoted;
use crate::{Error, Patch, Scene};

impl Scene {
    /// The user's source for a CPU, with the patches that are on applied.
    ///
    /// Every patch, on or off, must match the unpatched source exactly once, so that a switch
    /// never fails only when it is flipped.
    pub fn patched_source(&self, cpu: &str) -> Result<Option<String>, Error> {
        self.source(cpu).map(|source| self.patch(source)).transpose()
    }

    fn patch(&self, source: &str) -> Result<String, Error> {
        let squeezed = Squeezed::new(source);
        let mut edits: Vec<(Range<usize>, &Patch)> = Vec::new();
        for patch in &self.patches {
            let span = locate(patch, source, &squeezed)?;
            if patch.on {
                let before = edits.iter().filter(|(other, _)| other.start < span.start).count();
                edits.insert(before, (span, patch));
            }
        }
        let mut patched = String::new();
        let (mut copied, mut previous) = (0, "");
        for (span, patch) in edits {
            let Some(between) = source.get(copied..span.start) else {
                let cause = [" changes the same text as ", &quoted(previous), ": switch one off"];
                return Err(refusal(patch, &cause));
            };
            patched += between;
            push_replacement(&mut patched, &patch.replace);
            (copied, previous) = (span.end, &patch.name);
        }
        Ok(patched + &source[copied..])
    }
}

fn refusal(patch: &Patch, cause: &[&str]) -> Error {
    Error::new(&["patch ", &quoted(&patch.name), &cause.concat()])
}

fn is_blank(character: char) -> bool {
    matches!(character, ' ' | '\t' | '\u{A0}')
}

fn is_spacing(character: char) -> bool {
    is_blank(character) || matches!(character, '\r' | '\n')
}

/// A replacement that starts a line keeps the source's indentation, unless it has its own.
fn push_replacement(patched: &mut String, replacement: &str) {
    let replacement = replacement.trim_start_matches(['\r', '\n']).trim_end_matches(is_spacing);
    if replacement.starts_with(is_blank) {
        patched.truncate(patched.trim_end_matches(is_blank).len());
    }
    *patched += replacement;
}

fn locate(patch: &Patch, source: &str, squeezed: &Squeezed) -> Result<Range<usize>, Error> {
    let find = Squeezed::new(&patch.find).text;
    let Some(first) = find.chars().next() else {
        return Err(refusal(patch, &[" has nothing to find"]));
    };
    let Some(start) = squeezed.text.find(&find) else {
        return Err(refusal(patch, &[" finds no ", &quoted(&find), " in the source"]));
    };
    let rest = start + first.len_utf8();
    if let Some(again) = squeezed.text[rest..].find(&find) {
        let line = |at: usize| {
            let breaks = source.bytes().take(squeezed.origins[at]).filter(|&byte| byte == b'\n');
            (breaks.count() + 1).to_string()
        };
        return Err(refusal(
            patch,
            &[
                " finds ",
                &quoted(&find),
                " on line ",
                &line(start),
                " and again on line ",
                &line(rest + again),
                ": give it more of the text around one of them",
            ],
        ));
    }
    Ok(squeezed.origins[start]..squeezed.origins[start + find.len() - 1] + 1)
}

/// Text with each run of spacing made one space or one line break, and none at either end.
struct Squeezed {
    text: String,
    /// Where each byte of `text` came from.
    origins: Vec<usize>,
}

impl Squeezed {
    fn new(original: &str) -> Squeezed {
        let (mut text, mut origins) = (String::new(), Vec::new());
        let mut gap = None;
        for (offset, character) in original.char_indices() {
            if is_blank(character) {
                gap = gap.or(Some(' '));
            } else if is_spacing(character) {
                gap = Some('\n');
            } else {
                if let Some(gap) = gap.take().filter(|_| !text.is_empty()) {
                    text.push(gap);
                    origins.push(offset);
                }
                text.push(character);
                origins.extend(offset..offset + character.len_utf8());
            }
        }
        Squeezed { text, origins }
    }
}
