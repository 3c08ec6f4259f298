//! The words that the code editor highlights and offers.

use asm::{Dialect, Sign};
use cpu::Role;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::general::TilescopeError;
use crate::general::assemble::find_cpu;
use crate::value::typed;

#[derive(Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Vocabulary {
    mnemonics: Vec<&'static str>,
    directives: Vec<&'static str>,
    registers: Vec<&'static str>,
    /// The registers that can carry an argument.
    carriers: Vec<&'static str>,
    /// `*` and `#` count only first on a line. `;` starts one too, unless it is a separator.
    comments: Vec<&'static str>,
    separators: Vec<&'static str>,
    hex_marks: Vec<&'static str>,
    digit_marks: Vec<&'static str>,
    directive_marks: Vec<&'static str>,
    #[tsify(type = "'blank' | 'words' | 'never'")]
    bare_comments: &'static str,
    #[tsify(type = "'column' | 'dot' | 'unknown'")]
    bare_labels: &'static str,
    has_escapes: bool,
}

/// Without a dialect of this CPU, those of the lenient one.
#[wasm_bindgen]
pub fn vocabulary(cpu: &str, dialect: Option<String>) -> Result<Ts<Vocabulary>, TilescopeError> {
    let cpu = find_cpu(cpu)?;
    let lenient = Dialect::lenient(cpu);
    let dialect = dialect.and_then(|name| Dialect::named(&name, cpu)).unwrap_or(lenient);
    let mut words = Vocabulary {
        comments: dialect.signs(Sign::Comment),
        separators: dialect.signs(Sign::Separator),
        hex_marks: dialect.signs(Sign::Hex),
        digit_marks: dialect.signs(Sign::Digits),
        directive_marks: dialect.signs(Sign::Directive),
        bare_comments: dialect.bare_comments(),
        bare_labels: dialect.bare_labels(),
        has_escapes: dialect.has_escapes(),
        ..Vocabulary::default()
    };
    for (word, is_mnemonic) in dialect.keywords(cpu) {
        if is_mnemonic { &mut words.mnemonics } else { &mut words.directives }.push(word);
    }
    for register in cpu.core().registers() {
        words.registers.push(register.name);
        if matches!(register.role, Role::General | Role::Alias) && register.name != "AF" {
            words.carriers.push(register.name);
        }
    }
    Ok(typed(&words))
}
