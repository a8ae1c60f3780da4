//! What can be told of a policy from its tokens alone.

use anyhow::Result;
use regorus::unstable::{Lexer, Source, Span, Token, TokenKind};

/// The parser's time doubles with each level, and the server waits for it.
const MAX_NESTING: usize = 10;

pub(super) fn read(file: &str, text: &str) -> Result<Vec<Token>> {
    let source = Source::from_contents(file.to_owned(), text.to_owned())?;
    let (mut lexer, mut tokens) = (Lexer::new(&source), Vec::new());
    loop {
        match lexer.next_token()? {
            Token(TokenKind::Eof, _) => return Ok(tokens),
            token => tokens.push(token),
        }
    }
}

pub(super) fn limit_nesting(tokens: &[Token]) -> Result<()> {
    let mut depth = 0_usize;
    for Token(kind, span) in tokens {
        match (kind, span.text()) {
            (TokenKind::Symbol, "[" | "{") => depth += 1,
            (TokenKind::Symbol, "]" | "}") => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth > MAX_NESTING {
            let cause =
                format!("the emulator takes no brackets nested more than {MAX_NESTING} deep");
            return Err(span.error(&cause));
        }
    }
    Ok(())
}

/// Such as `regex.match`. After a bracket, as in `a[0].b`, it starts with its dot.
pub(super) struct Name {
    pub text: String,
    /// Of its first part.
    pub span: Span,
    /// A parenthesis follows it on its line.
    pub is_called: bool,
    /// `:=` follows it.
    pub is_declared: bool,
}

pub(super) fn names(tokens: &[Token]) -> Vec<Name> {
    let (mut names, mut open) = (Vec::new(), None::<Name>);
    for Token(kind, span) in tokens {
        let part = span.text();
        let is_dot = *kind == TokenKind::Symbol && part == ".";
        if let Some(name) = &mut open {
            if is_dot || name.text.ends_with('.') {
                name.text.push_str(part);
                continue;
            }
            let is_symbol = |symbol| *kind == TokenKind::Symbol && part == symbol;
            name.is_called = is_symbol("(") && span.line == name.span.line;
            name.is_declared = is_symbol(":=");
        }
        names.extend(open.take());
        open = (is_dot || *kind == TokenKind::Ident).then(|| Name {
            text: part.to_owned(),
            span: span.clone(),
            is_called: false,
            is_declared: false,
        });
    }
    names.extend(open);
    names
}
