//! Reading through JSON's escapes. Each library has its own idea of what needs one, so a secret is
//! looked for in what they stand for, and not in each way of writing it.

/// A text with its escapes undone.
pub(crate) struct Unescaped {
    pub text: String,
    /// Where each escape ends, in `text` and in the original.
    ends: Vec<(usize, usize)>,
}

impl Unescaped {
    /// `None` if `original` has no escape. It need not be JSON: a message may quote some.
    pub fn of(original: &str) -> Option<Self> {
        let (mut text, mut ends, mut rest) = (String::new(), Vec::new(), original);
        while let Some((plain, after)) = rest.split_once('\\') {
            text += plain;
            let escape = escape(after);
            text.push(escape.map_or('\\', |(character, _)| character));
            rest = escape.map_or(after, |(_, rest)| rest);
            ends.extend(escape.map(|_| (text.len(), original.len() - rest.len())));
        }
        (!ends.is_empty()).then(|| Self {
            text: text + rest,
            ends,
        })
    }

    /// The offset in the original of the offset `at` in `text`.
    pub fn origin(&self, at: usize) -> usize {
        let passed = self.ends.partition_point(|(end, _)| *end <= at);
        let last = passed.checked_sub(1).and_then(|last| self.ends.get(last));
        last.map_or(at, |(end, original)| original + (at - end))
    }
}

/// The character that `text` stands for after a backslash, and what follows it.
fn escape(text: &str) -> Option<(char, &str)> {
    let (letter, rest) = text.split_at_checked(1)?;
    let character = match letter {
        "b" => '\u{8}',
        "f" => '\u{c}',
        "n" => '\n',
        "r" => '\r',
        "t" => '\t',
        "\"" | "'" | "/" | "\\" => letter.chars().next()?,
        "u" => return by_number(rest),
        _ => return None,
    };
    Some((character, rest))
}

/// A character beyond the first 65,536 takes two escapes.
fn by_number(text: &str) -> Option<(char, &str)> {
    let (first, rest) = code_unit(text)?;
    if let Some(character) = char::from_u32(first.into()) {
        return Some((character, rest));
    }
    let (second, rest) = code_unit(rest.strip_prefix("\\u")?)?;
    Some((char::decode_utf16([first, second]).next()?.ok()?, rest))
}

fn code_unit(text: &str) -> Option<(u16, &str)> {
    let (digits, rest) = text.split_at_checked(4)?;
    Some((u16::from_str_radix(digits, 16).ok()?, rest))
}
