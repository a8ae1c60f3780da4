//! Go's regular expressions in the syntax of the crate `regex`.
//!
//! Go takes as text much that the crate refuses or gives a meaning, such as `{`, `\<`, and `[` or
//! `&&` in a class. Its `\w`, `\d`, `\s` and `\b` know only ASCII.

/// None if a class or an escape is not valid in Go.
pub(super) fn translate(pattern: &str) -> Option<String> {
    let (mut rest, mut out) = (Rest(pattern), String::new());
    while !rest.0.is_empty() {
        if rest.skip(r"\Q") {
            let (quoted, after) = rest.0.split_once(r"\E").unwrap_or((rest.0, ""));
            out.extend(quoted.chars().map(literal));
            rest.0 = after;
        } else if rest.skip("[") {
            out += &rest.class()?;
        } else if let Some(same) = rest
            .anchor()
            .or_else(|| rest.named_class())
            .or_else(|| rest.repetition())
        {
            out += &same;
        } else if rest.0.starts_with(['\\', '{', '}', ']']) {
            out += &literal(rest.letter()?);
        } else {
            out.push(rest.next()?);
        }
    }
    Some(out)
}

/// The letter itself, in a class or outside one, in both syntaxes.
pub(super) fn literal(letter: char) -> String {
    regex::escape(letter.encode_utf8(&mut [0; 4]))
}

/// What is still to be read of a pattern.
struct Rest<'a>(&'a str);

impl<'a> Rest<'a> {
    fn skip(&mut self, start: &str) -> bool {
        (self.0.strip_prefix(start).map(|rest| self.0 = rest)).is_some()
    }

    fn take(&mut self, bytes: usize) -> Option<&'a str> {
        let (taken, rest) = self.0.split_at_checked(bytes)?;
        self.0 = rest;
        Some(taken)
    }

    fn next(&mut self) -> Option<char> {
        let letter = self.0.chars().next()?;
        self.take(letter.len_utf8()).map(|_| letter)
    }

    fn between(&mut self, open: &str, close: &str) -> Option<&'a str> {
        let (inside, rest) = self.0.strip_prefix(open)?.split_once(close)?;
        self.0 = rest;
        Some(inside)
    }

    fn one_of(&mut self, table: &[(&str, &str)]) -> Option<String> {
        let (_, ours) = table.iter().find(|(go, _)| self.skip(go))?;
        Some((*ours).to_owned())
    }

    fn anchor(&mut self) -> Option<String> {
        self.one_of(&[
            (r"\A", r"\A"),
            (r"\z", r"\z"),
            (r"\b", r"(?-u:\b)"),
            (r"\B", r"(?-u:\B)"),
        ])
    }

    fn named_class(&mut self) -> Option<String> {
        for (start, opposite) in [(r"\p", r"\P"), (r"\P", r"\p")] {
            if self.skip(start) {
                let name = self
                    .between("{", "}")
                    .or_else(|| self.take(1))
                    .unwrap_or_default();
                return Some(match name.strip_prefix('^') {
                    Some(name) => format!("{opposite}{{{name}}}"),
                    None => format!("{start}{{{name}}}"),
                });
            }
        }
        self.one_of(&[
            (r"\d", "[0-9]"),
            (r"\D", "[^0-9]"),
            (r"\w", "[[:word:]]"),
            (r"\W", "[^[:word:]]"),
            (r"\s", r"[\t\n\f\r ]"),
            (r"\S", r"[^\t\n\f\r ]"),
        ])
    }

    fn repetition(&mut self) -> Option<String> {
        let (counts, _) = self.0.strip_prefix('{')?.split_once('}')?;
        let (least, most) = counts.split_once(',').unwrap_or((counts, ""));
        let is_digits = |count: &str| count.bytes().all(|byte| byte.is_ascii_digit());
        let is_repetition = !least.is_empty() && is_digits(least) && is_digits(most);
        is_repetition
            .then(|| self.take(counts.len() + 2))?
            .map(str::to_owned)
    }

    /// After its `[`.
    fn class(&mut self) -> Option<String> {
        let (negation, mut items) = (if self.skip("^") { "^" } else { "" }, String::new());
        while items.is_empty() || !self.skip("]") {
            if let Some(name) = self.between("[:", ":]") {
                items += &format!("[:{name}:]");
            } else if let Some(named) = self.named_class() {
                items += &named;
            } else {
                items += &literal(self.letter()?);
                if !self.0.starts_with("-]") && self.skip("-") {
                    items += &format!("-{}", literal(self.letter()?));
                }
            }
        }
        Some(format!("[{negation}{items}]"))
    }

    /// One letter, which may be written as an escape.
    fn letter(&mut self) -> Option<char> {
        if !self.skip("\\") {
            return self.next();
        }
        let code = |digits, radix| char::from_u32(u32::from_str_radix(digits, radix).ok()?);
        let octal = self
            .0
            .bytes()
            .take(3)
            .take_while(|it| matches!(it, b'0'..=b'7'))
            .count();
        // One digit alone would be a back reference, which Go does not have.
        if octal > 1 || self.0.starts_with('0') {
            return code(self.take(octal)?, 8);
        }
        Some(match self.next()? {
            'x' => code(self.between("{", "}").or_else(|| self.take(2))?, 16)?,
            'a' => '\x07',
            'f' => '\x0c',
            'n' => '\n',
            'r' => '\r',
            't' => '\t',
            'v' => '\x0b',
            other if other.is_ascii() && !other.is_ascii_alphanumeric() => other,
            _ => return None,
        })
    }
}
