//! Text beyond the source's own: what a macro makes, and included files.

use std::ops::Range;

use crate::assembler::Assembler;
use crate::lexer::{Token, tokenise};

/// Keeps made text for as long as names point into it.
pub type Arena = typed_arena::Arena<String>;

/// A text whose tokens have offsets from `start` on, past the source's own.
pub struct Chunk<'a> {
    pub start: u32,
    pub text: &'a str,
    /// The token of the source that it stands for.
    pub at: Token,
    /// The name of the file, if it is one.
    pub file: Option<&'a str>,
}

impl<'a> Assembler<'a> {
    /// Keeps a text until the assembly ends.
    pub fn keep(&mut self, text: String) -> &'a str {
        self.spend(text.len());
        self.arena.alloc(text)
    }

    /// Adds a text's tokens to `tokens`, all on the line of `at`. The last is the end of a line.
    pub fn lex(&mut self, text: &'a str, at: Token) -> Range<usize> {
        let end = |chunk: &Chunk| chunk.start as usize + chunk.text.len();
        let start = self.chunks.last().map_or(self.source.len(), end) as u32 + 1;
        self.chunks.push(Chunk { start, text, at, file: None });
        let first = self.tokens.len();
        for token in tokenise(text, self.options.cpu, &self.questions, &mut self.names) {
            self.tokens.push(Token { line: at.line, offset: token.offset + start, ..token });
        }
        first..self.tokens.len()
    }

    pub fn lex_file(&mut self, name: &'a str, text: &'a str, at: Token) -> Range<usize> {
        let tokens = self.lex(text, at);
        if let Some(chunk) = self.chunks.last_mut() {
            chunk.file = Some(name);
        }
        tokens
    }

    /// The words that start a message about a token in an included file, and the token of the
    /// source that stands for it.
    pub fn whereabouts(&self, mut token: Token) -> (String, Token) {
        let mut within = String::new();
        while let Some(chunk) = self.chunk_of(token) {
            if let Some(file) = chunk.file.filter(|_| within.is_empty()) {
                let before =
                    chunk.text.as_bytes().iter().take((token.offset - chunk.start) as usize);
                let end = if chunk.text.contains('\n') { b'\n' } else { b'\r' };
                let line = before.filter(|&&byte| byte == end).count() + 1;
                within = ["In ", file, ", line ", &line.to_string(), ": "].concat();
            }
            token = chunk.at;
        }
        (within, token)
    }

    pub fn chunk_of(&self, token: Token) -> Option<&Chunk<'a>> {
        let chunks = extent::if_general(Some(&self.chunks))?;
        chunks[..chunks.partition_point(|chunk| chunk.start <= token.offset)].last()
    }

    pub fn text(&self, token: Token) -> &'a str {
        let (start, text) = self.chunk_of(token).map_or((0, self.source), |it| (it.start, it.text));
        let start = (token.offset - start) as usize;
        text.get(start..start + token.length as usize).unwrap_or("")
    }
}
