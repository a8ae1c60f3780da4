//! Splits text into tokens, nested as its brackets and templates are.

use super::{Fault, Reference, Span, Syntax, Word, slice};

/// Far deeper than any real file, and shallow enough for the stack.
const MAX_DEPTH: usize = 200;

pub struct Token {
    pub kind: Kind,
    pub span: Span,
}

pub enum Kind {
    Name,
    Number,
    Newline,
    Symbol(char),
    /// Brackets, by the one that opens them.
    Group(char, Vec<Token>),
    /// A string or a heredoc, with a group for each `${}` and `%{}`.
    Template(Vec<Token>),
}

impl Token {
    pub fn is(&self, symbol: char) -> bool {
        matches!(self.kind, Kind::Symbol(found) if found == symbol)
    }

    pub fn is_newline(&self) -> bool {
        matches!(self.kind, Kind::Newline)
    }
}

/// What ends a template.
#[derive(Clone, Copy)]
enum End<'a> {
    Quote,
    Marker(&'a str),
    Text,
}

pub struct Lexer<'a> {
    /// The text of the strings, numbers and comments that it has passed.
    pub literals: Vec<Span>,
    text: &'a str,
    syntax: Syntax,
    at: usize,
    depth: usize,
}

impl<'a> Lexer<'a> {
    /// One that reads a part of `text`, and gives places in the whole.
    pub fn new(text: &'a str, part: Span, syntax: Syntax) -> Self {
        Self {
            literals: Vec::new(),
            text: slice(text, &(0..part.end)),
            syntax,
            at: part.start,
            depth: 0,
        }
    }

    pub fn tokens(&mut self) -> Result<Vec<Token>, Fault> {
        self.until(None)
    }

    /// Reads the text as the inside of a string.
    pub fn interpolations(&mut self) -> Result<Vec<Token>, Fault> {
        self.template(End::Text)
    }

