//! Why an input was refused.

/// Names the place and the cause, in words for a learner. One word is less code to hand up through
/// each `?` than a `String`'s three.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Refusal>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    pub message: String,
}

impl std::ops::Deref for Error {
    type Target = Refusal;
    fn deref(&self) -> &Refusal {
        &self.0
    }
}

impl Error {
    /// Joins the parts of a message, which takes far less code than a `format!` for each.
    pub fn new(parts: &[&str]) -> Error {
        Error(Box::new(Refusal { message: parts.concat() }))
    }

    /// Such as `scene: unknown field "tile" (known: version, name, …)`.
    pub fn unknown(place: &str, kind: &str, name: &str, known: &[&str]) -> Error {
        Error::new(&[
            place,
            ": unknown ",
            kind,
            " ",
            &quoted(name),
            " (known: ",
            &known.join(", "),
            ")",
        ])
    }
}

impl std::fmt::Display for Error {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

/// The user's text in quotes, cut to a length that suits a message.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => ["\"", &text[..end], "…\""].concat(),
        None => ["\"", text, "\""].concat(),
    }
}

/// "1 cell" or "2 cells".
pub fn counted(count: usize, noun: &str) -> String {
    count.to_string() + " " + noun + if count == 1 { "" } else { "s" }
}