    fn rest(&self) -> &'a str {
        slice(self.text, &(self.at..self.text.len()))
    }

    fn skip_while(&mut self, goes_on: impl Fn(char) -> bool) {
        let rest = self.rest();
        self.at += rest.len() - rest.trim_start_matches(goes_on).len();
    }

    fn until(&mut self, closer: Option<char>) -> Result<Vec<Token>, Fault> {
        let (opened, mut tokens) = (self.at.saturating_sub(1), Vec::new());
        loop {
            self.skip_blanks()?;
            let start = self.at;
            let Some(first) = self.rest().chars().next() else {
                return match closer {
                    Some(_) => fault(opened, "this bracket is never closed"),
                    None => Ok(tokens),
                };
            };
            self.at += first.len_utf8();
            if Some(first) == closer {
                return Ok(tokens);
            }
            let kind = self.token(first, start)?;
            let span = start..self.at;
            tokens.push(Token { kind, span });
        }
    }

    fn skip_blanks(&mut self) -> Result<(), Fault> {
        loop {
            self.skip_while(|c| matches!(c, ' ' | '\t' | '\r'));
            let (start, rest) = (self.at, self.rest());
            if rest.starts_with('#') || rest.starts_with("//") {
                let opener = if rest.starts_with('#') { 1 } else { 2 };
                self.at += rest.lines().next().unwrap_or_default().len();
                self.literals.push(start + opener..self.at);
            } else if let Some(comment) = rest.strip_prefix("/*") {
                let Some(length) = comment.find("*/") else {
                    return fault(start, "this comment is never closed");
                };
                self.literals.push(start + 2..start + 2 + length);
                self.at += length + "/**/".len();
            } else {
                return Ok(());
            }
        }
    }

    fn token(&mut self, first: char, start: usize) -> Result<Kind, Fault> {
        Ok(match first {
            '\n' => Kind::Newline,
            '(' => self.group(first, ')')?,
            '[' => self.group(first, ']')?,
            '{' => self.group(first, '}')?,
            ')' | ']' | '}' => return fault(start, "this bracket closes nothing"),
            '"' => Kind::Template(self.template(End::Quote)?),
            '<' if self.rest().starts_with('<') => self.heredoc()?,
            '0'..='9' => {
                self.skip_while(|c| c.is_ascii_alphanumeric());
                self.literals.push(start..self.at);
                Kind::Number
            }
            _ if first != '-' && is_in_name(first) => {
                self.skip_while(is_in_name);
                Kind::Name
            }
            _ => Kind::Symbol(first),
        })
    }

    fn group(&mut self, opener: char, closer: char) -> Result<Kind, Fault> {
        if self.depth == MAX_DEPTH {
            return fault(self.at, "the brackets are nested too deeply");
        }
        self.depth += 1;
        let tokens = self.until(Some(closer))?;
        self.depth -= 1;
        Ok(Kind::Group(opener, tokens))
    }

    fn heredoc(&mut self) -> Result<Kind, Fault> {
        let line = self.rest().split_inclusive('\n').next().unwrap_or_default();
        let marker = line.trim_start_matches(['<', '-']).trim_end();
        if marker.is_empty() || !marker.chars().all(is_in_name) {
            return fault(self.at, "a heredoc's marker must end its line");
        }
        self.at += line.len();
        Ok(Kind::Template(self.template(End::Marker(marker))?))
    }

    fn template(&mut self, end: End<'_>) -> Result<Vec<Token>, Fault> {
        let (opened, mut groups) = (self.at.saturating_sub(1), Vec::new());
        let (mut literal, mut starts_line) = (self.at, true);
        let (is_quoted, is_native) = (matches!(end, End::Quote), self.syntax == Syntax::Native);
        loop {
            let (start, rest) = (self.at, self.rest());
            let ending = match end {
                End::Quote => rest.starts_with('"').then_some(1),
                End::Text => rest.is_empty().then_some(0),
                End::Marker(marker) if starts_line => (rest.lines().next())
                    .filter(|line| line.trim() == marker)
                    .map(|line| line.trim_end().len()),
                End::Marker(_) => None,
            };
            if let Some(length) = ending {
                self.literals.push(literal..start);
                self.at += length;
                return Ok(groups);
            }
            let mut chars = rest.chars();
            let Some(first) = chars.next().filter(|c| *c != '\n' || !is_quoted) else {
                return fault(opened, "this string is never closed");
            };
            starts_line = first == '\n';
            if rest.starts_with("$${") || rest.starts_with("%%{") {
                self.at += 3;
            } else if is_native && (rest.starts_with("${") || rest.starts_with("%{")) {
                self.literals.push(literal..start);
                self.at += 2;
                let kind = self.group('{', '}')?;
                let span = start..self.at;
                groups.push(Token { kind, span });
                literal = self.at;
            } else if first == '\\' && is_quoted {
                self.at += 1 + chars.next().map_or(0, char::len_utf8);
            } else {
                self.at += first.len_utf8();
            }
        }
    }
}

fn is_in_name(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_' || c == '-' || !c.is_ascii()
}

pub fn fault<T>(at: usize, reason: &'static str) -> Result<T, Fault> {
    Err(Fault { at, reason })
}

/// The references among `tokens`, at any depth. One that starts at the first token comes first.
pub fn references(text: &str, tokens: &[Token]) -> Vec<Reference> {
    let mut found: Vec<Reference> = Vec::new();
    let (mut open, mut follows_dot) = (None, false);
    for token in tokens.iter().filter(|token| !token.is_newline()) {
        match &token.kind {
            Kind::Name => {
                let word = Word {
                    text: slice(text, &token.span).to_owned(),
                    span: token.span.clone(),
                };
                if !follows_dot {
                    open = Some(found.len());
                    found.push(vec![word]);
                } else if let Some(reference) = open.and_then(|at| found.get_mut(at)) {
                    reference.push(word);
                }
            }
            Kind::Symbol('.') => {}
            Kind::Number | Kind::Symbol('*') if follows_dot => {}
            Kind::Group('[', index) => found.extend(references(text, index)),
            Kind::Group(_, inner) | Kind::Template(inner) => {
                open = None;
                found.extend(references(text, inner));
            }
            _ => open = None,
        }
        follows_dot = token.is('.');
    }
    found
}
